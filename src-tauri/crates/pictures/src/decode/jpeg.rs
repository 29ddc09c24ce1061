//! JPEG, shrunk while it is decoded.

use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

pub(super) use super::jpeg_markers::{END_OF_IMAGE, START_OF_IMAGE};
use super::{Decoded, Limits, Sizing, exif, jpeg_markers, orientation};
use crate::PictureError;
use crate::colour::Channels;

pub(super) type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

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

/// Decodes a file from anywhere, at the smallest scale that has the pixels to keep.
pub(super) fn decode_within(bytes: &[u8], limits: Limits, sizing: Sizing) -> Result<Decoded, PictureError> {
    let frame = jpeg_markers::frame(bytes, false);
    if frame.as_ref().is_some_and(|frame| !frame.is_ordinary) {
        return Err(PictureError::unsupported_variant("JPEG"));
    }
    if frame.is_some_and(|frame| !frame.has_picture_data()) {
        return Err(PictureError::CutShort);
    }
    let (width, height) = sizing(size(bytes)?);
    decode(bytes, width.max(height), |size, bytes_per_pixel| limits.check(size, bytes_per_pixel))
}

/// `check` is given the size, and how many bytes the decoder holds for each pixel.
pub(super) fn decode(
    bytes: &[u8],
    long_side: u32,
    check: impl FnOnce((u32, u32), f32) -> Result<(), PictureError>,
) -> Result<Decoded, PictureError> {
    let (mut decoder, (width, height)) = read_headers(bytes)?;
    let in_several_scans = decoder.buffers_all_coefficients() == Some(true);
    let scale = scale(width.max(height), long_side);
    let samples = f32::from(decoder.info().map_or(3, |info| info.components).max(3));
    // Several scans need every coefficient at hand, at two bytes each.
    let coefficients = if in_several_scans { 2.0 * samples } else { 0.0 };
    check((width, height), coefficients + samples / scale.map_or(1.0, |(divisor, _)| divisor.pow(2) as f32))?;
    let (channels, output) = match decoder.input_colorspace() {
        Some(ColorSpace::Luma) => (Channels::Grey, ColorSpace::Luma),
        Some(inks @ (ColorSpace::CMYK | ColorSpace::YCCK)) => (Channels::Cmyk, inks),
        _ => (Channels::Rgb, ColorSpace::RGB),
    };
    let options = options().jpeg_set_out_colorspace(output).jpeg_set_scale(scale.map(|(_, scale)| scale));
    decoder.set_options(options);
    // Without this, a file that is cut short decodes with a grey bottom and no error.
    decoder.set_incremental_mode(true);
    let mut samples = match decoder.decode() {
        Err(error) if error.is_recoverable_eof() => decode_with_end_mark(bytes, options).ok_or(error)?,
        decoded => decoded?,
    };
    if channels == Channels::Cmyk {
        for pixel in samples.as_chunks_mut().0 {
            *pixel = inks(*pixel, output);
        }
    }
    let (width, height) = decoder.output_dimensions().ok_or(PictureError::CutShort)?;
    let orientation = orientation(decoder.exif().map(Vec::as_slice));
    let (icc, camera_icc) = (decoder.icc_profile(), decoder.exif().and_then(|tiff| exif::profile(tiff)));
    Ok(Decoded { size: (width as u32, height as u32), channels, samples, icc, camera_icc, orientation })
}

/// The smallest scale at which a side of `full` pixels keeps at least `wanted`. None for the full size.
fn scale(full: u32, wanted: u32) -> Option<(u32, JpegScale)> {
    let scales = [(8, JpegScale::Eighth), (4, JpegScale::Quarter), (2, JpegScale::Half)];
    scales.into_iter().find(|&(divisor, _)| full.div_ceil(divisor) >= wanted)
}

/// Some files lack their end mark, or a few bytes more. With a little filler and the mark, a strict decoder can tell if
/// more is missing than the last block or two.
fn decode_with_end_mark(bytes: &[u8], options: DecoderOptions) -> Option<Vec<u8>> {
    jpeg_markers::frame(bytes, false).filter(jpeg_markers::Frame::has_every_scan)?;
    let bytes = bytes.strip_suffix(&[0xff]).unwrap_or(bytes);
    [0, 32].into_iter().find_map(|filler| decode_strictly(&[bytes, &vec![0; filler], &END_OF_IMAGE].concat(), options))
}

fn decode_strictly(closed: &[u8], options: DecoderOptions) -> Option<Vec<u8>> {
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(closed), options.set_strict_mode(true));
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
