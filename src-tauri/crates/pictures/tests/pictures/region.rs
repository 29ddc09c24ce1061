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
