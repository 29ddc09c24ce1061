//! Converts decoded samples to sRGB.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channels {
    Grey,
    Rgb,
    /// Amounts of ink: 255 is full cover.
    Cmyk,
}

/// A profile that is unreadable or made for other channels is ignored, as viewers ignore it.
pub(crate) fn to_srgb(samples: Vec<u8>, channels: Channels, icc: Option<&[u8]>) -> Vec<u8> {
    icc.and_then(|icc| by_profile(&samples, channels, icc)).unwrap_or_else(|| match channels {
        Channels::Rgb => samples,
        Channels::Grey => samples.into_iter().flat_map(|grey| [grey; 3]).collect(),
        Channels::Cmyk => samples.as_chunks().0.iter().flat_map(|&inks| print(inks)).collect(),
    })
}

/// Real inks are duller than the complements of red, green and blue. This blends the colours of a usual press.
fn print(inks: [u8; 4]) -> [u8; 3] {
    // For each channel: paper, cyan, magenta, cyan on magenta, and the same four on yellow.
    const SOLIDS: [[u8; 8]; 3] =
        [[255, 0, 236, 46, 255, 0, 237, 54], [255, 174, 0, 49, 242, 166, 28, 54], [255, 239, 140, 146, 0, 81, 36, 57]];
    let [cyan, magenta, yellow, black] = inks.map(|ink| f32::from(ink) / 255.0);
    let blend = |from: f32, to: f32, cover: f32| from + (to - from) * cover;
    SOLIDS.map(|solids| {
        let pair = |at: usize| blend(solids[at].into(), solids[at + 1].into(), cyan);
        let colour = blend(blend(pair(0), pair(2), magenta), blend(pair(4), pair(6), magenta), yellow);
        (colour * blend(1.0, 0.13, black)) as u8
    })
}

fn by_profile(samples: &[u8], channels: Channels, icc: &[u8]) -> Option<Vec<u8>> {
    let (space, layout, count) = match channels {
        Channels::Grey => (DataColorSpace::Gray, Layout::Gray, 1),
        Channels::Rgb => (DataColorSpace::Rgb, Layout::Rgb, 3),
        Channels::Cmyk => (DataColorSpace::Cmyk, Layout::Rgba, 4),
    };
    let profile = ColorProfile::new_from_slice(icc).ok().filter(|profile| profile.color_space == space)?;
    let transform = profile
        .create_transform_8bit(layout, &ColorProfile::new_srgb(), Layout::Rgb, TransformOptions::default())
        .ok()?;
    let mut srgb = vec![0; samples.len() / count * 3];
    transform.transform(samples, &mut srgb).ok()?;
    Some(srgb)
}

/// Lays pixels that end in an alpha sample on white, in place.
pub(crate) fn flatten<const WITH_ALPHA: usize>(mut samples: Vec<u8>) -> Vec<u8> {
    let (pixels, colours) = (samples.len() / WITH_ALPHA, WITH_ALPHA - 1);
    for index in 0..pixels {
        let mut pixel: [u8; WITH_ALPHA] = samples.as_chunks().0[index];
        let alpha = pixel[colours];
        if alpha != u8::MAX {
            pixel = pixel.map(|value| !(((u16::from(!value) * u16::from(alpha) + 127) / 255) as u8));
        }
        samples[index * colours..][..colours].copy_from_slice(&pixel[..colours]);
    }
    samples.truncate(pixels * colours);
    samples
}
