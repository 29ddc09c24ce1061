//! Tells a file's format by its content, and names the formats that we do not read.

use std::io::Cursor;

use image::ImageFormat;
use infer::MatcherType;
use tiff::tags::Tag;

use crate::PictureError;

pub(super) enum Format {
    Jpeg,
    Heif,
    Common(ImageFormat),
}

const CAMERA_RAW: &str = "RAW";

pub(super) fn format(bytes: &[u8]) -> Result<Format, PictureError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    if bytes.is_empty() {
        return Err(PictureError::EmptyFile);
    }
    if is_camera_raw(bytes) {
        return Err(PictureError::unsupported(CAMERA_RAW));
    }
    let brand = bytes.get(4..12).and_then(|header| header.strip_prefix(b"ftyp"));
    match (image::guess_format(bytes), brand) {
        (Ok(Jpeg), _) => Ok(Format::Jpeg),
        // Text can start with "BM" too, but a bitmap's header states its own small size.
        (Ok(Bmp), _) if bytes.get(15..18).is_some_and(|high_bytes| high_bytes != [0; 3]) => {
            Err(PictureError::NotAPicture)
        }
        (Ok(format @ (Png | WebP | Gif | Bmp | Tiff)), _) => Ok(Format::Common(format)),
        (_, Some(b"heic" | b"heix" | b"heim" | b"heis" | b"hevc" | b"hevx" | b"mif1" | b"mif2" | b"msf1"))
            if !infer::image::is_avif(bytes) =>
        {
            Ok(Format::Heif)
        }
        _ => Err(other_format(bytes).map_or(PictureError::NotAPicture, PictureError::unsupported)),
    }
}

fn other_format(bytes: &[u8]) -> Option<String> {
    if bytes.trim_ascii_start().starts_with(b"<") && bytes.windows(4).take(1024).any(|text| text == b"<svg") {
        return Some("SVG".into());
    }
    let kind = infer::get(bytes)?;
    let pictorial = matches!(kind.matcher_type(), MatcherType::Image | MatcherType::Video) || kind.extension() == "pdf";
    pictorial.then(|| kind.extension().to_uppercase())
}

/// Most raw files are TIFFs whose first picture is a tiny preview, which would pass for the photo.
fn is_camera_raw(bytes: &[u8]) -> bool {
    const DNG_VERSION: u16 = 50_706;
    let own_signature = [&b"FUJIFILMCCD-RAW"[..], b"IIRO", b"IIU\0"].iter().any(|start| bytes.starts_with(start));
    own_signature
        || infer::image::is_cr2(bytes)
        || bytes.get(4..12) == Some(b"ftypcrx ")
        || tiff::decoder::Decoder::new(Cursor::new(bytes)).is_ok_and(|mut tiff| {
            let is_preview = matches!(tiff.find_tag_unsigned::<u32>(Tag::NewSubfileType), Ok(Some(1)));
            is_preview || matches!(tiff.find_tag(Tag::Unknown(DNG_VERSION)), Ok(Some(_)))
        })
}
