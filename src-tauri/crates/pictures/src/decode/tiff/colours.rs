//! What a page's samples mean: greys, colours, inks or places in a palette, with or without alpha.

use super::code::{compression, extra_samples, photometric};
use super::{Directory, tag, unsupported};
use crate::PictureError;
use crate::colour::{Channels, flatten};

enum Model {
    WhiteIsZero,
    BlackIsZero,
    Rgb,
    Palette(Vec<[u8; 3]>),
    Cmyk,
}

#[derive(Clone, Copy, PartialEq)]
enum Alpha {
    None,
    Straight,
    Premultiplied,
}

pub(super) struct Colours {
    model: Model,
    alpha: Alpha,
}

impl Colours {
    pub(super) fn read(directory: Directory, samples_per_pixel: usize) -> Result<Self, PictureError> {
        let is_jpeg = directory.number(tag::COMPRESSION)? == Some(compression::JPEG);
        let model = match directory.number(tag::PHOTOMETRIC)? {
            // Fax software may leave the tag out.
            Some(photometric::WHITE_IS_ZERO) | None if samples_per_pixel < 3 => Model::WhiteIsZero,
            Some(photometric::BLACK_IS_ZERO) => Model::BlackIsZero,
            Some(photometric::RGB) => Model::Rgb,
            Some(photometric::PALETTE) => Model::Palette(palette(directory)?),
            Some(photometric::CMYK) => Model::Cmyk,
            // The JPEG decoder converts it.
            Some(photometric::YCBCR) if is_jpeg => Model::Rgb,
            _ => return Err(unsupported()),
        };
        let alpha = match (&model, directory.number(tag::EXTRA_SAMPLES)?) {
            _ if samples_per_pixel == model.channels() => Alpha::None,
            (_, Some(extra_samples::PREMULTIPLIED_ALPHA)) => Alpha::Premultiplied,
            (_, Some(extra_samples::STRAIGHT_ALPHA)) | (Model::Rgb, None) => Alpha::Straight,
            // Such as a film scanner's infrared channel.
            _ => Alpha::None,
        };
        let colours = Self { model, alpha };
        if samples_per_pixel < colours.channels() {
            return Err(PictureError::damaged("its pixels have too few samples"));
        }
        Ok(colours)
    }

    pub(super) fn has_palette(&self) -> bool {
        matches!(self.model, Model::Palette(_))
    }

    /// How many of a pixel's samples are used.
    pub(super) fn channels(&self) -> usize {
        self.model.channels() + usize::from(self.alpha != Alpha::None)
    }

    pub(super) fn apply(&self, mut samples: Vec<u8>) -> (Channels, Vec<u8>) {
        if self.alpha == Alpha::Premultiplied && !self.has_palette() {
            samples.chunks_exact_mut(self.channels()).for_each(divide_by_alpha);
        }
        match &self.model {
            Model::BlackIsZero => (Channels::Grey, self.on_white::<2>(samples)),
            Model::WhiteIsZero => (Channels::Grey, self.on_white::<2>(invert(samples, self.channels(), 1))),
            Model::Rgb => (Channels::Rgb, self.on_white::<4>(samples)),
            Model::Palette(palette) => (Channels::Rgb, self.on_white::<4>(self.look_up(&samples, palette))),
            Model::Cmyk => {
                // White is no ink, so inks are laid on it as their opposites.
                let light = self.on_white::<5>(invert(samples, self.channels(), 4));
                (Channels::Cmyk, invert(light, 4, 4))
            }
        }
    }

    fn on_white<const WITH_ALPHA: usize>(&self, samples: Vec<u8>) -> Vec<u8> {
        if self.alpha == Alpha::None { samples } else { flatten::<WITH_ALPHA>(samples) }
    }

    fn look_up(&self, samples: &[u8], palette: &[[u8; 3]]) -> Vec<u8> {
        let mut colours = Vec::with_capacity(samples.len() / self.channels() * (self.channels() + 2));
        for pixel in samples.chunks_exact(self.channels()) {
            colours.extend(palette[usize::from(pixel[0])]);
            colours.extend(pixel.get(1));
        }
        colours
    }
}

impl Model {
    fn channels(&self) -> usize {
        match self {
            Self::WhiteIsZero | Self::BlackIsZero | Self::Palette(_) => 1,
            Self::Rgb => 3,
            Self::Cmyk => 4,
        }
    }
}

/// One colour for every possible index. The file lists all the reds, then the greens, then the blues.
fn palette(directory: Directory) -> Result<Vec<[u8; 3]>, PictureError> {
    let bits = directory.number(tag::BITS_PER_SAMPLE)?.unwrap_or(1);
    if bits > 8 {
        return Err(unsupported());
    }
    let enough_levels = 3 << bits..=3 * 256;
    let Some(map) = directory.numbers(tag::COLOUR_MAP)?.filter(|map| enough_levels.contains(&map.count())) else {
        return Err(PictureError::damaged("its palette is missing"));
    };
    let levels: Vec<u32> = map.iter().collect();
    // The levels should have 16 bits, but old writers give 8.
    let shift = if levels.iter().all(|&level| level < 256) { 0 } else { 8 };
    let count = levels.len() / 3;
    let colour = |index| [0, 1, 2].map(|channel| (levels[channel * count + index] >> shift) as u8);
    Ok((0..count).map(colour).collect())
}

/// Inverts the first `inverted` samples of each pixel.
fn invert(mut samples: Vec<u8>, per_pixel: usize, inverted: usize) -> Vec<u8> {
    for pixel in samples.chunks_exact_mut(per_pixel) {
        pixel[..inverted].iter_mut().for_each(|sample| *sample = !*sample);
    }
    samples
}

fn divide_by_alpha(pixel: &mut [u8]) {
    let [colours @ .., alpha @ 1..=254] = pixel else { return };
    for sample in colours {
        *sample = (u16::from(*sample) * 255 / u16::from(*alpha)).min(255) as u8;
    }
}
