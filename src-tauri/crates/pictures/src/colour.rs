//! Converts decoded samples to sRGB.

use std::sync::Arc;

use moxcms::{
    CicpProfile, ColorProfile, DataColorSpace, Layout, MatrixCoefficients, Transform8BitExecutor, TransformOptions,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channels {
    Grey,
    Rgb,
    /// Amounts of ink: 255 is full cover.
    Cmyk,
}

/// Colours named by the codes of ITU-T H.273, as video formats name them in place of a profile.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ColourTags {
    pub(crate) primaries: u8,
    pub(crate) transfer: u8,
}

impl ColourTags {
    const UNSPECIFIED: u8 = 2;

    // Primaries.
    pub(crate) const BT_709: u8 = 1;
    pub(crate) const BT_2020: u8 = 9;
    pub(crate) const DCI_P3: u8 = 11;
    pub(crate) const DISPLAY_P3: u8 = 12;

    // Transfer functions.
    const LINEAR: u8 = 8;
    pub(crate) const SRGB: u8 = 13;
    pub(crate) const PQ: u8 = 16;
    pub(crate) const HLG: u8 = 18;

    /// `None` if the codes say nothing.
    pub(crate) fn stated(primaries: u16, transfer: u16) -> Option<Self> {
        let tags = Self { primaries: primaries.try_into().ok()?, transfer: transfer.try_into().ok()? };
        (tags.primaries != Self::UNSPECIFIED || tags.transfer != Self::UNSPECIFIED).then_some(tags)
    }

    /// The tags that a profile carries, which is how it says that a picture is HDR.
    pub(crate) fn in_profile(icc: &[u8]) -> Option<Self> {
        let codes = ColorProfile::new_from_slice(icc).ok()?.cicp?;
        Self::stated(codes.color_primaries as u16, codes.transfer_characteristics as u16)
    }

    /// A profile for a wide gamut or for linear light. Viewers show the ordinary video colours as sRGB, and so do we.
    pub(crate) fn to_icc(self) -> Option<Vec<u8>> {
        let is_wide = matches!(self.primaries, Self::BT_2020 | Self::DCI_P3 | Self::DISPLAY_P3);
        if !is_wide && self.transfer != Self::LINEAR {
            return None;
        }
        let primaries = if is_wide { self.primaries } else { Self::BT_709 };
        let transfer = if self.transfer == Self::UNSPECIFIED { Self::SRGB } else { self.transfer };
        let profile = ColorProfile::new_from_cicp(CicpProfile {
            color_primaries: primaries.try_into().ok()?,
            transfer_characteristics: transfer.try_into().ok()?,
            matrix_coefficients: MatrixCoefficients::Identity,
            full_range: true,
        });
        profile.encode().ok()
    }
}

/// A profile that is unreadable or made for other channels is ignored, as viewers ignore it.
pub(crate) fn to_srgb(mut samples: Vec<u8>, channels: Channels, icc: Option<&[u8]>) -> Vec<u8> {
    let transform = icc.and_then(|icc| transform_to_srgb(icc, channels));
    match (transform, channels) {
        (Some(transform), Channels::Rgb) => {
            convert_in_place(&mut samples, transform.as_ref());
            samples
        }
        (Some(transform), _) => {
            let per_pixel = if channels == Channels::Grey { 1 } else { 4 };
            let mut srgb = vec![0; samples.len() / per_pixel * 3];
            transform.transform(&samples, &mut srgb).expect("both hold the same pixels");
            srgb
        }
        (None, Channels::Rgb) => samples,
        (None, Channels::Grey) => samples.into_iter().flat_map(|grey| [grey; 3]).collect(),
        (None, Channels::Cmyk) => samples.as_chunks().0.iter().flat_map(|&inks| as_printed(inks)).collect(),
    }
}

/// The colour that inks make on a usual press. Real ones are duller than the complements of red, green and blue.
fn as_printed(inks: [u8; 4]) -> [u8; 3] {
    // For each channel: paper, cyan, magenta, cyan on magenta, and the same four on yellow.
    const SOLIDS: [[u8; 8]; 3] =
        [[255, 0, 236, 46, 255, 0, 237, 54], [255, 174, 0, 49, 242, 166, 28, 54], [255, 239, 140, 146, 0, 81, 36, 57]];
    const LIGHT_THROUGH_BLACK: f32 = 0.13;
    let [cyan, magenta, yellow, black] = inks.map(|ink| f32::from(ink) / 255.0);
    let blend = |from: f32, to: f32, cover: f32| from + (to - from) * cover;
    SOLIDS.map(|solids| {
        let with_cyan = |at: usize| blend(solids[at].into(), solids[at + 1].into(), cyan);
        let on_paper = blend(with_cyan(0), with_cyan(2), magenta);
        let on_yellow = blend(with_cyan(4), with_cyan(6), magenta);
        let colour = blend(on_paper, on_yellow, yellow);
        (colour * blend(1.0, LIGHT_THROUGH_BLACK, black)) as u8
    })
}

fn transform_to_srgb(icc: &[u8], channels: Channels) -> Option<Arc<Transform8BitExecutor>> {
    let (space, layout) = match channels {
        Channels::Grey => (DataColorSpace::Gray, Layout::Gray),
        Channels::Rgb => (DataColorSpace::Rgb, Layout::Rgb),
        Channels::Cmyk => (DataColorSpace::Cmyk, Layout::Rgba),
    };
    let profile = ColorProfile::new_from_slice(icc).ok().filter(|profile| profile.color_space == space)?;
    profile.create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, TransformOptions::default()).ok()
}

/// A stretch at a time, which spares a second copy of the picture.
fn convert_in_place(rgb: &mut [u8], transform: &Transform8BitExecutor) {
    const PIXELS: usize = 4096;
    for stretch in rgb.chunks_mut(PIXELS * 3) {
        let source = stretch.to_vec();
        transform.transform(&source, stretch).expect("both hold the same pixels");
    }
}

/// Lays pixels that end in an alpha sample on white, in place.
pub(crate) fn flatten<const WITH_ALPHA: usize>(mut samples: Vec<u8>) -> Vec<u8> {
    let pixels = samples.len() / WITH_ALPHA;
    let colours = WITH_ALPHA - 1;
    for index in 0..pixels {
        let mut pixel: [u8; WITH_ALPHA] = samples.as_chunks().0[index];
        let alpha = pixel[colours];
        if alpha != u8::MAX {
            pixel = pixel.map(|value| over_white(value, alpha));
        }
        samples[index * colours..][..colours].copy_from_slice(&pixel[..colours]);
    }
    samples.truncate(pixels * colours);
    samples
}

/// Alpha scales how much darker than white a sample is.
fn over_white(sample: u8, alpha: u8) -> u8 {
    let darkness = u16::from(255 - sample);
    let shown = (darkness * u16::from(alpha) + 127) / 255;
    255 - shown as u8
}

/// `flatten` for colours that are already multiplied by their alpha, and so lack only the white that shows through.
pub(crate) fn flatten_premultiplied<const WITH_ALPHA: usize>(mut samples: Vec<u8>) -> Vec<u8> {
    for pixel in samples.as_chunks_mut::<WITH_ALPHA>().0 {
        let white = 255 - pixel[WITH_ALPHA - 1];
        // This also makes the pixel opaque.
        *pixel = pixel.map(|value| value.saturating_add(white));
    }
    flatten::<WITH_ALPHA>(samples)
}
