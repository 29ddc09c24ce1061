//! HEIC, AVIF and JPEG XL, on the small files that tests/fixtures/make.py makes from one pattern.

use std::path::{Path, PathBuf};

use image::{RgbImage, imageops};
use quintet_pictures::{Limits, PictureError, import};

const SIDE: u32 = 128;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(folder().join(name)).unwrap()
}

fn fixtures(extension: &str) -> Vec<String> {
    let names = folder().read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<_> = names.filter(|name| name.ends_with(extension)).collect();
    names.sort();
    names
}

fn pattern(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| {
        let square = 20 * ((x / 12 + y / 12) % 2);
        [20 + x * 3 / 2, 20 + y * 3 / 2, 60].map(|value| (value + square) as u8).into()
    })
}

fn imported(bytes: &[u8]) -> Result<RgbImage, PictureError> {
    let bitmap = import(bytes, Limits::DESKTOP)?.encode("bmp").unwrap();
    Ok(image::load_from_memory(&bitmap).unwrap().into())
}

/// Asserts that each file comes in as `expected`, within a mean difference of `tolerance` in 255.
#[track_caller]
fn assert_shows(names: &[&str], expected: &RgbImage, tolerance: f64) {
    let mut wrong = Vec::new();
    for name in names {
        let image = imported(&fixture(name)).expect(name);
        assert_eq!(image.dimensions(), expected.dimensions(), "{name}");
        let total: f64 = image.iter().zip(expected.iter()).map(|(&a, &b)| f64::from(a.abs_diff(b))).sum();
        let error = total / expected.len() as f64;
        println!("{name}: {error:.2}");
        if error > tolerance {
            wrong.push((name, error));
        }
    }
    assert!(wrong.is_empty(), "{wrong:.2?}");
}

#[test]
fn every_depth_range_and_layout_shows_the_same_picture() {
    let whole = pattern(SIDE, SIDE);
    assert_shows(&["420.avif", "422_10bit_limited.avif", "444_12bit.avif", "identity.avif", "grid.avif"], &whole, 2.0);
    assert_shows(&["plain.heic", "lossy.jxl", "container.jxl"], &whole, 2.0);
    assert_shows(&["lossless.jxl"], &whole, 0.0);
    assert_shows(&["grain.avif"], &whole, 6.0);
    assert_shows(&["odd.avif"], &pattern(101, 67), 2.0);
}

#[test]
fn an_animation_gives_its_first_frame() {
    assert_shows(&["animated.avif"], &pattern(SIDE, SIDE), 2.0);
}

#[test]
fn grey_keeps_its_contrast() {
    let mut grey = pattern(SIDE, SIDE);
    grey.pixels_mut().for_each(|pixel| pixel.0 = [pixel[0]; 3]);
    assert_shows(&["grey_limited.avif", "grey.jxl"], &grey, 2.0);
}

#[test]
fn transparency_is_laid_on_white() {
    let mut faded = pattern(SIDE, SIDE);
    for (x, _, pixel) in faded.enumerate_pixels_mut() {
        pixel.0 = pixel.0.map(|value| (u32::from(value) * (255 - x) / 255 + x) as u8);
    }
    assert_shows(&["alpha.avif", "alpha_grid.avif", "premultiplied.avif", "alpha.jxl"], &faded, 2.0);
}

#[test]
fn a_picture_is_cropped_then_turned_then_mirrored() {
    let cropped = imageops::crop_imm(&pattern(SIDE, SIDE), 8, 16, 96, 64).to_image();
    assert_shows(&["cropped_turned.avif"], &imageops::flip_horizontal(&imageops::rotate270(&cropped)), 2.0);
    assert_shows(&["turned_jpeg.jxl"], &pattern(101, 67), 2.0);
}

#[test]
fn a_heic_is_turned_anticlockwise_by_quarters() {
    let mut file = fixture("plain.heic");
    let mut expected = imported(&file).unwrap();
    // The encoder writes no turns, so a property that nothing reads is made into one.
    let property = file.windows(4).position(|name| name == b"pixi").unwrap();
    file[property..][..4].copy_from_slice(b"irot");
    for quarters in 0..4 {
        file[property + 4] = quarters;
        assert!(imported(&file).unwrap() == expected, "{quarters} quarters");
        expected = imageops::rotate270(&expected);
    }
}

