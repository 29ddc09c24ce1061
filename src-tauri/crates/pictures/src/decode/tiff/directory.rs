//! The directories of tags (IFDs) that TIFF and most raw files are made of.
//!
//! Values are borrowed from the file, so no count that it states can cause an allocation.

use image::metadata::Orientation;

use super::tag;
use crate::PictureError;

const MAX_ENTRIES: u32 = 4096;
const MAX_DIRECTORIES: usize = 256;
const BIG_TIFF_VERSION: u8 = 43;

#[derive(Clone, Copy)]
pub(crate) struct Tiff<'a> {
    pub(crate) bytes: &'a [u8],
    pub(super) big_endian: bool,
    /// BigTIFF has offsets and counts of eight bytes.
    big_tiff: bool,
}

impl<'a> Tiff<'a> {
    /// Takes any version number, because camera makers put their own there.
    pub(crate) fn open(bytes: &'a [u8]) -> Result<Self, PictureError> {
        match *bytes {
            [b'I', b'I', version, ..] => Ok(Self { bytes, big_endian: false, big_tiff: version == BIG_TIFF_VERSION }),
            [b'M', b'M', _, version, ..] => Ok(Self { bytes, big_endian: true, big_tiff: version == BIG_TIFF_VERSION }),
            _ => Err(PictureError::damaged("it has no TIFF header")),
        }
    }

    pub(crate) fn slice(self, offset: u32, length: u32) -> Result<&'a [u8], PictureError> {
        let rest = self.bytes.get(offset as usize..);
        rest.and_then(|rest| rest.get(..length as usize)).ok_or(PictureError::CutShort)
    }

    pub(crate) fn first_directory(self) -> Result<Directory<'a>, PictureError> {
        self.directory_at(self.first_offset()?)
    }

    /// The chain of directories, each followed by its subdirectories.
    pub(crate) fn directories(self) -> Result<Vec<Directory<'a>>, PictureError> {
        let mut found: Vec<Directory> = Vec::new();
        let mut next = self.first_offset()?;
        while next != 0 {
            let directory = self.directory_at(next)?;
            next = self.number_at(directory.end, self.offset_size())?;
            found.push(directory);
            let children = directory.numbers(tag::SUBDIRECTORIES)?.into_iter().flat_map(Numbers::iter);
            for offset in children.take(MAX_DIRECTORIES).filter(|&offset| offset != 0) {
                found.push(self.directory_at(offset)?);
            }
            // A loop ends here too.
            if found.len() > MAX_DIRECTORIES {
                return Err(PictureError::damaged("its directories do not end"));
            }
        }
        Ok(found)
    }

    fn offset_size(self) -> u32 {
        if self.big_tiff { 8 } else { 4 }
    }

    /// An entry is a tag and a type of two bytes each, a count, and the value or its offset.
    fn entry_size(self) -> u32 {
        4 + 2 * self.offset_size()
    }

    fn first_offset(self) -> Result<u32, PictureError> {
        let position = if self.big_tiff { 8 } else { 4 };
        self.number_at(position, self.offset_size())
    }

    fn directory_at(self, offset: u32) -> Result<Directory<'a>, PictureError> {
        let count_size = if self.big_tiff { 8 } else { 2 };
        let count = self.number_at(offset, count_size)?;
        if count > MAX_ENTRIES {
            return Err(PictureError::damaged("a directory has too many entries"));
        }
        let start = offset.saturating_add(count_size);
        let length = count * self.entry_size();
        Ok(Directory { tiff: self, entries: self.slice(start, length)?, end: start.saturating_add(length) })
    }

    fn number_at(self, offset: u32, size: u32) -> Result<u32, PictureError> {
        self.slice(offset, size).map(|bytes| self.number(bytes))
    }

    /// A number too large for 32 bits becomes the largest, which is past the end of any file that we take.
    fn number(self, bytes: &[u8]) -> u32 {
        let append = |number: u64, byte: &u8| number << 8 | u64::from(*byte);
        let number = if self.big_endian { bytes.iter().fold(0, append) } else { bytes.iter().rfold(0, append) };
        number.try_into().unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Directory<'a> {
    pub(crate) tiff: Tiff<'a>,
    entries: &'a [u8],
    /// Where the offset of the next directory is.
    end: u32,
}

