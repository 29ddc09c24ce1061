//! The files in a ZIP, even one that has lost its end.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::bufread::DeflateDecoder;
use zip::ZipArchive;

use crate::error::Result;

pub(super) const ENTRY_START: [u8; 4] = *b"PK\x03\x04";
/// What follows `ENTRY_START`, before the entry's name.
const HEADER_BYTES: usize = 26;

/// Gives `take` the path and the contents of each file. Reading those to their end fails if they are damaged.
pub(super) fn for_each_file(mut file: &File, mut take: impl FnMut(&str, &mut dyn Read) -> Result<()>) -> Result<()> {
    let Ok(mut zip) = ZipArchive::new(file) else {
        file.rewind()?;
        return from_the_start(BufReader::new(file), take);
    };
    for index in 0..zip.len() {
        if let Ok(mut entry) = zip.by_index(index) {
            let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
            take(&path, &mut entry)?;
        }
    }
    Ok(())
}

/// A ZIP's list of files is at its end. Without it, each entry still has a header, and we deflate them all, which marks
/// where each ends. The `zip` crate cannot read such entries as a stream, because their sizes come after them.
fn from_the_start(mut zip: impl BufRead, mut take: impl FnMut(&str, &mut dyn Read) -> Result<()>) -> Result<()> {
    while let Ok(name) = next_entry(&mut zip) {
        take(&name, &mut DeflateDecoder::new(&mut zip))?;
    }
    Ok(())
}

/// Reads past the next entry's header, and gives its name.
fn next_entry(zip: &mut impl BufRead) -> io::Result<String> {
    let mut last = [0; 4];
    while last != ENTRY_START {
        last.rotate_left(1);
        zip.read_exact(&mut last[3..])?;
    }
    let mut header = [0; HEADER_BYTES];
    zip.read_exact(&mut header)?;
    let [name_length, extra_length] = [22, 24].map(|at| usize::from(u16::from_le_bytes([header[at], header[at + 1]])));
    let mut name_and_extra = vec![0; name_length + extra_length];
    zip.read_exact(&mut name_and_extra)?;
    Ok(String::from_utf8_lossy(&name_and_extra[..name_length]).into())
}
