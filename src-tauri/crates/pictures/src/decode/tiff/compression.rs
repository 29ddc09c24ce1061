//! Decompresses a block into rows of stored samples.

use std::borrow::Cow;
use std::io::Read;

use weezl::{BitOrder, LzwStatus};

use super::code::{compression, fill_order};
use super::fax::Fax;
use super::grid::{Block, Grid};
use super::jpeg_block::Jpeg;
use super::samples::SampleFormat;
use super::{Directory, tag, unsupported};
use crate::PictureError;

enum Codec<'a> {
    None,
    PackBits,
    Lzw,
    Deflate,
    Fax(Fax),
    Jpeg(Jpeg<'a>),
}

pub(super) struct Compression<'a> {
    codec: Codec<'a>,
    /// Each byte is stored with its lowest bit first, as fax machines send it.
    bits_reversed: bool,
}

impl<'a> Compression<'a> {
    pub(super) fn read(directory: Directory<'a>, format: &SampleFormat) -> Result<Self, PictureError> {
        let is_black_and_white = format.bits == 1 && format.per_pixel == 1;
        let codec = match directory.number(tag::COMPRESSION)?.unwrap_or(compression::NONE) {
            compression::NONE => Codec::None,
            compression::FAX_RUN_LENGTHS if is_black_and_white => Codec::Fax(Fax::RUN_LENGTHS),
            compression::FAX_GROUP_3 if is_black_and_white => Codec::Fax(Fax::group_3(directory)?),
            compression::FAX_GROUP_4 if is_black_and_white => Codec::Fax(Fax::GROUP_4),
            compression::LZW => Codec::Lzw,
            compression::JPEG if format.bits == 8 => Codec::Jpeg(Jpeg::read(directory, format.per_pixel)?),
            compression::DEFLATE | compression::OLD_DEFLATE => Codec::Deflate,
            compression::PACK_BITS => Codec::PackBits,
            _ => return Err(unsupported()),
        };
        let is_lowest_bit_first = directory.number(tag::FILL_ORDER)? == Some(fill_order::LOWEST_BIT_FIRST);
        let bits_reversed = is_lowest_bit_first && !matches!(codec, Codec::Jpeg(_));
        Ok(Self { codec, bits_reversed })
    }

    /// At least the block's rows that are on the page, each of the grid's full block width.
    pub(super) fn expand(&self, block: &Block, grid: &Grid, format: &SampleFormat) -> Result<Vec<u8>, PictureError> {
        let wanted = format.row_bytes(grid.block_width) * block.rows;
        let mut data = Cow::from(block.data);
        if self.bits_reversed {
            data = data.iter().map(|byte| byte.reverse_bits()).collect();
        }
        let rows = match &self.codec {
            Codec::None => data.get(..wanted).ok_or(PictureError::CutShort)?.to_vec(),
            Codec::PackBits => unpack_bits(&data, wanted),
            // Before TIFF 6, the bits of each code ran the other way.
            Codec::Lzw if matches!(data[..], [0, second, ..] if second & 1 == 1) => return Err(unsupported()),
            Codec::Lzw => expand_lzw(&data, wanted),
            Codec::Deflate => inflate(&data, wanted)?,
            Codec::Fax(fax) => fax.expand(&data, grid.block_width, block.rows)?,
            Codec::Jpeg(jpeg) => jpeg.expand(block, grid)?,
        };
        if rows.len() < wanted {
            return Err(PictureError::damaged("a strip or tile ends early"));
        }
        Ok(rows)
    }
}

/// PackBits: a count byte says how many bytes follow as they are, or how often the next one is repeated.
fn unpack_bits(mut data: &[u8], wanted: usize) -> Vec<u8> {
    let mut rows = Vec::new();
    while rows.len() < wanted {
        data = match *data {
            [128, ref rest @ ..] => rest,
            [count @ 129..=255, byte, ref rest @ ..] => {
                rows.resize(rows.len() + 257 - usize::from(count), byte);
                rest
            }
            [count @ 0..=127, ref rest @ ..] => {
                let (literal, rest) = rest.split_at(rest.len().min(usize::from(count) + 1));
                rows.extend_from_slice(literal);
                rest
            }
            _ => break,
        };
    }
    rows
}

/// Stops at the first fault, which does no harm after the last row: many writers get the end code wrong.
fn expand_lzw(mut data: &[u8], wanted: usize) -> Vec<u8> {
    const STEP: usize = 1 << 16;
    let configuration = weezl::decode::Configuration::with_tiff_size_switch(BitOrder::Msb, 8);
    let mut decoder = configuration.with_yield_on_full_buffer(true).build();
    let mut rows = Vec::new();
    let mut filled = 0;
    while filled < wanted {
        rows.resize(wanted.min(filled + STEP), 0);
        let step = decoder.decode_bytes(data, &mut rows[filled..]);
        data = &data[step.consumed_in..];
        filled += step.consumed_out;
        if !matches!(step.status, Ok(LzwStatus::Ok)) {
            break;
        }
    }
    rows.truncate(filled);
    rows
}

fn inflate(data: &[u8], wanted: usize) -> Result<Vec<u8>, PictureError> {
    let mut rows = Vec::new();
    let mut stream = flate2::bufread::ZlibDecoder::new(data).take(wanted as u64);
    stream.read_to_end(&mut rows).map_err(PictureError::damaged)?;
    Ok(rows)
}
