//! TIFFs of each kind that scanners write, with the picture that each holds.

use std::io::Write;

use fax::{BitWriter, Bits, Color, VecWriter};
use image::{RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::gradient;
use super::tiff_writer::*;

/// No multiple of a byte, a strip or a tile.
pub(super) const SIZE: (u32, u32) = (45, 37);
const STRIP_ROWS: u32 = 16;

pub(super) struct Scan {
    pub(super) name: String,
    pub(super) file: Vec<u8>,
    pub(super) expected: RgbImage,
}

fn scan(name: impl Into<String>, page: Directory, expected: RgbImage) -> Scan {
    Scan { name: name.into(), file: page.file(), expected }
}

fn picture(colour_at: impl Fn(u32, u32) -> [u8; 3]) -> RgbImage {
    RgbImage::from_fn(SIZE.0, SIZE.1, |x, y| colour_at(x, y).into())
}

/// Rows of samples of `bits` each, packed from the highest bit down.
fn rows(bits: u32, sample_at: impl Fn(u32, u32) -> u32) -> Vec<Vec<u8>> {
    let row = |y| {
        let mut writer = VecWriter::new();
        for x in 0..SIZE.0 {
            writer.write(Bits { data: sample_at(x, y) as u16, len: bits as u8 }).unwrap();
        }
        writer.finish()
    };
    (0..SIZE.1).map(row).collect()
}

fn in_strips(page: Directory, rows: &[Vec<u8>], compress: impl Fn(&[Vec<u8>]) -> Vec<u8>) -> Directory {
    let strips = rows.chunks(STRIP_ROWS as usize).map(compress).collect();
    page.with(ROWS_PER_STRIP, STRIP_ROWS).with_blocks(STRIP_OFFSETS, STRIP_LENGTHS, strips)
}

fn lzw(rows: &[Vec<u8>]) -> Vec<u8> {
    weezl::encode::Encoder::with_tiff_size_switch(weezl::BitOrder::Msb, 8).encode(&rows.concat()).unwrap()
}

fn deflate(rows: &[Vec<u8>]) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(&rows.concat()).unwrap();
    encoder.finish().unwrap()
}

fn pack_bits(rows: &[Vec<u8>]) -> Vec<u8> {
    let runs = rows.iter().flat_map(|row| row.chunk_by(u8::eq));
    runs.flat_map(|run| [1_u8.wrapping_sub(run.len() as u8), run[0]]).collect()
}

fn fax_pixels(row: &[u8]) -> impl Iterator<Item = Color> {
    fax::slice_bits(row).take(SIZE.0 as usize).map(|bit| if bit { Color::Black } else { Color::White })
}

/// Group 3's runs, with `row_start` in front of each row. Without one, each row starts on a new byte.
fn fax_runs(rows: &[Vec<u8>], row_start: Option<Bits>) -> Vec<u8> {
    let mut writer = VecWriter::new();
    for row in rows {
        match row_start {
            Some(bits) => writer.write(bits).unwrap(),
            None => writer.pad(),
        }
        let pixels: Vec<_> = fax_pixels(row).collect();
        if pixels[0] == Color::Black {
            writer.write(fax::maps::white::encode(0).unwrap()).unwrap();
        }
        for run in pixels.chunk_by(Color::eq) {
            let encode = if run[0] == Color::Black { fax::maps::black::encode } else { fax::maps::white::encode };
            writer.write(encode(run.len() as u16).unwrap()).unwrap();
        }
    }
    writer.finish()
}

fn group_4(rows: &[Vec<u8>]) -> Vec<u8> {
    let mut encoder = fax::encoder::Encoder::new(VecWriter::new());
    for row in rows {
        encoder.encode_line(fax_pixels(row), SIZE.0 as u16).unwrap();
    }
    encoder.finish().unwrap().finish()
}