#[test]
fn wide_gamuts_are_converted_by_profile_or_by_tag() {
    let names = ["icc.avif", "p3.avif", "bt2020.heic", "icc_lossy.jxl", "icc_lossless.jxl"];
    assert_shows(&names, &pattern(SIDE, SIDE), 2.5);
}

#[test]
fn hdr_with_nothing_brighter_than_paper_is_unchanged() {
    assert_shows(&["pq.heic", "hlg.heic", "pq.avif", "hlg.avif", "pq.jxl", "hlg.jxl"], &pattern(SIDE, SIDE), 3.0);
}

#[test]
fn hdr_highlights_are_compressed_and_not_clipped() {
    let ramp = imported(&fixture("highlights.avif")).unwrap();
    let greys = [0, 32, 64, 80, 96, 112, 127].map(|x| ramp[(x, 64)][1]);
    assert!(greys[0].abs_diff(98) <= 2, "25 nits is an eighth of paper: {greys:?}");
    assert!(greys.is_sorted_by(|darker, lighter| darker < lighter), "{greys:?}");
    assert!(greys[6] >= 253, "{greys:?}");
}

#[test]
fn whatever_is_appended_to_a_whole_picture_is_ignored() {
    let trailers: [&[u8]; 6] = [
        b"\n",
        b"\0\0\0\x03junk",
        b"<?xpacket begin=\"\"?><x:xmpmeta/>",
        b"\0\0\x01\x0a\x0e\0\0\0Image_UTC_Data1579585702969SEFHk\0\0\0SEFT",
        b"\0\0\0\x10ftypmp42\0\0\0\0\0\0\0\x0cmeta\0\0\0\0\0\x10\0\0mdat and a video that is cut",
        &fixture("pq.heic"),
    ];
    for name in ["plain.heic", "420.avif", "lossy.jxl", "container.jxl"] {
        let file = fixture(name);
        let alone = imported(&file).unwrap();
        for (index, trailer) in trailers.iter().enumerate() {
            let outcome = imported(&[&file, *trailer].concat()).map(|image| image == alone);
            assert_eq!(outcome, Ok(true), "{name} with trailer {index}");
        }
    }
}

#[test]
fn a_file_cut_anywhere_says_so() {
    for name in ["plain.heic", "420.avif", "alpha_grid.avif", "lossy.jxl", "container.jxl"] {
        let file = fixture(name);
        for length in (40..file.len()).rev().step_by(13) {
            assert_eq!(imported(&file[..length]).err(), Some(PictureError::CutShort), "{name} at {length}");
        }
    }
}

#[test]
fn sizes_are_checked_before_decoding() {
    let avif_claiming = |side: u32| {
        let mut file = fixture("420.avif");
        let size = file.windows(4).position(|name| name == b"ispe").unwrap() + 8;
        file[size..size + 8].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        import(&file, Limits::PHONE).err()
    };
    assert_eq!(avif_claiming(9000), Some(PictureError::TooManyPixels { megapixels: 35 }));
    assert_eq!(avif_claiming(31), Some(PictureError::PictureTooSmall { pixels: 32 }));
    assert!(matches!(avif_claiming(32), Some(PictureError::DamagedPicture { .. })), "the stream is larger than that");

    let jxl_claiming = |side: u32| {
        // From the lowest bit: a height in 18 bits, a square shape, and default metadata and transforms.
        let header = 0b100 | (side - 1) << 3 | 1 << 21 | 0b11 << 24;
        import(&[&b"\xff\x0a"[..], &header.to_le_bytes()].concat(), Limits::PHONE).err()
    };
    assert!(matches!(jxl_claiming(9000), Some(PictureError::TooManyPixels { megapixels: 12..48 })));
    assert_eq!(jxl_claiming(31), Some(PictureError::PictureTooSmall { pixels: 32 }));
    assert_eq!(jxl_claiming(100), Some(PictureError::CutShort));
}

