//! One picture coded with AV1: a whole AVIF, a tile of one, or its alpha.

use heifer::color::{ColorParams, frame_to_rgba_sized};
use heifer::heifer_hevc_dec::recon::Frame;
use heifer::{Image, Sample};
use oxideav_av1::decoder::{SpecDecodeSession, SpecFrame};
use oxideav_av1::obu::{ObuIter, ObuType};
use oxideav_av1::sequence_header::{ColorConfig, parse_sequence_header};

use super::avif::unsupported;
use super::rows::with_row_length;
use crate::PictureError;

/// A progressive picture has up to four layers, each a frame. The decoder holds all that it is given.
const MAX_FRAMES: usize = 8;
/// The matrices of ITU-T H.273 that weigh red and blue, and the identity. YCgCo and ICtCp are not among them.
const KNOWN_MATRICES: [u16; 9] = [0, 1, 2, 4, 5, 6, 7, 9, 10];
const BT_601_MATRIX: u16 = 6;

/// What the stream's own header says about its samples.
pub(super) fn colour_config(stream: &[u8]) -> Result<ColorConfig, PictureError> {
    let header = ObuIter::new(stream).flatten().find(|unit| unit.obu_type == ObuType::SequenceHeader);
    let header = header.ok_or_else(|| PictureError::damaged("its AV1 stream has no header"))?;
    Ok(parse_sequence_header(header.payload).map_err(undecodable)?.color_config)
}

/// `size` must be within the limits. `stated` is the container's matrix and range, which overrule the stream's.
pub(super) fn decode<S: Sample>(
    stream: &[u8],
    size: (u32, u32),
    stated: Option<ColorParams>,
) -> Result<Image<S>, PictureError> {
    let config = colour_config(stream)?;
    let in_stream = ColorParams { matrix: config.matrix_coefficients.into(), full_range: config.color_range };
    let mut coding = stated.unwrap_or(in_stream);
    if config.mono_chrome {
        coding.matrix = BT_601_MATRIX;
    }
    if !KNOWN_MATRICES.contains(&coding.matrix) {
        return Err(unsupported());
    }
    let frame = last_frame(stream, size)?;
    if frame.width < size.0 || frame.height < size.1 {
        return Err(PictureError::damaged("it is smaller than it states"));
    }
    Ok(frame_to_rgba_sized(&for_conversion(frame), coding, size.0, size.1))
}

/// The last frame is the finest layer. Decoding stays on this thread, where a panic is caught.
fn last_frame(stream: &[u8], (width, height): (u32, u32)) -> Result<SpecFrame, PictureError> {
    let units = ObuIter::new(stream).flatten();
    let frame_count = units.filter(|unit| matches!(unit.obu_type, ObuType::Frame | ObuType::FrameHeader)).count();
    if frame_count > MAX_FRAMES {
        return Err(PictureError::damaged("it has too many layers"));
    }
    let mut session = SpecDecodeSession::new();
    // The stream has a size of its own, which may be the stated one padded to whole blocks.
    session.set_max_picture_size(width.next_multiple_of(64) * height.next_multiple_of(64));
    let mut frames = session.decode_temporal_unit(stream).map_err(undecodable)?;
    frames.pop().ok_or_else(|| PictureError::damaged("its AV1 stream has no picture"))
}

/// The decoder's own messages cite its source and the standard, and mean nothing to a player.
fn undecodable(_: oxideav_av1::Error) -> PictureError {
    PictureError::damaged("its AV1 stream cannot be decoded")
}

/// The planes as HEIC's conversion to RGB takes them: 16 bits a sample, with luma a whole multiple of chroma in size.
fn for_conversion(frame: SpecFrame) -> Frame {
    // Grey is given neutral chroma, because the conversion would otherwise take its range to be full.
    let half_size = (frame.width.div_ceil(2), frame.height.div_ceil(2));
    let (chroma_width, chroma_height) = frame.plane_dims.get(1).copied().unwrap_or(half_size);
    let neutral = || vec![1 << (frame.bit_depth - 1); chroma_width as usize * chroma_height as usize];

    let mut planes = frame.planes.into_iter().map(|bytes| samples(&bytes, frame.bit_depth));
    let [luma, blue, red] = std::array::from_fn(|_| planes.next().unwrap_or_else(neutral));

    let width = chroma_width * frame.width.div_ceil(chroma_width);
    let height = chroma_height * frame.height.div_ceil(chroma_height);
    Frame {
        widths: [width, chroma_width, chroma_width],
        heights: [height, chroma_height, chroma_height],
        planes: [with_row_length(luma, frame.width as usize, width as usize), blue, red],
        bit_depth: [frame.bit_depth; 2],
        // The conversion does not read these three.
        chroma_format: 0,
        full_range: false,
        matrix_coeffs: 0,
    }
}

fn samples(bytes: &[u8], bit_depth: u8) -> Vec<u16> {
    match bit_depth {
        8 => bytes.iter().map(|&byte| byte.into()).collect(),
        _ => bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect(),
    }
}
