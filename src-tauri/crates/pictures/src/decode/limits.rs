//! What a picture may ask of the device. It is worked out from the file's headers, before anything is decoded.

use crate::PictureError;

const MIN_SIDE: u32 = 32;
const MAX_MEGAPIXELS: u32 = 256;
/// For shrinking, turning and encoding the picture once it is decoded.
const FINISHING_MEGABYTES: u32 = 110;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// The memory that a decoder may take.
    megabytes: u32,
}

impl Limits {
    pub const DESKTOP: Self = Self { megabytes: 6000 };
    pub const PHONE: Self = Self { megabytes: 500 - FINISHING_MEGABYTES };
    /// Large pictures would take up all of a fuzzer's time.
    pub const FUZZING: Self = Self { megabytes: 9 };

    /// The file is in memory too.
    pub(super) fn beside(self, file: &[u8]) -> Self {
        Self { megabytes: self.megabytes.saturating_sub((file.len() / 1_000_000) as u32) }
    }

    /// `bytes_per_pixel` is the most that the decoder holds at once.
    pub(super) fn check(self, (width, height): (u32, u32), bytes_per_pixel: f32) -> Result<(), PictureError> {
        let megapixels = f64::from(width) * f64::from(height) / 1e6;
        let most = (self.megabytes as f32 / bytes_per_pixel).min(MAX_MEGAPIXELS as f32);
        if megapixels > most.into() {
            return Err(PictureError::TooManyPixels { megapixels: most as u32 });
        }
        if width.min(height) < MIN_SIDE {
            return Err(PictureError::PictureTooSmall { pixels: MIN_SIDE });
        }
        let finishing = f64::from(FINISHING_MEGABYTES).min(9.0 * megapixels);
        require_free((megapixels * f64::from(bytes_per_pixel) + finishing) as u32)
    }

    pub(super) fn most_bytes(self) -> u64 {
        u64::from(self.megabytes) * 1_000_000
    }
}

/// A decoder that is refused memory aborts the app, so it is asked for here first, and given back untouched.
fn require_free(megabytes: u32) -> Result<(), PictureError> {
    let mut trial = Vec::<u8>::new();
    let is_free = trial.try_reserve_exact((megabytes as usize).saturating_mul(1_000_000)).is_ok();
    std::hint::black_box(&trial);
    if is_free { Ok(()) } else { Err(PictureError::OutOfMemory { megabytes }) }
}
