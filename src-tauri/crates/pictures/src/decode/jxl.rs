//! JPEG XL, bare or in its container. Of an animation, the first frame. The decoder turns the picture upright.

use image::metadata::Orientation;
use jxl_oxide::{
    AllocTracker, EnumColourEncoding, FrameBufferSample, HdrType, ImageStream, InitializeResult, JxlImage,
    RenderingIntent,
};

use super::{Decoded, Limits};
use crate::PictureError;
use crate::colour::{Channels, ColourTags, flatten, flatten_premultiplied};
use crate::hdr::Hdr;

const BARE: &[u8] = b"\xff\x0a";
const CONTAINER: &[u8] = b"\0\0\0\x0cJXL \r\n\x87\n";

/// The decoder's memory is rationed by the picture's size, because a damaged frame can claim to be far larger.
const BASE_MEMORY: usize = 64 << 20;
const MEMORY_PER_PIXEL: usize = 96;
/// What a sound picture takes. The decoder has no reduced size that is large enough to keep.
const USUAL_MEMORY_PER_PIXEL: f32 = 29.0;

pub(super) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(BARE) || bytes.starts_with(CONTAINER)
}

pub(super) fn decode(bytes: &[u8], limits: Limits) -> Result<Decoded, PictureError> {
    let mut image = open(bytes, limits)?;
    let hdr = choose_colours(&mut image);
    let frame = image.render_frame(0).map_err(PictureError::damaged)?;

    let format = image.pixel_format();
    let (channels, samples) = if format.has_black() {
        // Inks are stored inverted.
        (Channels::Cmyk, read::<u8>(frame.stream_no_alpha()).into_iter().map(|ink| !ink).collect())
    } else {
        let samples = match hdr {
            Some(hdr) if format.has_alpha() => hdr.tone_map::<4>(&read(frame.stream()), u16::MAX),
            Some(hdr) => hdr.tone_map::<3>(&read(frame.stream()), u16::MAX),
            None => read(frame.stream()),
        };
        on_white(&image, samples)
    };

    let is_srgb = hdr.is_some() || image.rendered_cicp().is_some_and(is_srgb);
    let icc = (!is_srgb).then(|| image.rendered_icc());
    let size = (image.width(), image.height());
    Ok(Decoded { size, channels, samples, icc, camera_icc: None, orientation: Orientation::NoTransforms })
}

/// Reads the headers and finds the first frame, without decoding any pixels.
fn open(bytes: &[u8], limits: Limits) -> Result<JxlImage, PictureError> {
    let memory = AllocTracker::with_limit(BASE_MEMORY + 2 * bytes.len());
    let mut reader = JxlImage::builder().alloc_tracker(memory.clone()).build_uninit();
    // Bytes that are not boxes matter only if they come before the picture is whole.
    let incomplete = match reader.feed_bytes(bytes) {
        Ok(_) => PictureError::CutShort,
        Err(error) => PictureError::damaged(error),
    };
    let InitializeResult::Initialized(image) = reader.try_init().map_err(PictureError::damaged)? else {
        return Err(incomplete);
    };
    let extra_channels = image.image_header().metadata.ec_info.len() as f32;
    limits.check((image.width(), image.height()), USUAL_MEMORY_PER_PIXEL + 8.0 * extra_channels)?;
    if image.num_loaded_keyframes() == 0 {
        return Err(incomplete);
    }
    let pixels = image.width() as usize * image.height() as usize;
    memory.expand_limit(pixels.saturating_mul(MEMORY_PER_PIXEL).min(isize::MAX as usize));
    Ok(image)
}

/// Asks for HDR in BT.2100, for our own tone mapper. A lossy picture is coded in a space of JPEG XL's own (XYB), and
/// may as well go straight to sRGB. Any other comes as it was stored, with its profile.
fn choose_colours(image: &mut JxlImage) -> Option<Hdr> {
    let intent = RenderingIntent::Relative;
    let (encoding, transfer) = match image.hdr_type() {
        Some(HdrType::Pq) => (EnumColourEncoding::bt2100_pq(intent), ColourTags::PQ),
        Some(HdrType::Hlg) => (EnumColourEncoding::bt2100_hlg(intent), ColourTags::HLG),
        None if image.image_header().metadata.xyb_encoded => (EnumColourEncoding::srgb(intent), ColourTags::SRGB),
        None => return None,
    };
    image.request_color_encoding(encoding);
    Hdr::from_tags(ColourTags { primaries: ColourTags::BT_2020, transfer })
}

fn is_srgb([primaries, transfer, ..]: [u8; 4]) -> bool {
    (primaries, transfer) == (ColourTags::BT_709, ColourTags::SRGB)
}

fn read<S: FrameBufferSample + Clone + Default>(mut stream: ImageStream) -> Vec<S> {
    let length = stream.width() as usize * stream.height() as usize * stream.channels() as usize;
    let mut samples = vec![S::default(); length];
    stream.write_to_buffer(&mut samples);
    samples
}

fn on_white(image: &JxlImage, samples: Vec<u8>) -> (Channels, Vec<u8>) {
    let extra_channels = &image.image_header().metadata.ec_info;
    let premultiplied = extra_channels.iter().find_map(|channel| channel.alpha_associated());
    match (image.pixel_format().is_grayscale(), premultiplied) {
        (true, None) => (Channels::Grey, samples),
        (true, Some(false)) => (Channels::Grey, flatten::<2>(samples)),
        (true, Some(true)) => (Channels::Grey, flatten_premultiplied::<2>(samples)),
        (false, None) => (Channels::Rgb, samples),
        (false, Some(false)) => (Channels::Rgb, flatten::<4>(samples)),
        (false, Some(true)) => (Channels::Rgb, flatten_premultiplied::<4>(samples)),
    }
}
