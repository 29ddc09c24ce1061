//! JPEG, shrunk while it is decoded.

use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

use super::{Decoded, orientation};
use crate::PictureError;
use crate::colour::Channels;

pub(super) const START_OF_IMAGE: [u8; 2] = [0xff, 0xd8];
pub(super) const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

impl From<DecodeErrors> for PictureError {
    fn from(error: DecodeErrors) -> Self {
        if error.is_recoverable_eof() { Self::CutShort } else { Self::damaged(error) }
    }
}

pub(super) fn options() -> DecoderOptions {
    DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX).set_strict_mode(false)
}

pub(super) fn read_headers(bytes: &[u8]) -> Result<(Decoder<'_>, (u32, u32)), PictureError> {
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options());
    decoder.decode_headers()?;
    let info = decoder.info().ok_or(PictureError::CutShort)?;
    Ok((decoder, (info.width.into(), info.height.into())))
}

pub(crate) fn size(bytes: &[u8]) -> Result<(u32, u32), PictureError> {
    read_headers(bytes).map(|(_, size)| size)
}

/// The size of a JPEG that is meant to be looked at. Raw files also hold sensor data as lossless or 12-bit JPEG.
pub(super) fn ordinary_size(bytes: &[u8]) -> Option<(u32, u32)> {
    const MAX_SEGMENTS: usize = 1024;
    let mut rest = bytes.strip_prefix(&START_OF_IMAGE)?;
    for _ in 0..MAX_SEGMENTS {
        rest = match *rest {
            // Padding before a marker.
            [0xff, 0xff, ..] => &rest[1..],
            // The header of a baseline, extended or progressive frame of 8 bits.
            [0xff, 0xc0..=0xc2, _, _, 8, height_high, height_low, width_high, width_low, ..] => {
                let width = u16::from_be_bytes([width_high, width_low]);
                let height = u16::from_be_bytes([height_high, height_low]);
                return Some((width.into(), height.into()));
            }
            // The picture data, so the frame was of another kind.
            [0xff, 0xda, ..] => return None,
            [0xff, _, high, low, ..] => rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?,
            _ => return None,
        };
    }
    None
}

/// `check` is given the size, and whether the decoder has to hold all of it in memory.
pub(super) fn decode(
    bytes: &[u8],
    long_side: u32,
    check: impl FnOnce((u32, u32), bool) -> Result<(), PictureError>,
) -> Result<Decoded, PictureError> {
    let (mut decoder, (width, height)) = read_headers(bytes)?;
    let in_several_scans = decoder.buffers_all_coefficients() == Some(true);
    check((width, height), in_several_scans)?;
    let (channels, output) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (Channels::Grey, ColorSpace::Luma),
        Some(inks @ (ColorSpace::CMYK | ColorSpace::YCCK)) => (Channels::Cmyk, inks),
        _ => (Channels::Rgb, ColorSpace::RGB),
    };
    let options = options().jpeg_set_out_colorspace(output).jpeg_set_scale(scale(width.max(height), long_side));
    decoder.set_options(options);
    // Without this, a file that is cut short decodes with a grey bottom and no error.
    // A file of headers alone is not taken for one: other readers show it as plain grey, and so do we.
    let has_scan_data = decoder.inner_reader().eof().is_ok_and(|at_end| !at_end);
    decoder.set_incremental_mode(has_scan_data);
    let mut samples = match decoder.decode() {
        Err(error) if error.is_recoverable_eof() && !in_several_scans => {
            decode_with_end_mark(bytes, options).ok_or(error)?
        }
        decoded => decoded?,
    };
    if channels == Channels::Cmyk {
        for pixel in samples.as_chunks_mut().0 {
            *pixel = inks(*pixel, output);
        }
    }
    let (width, height) = decoder.output_dimensions().ok_or(PictureError::CutShort)?;
    let orientation = orientation(decoder.exif().map(Vec::as_slice));
    Ok(Decoded { size: (width as u32, height as u32), channels, samples, icc: decoder.icc_profile(), orientation })
}

/// The smallest scale at which a side of `full` pixels keeps at least `wanted`. None for the full size.
fn scale(full: u32, wanted: u32) -> Option<JpegScale> {
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    let (_, scale) = scales.into_iter().find(|&(divisor, _)| full.div_ceil(divisor) >= wanted)?;
    Some(scale)
}

/// Some writers leave out only the end mark. With it added, a strict decoder can tell if anything else is missing.
fn decode_with_end_mark(bytes: &[u8], options: DecoderOptions) -> Option<Vec<u8>> {
    let closed = [bytes, &END_OF_IMAGE].concat();
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(closed.as_slice()), options.set_strict_mode(true));
    decoder.decode().ok()
}

/// Adobe's convention, which all writers follow, stores inks inverted. YCCK inverts the first three once more.
fn inks(pixel: [u8; 4], stored: ColorSpace) -> [u8; 4] {
    if stored == ColorSpace::CMYK {
        return pixel.map(|value| !value);
    }
    let [luma, blue, red, black] = pixel;
    // The half makes the casts round.
    let luma = f32::from(luma) + 0.5;
    let [blue, red] = [blue, red].map(|chroma| f32::from(chroma) - 128.0);
    let cyan = luma + 1.402 * red;
    let magenta = luma - 0.344_136 * blue - 0.714_136 * red;
    let yellow = luma + 1.772 * blue;
    [cyan as u8, magenta as u8, yellow as u8, !black]
}
