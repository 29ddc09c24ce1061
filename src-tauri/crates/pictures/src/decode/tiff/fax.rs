//! Black-and-white blocks in the CCITT fax codes.

use hayro_ccitt::{DecodeSettings, EncodingMode};

use super::{Directory, tag};
use crate::PictureError;

pub(super) struct Fax {
    encoding: EncodingMode,
    rows_are_byte_aligned: bool,
}

impl Fax {
    /// Group 3's codes, with each row on a new byte and no marks between rows.
    pub(super) const RUN_LENGTHS: Self = Self { encoding: EncodingMode::Group3_1D, rows_are_byte_aligned: true };
    pub(super) const GROUP_4: Self = Self { encoding: EncodingMode::Group4, rows_are_byte_aligned: false };

    pub(super) fn group_3(directory: Directory) -> Result<Self, PictureError> {
        let is_two_dimensional = directory.number(tag::GROUP_3_OPTIONS)?.unwrap_or(0) & 1 == 1;
        let encoding = if is_two_dimensional { EncodingMode::Group3_2D } else { EncodingMode::Group3_1D };
        Ok(Self { encoding, rows_are_byte_aligned: false })
    }

    /// Rows of one bit a pixel, with 1 for what the code calls black. The page says which colour that is.
    pub(super) fn expand(&self, data: &[u8], width: usize, rows: usize) -> Result<Vec<u8>, PictureError> {
        let settings = DecodeSettings {
            columns: width as u32,
            rows: rows as u32,
            end_of_block: true,
            // The decoder finds the marks between rows by itself.
            end_of_line: false,
            rows_are_byte_aligned: self.rows_are_byte_aligned,
            encoding: self.encoding,
            // A received fax often has a few bad rows.
            strict: false,
            cancel: None,
        };
        let mut bitmap = Bitmap { width, bytes: Vec::new() };
        hayro_ccitt::decode(data, &mut bitmap, &settings).map_err(PictureError::damaged)?;
        Ok(bitmap.bytes)
    }
}

struct Bitmap {
    width: usize,
    bytes: Vec<u8>,
}

impl hayro_ccitt::Decoder for Bitmap {
    /// `changes` are the columns where black starts and ends, in turn.
    fn push_row(&mut self, changes: &[u32]) {
        let start = self.bytes.len();
        self.bytes.resize(start + self.width.div_ceil(8), 0);
        let row = &mut self.bytes[start..];
        for black in changes.chunks(2) {
            let end = black.get(1).map_or(self.width, |&end| end as usize);
            for column in black[0] as usize..end {
                row[column / 8] |= 0x80 >> (column % 8);
            }
        }
    }
}
