use quintet_pictures::{Picture, Region, Tiles};

const QUARTERS: [[u8; 3]; 4] = [[250, 0, 0], [0, 250, 0], [0, 0, 250], [250, 250, 0]];

fn colours(turns: u8) -> Vec<usize> {
    let picture = Picture::from_rgb(800, 800, |x, y| QUARTERS[(y / 400 * 2 + x / 400) as usize]);
    let cut = Tiles::cut(&picture, Region { turns, ..Region::whole((800, 800)) }, 2, 2).unwrap();
    let quarter = |jpeg: &Vec<u8>| {
        let pixel = image::load_from_memory(jpeg).unwrap().into_rgb8()[(200, 200)].0;
        QUARTERS.iter().position(|colour| colour.iter().zip(pixel).all(|(a, b)| a.abs_diff(b) < 6)).unwrap()
    };
    cut.tiles.iter().map(quarter).collect()
}

#[test]
fn tiles_come_row_by_row_and_turn_clockwise() {
    assert_eq!([0, 1, 2, 3].map(colours), [[0, 1, 2, 3], [2, 0, 3, 1], [3, 2, 1, 0], [1, 3, 0, 2]]);
}

#[test]
fn tiles_take_the_shape_of_the_picture_but_never_become_slivers() {
    let picture = Picture::from_rgb(1200, 900, |_, _| [0; 3]);
    let size = |columns, rows| Tiles::cut(&picture, Region::whole((1200, 900)), columns, rows).unwrap().tile_size;
    assert_eq!([size(3, 3), size(4, 3), size(10, 2)], [(400, 300), (300, 300), (120, 180)]);
}
