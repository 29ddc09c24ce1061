//! Tells a file's format by its content, and names the formats that we do not read.

use image::ImageFormat;
use infer::MatcherType;

use super::{avif, jpeg_markers, jxl, raw, tiff};
use crate::PictureError;

pub(super) enum Format {
    Jpeg,
    Heif,
    Avif,
    JpegXl,
    Tiff,
    Raw(raw::Container),
    Common(ImageFormat),
}

pub(super) fn format(bytes: &[u8]) -> Result<Format, PictureError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
    if bytes.is_empty() {
        return Err(PictureError::EmptyFile);
    }
    // Raw files come first, because most of them are TIFFs too.
    if let Some(container) = raw::container(bytes) {
        return Ok(Format::Raw(container));
    }
    if tiff::has_signature(bytes) {
        return Ok(Format::Tiff);
    }
    // Before HEIF, whose brands an AVIF may carry too.
    if avif::recognises(bytes) {
        return Ok(Format::Avif);
    }
    if jxl::recognises(bytes) {
        return Ok(Format::JpegXl);
    }
    let brand = bytes.get(4..12).and_then(|header| header.strip_prefix(b"ftyp"));
    match (image::guess_format(bytes), brand) {
        (Ok(Jpeg), _) => Ok(Format::Jpeg),
        _ if jpeg_markers::frame(bytes, false).is_some() => Ok(Format::Jpeg),
        // Text can start with "BM" too, but a bitmap's header states its own small size.
        (Ok(Bmp), _) if bytes.get(15..18).is_some_and(|high_bytes| high_bytes != [0; 3]) => {
            Err(PictureError::NotAPicture)
        }
        (Ok(format @ (Png | WebP | Gif | Bmp)), _) => Ok(Format::Common(format)),
        (_, Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"hevx" | b"mif1" | b"mif2" | b"msf1")) => {
            Ok(Format::Heif)
        }
        _ => Err(other_format(bytes).map_or(PictureError::NotAPicture, PictureError::unsupported)),
    }
}

fn other_format(bytes: &[u8]) -> Option<String> {
    if bytes.trim_ascii_start().starts_with(b"<") && bytes.windows(4).take(1024).any(|text| text == b"<svg") {
        return Some("SVG".into());
    }
    let older_raw_files: [(usize, &[u8], &str); 3] =
        [(6, b"HEAPCCDR", "CRW"), (0, b"FOVb", "X3F"), (0, b"\0MRM", "MRW")];
    if let Some((.., name)) =
        older_raw_files.iter().find(|(at, mark, _)| bytes.get(*at..).is_some_and(|rest| rest.starts_with(mark)))
    {
        return Some((*name).into());
    }
    let kind = infer::get(bytes)?;
    let pictorial = matches!(kind.matcher_type(), MatcherType::Image | MatcherType::Video) || kind.extension() == "pdf";
    pictorial.then(|| kind.extension().to_uppercase())
}
