use quintet_pictures::{Picture, Region};

#[test]
fn an_ordinary_photo_is_kept_whole() {
    for size in [(400, 300), (300, 450), (64, 64), (1000, 200)] {
        assert_eq!(Region::best_of(&Picture::from_rgb(size.0, size.1, |x, _| [x as u8; 3])), Region::whole(size));
    }
}

#[test]
fn a_panorama_keeps_its_subject_or_else_its_middle() {
    let subject = |x: u32, y: u32| [if (3400..3600).contains(&x) { ((x / 9 + y / 9) % 2 * 255) as u8 } else { 128 }; 3];
    let region = Region::best_of(&Picture::from_rgb(4000, 200, subject));
    assert!(region.x <= 3400 && region.x + region.width >= 3590 && region.width == 1000, "{region:?}");
    let plain = Region::best_of(&Picture::from_rgb(200, 4000, |_, _| [9; 3]));
    assert!(plain.y.abs_diff(1500) < 24 && plain.height == 1000, "{plain:?}");
}

#[test]
fn an_excerpt_of_a_sharp_copy_has_the_pixels_of_its_region() {
    let colour_at = |x: u32, y: u32| [(x / 10) as u8, (y / 8) as u8, 90];
    let sharp = Picture::from_rgb(2401, 1803, colour_at).to_jpeg();
    let region = Region { turns: 0, x: 701, y: 303, width: 1699, height: 1500 };
    let png = Picture::excerpt(&sharp, region, 1699).unwrap().encode("png").unwrap();
    let excerpt = image::load_from_memory(&png).unwrap().into_rgb8();
    assert_eq!(excerpt.dimensions(), (1699, 1500));
    for (x, y, pixel) in excerpt.enumerate_pixels() {
        let wanted = colour_at(x + region.x, y + region.y);
        assert!(pixel.0.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 4), "{x}, {y}");
    }
}
