//! Public test photos beside the project, each with a small copy of how libvips reads it.

use std::path::{Path, PathBuf};

use image::RgbImage;
use quintet_pictures::{Limits, PictureError, import};

/// These may be refused, with a reason.
const EXCUSED: [&str; 3] = ["made_1x1.png", "odd_10bit.heif", "cmyk_pil.jpg"];

/// Their references were made with libvips's fallback CMYK profile in place of the one that they carry.
const WITH_PRESS_PROFILE: [&str; 2] = ["made_cmyk_icc.jpg", "made_ycck_icc.jpg"];

fn photos() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/photos")
}

/// The mean difference of a sample, once `image` is box-filtered to the size of `expected`.
fn difference(image: &RgbImage, expected: &RgbImage) -> f64 {
    let edge =
        |index: u32, side: u32, small: u32| (f64::from(index) * f64::from(side) / f64::from(small)).round() as u32;
    let mut total = 0.0;
    for (x, y, wanted) in expected.enumerate_pixels() {
        let columns = edge(x, image.width(), expected.width())..edge(x + 1, image.width(), expected.width());
        let rows = edge(y, image.height(), expected.height())..edge(y + 1, image.height(), expected.height());
        for channel in 0..3 {
            let samples = rows.clone().flat_map(|y| columns.clone().map(move |x| f64::from(image[(x, y)][channel])));
            total += (samples.sum::<f64>() / (rows.len() * columns.len()) as f64 - f64::from(wanted[channel])).abs();
        }
    }
    total / expected.len() as f64
}

#[test]
#[ignore = "needs ../shared"]
fn every_photo_comes_in_as_libvips_reads_it() {
    let folder = photos();
    let mut wrong = Vec::new();
    let mut checked = 0;
    for entry in folder.join("expected").read_dir().unwrap() {
        let expected = entry.unwrap().path();
        let name = expected.file_stem().unwrap().to_str().unwrap();
        let kept = import(&std::fs::read(folder.join(name)).unwrap(), Limits::DESKTOP).map(|picture| picture.to_jpeg());
        let error = kept.map(|jpeg| {
            difference(&image::load_from_memory(&jpeg).unwrap().into(), &image::open(&expected).unwrap().into())
        });
        println!("{name}: {error:.2?}");
        // It has headers and no picture data, and libvips shows it grey.
        if name == "ultrahdr.jpg" {
            assert_eq!(error, Err(PictureError::CutShort));
        } else if !EXCUSED.contains(&name)
            && !WITH_PRESS_PROFILE.contains(&name)
            && !error.as_ref().is_ok_and(|&error| error <= 3.0)
        {
            wrong.push(format!("{name}: {error:.2?}"));
        }
        checked += 1;
    }
    assert!(checked > 50 && wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn every_reported_file_comes_in_as_its_source() {
    assert_all_come_in_as_the_source("../reported", 5.0);
    assert_all_come_in_as_the_source("../odd-photos/ordinary", 3.0);
}

#[test]
#[ignore = "needs ../shared"]
fn a_sound_file_of_a_rare_kind_is_refused_as_such() {
    for entry in photos().join("../odd-photos/rare").read_dir().unwrap().map(Result::unwrap) {
        let refusal = import(&std::fs::read(entry.path()).unwrap(), Limits::DESKTOP).err();
        let is_named =
            matches!(refusal, Some(PictureError::UnsupportedFormat { .. } | PictureError::UnsupportedVariant { .. }));
        assert!(is_named, "{entry:?}: {refusal:?}");
    }
}

fn assert_all_come_in_as_the_source(folder: &str, tolerance: f64) {
    let folder = photos().join(folder);
    let source: RgbImage = image::open(photos().join("../reported/source.png")).unwrap().into();
    // For the files of half its size. Pixel for pixel, their own compression puts them 3.1 from it, also as libjpeg reads them.
    let small = image::imageops::thumbnail(&source, source.width() / 4, source.height() / 4);
    let mut wrong = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let picture = import(&std::fs::read(folder.join(&name)).unwrap(), Limits::DESKTOP);
        let kept = picture.map(|picture| image::load_from_memory(&picture.to_jpeg()).unwrap().into());
        let error =
            kept.map(|kept: RgbImage| difference(&kept, if kept.width() < source.width() { &small } else { &source }));
        println!("{name}: {error:.2?}");
        let tolerance = if name.starts_with("hdr_") { 10.0 } else { tolerance };
        if !error.as_ref().is_ok_and(|&error| error <= tolerance) {
            wrong.push(format!("{name}: {error:.2?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[ignore = "needs ../shared"]
fn unusable_files_are_refused_with_their_reason() {
    let folder = photos();
    let read = |name| std::fs::read(folder.join(name)).unwrap();
    assert_eq!(import(&read("made_cut_short.jpg"), Limits::DESKTOP).err(), Some(PictureError::CutShort));
    assert!(matches!(
        import(&read("200mp.heic"), Limits::PHONE).err(),
        Some(PictureError::TooManyPixels { megapixels: 64..100 })
    ));
    let names = [
        "progressive.jpg",
        "made_48mp.jpg",
        "iphone_pug.heic",
        "fox_8bit.avif",
        "lossy.webp",
        "lossless.webp",
        "made_lzw.tiff",
        "still.gif",
    ];
    let halved = names.map(|name| (name, import(&read(name)[..read(name).len() / 2], Limits::DESKTOP).err()));
    assert_eq!(halved, names.map(|name| (name, Some(PictureError::CutShort))));
}

#[test]
#[ignore = "needs ../shared"]
fn cmyk_follows_the_profile_in_the_file() {
    let folder = photos();
    for name in WITH_PRESS_PROFILE {
        let picture = import(&std::fs::read(folder.join(name)).unwrap(), Limits::DESKTOP).unwrap();
        let image = image::load_from_memory(&picture.to_jpeg()).unwrap().into_rgb8();
        let mean = |channel: usize| {
            image.pixels().map(|pixel| f64::from(pixel[channel])).sum::<f64>() / image.pixels().len() as f64
        };
        // The means of `vips icc_transform made_cmyk_icc.jpg out.png srgb --embedded`.
        for (channel, expected) in [103.9, 119.3, 135.9].into_iter().enumerate() {
            assert!((mean(channel) - expected).abs() < 1.0, "{name}: {}", mean(channel));
        }
        let original = image::open(folder.join("expected/orient_1.jpg.png")).unwrap().into();
        let reference = image::open(folder.join(format!("expected/{name}.png"))).unwrap().into();
        assert!(difference(&image, &original) < difference(&reference, &original), "{name} was made from orient_1.jpg");
    }
}
