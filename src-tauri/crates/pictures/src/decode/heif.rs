//! HEIC and HEIF. The decoder applies the container's rotation, so EXIF's must not be applied again.

use heifer::heifer_isobmff::boxes::{ColorInfo, Property};
use heifer::heifer_isobmff::{self, HeifFile};
use image::metadata::Orientation;

use super::{Decoded, Limits};
use crate::PictureError;
use crate::colour::{Channels, flatten};

impl From<heifer::Error> for PictureError {
    fn from(error: heifer::Error) -> Self {
        match error {
            heifer::Error::Container(heifer_isobmff::Error::UnexpectedEof) => Self::CutShort,
            heifer::Error::Unsupported(_) => Self::UnsupportedVariant { format: "HEIF".into() },
            other => Self::damaged(other),
        }
    }
}

pub(super) fn decode(bytes: &[u8], limits: Limits) -> Result<Decoded, PictureError> {
    let file = HeifFile::parse(bytes).map_err(heifer::Error::from)?;
    let size = file.image_size(file.primary_id).map_err(heifer::Error::from)?;
    limits.check(size.ok_or_else(|| PictureError::damaged("it states no size"))?, true)?;
    let icc = file.icc_profile(file.primary_id).map_err(heifer::Error::from)?.map(<[u8]>::to_vec);
    // The stated size can lie, and tiles overhang it a little.
    let options = heifer::Options { max_threads: 0, max_pixels: u64::from(limits.whole_megapixels) * 1_100_000 };
    // A profile is applied later, to the shrunk picture. Of colours named by code, the decoder converts the wide
    // gamuts (BT.2020, P3). Viewers show the video ones as sRGB, and HDR (16, 18) is made to look fair as it is.
    let wide_gamut = file.item_properties(file.primary_id).map_err(heifer::Error::from)?.any(|property| {
        matches!(property, Property::Color(ColorInfo::Nclx { primaries: 9 | 11 | 12, transfer: 1 | 6 | 13..=15, .. }))
    });
    let decode = if wide_gamut && icc.is_none() { heifer::decode_srgb_rgba8 } else { heifer::decode_rgba8 };
    let image = decode(bytes, &options)?;
    let (size, samples) = ((image.width, image.height), flatten::<4>(image.data));
    Ok(Decoded { size, channels: Channels::Rgb, samples, icc, orientation: Orientation::NoTransforms })
}
