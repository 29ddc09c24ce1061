//! Writes TIFF directories, for scans and for raw files.

use std::collections::BTreeMap;

pub(super) const SUBFILE_TYPE: u16 = 254;
pub(super) const WIDTH: u16 = 256;
pub(super) const HEIGHT: u16 = 257;
pub(super) const BITS: u16 = 258;
pub(super) const COMPRESSION: u16 = 259;
pub(super) const PHOTOMETRIC: u16 = 262;
pub(super) const FILL_ORDER: u16 = 266;
pub(super) const STRIP_OFFSETS: u16 = 273;
pub(super) const ORIENTATION: u16 = 274;
pub(super) const SAMPLES: u16 = 277;
pub(super) const ROWS_PER_STRIP: u16 = 278;
pub(super) const STRIP_LENGTHS: u16 = 279;
pub(super) const PLANAR: u16 = 284;
pub(super) const GROUP_3_OPTIONS: u16 = 292;
pub(super) const PREDICTOR: u16 = 317;
pub(super) const COLOUR_MAP: u16 = 320;
pub(super) const TILE_WIDTH: u16 = 322;
pub(super) const TILE_HEIGHT: u16 = 323;
pub(super) const TILE_OFFSETS: u16 = 324;
pub(super) const TILE_LENGTHS: u16 = 325;
pub(super) const SUBDIRECTORIES: u16 = 330;
pub(super) const EXTRA_SAMPLES: u16 = 338;
pub(super) const SAMPLE_FORMAT: u16 = 339;
pub(super) const JPEG_TABLES: u16 = 347;
pub(super) const JPEG_OFFSET: u16 = 513;
pub(super) const JPEG_LENGTH: u16 = 514;
pub(super) const ICC_PROFILE: u16 = 34_675;
pub(super) const DNG_VERSION: u16 = 50_706;

pub(super) const LITTLE_ENDIAN: &[u8] = b"II*\0\0\0\0\0";
pub(super) const BIG_ENDIAN: &[u8] = b"MM\0*\0\0\0\0";

#[derive(Clone)]
enum Value {
    Numbers(Vec<u32>),
    Bytes(Vec<u8>),
    Offsets(Vec<Vec<u8>>),
    Children(Vec<Directory>),
}

#[derive(Clone, Default)]
pub(super) struct Directory(BTreeMap<u16, Value>);

impl Directory {
    pub(super) fn page((width, height): (u32, u32), photometric: u32, bits: &[u32]) -> Self {
        let sized = Self::default().with(WIDTH, width).with(HEIGHT, height);
        sized.with(PHOTOMETRIC, photometric).with(SAMPLES, bits.len() as u32).with_list(BITS, bits)
    }

    pub(super) fn with(self, tag: u16, number: u32) -> Self {
        self.with_list(tag, &[number])
    }

    pub(super) fn with_list(self, tag: u16, numbers: &[u32]) -> Self {
        self.set(tag, Value::Numbers(numbers.to_vec()))
    }

    pub(super) fn with_bytes(self, tag: u16, bytes: &[u8]) -> Self {
        self.set(tag, Value::Bytes(bytes.to_vec()))
    }

    pub(super) fn with_children(self, children: Vec<Self>) -> Self {
        self.set(SUBDIRECTORIES, Value::Children(children))
    }

    pub(super) fn with_strip(self, strip: Vec<u8>) -> Self {
        self.with_blocks(STRIP_OFFSETS, STRIP_LENGTHS, vec![strip])
    }

    pub(super) fn with_blocks(self, offsets_tag: u16, lengths_tag: u16, blocks: Vec<Vec<u8>>) -> Self {
        let lengths: Vec<_> = blocks.iter().map(|block| block.len() as u32).collect();
        self.with_list(lengths_tag, &lengths).set(offsets_tag, Value::Offsets(blocks))
    }

    pub(super) fn file(self) -> Vec<u8> {
        write(LITTLE_ENDIAN, &[self])
    }

    fn set(mut self, tag: u16, value: Value) -> Self {
        self.0.insert(tag, value);
        self
    }
}

/// A file that starts with `header` and has these directories in its chain. Each comes before its own data.
pub(super) fn write(header: &[u8], chain: &[Directory]) -> Vec<u8> {
    let mut writer = Writer { file: header.to_vec() };
    let mut link = 4;
    for directory in chain {
        let offset = writer.directory(directory);
        writer.put(link, &writer.encode(offset, 4));
        link = offset as usize + 2 + 12 * directory.0.len();
    }
    writer.file
}

struct Writer {
    file: Vec<u8>,
}

impl Writer {
    fn directory(&mut self, directory: &Directory) -> u32 {
        let offset = self.append(&self.encode(directory.0.len() as u32, 2));
        let entries = self.append(&vec![0; 12 * directory.0.len() + 4]) as usize;
        for (index, (&tag, value)) in directory.0.iter().enumerate() {
            let (kind, size, numbers) = self.numbers(value);
            let mut bytes: Vec<_> = numbers.iter().flat_map(|&number| self.encode(number, size)).collect();
            if bytes.len() > 4 {
                let elsewhere = self.append(&bytes);
                bytes = self.encode(elsewhere, 4);
            }
            let entry = [self.encode(tag.into(), 2), self.encode(kind, 2), self.encode(numbers.len() as u32, 4), bytes];
            self.put(entries + 12 * index, &entry.concat());
        }
        offset
    }

    /// The code of a value's type, the size of that type, and the numbers to store.
    fn numbers(&mut self, value: &Value) -> (u32, usize, Vec<u32>) {
        match value {
            Value::Bytes(bytes) => (7, 1, bytes.iter().map(|&byte| byte.into()).collect()),
            Value::Numbers(numbers) if numbers.iter().all(|&number| number < 1 << 16) => (3, 2, numbers.clone()),
            Value::Numbers(numbers) => (4, 4, numbers.clone()),
            Value::Offsets(blocks) => (4, 4, blocks.iter().map(|block| self.append(block)).collect()),
            Value::Children(children) => (4, 4, children.iter().map(|child| self.directory(child)).collect()),
        }
    }

    fn encode(&self, number: u32, size: usize) -> Vec<u8> {
        let mut bytes = number.to_le_bytes()[..size].to_vec();
        if self.file.starts_with(b"MM") {
            bytes.reverse();
        }
        bytes
    }

    fn append(&mut self, bytes: &[u8]) -> u32 {
        self.file.extend_from_slice(bytes);
        (self.file.len() - bytes.len()) as u32
    }

    fn put(&mut self, at: usize, bytes: &[u8]) {
        self.file[at..][..bytes.len()].copy_from_slice(bytes);
    }
}