impl<'a> Directory<'a> {
    pub(crate) fn has(self, tag: u16) -> bool {
        self.entry(tag).is_some()
    }

    /// A tag's values. One whose type is not a whole number counts as missing.
    pub(crate) fn numbers(self, tag: u16) -> Result<Option<Numbers<'a>>, PictureError> {
        let tiff = self.tiff;
        let Some(entry) = self.entry(tag) else { return Ok(None) };
        let Some(size) = type_size(tiff.number(&entry[2..4])) else { return Ok(None) };
        let (count, value) = entry[4..].split_at(tiff.offset_size() as usize);
        let length = tiff.number(count).saturating_mul(size);
        let bytes = match value.get(..length as usize) {
            Some(in_the_entry) => in_the_entry,
            None => tiff.slice(tiff.number(value), length)?,
        };
        Ok(Some(Numbers { tiff, bytes, size: size as usize }))
    }

    /// A tag's first value.
    pub(crate) fn number(self, tag: u16) -> Result<Option<u32>, PictureError> {
        Ok(self.numbers(tag)?.and_then(Numbers::first))
    }

    pub(crate) fn bytes(self, tag: u16) -> Result<Option<&'a [u8]>, PictureError> {
        Ok(self.numbers(tag)?.map(|numbers| numbers.bytes))
    }

    /// A tag of the type for text.
    pub(crate) fn text(self, tag: u16) -> Option<&'a str> {
        let (count, value) = self.entry(tag)?[4..].split_at(self.tiff.offset_size() as usize);
        let length = self.tiff.number(count);
        let bytes = value.get(..length as usize).or_else(|| self.tiff.slice(self.tiff.number(value), length).ok())?;
        Some(str::from_utf8(bytes).ok()?.trim_end_matches('\0'))
    }

    /// The directory that a tag points to.
    pub(crate) fn child(self, tag: u16) -> Option<Self> {
        self.tiff.directory_at(self.number(tag).ok()??).ok()
    }

    pub(super) fn required(self, tag: u16) -> Result<u32, PictureError> {
        self.number(tag)?.ok_or_else(|| PictureError::damaged(format!("tag {tag} is missing")))
    }

    pub(crate) fn size(self) -> Result<(u32, u32), PictureError> {
        Ok((self.required(tag::WIDTH)?, self.required(tag::HEIGHT)?))
    }

    pub(crate) fn orientation(self) -> Option<Orientation> {
        let code = self.number(tag::ORIENTATION).ok()??;
        Orientation::from_exif(code.try_into().ok()?)
    }

    /// Whether this is a picture in its own right, and not a smaller copy of another.
    pub(crate) fn is_page(self) -> bool {
        let is_reduced = matches!(self.number(tag::SUBFILE_TYPE), Ok(Some(flags)) if flags & 1 == 1);
        self.has(tag::WIDTH) && !is_reduced
    }

    fn entry(self, tag: u16) -> Option<&'a [u8]> {
        let mut entries = self.entries.chunks_exact(self.tiff.entry_size() as usize);
        entries.find(|entry| self.tiff.number(&entry[..2]) == u32::from(tag))
    }
}

/// The bytes in one value, for the types that are whole numbers or plain bytes.
fn type_size(code: u32) -> Option<u32> {
    match code {
        1 | 6 | 7 => Some(1),
        3 | 8 => Some(2),
        4 | 9 | 13 => Some(4),
        16..=18 => Some(8),
        _ => None,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Numbers<'a> {
    tiff: Tiff<'a>,
    bytes: &'a [u8],
    size: usize,
}

impl Numbers<'_> {
    pub(crate) fn count(self) -> usize {
        self.bytes.len() / self.size
    }

    pub(crate) fn first(self) -> Option<u32> {
        self.iter().next()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u32> {
        self.bytes.chunks_exact(self.size).map(move |bytes| self.tiff.number(bytes))
    }
}
