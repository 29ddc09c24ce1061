//! Slide: a picture whose tiles slide into one gap.

mod board;
mod dealer;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use board::Board;
use board::Direction;

use crate::artwork::PictureChoice;
use crate::play::{Dealer, Game, Look, Outcome};
use crate::{Artwork, Refusal};

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "SlideOptions")]
pub(crate) struct Options {
    width: u32,
    height: u32,
    parking: bool,
    picture: PictureChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 3, height: 3, parking: true, picture: PictureChoice::Random }
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "SlideDeal")]
pub(crate) struct Deal {
    width: u32,
    height: u32,
    parking: bool,
    tiles: Vec<u8>,
    /// The cells that the gap went through from the solved board, if the shuffle was a walk.
    walk: Vec<u8>,
    artwork: Option<Artwork>,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlideMove")]
pub(crate) enum Move {
    /// Push the tile on this cell towards the gap.
    Tile(u8),
    /// Keys name a direction, so that quick presses need not wait for the board.
    Push(Direction),
}

pub(crate) struct Change {
    gap_before: usize,
    tiles_moved: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "SlideView")]
pub(crate) struct View {
    /// The tile on each cell, numbered from 1; 0 is the gap.
    tiles: Vec<u8>,
    /// The cells whose tiles can be pushed.
    movable: Vec<u8>,
}

pub(crate) struct Slide {
    deal: Deal,
    board: Board,
}

impl Game for Slide {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Deal;
    type View = View;
    type Ask = ();
    type Hint = ();

    fn deal(options: Options, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let Options { width, height, parking, picture } = options;
        let solved = Board::solved(width, height, parking)?;
        let (board, walk) = dealer::walk(&solved, &mut dealer.chance);
        Ok(Deal { width, height, parking, tiles: board.tiles, walk, artwork: picture.artwork(dealer) })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let board = Board::new(deal.width, deal.height, deal.parking, &deal.tiles)?;
        Refusal::require(board.is_solvable() && !board.is_solved(), "the board must be solvable and unsolved")?;
        if !deal.walk.is_empty() {
            let mut walked = Board::solved(deal.width, deal.height, deal.parking)?;
            let single_steps = deal.walk.iter().all(|&cell| walked.push(cell.into()) == Ok(1));
            Refusal::require(single_steps && walked == board, "the shuffle does not lead to the board")?;
        }
        Ok(Self { deal, board })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, step: &Move) -> Result<Change, Refusal> {
        let cell = match *step {
            Move::Tile(cell) => cell.into(),
            Move::Push(direction) => self.board.source(direction).ok_or(Refusal::IllegalMove)?,
        };
        let gap_before = self.board.gap;
        Ok(Change { gap_before, tiles_moved: self.board.push(cell)? })
    }

    fn undo(&mut self, change: &Change) {
        self.board.push(change.gap_before).expect("the gap came from that cell in a straight line");
    }

    fn count(change: &Change) -> u32 {
        change.tiles_moved as u32
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    fn setup(&self) -> Deal {
        self.deal.clone()
    }

    fn view(&self, _: Look<Change>) -> View {
        let cells = 0..self.board.tiles.len() as u8;
        let movable = cells.filter(|&cell| self.board.run_to(cell.into()).is_some()).collect();
        View { tiles: self.board.tiles.clone(), movable }
    }

    fn category(&self) -> String {
        let Deal { width, height, parking, walk, .. } = &self.deal;
        let frame = if *parking { "parking" } else { "classic" };
        let shuffle = if walk.is_empty() { "full" } else { "gentle" };
        format!("{width}x{height} {frame} {shuffle}")
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}
