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
        Channels::Cmyk => {
            let light = |ink: u8, black: u8| (u16::from(!ink) * u16::from(!black) / 255) as u8;
            samples.as_chunks().0.iter().flat_map(|&[c, m, y, k]| [light(c, k), light(m, k), light(y, k)]).collect()
        }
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
