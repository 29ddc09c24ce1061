use quintet_pictures::{Picture, Region, Tiles, built_in};

fn alike(colour_at: impl Fn(u32, u32) -> [u8; 3]) -> Vec<u8> {
    let picture = Picture::from_rgb(800, 800, colour_at);
    Tiles::cut(&picture, Region::whole((800, 800)), 4, 4).unwrap().alike
}

/// A smooth sky with sensor noise over the lower half of a real photo.
fn half_sky() -> impl Fn(u32, u32) -> [u8; 3] {
    let ground = image::load_from_memory(built_in()[0].jpeg).unwrap().into_rgb8();
    move |x, y| {
        let noise = ((x * 7919 + y * 104_729) % 7) as u8;
        if y < 400 {
            [110 + (y / 20) as u8 + noise, 160 + (x / 200) as u8, 230 - noise]
        } else {
            ground[(x + 100, y)].0
        }
    }
}

#[test]
fn every_tile_of_a_flat_picture_is_marked() {
    assert_eq!(alike(|_, _| [200, 190, 180]), (0..16).collect::<Vec<_>>());
}

#[test]
fn stripes_are_marked_where_they_repeat() {
    assert_eq!(alike(|x, _| [(x / 25 % 2 * 255) as u8; 3]).len(), 16);
    assert_eq!(alike(|_, y| [(y / 200 * 80) as u8, 90, 90]).len(), 16);
    let each_row_and_column_differs = |x: u32, y: u32| [(x / 200 * 80) as u8, (y / 200 * 80) as u8, 128];
    assert_eq!(alike(each_row_and_column_differs), [0u8; 0]);
}

#[test]
fn only_the_sky_is_marked() {
    assert_eq!(alike(half_sky()), (0..8).collect::<Vec<_>>());
}

#[test]
fn a_bird_or_a_texture_tells_a_tile_apart() {
    let sky = half_sky();
    let bird = |x: u32, y: u32| if (290..320).contains(&x) && (95..110).contains(&y) { [30; 3] } else { sky(x, y) };
    assert_eq!(alike(bird), [0, 2, 3, 4, 5, 6, 7]);
    let pinstripes = |x: u32, y: u32| [if x < 200 && y < 200 { (x / 5 % 2 * 200 + 28) as u8 } else { 128 }; 3];
    assert_eq!(alike(pinstripes), (1..16).collect::<Vec<_>>());
}
