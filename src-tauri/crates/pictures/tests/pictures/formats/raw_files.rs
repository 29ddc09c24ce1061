//! Raw files laid out as cameras write them, each with a small preview, a large one, and larger sensor data.

use image::RgbImage;

use super::scan_files::jpeg_page;
use super::tiff_writer::*;
use super::{gradient, jpeg_of};

const SENSOR: (u32, u32) = (300, 200);

pub(super) fn photo() -> RgbImage {
    gradient(72, 48)
}

fn thumbnail() -> Vec<u8> {
    jpeg_of(&gradient(48, 32))
}

/// A lossless JPEG. It has 8 bits, so that only its kind tells it from a preview.
pub(super) fn sensor_jpeg() -> Vec<u8> {
    b"\xff\xd8\xff\xc3\0\x0b\x08\0\xc8\x01\x2c\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\x01\0\0sensor\xff\xd9".to_vec()
}

/// The same JPEG with an orientation of its own.
pub(super) fn with_exif(jpeg: &[u8], orientation: u32) -> Vec<u8> {
    let exif = Directory::default().with(ORIENTATION, orientation).file();
    let length = (exif.len() as u16 + 8).to_be_bytes();
    [b"\xff\xd8\xff\xe1", &length[..], b"Exif\0\0", &exif, &jpeg[2..]].concat()
}

fn sensor(compression: u32) -> Directory {
    Directory::page(SENSOR, 32_803, &[14]).with(COMPRESSION, compression).with_strip(sensor_jpeg())
}

fn pointing_to(jpeg: Vec<u8>) -> Directory {
    Directory::default().with(SUBFILE_TYPE, 1).with(COMPRESSION, 6).with_blocks(JPEG_OFFSET, JPEG_LENGTH, vec![jpeg])
}

fn plain_thumbnail(orientation: u32) -> Directory {
    let page = Directory::page((36, 32), 2, &[8; 3]).with_strip(vec![128; 36 * 32 * 3]);
    page.with(SUBFILE_TYPE, 1).with(ORIENTATION, orientation)
}

pub(super) fn dng_with(previews: Vec<Directory>, orientation: u32) -> Vec<u8> {
    let previews = previews.into_iter().map(|preview| preview.with(SUBFILE_TYPE, 1));
    // A lossy DNG's sensor data is an ordinary JPEG, and so may a mask be.
    let lossy = Directory::page((96, 64), 34_892, &[8; 3]).with(COMPRESSION, 34_892);
    let mask = Directory::page((96, 64), 52_527, &[8]).with(COMPRESSION, 7);
    let decoys = [lossy, mask].map(|decoy| decoy.with_strip(jpeg_of(&RgbImage::new(96, 64))));
    let children = [sensor(7)].into_iter().chain(previews).chain(decoys).collect();
    plain_thumbnail(orientation).with_bytes(DNG_VERSION, &[1, 4, 0, 0]).with_children(children).file()
}

pub(super) fn dng_in_blocks(is_tiled: bool, orientation: u32) -> Vec<u8> {
    dng_with(vec![jpeg_page(&gradient(48, 32), false, true), jpeg_page(&photo(), is_tiled, true)], orientation)
}

fn dng(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    dng_with(vec![Directory::page(photo().dimensions(), 6, &[8; 3]).with(COMPRESSION, 7).with_strip(jpeg)], orientation)
}

fn cr2(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    let in_strip = |jpeg| Directory::default().with(COMPRESSION, 6).with_strip(jpeg);
    let first = in_strip(jpeg).with(WIDTH, 72).with(HEIGHT, 48).with(ORIENTATION, orientation);
    write(b"II*\0\0\0\0\0CR\x02\0\0\0\0\0", &[first, pointing_to(thumbnail()), in_strip(sensor_jpeg())])
}

pub(super) fn nef(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    let children = vec![pointing_to(jpeg), sensor(34_713), pointing_to(thumbnail())];
    write(BIG_ENDIAN, &[plain_thumbnail(orientation).with_children(children)])
}

fn arw(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    let first = pointing_to(thumbnail()).with(ORIENTATION, orientation).with_children(vec![sensor(32_767)]);
    write(LITTLE_ENDIAN, &[first, pointing_to(thumbnail()), pointing_to(jpeg)])
}

fn rw2(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    write(b"IIU\0\0\0\0\0", &[Directory::default().with_bytes(0x2e, &jpeg).with(ORIENTATION, orientation)])
}

fn raf(jpeg: Vec<u8>, orientation: u32) -> Vec<u8> {
    let jpeg = with_exif(&jpeg[..], orientation);
    let mut header = b"FUJIFILMCCD-RAW 0201".to_vec();
    header.resize(84, 0);
    header.extend([148, jpeg.len() as u32].map(u32::to_be_bytes).concat());
    header.resize(148, 0);
    [header, jpeg].concat()
}

fn boxed(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), name, &body[..]].concat()
}

fn track(offset: usize, length: usize) -> Vec<u8> {
    let lengths = boxed(b"stsz", &[&[0, 0, 1, length as u32].map(u32::to_be_bytes).concat()]);
    let offsets = boxed(b"co64", &[&[1, offset as u64].map(u64::to_be_bytes).concat()]);
    [b"stbl", b"minf", b"mdia", b"trak"].iter().fold([lengths, offsets].concat(), |body, name| boxed(name, &[&body]))
}

pub(super) fn cr3_with(preview: &[u8], first_track: &[u8], orientation: u32) -> Vec<u8> {
    let exif = boxed(b"CMT1", &[&Directory::default().with(ORIENTATION, orientation).file()]);
    let metadata_uuid = b"\x85\xc0\xb6\x87\x82\x0f\x11\xe0\x81\x11\xf4\xce\x46\x2b\x6a\x48";
    let metadata = boxed(b"uuid", &[metadata_uuid, &exif, &boxed(b"THMB", &[&[0; 16], &thumbnail()])]);
    let preview_uuid = b"\xea\xf4\x2b\x5e\x1c\x98\x4b\x88\xb9\xfb\xb7\xdc\x40\x6e\x4d\x16";
    let preview = boxed(b"uuid", &[preview_uuid, &1_u64.to_be_bytes(), &boxed(b"PRVW", &[&[0; 16], preview])]);
    let head = |data_start: usize| {
        let sensor_track = track(data_start + first_track.len(), sensor_jpeg().len());
        let movie = boxed(b"moov", &[&metadata, &track(data_start, first_track.len()), &sensor_track]);
        [boxed(b"ftyp", &[b"crx \0\0\0\x01crx isom"]), movie, preview.clone()].concat()
    };
    [head(head(0).len() + 8), boxed(b"mdat", &[first_track, &sensor_jpeg()])].concat()
}

/// Makes a raw file from its largest preview and its orientation.
type Make = fn(Vec<u8>, u32) -> Vec<u8>;

pub(super) const KINDS: [(&str, Make); 7] = [
    ("DNG", dng),
    ("CR2", cr2),
    ("CR3", |jpeg, orientation| cr3_with(&thumbnail(), &jpeg, orientation)),
    ("NEF", nef),
    ("ARW", arw),
    ("RW2", rw2),
    ("RAF", raf),
];
