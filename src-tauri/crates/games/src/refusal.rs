//! Why a game said no. The UI words these from its catalogue; the English here is for the lab.

use serde::Serialize;
use ts_rs::TS;

use crate::Kind;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Refusal {
    #[error("the rules do not allow that move")]
    IllegalMove,
    #[error("the game is over")]
    GameOver,
    #[error("there is no move to take back or play again")]
    NoSuchStep,
    #[error("the marked cell must be opened first")]
    StartHere,
    #[error("each side of the board must have {min} to {max} cells")]
    BoardSize { min: u32, max: u32 },
    #[error("this board takes 1 to {max} mines")]
    MineCount { max: u32 },
    #[error("a no-guess board has at most {max} cells")]
    FairBoardSize { max: u32 },
    #[error("no board without guessing was found in time; try another size or count of mines")]
    NoFairBoard,
    #[error("this is not a Minesweeper board file: {detail}")]
    NotABoardFile { detail: String },
    #[error("a board file has at most {max} cells a side")]
    TooLargeForBoardFile { max: u32 },
    #[error("a name has at most {max} characters")]
    PlayerNameTooLong { max: u32 },
    #[error("the side to move has no turn")]
    NoTurnToPlay,
    #[error("this is not a game of Five Flying")]
    NotAGame,
    #[error("move {number}, from {from}, is not legal or does not say which stones it captures")]
    IllegalTurn { number: u32, from: String },
    #[error("this is not a board; write rows of equal length, as in 1 2 3/4 5 6/7 0 8")]
    NotASlideBoard,
    #[error("one line of {tiles} tiles fits more than one size; put / between the rows")]
    AmbiguousBoard { tiles: u32 },
    #[error("the board has no {tile}")]
    MissingTile { tile: u8 },
    #[error("the board is already solved")]
    AlreadySolved,
    #[error("the board cannot be solved unless two tiles, such as {first} and {second}, change places")]
    Unsolvable { first: u8, second: u8 },
    #[error("this is not a solution; write letters and counts, as in U2RDL3")]
    NotASolution,
    #[error("move {number} has no tile to move")]
    NoTileToMove { number: u32 },
    #[error("a jigsaw has {min} to {max} pieces")]
    PieceCount { min: u32, max: u32 },
    #[error("this picture is too small for a jigsaw, whose pieces each need {pixels} pixels a side")]
    TooSmallToCut { pixels: u32 },
    #[error("this board is too large for a code")]
    TooLargeForCode,
    #[error("the mines are not laid until the first click")]
    NotDealtYet,
    #[error("there is no puzzle code in this text")]
    NoCode,
    #[error("there is more than one puzzle code in this text")]
    SeveralCodes { codes: Vec<(Kind, String)> },
    #[error("the code is damaged or incomplete")]
    DamagedCode,
    #[error("the code is from a newer version")]
    NewerCode,
    #[error("the text is over {max} bytes long")]
    TextTooLong { max: u32 },
    #[error("the work was cancelled")]
    Cancelled,
    #[error("{detail}")]
    Malformed { detail: String },
}

impl Refusal {
    pub(crate) fn malformed(detail: impl ToString) -> Self {
        Self::Malformed { detail: detail.to_string() }
    }

    /// For checking stored or typed data: `detail` says what is wrong when `holds` is false.
    pub(crate) fn require(holds: bool, detail: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::malformed(detail)) }
    }

    pub(crate) fn require_short(text: &str, most_bytes: usize) -> Result<(), Self> {
        if text.len() <= most_bytes { Ok(()) } else { Err(Self::TextTooLong { max: most_bytes as u32 }) }
    }

    pub(crate) fn require_size(width: u32, height: u32, min: u32, max: u32) -> Result<(), Self> {
        let fits = |side| (min..=max).contains(&side);
        if fits(width) && fits(height) { Ok(()) } else { Err(Self::BoardSize { min, max }) }
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        Self::malformed(error)
    }
}
