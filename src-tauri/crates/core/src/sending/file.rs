//! The `.quintet` file: a puzzle for a friend. docs/developers/data.md gives the format.

use quintet_games::StoredMove;
use serde::{Deserialize, Serialize};

use crate::error::{AppError, Fault, Result};

pub const EXTENSION: &str = "quintet";
/// Of a board of Mines in the format that other programs use. It has no signature.
pub const BOARD_EXTENSION: &str = "mbf";
const SIGNATURE: &[u8; 8] = b"QUINTET\x1a";
/// A file is of version 1 unless it has progress, which a reader of that version would drop without a word.
const VERSION: u8 = 2;
const MOST_MEGABYTES: u32 = 8;
const MOST_MESSAGE_LETTERS: u32 = 500;
const MOST_NAME_LETTERS: u32 = 60;
const MOST_MOVES: u32 = 20_000;
const MOST_DETAIL_LETTERS: usize = 120;

/// All that the file says, but for its picture.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    /// The deal, as a puzzle code.
    pub code: String,
    #[serde(default)]
    pub to: String,
    #[serde(default)]
    pub from: String,
    /// Shown on winning.
    #[serde(default)]
    pub message: String,
    #[serde(default)]
    pub hides_picture: bool,
    pub game: Option<SendersGame>,
    /// How far the sender has got, for the receiver to carry on from.
    pub progress: Option<SendersGame>,
}

/// How the sender played the deal.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SendersGame {
    pub moves: Vec<StoredMove>,
    pub assisted: bool,
}

pub(super) fn damaged(cause: impl ToString) -> AppError {
    // The cause may quote a stranger's text, of any length.
    Fault::DamagedPuzzle { detail: cause.to_string().chars().take(MOST_DETAIL_LETTERS).collect() }.into()
}

pub fn has_extension(file_name: &str, wanted: &str) -> bool {
    file_name.rsplit_once('.').is_some_and(|(_, extension)| extension.eq_ignore_ascii_case(wanted))
}

pub fn has_signature(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

impl Puzzle {
    fn check_limits(&self) -> Result<()> {
        if self.message.chars().count() > MOST_MESSAGE_LETTERS as usize {
            return Err(Fault::MessageTooLong { max: MOST_MESSAGE_LETTERS }.into());
        }
        if [&self.to, &self.from].iter().any(|name| name.chars().count() > MOST_NAME_LETTERS as usize) {
            return Err(Fault::NameLength { max: MOST_NAME_LETTERS }.into());
        }
        if self.game.iter().chain(&self.progress).any(|game| game.moves.len() > MOST_MOVES as usize) {
            return Err(Fault::TooManyMoves { max: MOST_MOVES }.into());
        }
        Ok(())
    }

    /// `jpeg` is empty for a puzzle with no picture, or with a built-in one.
    pub fn encode(&self, jpeg: &[u8]) -> Result<Vec<u8>> {
        self.check_limits()?;
        let json = serde_json::to_vec(self).expect("a puzzle has no map keys that JSON rejects");
        let json_length = (json.len() as u32).to_be_bytes();
        let mut file = seal(&[&json_length, &json[..], jpeg].concat());
        if self.progress.is_some() {
            file[SIGNATURE.len()] = VERSION;
        }
        Ok(file)
    }

    /// Gives the puzzle and its picture, neither of which has been played or decoded yet.
    pub fn decode(bytes: &[u8]) -> Result<(Self, &[u8])> {
        let cut_short = || damaged("it is cut short");
        let after_signature = bytes.strip_prefix(SIGNATURE).ok_or(Fault::NotAPuzzle)?;
        let (&version, after_version) = after_signature.split_first().ok_or_else(cut_short)?;
        if version > VERSION {
            return Err(Fault::NewerPuzzle.into());
        }
        if bytes.len() > MOST_MEGABYTES as usize * 1_000_000 {
            return Err(Fault::PuzzleTooLarge { megabytes: MOST_MEGABYTES }.into());
        }
        let (contents, checksum) = after_version.split_last_chunk::<4>().ok_or_else(cut_short)?;
        if version == 0 || *checksum != crc32fast::hash(contents).to_be_bytes() {
            return Err(damaged("its checksum is wrong"));
        }
        let (json_length, rest) = contents.split_first_chunk().ok_or_else(cut_short)?;
        let (json, jpeg) = rest.split_at_checked(u32::from_be_bytes(*json_length) as usize).ok_or_else(cut_short)?;
        let puzzle: Self = serde_json::from_slice(json).map_err(damaged)?;
        puzzle.check_limits()?;
        Ok((puzzle, jpeg))
    }
}

/// Puts the signature and version 1 before the contents, and their checksum after them.
pub fn seal(contents: &[u8]) -> Vec<u8> {
    [SIGNATURE, &[1][..], contents, &crc32fast::hash(contents).to_be_bytes()].concat()
}
