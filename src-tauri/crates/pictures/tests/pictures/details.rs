use image::{RgbImage, imageops};
use quintet_pictures::{DETAIL_SIDE, Picture, PictureError, Region, cut_details};

fn decoded(jpeg: &[u8]) -> RgbImage {
    image::load_from_memory(jpeg).unwrap().into_rgb8()
}

/// No two places have the same colour.
fn wash() -> Vec<u8> {
    Picture::from_rgb(1100, 700, |x, y| [(x / 5) as u8, (y / 3) as u8, 128]).to_jpeg()
}

#[test]
fn the_details_of_a_region_make_it_up_whichever_way_it_is_turned() {
    let jpeg = wash();
    let mut turned = decoded(&jpeg);
    for turns in 0..4 {
        let region = Region { turns, x: 37, y: 101, width: 2 * DETAIL_SIDE + 1, height: DETAIL_SIDE + 90 };
        let details = cut_details(&jpeg, region).unwrap();
        assert_eq!(details.len(), 6);
        let mut joined = RgbImage::new(region.width, region.height);
        for (index, detail) in (0..).zip(&details) {
            let [left, top] = [index % 3, index / 3].map(|place| i64::from(place * DETAIL_SIDE));
            imageops::replace(&mut joined, &decoded(detail), left, top);
        }
        let wanted = imageops::crop_imm(&turned, region.x, region.y, region.width, region.height).to_image();
        let worst = joined.iter().zip(wanted.iter()).map(|(one, other)| one.abs_diff(*other)).max();
        assert!(worst <= Some(6), "{turns} turns are off by {worst:?}");
        turned = imageops::rotate90(&turned);
    }
}

#[test]
fn a_copy_that_is_cut_short_or_too_small_for_the_region_gives_no_details() {
    let jpeg = wash();
    assert_eq!(cut_details(&jpeg[..jpeg.len() / 2], Region::whole((1100, 700))), Err(PictureError::CutShort));
    assert_eq!(cut_details(&jpeg, Region::whole((1101, 700))), Err(PictureError::BadCrop));
}
