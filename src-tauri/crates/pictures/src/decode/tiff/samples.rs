//! Brings a row of stored samples to one byte each.

use super::code::compression::{DEFLATE, LZW, OLD_DEFLATE};
use super::code::predictor;
use super::code::sample_format::{FLOAT, UNSIGNED};
use super::{Directory, tag, unsupported};
use crate::PictureError;

/// How samples were replaced by differences, to compress better.
#[derive(Clone, Copy, PartialEq)]
enum Predictor {
    None,
    /// Each sample is its difference from the one in the pixel to the left.
    Samples,
    /// A row holds all the highest bytes, then all the next highest, and so on. Those bytes are differences.
    FloatBytes,
}

pub(super) struct SampleFormat {
    /// 1 to 16 for whole numbers, and 32 for floating point.
    pub(super) bits: usize,
    /// The samples of a pixel that one block holds.
    pub(super) per_pixel: usize,
    /// Places in a palette must not be scaled.
    are_indices: bool,
    big_endian: bool,
    predictor: Predictor,
}

impl SampleFormat {
    pub(super) fn read(directory: Directory, per_pixel: usize, are_indices: bool) -> Result<Self, PictureError> {
        let bits = directory.number(tag::BITS_PER_SAMPLE)?.unwrap_or(1);
        let depths = directory.numbers(tag::BITS_PER_SAMPLE)?;
        let depths_agree = depths.is_none_or(|depths| depths.iter().take(per_pixel).all(|depth| depth == bits));
        let kind = directory.number(tag::SAMPLE_FORMAT)?.unwrap_or(UNSIGNED);
        if !depths_agree || !matches!((kind, bits), (UNSIGNED, 1..=16) | (FLOAT, 32)) {
            return Err(unsupported());
        }
        // Only LZW and Deflate have a predictor. With the others, the tag is left over from an earlier save.
        let is_predicted = matches!(directory.number(tag::COMPRESSION)?, Some(LZW | DEFLATE | OLD_DEFLATE));
        let predictor = match (directory.number(tag::PREDICTOR)?.filter(|_| is_predicted), bits) {
            (None | Some(predictor::NONE), _) => Predictor::None,
            (Some(predictor::SAMPLES), 8 | 16 | 32) => Predictor::Samples,
            (Some(predictor::FLOAT_BYTES), 32) => Predictor::FloatBytes,
            _ => return Err(unsupported()),
        };
        Ok(Self { bits: bits as usize, per_pixel, are_indices, big_endian: directory.tiff.big_endian, predictor })
    }

    /// Each row starts on a new byte.
    pub(super) fn row_bytes(&self, width: usize) -> usize {
        width.saturating_mul(self.per_pixel * self.bits).div_ceil(8)
    }

    /// The row at one byte a sample: in place if it is stored so, and otherwise in `narrowed`.
    pub(super) fn narrow<'a>(&self, row: &'a mut [u8], narrowed: &'a mut Vec<u8>) -> &'a [u8] {
        self.restore(row);
        narrowed.clear();
        match self.bits {
            8 => return row,
            16 => narrowed.extend(row.as_chunks().0.iter().map(|&bytes| scale(u16::from_be_bytes(bytes).into(), 16))),
            32 => {
                narrowed.extend(row.as_chunks().0.iter().map(|&bytes| (f32::from_be_bytes(bytes) * 255.0 + 0.5) as u8))
            }
            _ => self.unpack(row, narrowed),
        }
        narrowed
    }

    /// Undoes the predictor, and leaves each sample with its highest byte first.
    fn restore(&self, row: &mut [u8]) {
        if self.predictor == Predictor::FloatBytes {
            add_up(row, 1, self.per_pixel);
            let by_rank = row.to_vec();
            let floats = row.len() / 4;
            for (index, byte) in row.iter_mut().enumerate() {
                let (float, rank) = (index / 4, index % 4);
                *byte = by_rank[rank * floats + float];
            }
            return;
        }
        let size = self.bits / 8;
        if size > 1 && !self.big_endian && self.bits.is_multiple_of(8) {
            row.chunks_exact_mut(size).for_each(<[u8]>::reverse);
        }
        if self.predictor == Predictor::Samples {
            add_up(row, size, self.per_pixel);
        }
    }

    /// Samples that are not whole bytes are packed from the highest bit down.
    fn unpack(&self, row: &[u8], narrowed: &mut Vec<u8>) {
        let mut window = 0_u32;
        let mut unread = 0;
        for &byte in row {
            window = window << 8 | u32::from(byte);
            unread += 8;
            while unread >= self.bits {
                unread -= self.bits;
                let sample = window >> unread & ((1 << self.bits) - 1);
                narrowed.push(if self.are_indices { sample as u8 } else { scale(sample, self.bits) });
            }
        }
    }
}

/// A sample of so many bits, as the nearest of 8 bits.
fn scale(sample: u32, bits: usize) -> u8 {
    let largest = (1 << bits) - 1;
    ((sample * 255 + largest / 2) / largest) as u8
}

/// Adds to each big-endian number of `size` bytes the one that is `distance` numbers before it.
fn add_up(row: &mut [u8], size: usize, distance: usize) {
    let back = size * distance;
    for start in (back..row.len()).step_by(size) {
        let mut carry = false;
        for at in (start..start + size).rev() {
            (row[at], carry) = row[at].carrying_add(row[at - back], carry);
        }
    }
}
