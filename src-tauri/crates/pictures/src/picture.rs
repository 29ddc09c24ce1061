//! An upright sRGB picture, small enough to keep.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::{U8, U8x3, U8x4};
use fast_image_resize::{FilterType, PixelTrait, ResizeAlg, ResizeOptions, Resizer};
use image::{RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};
use libjpeg_turbo_rs::{PixelFormat, Subsampling};

use crate::{PictureError, Region, decode};

/// A phone's photo is this long, and one of 48 megapixels decodes to it at exactly half scale.
pub(crate) const SHARP_SIDE: u32 = 4032;
/// Of the smaller copy from which thumbnails and tiles are made.
pub(crate) const WORKING_SIDE: u32 = SHARP_SIDE / 2;
const THUMBNAIL_SIDE: u32 = 360;
const QUALITY: u8 = 90;
const FINE_QUALITY: u8 = 96;

#[derive(Clone)]
pub struct Picture(pub(crate) RgbImage);

/// The size with the same shape whose long side is at most `long_side`.
pub(crate) fn fit((width, height): (u32, u32), long_side: u32) -> (u32, u32) {
    let long = u64::from(width.max(height).max(long_side));
    let scale = |side: u32| ((u64::from(side) * u64::from(long_side) + long / 2) / long).max(1) as u32;
    (scale(width), scale(height))
}

/// The size at which a photo is kept. A panorama is as long as it takes to have the pixels of a 4:3 photo, up to four times `side`.
pub(crate) fn kept_size((width, height): (u32, u32), side: u32) -> (u32, u32) {
    let aspect = f64::from(width.max(height)) / f64::from(width.min(height).max(1));
    let stretch = if aspect > 2.0 { (aspect * 0.75).sqrt().min(4.0) } else { 1.0 };
    fit((width, height), (f64::from(side) * stretch) as u32)
}

/// Resamples interleaved 8-bit channels, none of which is alpha.
pub(crate) fn resample(samples: &[u8], from: (u32, u32), to: (u32, u32), filter: FilterType) -> Vec<u8> {
    match samples.len() / (from.0 as usize * from.1 as usize) {
        1 => resample_as::<U8>(samples, from, to, filter),
        3 => resample_as::<U8x3>(samples, from, to, filter),
        _ => resample_as::<U8x4>(samples, from, to, filter),
    }
}

/// Naming the pixel type keeps the code for all the others out of the build.
fn resample_as<P: PixelTrait>(samples: &[u8], from: (u32, u32), to: (u32, u32), filter: FilterType) -> Vec<u8> {
    let source = TypedImageRef::<P>::from_buffer(from.0, from.1, samples).expect("the samples fill the size");
    let mut resampled = vec![0; to.0 as usize * to.1 as usize * size_of::<P>()];
    let mut target = TypedImage::<P>::from_buffer(to.0, to.1, &mut resampled).expect("the buffer fills the size");
    let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(filter)).use_alpha(false);
    Resizer::new().resize_typed(&source, &mut target, &options).expect("there is no crop to be wrong");
    resampled
}

impl Picture {
    /// Opens a JPEG that the library keeps.
    pub fn open(jpeg: &[u8]) -> Result<Self, PictureError> {
        decode::stored(jpeg, u32::MAX)
    }

    /// Width and height of a JPEG that the library keeps, from its header alone.
    pub fn size_of(jpeg: &[u8]) -> Result<(u32, u32), PictureError> {
        decode::jpeg_size(jpeg)
    }

    /// A small JPEG of one region of a kept picture. It decodes no more pixels than it needs.
    pub fn thumbnail(jpeg: &[u8], region: Region) -> Result<Vec<u8>, PictureError> {
        Ok(Self::excerpt(jpeg, region, THUMBNAIL_SIDE)?.to_jpeg())
    }

    /// One region of a kept picture, at most `long_side` pixels long.
    pub fn excerpt(jpeg: &[u8], region: Region, long_side: u32) -> Result<Self, PictureError> {
        let (width, height) = decode::jpeg_size(jpeg)?;
        region.check((width, height))?;
        // How long the whole picture is when the region is `long_side` long.
        let needed_side = width.max(height).saturating_mul(long_side) / region.width.max(region.height);
        let small = decode::stored(jpeg, needed_side)?;
        let region = region.scaled((width, height), small.size());
        let part = small.into_part(region)?;
        let size = fit(part.size(), long_side);
        Ok(if size == part.size() { part } else { part.resized(size, FilterType::CatmullRom) })
    }

    /// The copy for thumbnails and tiles. None if this picture is that small already.
    pub fn working_copy(&self) -> Option<Self> {
        let size = kept_size(self.size(), WORKING_SIDE);
        (size != self.size()).then(|| self.resized(size, FilterType::CatmullRom))
    }

