//! The `.mbf` board file: width, height, the count of mines in two bytes with the high one first, and then each mine's
//! column and row.

use super::deal::{Deal, Layout};
use super::grid::Grid;
use super::options::{Logic, Options};
use super::units::Units;
use super::{Mines, advice, fair};
use crate::Refusal;
use crate::play::{self, Table};

/// How many openings of a board are tried as a start that needs no guess.
const STARTS_TRIED: usize = 24;

/// The game in an `.mbf` file.
pub fn read_board_file(bytes: &[u8]) -> Result<Box<dyn Table>, Refusal> {
    play::start::<Mines>(Deal::from_mbf(bytes)?)
}

/// The `.mbf` file of a stored deal.
pub fn write_board_file(deal: &str) -> Result<Vec<u8>, Refusal> {
    serde_json::from_str::<Deal>(deal)?.to_mbf()
}

impl Deal {
    pub(super) fn to_mbf(&self) -> Result<Vec<u8>, Refusal> {
        let mines = &self.layout.as_ref().ok_or(Refusal::NotDealtYet)?.mines;
        let (Ok(width), Ok(height)) = (u8::try_from(mines.width), u8::try_from(mines.height)) else {
            return Err(Refusal::TooLargeForBoardFile { max: u8::MAX.into() });
        };
        let mut bytes = vec![width, height];
        bytes.extend((mines.count() as u16).to_be_bytes());
        bytes.extend(mines.members().flat_map(|cell| [(cell % mines.width) as u8, (cell / mines.width) as u8]));
        Ok(bytes)
    }

    /// The file names no first cell. The board starts from its largest opening that needs no guess, or else its largest.
    pub(super) fn from_mbf(bytes: &[u8]) -> Result<Self, Refusal> {
        let mines = read_mines(bytes).map_err(|detail| Refusal::NotABoardFile { detail: detail.into() })?;
        Options::of(&mines, None).check()?;
        let openings = Units::new(&mines).openings_by_size();
        if let Some(start) = fair_start(&mines, &openings) {
            return Ok(Self::of(Layout { mines, start: start as u32 }, Some(Logic::Standard)));
        }
        let any_safe = (0..mines.cells()).find(|&cell| !mines.has(cell));
        let start = openings.first().copied().or(any_safe).expect("the count of mines was checked");
        Ok(Self::of(Layout { mines, start: start as u32 }, None))
    }
}

fn fair_start(mines: &Grid, openings: &[usize]) -> Option<usize> {
    if mines.cells() > advice::WHOLE_BOARD_CELLS {
        return None;
    }
    openings.iter().copied().take(STARTS_TRIED).find(|&start| fair::is_fair(mines, start, Logic::Standard))
}

fn read_mines(bytes: &[u8]) -> Result<Grid, &'static str> {
    let (&[width, height, high, low], places) = bytes.split_first_chunk().ok_or("it is too short")?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if places.len() != 2 * count {
        return Err("its length does not match its count of mines");
    }
    let mut mines = Grid::empty(width.into(), height.into());
    for &[x, y] in places.as_chunks().0 {
        if x >= width || y >= height {
            return Err("a mine is off the board");
        }
        if mines.has_at(x.into(), y.into()) {
            return Err("two mines are on one cell");
        }
        mines.insert_at(x.into(), y.into());
    }
    Ok(mines)
}
