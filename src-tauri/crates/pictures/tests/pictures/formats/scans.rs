//! TIFF, as scanners write it.

use image::{RgbImage, imageops};
use quintet_pictures::{Limits, PictureError, import};

use super::scan_files::{self, SIZE, Scan};
use super::tiff_writer::*;
use super::{error, flag, gradient, pixels, refusal};

fn assert_within(allowed: f64, scans: Vec<Scan>) {
    for Scan { name, file, expected } in scans {
        assert_eq!(refusal(&file), None, "{name}");
        let error = error(&file, &expected);
        assert!(error <= allowed, "{name}: {error}");
    }
}

fn plain(photo: &RgbImage) -> Directory {
    Directory::page(photo.dimensions(), 2, &[8; 3]).with_strip(photo.to_vec())
}

#[test]
fn black_and_white_comes_in_exactly_in_every_code_sense_and_fill_order() {
    assert_within(0.0, scan_files::black_and_white());
}

#[test]
fn a_palette_of_any_depth_comes_in_exactly() {
    assert_within(0.0, scan_files::palettes());
}

#[test]
fn grey_of_any_depth_spans_black_to_white() {
    assert_within(1.0, scan_files::greys());
}

#[test]
fn colour_comes_in_exactly_however_its_samples_are_stored() {
    assert_within(0.0, scan_files::colours());
}

#[test]
fn jpeg_strips_and_tiles_are_put_together() {
    assert_within(2.5, scan_files::jpegs());
}

#[test]
fn the_first_page_is_taken_and_a_thumbnail_is_not_a_page() {
    let [thumbnail, first, second] = [32, 40, 50].map(|width| gradient(width, 32));
    let pages = [plain(&thumbnail).with(SUBFILE_TYPE, 1), plain(&first).with(SUBFILE_TYPE, 2), plain(&second)];
    assert_eq!(error(&write(LITTLE_ENDIAN, &pages), &first), 0.0);
    let file = write(LITTLE_ENDIAN, &pages[1..]);
    assert_eq!(error(&file[..file.len() - second.len() - 20], &first), 0.0, "later pages do not matter");
}

#[test]
fn a_scan_is_turned_upright_and_follows_its_profile() {
    let photo = gradient(SIZE.0, SIZE.1);
    assert_eq!(error(&plain(&photo).with(ORIENTATION, 6).file(), &imageops::rotate90(&photo)), 0.0);
    let wide_gamut = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    let file = plain(&pixels(&flag(96, 48))).with_bytes(ICC_PROFILE, &wide_gamut).file();
    assert!(pixels(&import(&file, Limits::DESKTOP).unwrap())[(10, 10)][0] > 250, "this red is beyond sRGB");
}

#[test]
fn a_scan_cut_short_is_refused() {
    for Scan { name, file, .. } in scan_files::all() {
        for tenths in [1, 5, 9] {
            assert_eq!(refusal(&file[..file.len() * tenths / 10]), Some(PictureError::CutShort), "{name}");
        }
    }
}

#[test]
fn a_scans_size_is_checked_before_decoding() {
    let claiming = |size| Directory::page(size, 0, &[1]).with(COMPRESSION, 4).with_strip(vec![0; 8]).file();
    assert_eq!(refusal(&claiming((31, 500))), Some(PictureError::PictureTooSmall { pixels: 32 }));
    assert_eq!(refusal(&claiming((u32::MAX, u32::MAX))), Some(PictureError::TooManyPixels { megapixels: 256 }));
    let on_phone = import(&claiming((15_000, 15_000)), Limits::PHONE).err();
    assert_eq!(on_phone, Some(PictureError::TooManyPixels { megapixels: 65 }));
}

#[test]
fn blocks_that_do_not_fit_the_page_are_refused() {
    let tiled = scan_files::jpeg_page(&gradient(32, 32), true, true);
    let large_jpeg = tiled.clone().with_blocks(TILE_OFFSETS, TILE_LENGTHS, vec![super::claiming(60_000, 60_000, true)]);
    for page in [large_jpeg, tiled.clone().with(TILE_WIDTH, 0), tiled.with(TILE_WIDTH, u32::MAX)] {
        assert!(matches!(refusal(&page.file()), Some(PictureError::DamagedPicture { .. })));
    }
}

#[test]
fn a_kind_of_tiff_that_we_do_not_read_is_named() {
    let jpeg_2000 = plain(&gradient(32, 32)).with(COMPRESSION, 34_712).file();
    assert_eq!(refusal(&jpeg_2000), Some(PictureError::UnsupportedVariant { format: "TIFF".into() }));
}