    pub fn from_rgb(width: u32, height: u32, colour_at: impl Fn(u32, u32) -> [u8; 3]) -> Self {
        Self(RgbImage::from_fn(width, height, |x, y| colour_at(x, y).into()))
    }

    pub fn size(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// Pixels only: no location, camera or other metadata.
    pub fn to_jpeg(&self) -> Vec<u8> {
        let (width, height) = self.size();
        if width * height > WORKING_SIDE * WORKING_SIDE { self.to_sharp_jpeg() } else { self.to_working_jpeg() }
    }

    /// For the screen alone, so it can use the quicker encoder at any size.
    pub fn to_screen_jpeg(&self) -> Vec<u8> {
        if self.is_small() { self.encode_quickly(FINE_QUALITY, Subsampling::S444) } else { self.to_sharp_jpeg() }
    }

    pub(crate) fn to_sharp_jpeg(&self) -> Vec<u8> {
        self.encode_quickly(QUALITY, Subsampling::S420)
    }

    /// This encoder takes a third of the other's time.
    fn encode_quickly(&self, quality: u8, subsampling: Subsampling) -> Vec<u8> {
        let (width, height) = (self.0.width() as usize, self.0.height() as usize);
        libjpeg_turbo_rs::compress(&self.0, width, height, PixelFormat::Rgb, quality, subsampling)
            .expect("a picture is never empty, and its samples fill its size")
    }

    /// Flaws would show on a small picture, because the board enlarges it.
    fn is_small(&self) -> bool {
        self.0.width().max(self.0.height()) <= WORKING_SIDE / 2
    }

    /// A photo's id is the digest of these bytes, so a new encoder or setting would make every photo a new one.
    fn to_working_jpeg(&self) -> Vec<u8> {
        let mut jpeg = Vec::new();
        let (quality, sampling) =
            if self.is_small() { (FINE_QUALITY, SamplingFactor::R_4_4_4) } else { (QUALITY, SamplingFactor::R_4_2_0) };
        let mut encoder = Encoder::new(&mut jpeg, quality);
        encoder.set_sampling_factor(sampling);
        let (width, height) = (self.0.width() as u16, self.0.height() as u16);
        encoder
            .encode(&self.0, width, height, ColorType::Rgb)
            .expect("a picture is never empty, and memory takes any write");
        jpeg
    }

    /// The picture as a file of the kind that `extension` names, if that is JPEG, PNG or BMP.
    pub fn encode(&self, extension: &str) -> Option<Vec<u8>> {
        use image::ImageFormat::{Bmp, Jpeg, Png};
        match image::ImageFormat::from_extension(extension)? {
            Jpeg => Some(self.to_jpeg()),
            format @ (Png | Bmp) => {
                let mut file = std::io::Cursor::new(Vec::new());
                self.0.write_to(&mut file, format).ok()?;
                Some(file.into_inner())
            }
            _ => None,
        }
    }

    pub(crate) fn resized(&self, size: (u32, u32), filter: FilterType) -> Self {
        let samples = resample(&self.0, self.size(), size, filter);
        Self(RgbImage::from_raw(size.0, size.1, samples).expect("three samples a pixel"))
    }

    /// As `part`, but it is cut in place. A sharp copy takes 36 MB, and must not be held twice.
    fn into_part(self, region: Region) -> Result<Self, PictureError> {
        region.check(self.size())?;
        let Region { x, y, width, height, .. } = region.before_turning(self.size());
        let [stride, left, length] = [self.0.width(), x, width].map(|pixels| 3 * pixels as usize);
        let mut samples = self.0.into_raw();
        for row in 0..height as usize {
            let start = (y as usize + row) * stride + left;
            samples.copy_within(start..start + length, row * length);
        }
        samples.truncate(height as usize * length);
        Ok(Self(RgbImage::from_raw(width, height, samples).expect("three samples a pixel")).turned(region.turns))
    }

    pub(crate) fn part(&self, region: Region) -> Result<Self, PictureError> {
        region.check(self.size())?;
        let Region { x, y, width, height, .. } = region.before_turning(self.size());
        Ok(Self(imageops::crop_imm(&self.0, x, y, width, height).to_image()).turned(region.turns))
    }

    /// After some quarter turns clockwise.
    pub(crate) fn turned(self, turns: u8) -> Self {
        Self(match turns {
            0 => self.0,
            1 => imageops::rotate90(&self.0),
            2 => imageops::rotate180(&self.0),
            _ => imageops::rotate270(&self.0),
        })
    }
}