pub(super) fn black_and_white() -> Vec<Scan> {
    type Compress = fn(&[Vec<u8>]) -> Vec<u8>;
    let codecs: [(u32, u32, Compress); 7] = [
        (1, 0, <[_]>::concat),
        (2, 0, |rows| fax_runs(rows, None)),
        (3, 0, |rows| fax_runs(rows, Some(Bits { data: 0b1, len: 12 }))),
        (3, 1, |rows| fax_runs(rows, Some(Bits { data: 0b11, len: 13 }))),
        (4, 0, group_4),
        (5, 0, lzw),
        (32_773, 0, pack_bits),
    ];
    let bit = |x: u32, y: u32| u32::from((x + y / 2) % 29 < 18);
    let mut scans = Vec::new();
    for (compression, options, compress) in codecs {
        for (photometric, fill_order) in [(0, 1), (0, 2), (1, 1), (1, 2)] {
            let order = |byte: u8| if fill_order == 2 { byte.reverse_bits() } else { byte };
            let page = Directory::page(SIZE, photometric, &[1]).with(COMPRESSION, compression);
            let page = page.with(GROUP_3_OPTIONS, options).with(FILL_ORDER, fill_order);
            let page = in_strips(page, &rows(1, bit), |rows| compress(rows).into_iter().map(order).collect());
            let name = format!("compression {compression}/{options}, sense {photometric}, fill order {fill_order}");
            scans.push(scan(name, page, picture(|x, y| [if bit(x, y) == photometric { 255 } else { 0 }; 3])));
        }
    }
    scans
}

pub(super) fn palettes() -> Vec<Scan> {
    let with_depth = |bits: u32| {
        let index = |x, y| (x + 7 * y) % (1 << bits);
        let colour = |index: u32| [index * 37 + 9, index * 101, 255 - index].map(|level| level as u8);
        let levels = |channel: usize| (0..1 << bits).map(move |index| u32::from(colour(index)[channel]) * 257);
        let map: Vec<_> = (0..3).flat_map(levels).collect();
        let page = Directory::page(SIZE, 3, &[bits]).with(COMPRESSION, 5).with_list(COLOUR_MAP, &map);
        scan(format!("{bits} bits"), in_strips(page, &rows(bits, index), lzw), picture(|x, y| colour(index(x, y))))
    };
    (1..=8).map(with_depth).collect()
}

pub(super) fn greys() -> Vec<Scan> {
    let with_depth = |bits: u32| {
        let white = (1 << bits) - 1;
        let level = |x, y| (x + y) * white / 80;
        let page = in_strips(Directory::page(SIZE, 1, &[bits]), &rows(bits, level), <[_]>::concat);
        let expected = picture(|x, y| [(level(x, y) * 255 / white) as u8; 3]);
        Scan { name: format!("{bits} bits"), file: write(BIG_ENDIAN, &[page]), expected }
    };
    [2, 4, 8, 12, 16].map(with_depth).into()
}

pub(super) fn colours() -> Vec<Scan> {
    let photo = gradient(SIZE.0, SIZE.1);
    let differences = |row: &[u8]| {
        let sample = |at: usize| u16::from(row[at]) * 257;
        let difference = |at: usize| sample(at).wrapping_sub(at.checked_sub(3).map_or(0, sample));
        (0..row.len()).flat_map(|at| difference(at).to_le_bytes()).collect()
    };
    let deep_rows: Vec<Vec<u8>> = photo.chunks(3 * SIZE.0 as usize).map(differences).collect();
    let deep = Directory::page(SIZE, 2, &[16; 3]).with(COMPRESSION, 8).with(PREDICTOR, 2);
    let planes = (0..3).map(|channel| photo.pixels().map(|pixel| pixel[channel]).collect()).collect();
    let planar = Directory::page(SIZE, 2, &[8; 3]).with(PLANAR, 2).with_blocks(STRIP_OFFSETS, STRIP_LENGTHS, planes);
    let floats = photo.iter().flat_map(|&sample| (f32::from(sample) / 255.0).to_le_bytes()).collect();
    let float = Directory::page(SIZE, 2, &[32; 3]).with(SAMPLE_FORMAT, 3).with_strip(floats);
    let half_red = |meaning, red| {
        let samples = [red, 0, 0, 128].repeat((SIZE.0 * SIZE.1) as usize);
        Directory::page(SIZE, 2, &[8; 4]).with(EXTRA_SAMPLES, meaning).with_strip(samples)
    };
    let cyan = Directory::page(SIZE, 5, &[8; 4]).with_strip([255, 0, 0, 0].repeat((SIZE.0 * SIZE.1) as usize));
    vec![
        scan("a press's cyan", cyan, picture(|_, _| [0, 174, 239])),
        scan("16 bits, predicted", in_strips(deep, &deep_rows, deflate), photo.clone()),
        scan("planar", planar, photo.clone()),
        scan("floating point", float, photo),
        scan("infrared", half_red(0, 255), picture(|_, _| [255, 0, 0])),
        scan("premultiplied alpha", half_red(1, 128), picture(|_, _| [255, 127, 127])),
        scan("straight alpha", half_red(2, 255), picture(|_, _| [255, 127, 127])),
    ]
}

