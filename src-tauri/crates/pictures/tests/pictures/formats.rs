//! Import, on files that the tests make themselves.

mod mutations;
mod raw;
mod raw_files;
mod scan_files;
mod scans;
mod tiff_writer;

use std::io::Read;

use image::RgbImage;
use jpeg_encoder::{ColorType, Encoder};
use quintet_pictures::{Limits, Picture, PictureError, import, read_limited};

/// Red on the left, and blue on the right, with some grain so that the file is not tiny.
fn flag(width: u32, height: u32) -> Picture {
    Picture::from_rgb(width, height, |x, y| {
        if x < width / 2 { [220, ((x * y) % 9) as u8, 0] } else { [0, ((x * y) % 9) as u8, 220] }
    })
}

fn pixels(picture: &Picture) -> RgbImage {
    image::load_from_memory(&picture.encode("bmp").unwrap()).unwrap().into()
}

fn refusal(bytes: &[u8]) -> Option<PictureError> {
    import(bytes, Limits::DESKTOP).err()
}

/// The mean difference of a sample between what `file` imports as and `expected`, which must be of one size.
fn error(file: &[u8], expected: &RgbImage) -> f64 {
    let imported = pixels(&import(file, Limits::DESKTOP).unwrap());
    assert_eq!(imported.dimensions(), expected.dimensions());
    let differences = imported.iter().zip(expected.iter()).map(|(a, b)| f64::from(a.abs_diff(*b)));
    differences.sum::<f64>() / expected.len() as f64
}

/// Smooth, and different when turned or mirrored in any way.
fn gradient(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| [(x * 255 / width) as u8, (y * 255 / height) as u8, 60].into())
}

fn jpeg_of(image: &RgbImage) -> Vec<u8> {
    let mut jpeg = Vec::new();
    Encoder::new(&mut jpeg, 95).encode(image, image.width() as u16, image.height() as u16, ColorType::Rgb).unwrap();
    jpeg
}

fn jpeg_with(prepare: impl FnOnce(&mut Encoder<&mut Vec<u8>>)) -> Vec<u8> {
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, 95);
    prepare(&mut encoder);
    encoder.encode(&pixels(&flag(96, 48)), 96, 48, ColorType::Rgb).unwrap();
    jpeg
}

/// A JPEG whose header claims another size.
fn claiming(width: u16, height: u16, progressive: bool) -> Vec<u8> {
    let mut jpeg = jpeg_with(|encoder| encoder.set_progressive(progressive));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, if progressive { 0xc2 } else { 0xc0 }]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    jpeg
}

#[test]
fn a_rotated_photo_comes_in_upright_and_keeps_no_metadata() {
    let turn_clockwise = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0secret place";
    let picture =
        import(&jpeg_with(|encoder| encoder.add_app_segment(1, turn_clockwise.to_vec()).unwrap()), Limits::DESKTOP)
            .unwrap();
    assert_eq!(picture.size(), (48, 96));
    assert!(pixels(&picture)[(24, 10)][0] > 200, "the left side is now on top");
    assert!(!picture.to_jpeg().windows(4).any(|text| text == b"Exif" || text == b"secr"));
}

#[test]
fn a_colour_profile_is_applied() {
    let wide_gamut = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    let picture = import(&jpeg_with(|encoder| encoder.add_icc_profile(&wide_gamut).unwrap()), Limits::DESKTOP).unwrap();
    assert!(pixels(&picture)[(10, 10)][0] > 250, "this red is beyond sRGB");
}

#[test]
fn transparency_is_laid_on_white() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_fn(40, 40, |x, _| [0, 0, 0, if x < 20 { 0 } else { 128 }].into())
        .write_to(&mut png, image::ImageFormat::Png)
        .unwrap();
    let image = pixels(&import(png.get_ref(), Limits::DESKTOP).unwrap());
    assert_eq!((image[(0, 0)].0, image[(39, 0)].0), ([255; 3], [127; 3]));
}

