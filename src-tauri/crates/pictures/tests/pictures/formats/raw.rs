//! Camera raw files, through their previews.

use image::imageops::{rotate90, rotate180, rotate270};
use quintet_pictures::{Limits, PictureError, import};

use super::raw_files::{KINDS, cr3_with, dng_in_blocks, dng_with, nef, photo, sensor_jpeg, with_exif};
use super::tiff_writer::*;
use super::{claiming, error, flag, jpeg_of, pixels, refusal};

#[test]
fn a_raw_file_gives_its_largest_preview_upright() {
    let photo = photo();
    let turns = [(1, photo.clone()), (3, rotate180(&photo)), (6, rotate90(&photo)), (8, rotate270(&photo))];
    for (orientation, upright) in turns {
        for (kind, make) in KINDS {
            assert!(error(&make(jpeg_of(&photo), orientation), &upright) < 2.0, "{kind}, {orientation}");
        }
        for is_tiled in [false, true] {
            assert!(error(&dng_in_blocks(is_tiled, orientation), &upright) < 2.0, "tiled: {is_tiled}");
        }
    }
}

#[test]
fn a_preview_is_not_turned_twice() {
    let upright = rotate90(&photo());
    for (kind, make) in KINDS {
        assert!(error(&make(with_exif(&jpeg_of(&photo()), 6), 6), &upright) < 2.0, "{kind}");
    }
    assert!(error(&nef(jpeg_of(&upright), 6), &upright) < 2.0, "this preview is stored upright");
}

#[test]
fn a_cr3_without_a_jpeg_track_gives_its_preview() {
    assert!(error(&cr3_with(&jpeg_of(&photo()), b"HEVC", 1), &photo()) < 2.0);
}

#[test]
fn a_raw_file_without_a_preview_is_named() {
    let olympus = write(b"IIRO\0\0\0\0", &[Directory::page((300, 200), 1, &[16]).with_strip(vec![0; 9])]);
    let lossless = Directory::default().with(COMPRESSION, 7).with_strip(sensor_jpeg());
    for file in [dng_with(vec![], 1), dng_with(vec![lossless], 1), olympus] {
        assert_eq!(refusal(&file), Some(PictureError::UnsupportedVariant { format: "RAW".into() }));
    }
}

#[test]
fn a_previews_size_is_checked_before_decoding() {
    for (kind, make) in KINDS {
        let too_large = refusal(&make(claiming(16_001, 16_000, false), 1));
        assert_eq!(too_large, Some(PictureError::TooManyPixels { megapixels: 256 }), "{kind}");
        let on_phone = import(&make(claiming(10_000, 10_000, true), 1), Limits::PHONE).err();
        assert_eq!(on_phone, Some(PictureError::TooManyPixels { megapixels: 57 }), "{kind}");
    }
}

#[test]
fn a_raw_file_cut_in_its_preview_does_not_fall_back_to_its_thumbnail() {
    let jpeg = jpeg_of(&photo());
    let ending = &jpeg[jpeg.len() - 100..];
    for (kind, make) in KINDS {
        let file = make(jpeg.clone(), 1);
        let cut = file.windows(ending.len()).position(|bytes| bytes == ending).unwrap();
        assert_eq!(refusal(&file[..cut]), Some(PictureError::CutShort), "{kind}");
    }
}

#[test]
fn loops_huge_counts_and_offsets_past_the_end_are_refused() {
    let is_damaged = |file: &[u8]| matches!(refusal(file), Some(PictureError::DamagedPicture { .. }));
    let dng = Directory::default().with_bytes(DNG_VERSION, &[1, 4, 0, 0]);
    let changed = |directory: Directory, at: usize, bytes: &[u8]| {
        let mut file = directory.file();
        file[at..][..bytes.len()].copy_from_slice(bytes);
        file
    };
    // The directory is at byte 8: its count, its entries of 12 bytes, and then the offset of the next.
    assert!(is_damaged(&changed(dng.clone(), 22, &[8])), "a directory that follows itself");
    assert!(is_damaged(&changed(dng.clone(), 8, &[0xff; 2])), "65,535 entries");
    assert!(is_damaged(&dng.clone().with_list(SUBDIRECTORIES, &[8; 10_000]).file()), "its own child many times");
    let endless_children = changed(dng.clone().with(SUBDIRECTORIES, 8), 14, &[0xff; 4]);
    let far_child = dng.clone().with(SUBDIRECTORIES, u32::MAX).file();
    let far_preview = dng.with(JPEG_OFFSET, u32::MAX).with(JPEG_LENGTH, u32::MAX).file();
    for file in [endless_children, far_child, far_preview] {
        assert_eq!(refusal(&file), Some(PictureError::CutShort));
    }
}

#[test]
fn a_cr3_in_adobe_rgb_is_converted() {
    let red_of = |file: &[u8]| pixels(&import(file, Limits::DESKTOP).unwrap())[(10, 10)][0];
    let mut file = cr3_with(&flag(96, 48).to_jpeg(), b"HEVC", 1);
    let plain = red_of(&file);
    // Its only tag, the orientation, is made into a colour space in the camera's own directory.
    let name = file.windows(4).position(|name| name == b"CMT1").unwrap();
    file[name + 3] = b'2';
    file[name + 14..][..2].copy_from_slice(&0xa001_u16.to_le_bytes());
    file[name + 22] = 2;
    assert!(red_of(&file) > plain + 10, "Adobe's red is stronger");
}