/// A JPEG's tables and the rest of it, each as a stream of its own, without the JFIF segment.
fn split_jpeg(block: &RgbImage, is_ycbcr: bool) -> (Vec<u8>, Vec<u8>) {
    let mut jpeg = Vec::new();
    let mut encoder = Encoder::new(&mut jpeg, 95);
    encoder.set_sampling_factor(if is_ycbcr { SamplingFactor::R_4_2_0 } else { SamplingFactor::R_4_4_4 });
    // Samples that are said to be YCbCr already are stored as they are.
    let given = if is_ycbcr { ColorType::Rgb } else { ColorType::Ycbcr };
    encoder.encode(block, block.width() as u16, block.height() as u16, given).unwrap();
    let (mut tables, mut body) = (vec![0xff, 0xd8], vec![0xff, 0xd8]);
    let mut rest = &jpeg[2..];
    while rest[1] != 0xda {
        let segment = rest.split_off(..2 + usize::from(u16::from_be_bytes([rest[2], rest[3]]))).unwrap();
        match segment[1] {
            0xdb | 0xc4 => tables.extend(segment),
            0xe0 => {}
            _ => body.extend(segment),
        }
    }
    tables.extend([0xff, 0xd9]);
    body.extend(rest);
    (tables, body)
}

pub(super) fn jpeg_page(photo: &RgbImage, is_tiled: bool, is_ycbcr: bool) -> Directory {
    const TILE: u32 = 32;
    let (width, height) = photo.dimensions();
    let mut blocks = Vec::new();
    if is_tiled {
        for (top, left) in (0..height).step_by(32).flat_map(|top| (0..width).step_by(32).map(move |left| (top, left))) {
            let nearest = |x: u32, y: u32| photo[((left + x).min(width - 1), (top + y).min(height - 1))];
            blocks.push(RgbImage::from_fn(TILE, TILE, nearest));
        }
    } else {
        let strip = |top| imageops::crop_imm(photo, 0, top, width, STRIP_ROWS).to_image();
        blocks.extend((0..height).step_by(STRIP_ROWS as usize).map(strip));
    }
    let (tables, bodies): (Vec<_>, Vec<_>) = blocks.iter().map(|block| split_jpeg(block, is_ycbcr)).unzip();
    let page = Directory::page((width, height), if is_ycbcr { 6 } else { 2 }, &[8; 3]);
    let page = page.with(COMPRESSION, 7).with_bytes(JPEG_TABLES, &tables[0]);
    if is_tiled {
        page.with(TILE_WIDTH, TILE).with(TILE_HEIGHT, TILE).with_blocks(TILE_OFFSETS, TILE_LENGTHS, bodies)
    } else {
        page.with(ROWS_PER_STRIP, STRIP_ROWS).with_blocks(STRIP_OFFSETS, STRIP_LENGTHS, bodies)
    }
}

pub(super) fn jpegs() -> Vec<Scan> {
    let photo = gradient(SIZE.0, SIZE.1);
    let of_kind = |(is_tiled, is_ycbcr)| {
        scan(format!("tiled: {is_tiled}, YCbCr: {is_ycbcr}"), jpeg_page(&photo, is_tiled, is_ycbcr), photo.clone())
    };
    [(false, false), (false, true), (true, false), (true, true)].map(of_kind).into()
}

pub(super) fn all() -> impl Iterator<Item = Scan> {
    [black_and_white(), palettes(), greys(), colours(), jpegs()].into_iter().flatten()
}