/// An AVIF whose grid shows one tile `across` times each way. So many zeros are added to the tile's stream.
fn grid_of_one_tile(across: u8, padding: usize) -> Vec<u8> {
    let boxed = |name: &[u8], body: &[u8]| [&(body.len() as u32 + 8).to_be_bytes(), name, body].concat();
    let versioned = |name: &[u8], version: u8, body: &[u8]| boxed(name, &[&[version, 0, 0, 0], body].concat());
    let shorts = |numbers: &[u16]| -> Vec<u8> { numbers.iter().flat_map(|number| number.to_be_bytes()).collect() };
    let longs = |numbers: &[u32]| -> Vec<u8> { numbers.iter().flat_map(|number| number.to_be_bytes()).collect() };

    let single = fixture("420.avif");
    let stream_start = single.windows(4).position(|name| name == b"mdat").unwrap() + 4;
    let stream = [&single[stream_start..], &vec![0; padding]].concat();
    let side = SIDE * u32::from(across);
    let grid = [vec![0, 1, across - 1, across - 1], longs(&[side, side])].concat();
    let tile_count = u16::from(across) * u16::from(across);

    // Item 1 is the grid and item 2 its tile. Each has one stretch of `idat`, and the size with its own number.
    let item = |id: u16, kind: &[u8]| versioned(b"infe", 2, &[&shorts(&[id, 0]), kind, b"\0"].concat());
    let place =
        |id: u16, start: usize, length: usize| [shorts(&[id, 1, 0, 1]), longs(&[start as u32, length as u32])].concat();
    let size = |side: u32| versioned(b"ispe", 0, &longs(&[side, side]));
    let places = [vec![0x44, 0, 0, 2], place(1, 0, grid.len()), place(2, grid.len(), stream.len())].concat();
    let tiles = [shorts(&[1, tile_count]), shorts(&[2]).repeat(tile_count.into())].concat();
    let sizes = boxed(b"ipco", &[size(side), size(SIDE)].concat());
    let owners = versioned(b"ipma", 0, &[0, 0, 0, 2, 0, 1, 1, 1, 0, 2, 1, 2]);
    let index = [
        versioned(b"hdlr", 0, &[&[0; 4], &b"pict"[..], &[0; 13]].concat()),
        versioned(b"pitm", 0, &shorts(&[1])),
        versioned(b"iinf", 0, &[shorts(&[2]), item(1, b"grid"), item(2, b"av01")].concat()),
        versioned(b"iloc", 1, &places),
        versioned(b"iref", 0, &boxed(b"dimg", &tiles)),
        boxed(b"iprp", &[sizes, owners].concat()),
        boxed(b"idat", &[grid, stream].concat()),
    ];
    [boxed(b"ftyp", b"avif\0\0\0\0avifmif1"), versioned(b"meta", 0, &index.concat())].concat()
}

#[test]
fn tiles_may_share_their_bytes_but_not_have_the_file_read_over_and_over() {
    assert_eq!(imported(&grid_of_one_tile(2, 0)).unwrap().dimensions(), (2 * SIDE, 2 * SIDE));

    let overlap = Some(PictureError::DamagedPicture { detail: "its tiles overlap".into() });
    let mut file = grid_of_one_tile(16, 100_000);
    assert_eq!(imported(&file).err(), overlap);
    file[8..20].copy_from_slice(b"heic\0\0\0\0heic");
    assert_eq!(imported(&file).err(), overlap, "as a HEIC");
}

/// Changes up to four bytes of each fixture, many times over. An abort or a hang is what would fail this.
fn survives_damage(extension: &str, times: usize) {
    let mut state = 0x9e37_79b9_7f4a_7c15_u64;
    let mut random_below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let names = fixtures(extension);
    let mut refused = 0;
    for name in names.iter().cycle().take(times) {
        let mut file = fixture(name);
        for _ in 0..=random_below(4) {
            let at = random_below(file.len());
            file[at] = random_below(256) as u8;
        }
        refused += usize::from(crate::is_refused(&file));
    }
    assert!(refused > times / 20, "only {refused} were refused");
}

#[test]
fn a_damaged_avif_gives_a_picture_or_a_reason() {
    survives_damage(".avif", 4000);
}

#[test]
fn a_damaged_jpeg_xl_gives_a_picture_or_a_reason() {
    survives_damage(".jxl", 3000);
}

#[test]
fn a_damaged_heic_gives_a_picture_or_a_reason() {
    survives_damage(".heic", 1000);
}