#[test]
fn a_large_photo_is_shrunk_to_4032_pixels_and_a_panorama_keeps_as_many() {
    for extension in ["jpg", "png"] {
        let kept = |width, height| import(&flag(width, height).encode(extension).unwrap(), Limits::DESKTOP).unwrap();
        assert_eq!(kept(4100, 205).size(), (4100, 205));
        let photo = kept(4200, 2100);
        assert_eq!((photo.size(), photo.working_copy().unwrap().size()), ((4032, 2016), (2016, 1008)));
    }
}

#[test]
fn a_file_cut_short_is_refused_in_every_format() {
    let progressive = jpeg_with(|encoder| encoder.set_progressive(true));
    for file in ["jpg", "png", "bmp"]
        .map(|extension| flag(200, 200).encode(extension).unwrap())
        .into_iter()
        .chain([progressive])
    {
        assert_eq!(refusal(&file), None);
        assert_eq!(
            [2, 5, 9].map(|tenths| refusal(&file[..file.len() * tenths / 10])),
            [const { Some(PictureError::CutShort) }; 3]
        );
    }
}

#[test]
fn a_jpeg_that_lacks_only_its_end_mark_or_has_a_trailer_is_whole() {
    let jpeg = flag(200, 200).to_jpeg();
    let progressive = jpeg_with(|encoder| encoder.set_progressive(true));
    for (file, missing) in [(&jpeg, 1), (&jpeg, 2), (&jpeg, 3), (&progressive, 2)] {
        assert_eq!(refusal(&file[..file.len() - missing]), None, "{missing}");
    }
    assert_eq!(refusal(&[&jpeg[..2], b"junk", &jpeg[2..]].concat()), None);
    let data = jpeg.windows(2).position(|marker| marker == [0xff, 0xda]).unwrap() + 14;
    assert_eq!(refusal(&jpeg[..data]), Some(PictureError::CutShort), "headers alone are no picture");
    assert_eq!(refusal(&[&jpeg[..], b"\0\0\0\x18ftypmp42 and a video"].concat()), None);
}

#[test]
fn other_files_are_named_for_what_they_are() {
    let unsupported = |format: &str| Some(PictureError::UnsupportedFormat { format: format.into() });
    assert_eq!(refusal(b""), Some(PictureError::EmptyFile));
    assert_eq!(refusal(b"Dear diary"), Some(PictureError::NotAPicture));
    assert_eq!(refusal(b"BMW service history, 2019 to 2024"), Some(PictureError::NotAPicture));
    assert_eq!(refusal(b"<?xml version=\"1.0\"?><svg/>"), unsupported("SVG"));
    assert_eq!(refusal(b"%PDF-1.7"), unsupported("PDF"));
}

#[test]
fn sizes_are_checked_before_decoding() {
    assert_eq!(refusal(&flag(31, 500).to_jpeg()), Some(PictureError::PictureTooSmall { pixels: 32 }));
    assert_eq!(refusal(&claiming(16_001, 16_000, false)), Some(PictureError::TooManyPixels { megapixels: 256 }));
    let on_phone = |progressive| import(&claiming(10_000, 10_000, progressive), Limits::PHONE).err();
    assert!(matches!(on_phone(true), Some(PictureError::TooManyPixels { megapixels: 48..100 })));
    assert_ne!(on_phone(false), on_phone(true), "a baseline JPEG is never held whole");
    let too_large = Err(PictureError::FileTooLarge { megabytes: 200 });
    assert_eq!(read_limited(std::io::empty(), 200_000_001), too_large);
    assert_eq!(read_limited(std::io::repeat(0).take(200_000_001), 0), too_large);
}

#[test]
fn damage_anywhere_gives_a_picture_or_a_reason() {
    for extension in ["jpg", "png", "bmp"] {
        let file = flag(48, 48).encode(extension).unwrap();
        let refused = (0..file.len().min(700)).filter(|&at| {
            let mut damaged = file.clone();
            damaged[at] ^= 0x24;
            crate::is_refused(&damaged)
        });
        assert!(refused.count() > 5, "{extension}");
    }
}
