//! Puzzle codes: a board as text that survives chat apps and retyping. docs/data.md gives the format.

use crate::{Artwork, Dealer, Kind, Refusal, Table};

const PREFIX: &[u8] = b"QT";
const VERSION: u8 = 1;
/// Crockford's base 32, which has no letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Version, game, picture, and two bytes of length.
const HEADER: usize = 5;
const MOST_BOARD_BYTES: usize = 512;
const MOST_TEXT_BYTES: usize = 20_000;
/// The picture byte is one of these, or 2 more than the place of a built-in picture.
const NO_PICTURE: u8 = 0;
const SOME_PHOTO: u8 = 1;

/// The code of the board on a table. `built_in` are the pictures that every copy of the app has.
pub fn write_code(kind: Kind, table: &dyn Table, built_in: &[Artwork]) -> Result<String, Refusal> {
    let board = table.packed()?;
    if board.len() > MOST_BOARD_BYTES {
        return Err(Refusal::TooLargeForCode);
    }
    let place = |artwork: Artwork| built_in.iter().position(|known| known.picture == artwork.picture);
    let picture =
        table.artwork().map_or(NO_PICTURE, |artwork| place(artwork).map_or(SOME_PHOTO, |place| place as u8 + 2));
    Ok(spell(&[&[VERSION, kind as u8, picture], &(board.len() as u16).to_be_bytes()[..], &board].concat()))
}

/// Adds the checksum, and writes it all in letters.
pub fn spell(contents: &[u8]) -> String {
    let bytes = [contents, &crc32fast::hash(contents).to_be_bytes()].concat();
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| usize::from(byte >> (7 - at % 8) & 1));
    let letter = |index: usize| ALPHABET[(0..5).fold(0, |value, offset| value * 2 + bit(index * 5 + offset))];
    let letters: Vec<u8> = PREFIX.iter().copied().chain((0..(bytes.len() * 8).div_ceil(5)).map(letter)).collect();
    letters.chunks(6).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

fn bytes_of(letters: &[u8], count: usize) -> Option<Vec<u8>> {
    let value = |letter: &u8| ALPHABET.iter().position(|known| known == letter);
    let values: Vec<usize> = letters.get(..(count * 8).div_ceil(5))?.iter().map(value).collect::<Option<_>>()?;
    let bit = |at: usize| (values[at / 5] >> (4 - at % 5) & 1) as u8;
    Some((0..count).map(|index| (0..8).fold(0, |byte, offset| byte * 2 + bit(index * 8 + offset))).collect())
}

/// The contents of a code that starts here, if its checksum holds. It states its length, so any text may follow.
fn checked_contents(letters: &[u8]) -> Option<Vec<u8>> {
    let header = bytes_of(letters, HEADER)?;
    let length = HEADER + usize::from(u16::from_be_bytes([header[3], header[4]]));
    let mut contents = bytes_of(letters, length + 4)?;
    let checksum = contents.split_off(length);
    (checksum == crc32fast::hash(&contents).to_be_bytes()).then_some(contents)
}

/// Finds a code anywhere in the text. Case, spaces and punctuation do not matter. The dealer holds the built-in pictures.
pub fn read_code(text: &str, dealer: &mut Dealer) -> Result<(Kind, Box<dyn Table>), Refusal> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(Refusal::TextTooLong { max: MOST_TEXT_BYTES as u32 });
    }
    let as_meant = |letter: u8| match letter.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    let letters: Vec<u8> = text.bytes().filter(u8::is_ascii_alphanumeric).map(as_meant).collect();
    let mut starts = (0..letters.len()).filter_map(|at| letters[at..].strip_prefix(PREFIX)).peekable();
    starts.peek().ok_or(Refusal::NoCode)?;
    let contents = starts.find_map(checked_contents).ok_or(Refusal::DamagedCode)?;
    let kind = *Kind::ALL.get(usize::from(contents[1])).filter(|_| contents[0] == VERSION).ok_or(Refusal::NewerCode)?;
    let named = usize::from(contents[2]).checked_sub(2).and_then(|place| dealer.pictures.get(place));
    let artwork = named.or_else(|| dealer.chance.pick(&dealer.pictures)).filter(|_| contents[2] != NO_PICTURE).cloned();
    Ok((kind, kind.unpack(&contents[HEADER..], artwork).map_err(|_| Refusal::DamagedCode)?))
}

#[cfg(test)]
mod tests;
