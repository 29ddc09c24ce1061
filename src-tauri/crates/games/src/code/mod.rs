//! Puzzle codes: a board as text that survives chat apps and retyping. docs/developers/data.md gives the format.

mod finding;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use crate::{Artwork, Dealer, Kind, Refusal, Table};

const PREFIX: &str = "QT";
const VERSION: u8 = 1;
/// The letters between two hyphens.
const GROUP_LETTERS: usize = 6;
const BITS_PER_LETTER: usize = 5;
const CHECKSUM_BYTES: usize = 4;
const MOST_BOARD_BYTES: usize = 512;
const MOST_TEXT_BYTES: usize = 20_000;

/// The values of the picture byte. The built-in pictures count up from the last of them.
const NO_PICTURE: u8 = 0;
const SOME_PHOTO: u8 = 1;
const FIRST_BUILT_IN: u8 = 2;

/// Crockford's base 32, which has no letters that look like digits.
static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    // The spare bits of the last letter carry nothing, so a code is good whatever they are.
    specification.check_trailing_bits = false;
    specification.encoding().expect("the alphabet is 32 different ASCII letters")
});

/// The contents of a code whose checksum holds.
#[derive(PartialEq)]
struct Code {
    header: Header,
    board: Vec<u8>,
}

impl Code {
    fn kind(&self) -> Result<Kind, Refusal> {
        if self.header.version != VERSION {
            return Err(Refusal::NewerCode);
        }
        Kind::ALL.get(usize::from(self.header.kind)).copied().ok_or(Refusal::NewerCode)
    }

    fn spell(&self) -> String {
        spell(&[self.header.write(), self.board.clone()].concat())
    }
}

/// The fields that come before the board.
#[derive(PartialEq)]
struct Header {
    version: u8,
    /// The game's place in `Kind::ALL`.
    kind: u8,
    picture: u8,
    board_bytes: u16,
}

impl Header {
    const BYTES: usize = 5;

    fn write(&self) -> Vec<u8> {
        let mut bytes = vec![self.version, self.kind, self.picture];
        bytes.extend(self.board_bytes.to_be_bytes());
        bytes
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let &[version, kind, picture, length_high, length_low] = bytes else {
            return None;
        };
        Some(Self { version, kind, picture, board_bytes: u16::from_be_bytes([length_high, length_low]) })
    }
}

/// The code of the board on a table. `built_in` are the pictures that every copy of the app has.
pub fn write_code(kind: Kind, table: &dyn Table, built_in: &[Artwork]) -> Result<String, Refusal> {
    let board = table.packed()?;
    if board.len() > MOST_BOARD_BYTES {
        return Err(Refusal::TooLargeForCode);
    }
    let picture = picture_byte(table.artwork(), built_in);
    let header = Header { version: VERSION, kind: kind as u8, picture, board_bytes: board.len() as u16 };
    Ok(Code { header, board }.spell())
}

fn picture_byte(artwork: Option<Artwork>, built_in: &[Artwork]) -> u8 {
    let Some(artwork) = artwork else {
        return NO_PICTURE;
    };
    match built_in.iter().position(|known| known.picture == artwork.picture) {
        Some(place) => FIRST_BUILT_IN + place as u8,
        None => SOME_PHOTO,
    }
}

/// Adds the checksum, and writes it all in letters.
pub fn spell(contents: &[u8]) -> String {
    let bytes = [contents, &checksum_of(contents)].concat();
    let letters = format!("{PREFIX}{}", BASE_32.encode(&bytes));
    let groups: Vec<_> = letters.as_bytes().chunks(GROUP_LETTERS).map(String::from_utf8_lossy).collect();
    groups.join("-")
}

fn checksum_of(contents: &[u8]) -> [u8; CHECKSUM_BYTES] {
    crc32fast::hash(contents).to_be_bytes()
}

/// Finds the one code anywhere in the text, and starts its game. Case, spaces and punctuation do not matter.
/// The dealer holds the built-in pictures.
pub fn read_code(text: &str, dealer: &mut Dealer) -> Result<(Kind, Box<dyn Table>), Refusal> {
    Refusal::require_short(text, MOST_TEXT_BYTES)?;
    let found = finding::find_codes(text)?;
    let [code] = found.as_slice() else {
        let mut codes = Vec::new();
        for code in &found {
            codes.push((code.kind()?, code.spell()));
        }
        return Err(Refusal::SeveralCodes { codes });
    };
    let kind = code.kind()?;
    let artwork = choose_artwork(code.header.picture, dealer);
    let table = kind.unpack(&code.board, artwork).map_err(|_| Refusal::DamagedCode)?;
    Ok((kind, table))
}

/// The code that starts with these letters, if its checksum holds. It states its length, so any text may follow.
fn decode_checked(letters: impl Iterator<Item = u8> + Clone) -> Option<Code> {
    let header_bytes = decode_start(letters.clone(), Header::BYTES)?;
    let header = Header::read(&header_bytes)?;
    let content_bytes = Header::BYTES + usize::from(header.board_bytes);
    let bytes = decode_start(letters, content_bytes + CHECKSUM_BYTES)?;
    let (contents, checksum) = bytes.split_at(content_bytes);
    if checksum != checksum_of(contents) {
        return None;
    }
    Some(Code { header, board: contents[Header::BYTES..].to_vec() })
}

/// The first `count` bytes that the letters spell.
fn decode_start(letters: impl Iterator<Item = u8>, count: usize) -> Option<Vec<u8>> {
    let letters_needed = (count * u8::BITS as usize).div_ceil(BITS_PER_LETTER);
    let start: Vec<u8> = letters.take(letters_needed).collect();
    BASE_32.decode(&start).ok().filter(|bytes| bytes.len() == count)
}

/// The picture for a picture byte. One chosen by chance stands in for a photo, or for one that this copy lacks.
fn choose_artwork(picture: u8, dealer: &mut Dealer) -> Option<Artwork> {
    if let Some(place) = picture.checked_sub(FIRST_BUILT_IN)
        && let Some(named) = dealer.pictures.get(usize::from(place))
    {
        return Some(named.clone());
    }
    let stand_in = dealer.chance.pick(&dealer.pictures);
    if picture == NO_PICTURE { None } else { stand_in.cloned() }
}

#[cfg(test)]
mod tests;
