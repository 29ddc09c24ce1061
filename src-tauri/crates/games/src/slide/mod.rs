//! Slide: a picture whose tiles slide into one gap.

mod board;
mod dealer;
mod plan;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use board::Board;
use board::Direction;
use plan::Plan;
pub use solver::{Solution, TableCache};
use view::{Hint, Setup, View};

use crate::artwork::PictureChoice;
use crate::play::{Dealer, Game, Job, Look, Outcome, Par, Window};
use crate::{Artwork, Category, Refusal};

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "SlideOptions")]
pub(crate) struct Options {
    width: u32,
    height: u32,
    parking: bool,
    /// A short walk from the whole picture, in place of any solvable board.
    gentle: bool,
    picture: PictureChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { width: 3, height: 3, parking: true, gentle: true, picture: PictureChoice::Random }
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "SlideDeal")]
pub(crate) struct Deal {
    width: u32,
    height: u32,
    parking: bool,
    gentle: bool,
    tiles: Vec<u8>,
    /// The cells that the gap went through from the solved board, if that is known.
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

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlideAsk")]
pub(crate) enum Ask {
    NextMove,
    /// The shuffle played backwards, which gives a solution away.
    Rewind,
}

pub(crate) struct Slide {
    deal: Deal,
    dealt: Board,
    board: Board,
    plan: Plan,
}

impl Slide {
    fn rewind(&self) -> Option<Vec<u8>> {
        (!self.deal.walk.is_empty()).then(|| self.dealt.retrace(&self.deal.walk))
    }
}

impl Game for Slide {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Setup;
    type View = View;
    type Ask = Ask;
    type Hint = Hint;

    fn deal(options: Options, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let Options { width, height, parking, gentle, picture } = options;
        let solved = Board::solved(width, height, parking)?;
        let (board, walk) = if gentle {
            dealer::walk(&solved, &mut dealer.chance)
        } else {
            (dealer::uniform(&solved, &mut dealer.chance), Vec::new())
        };
        Ok(Deal { width, height, parking, gentle, tiles: board.tiles, walk, artwork: picture.artwork(dealer) })
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        Self::deal(Options { width: 4, height: 4, parking: true, gentle: true, picture: PictureChoice::Random }, dealer)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Deal { width, height, parking, gentle, ref tiles, .. } = self.deal;
        Ok([&[width as u8, height as u8, u8::from(parking) | u8::from(gentle) << 1], &tiles[..]].concat())
    }

    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Deal> {
        let (&[width, height, flags], tiles) = board.split_first_chunk()?;
        let (parking, gentle) = (flags & 1 != 0, flags & 2 != 0);
        Some(Deal {
            width: width.into(),
            height: height.into(),
            parking,
            gentle,
            tiles: tiles.into(),
            walk: Vec::new(),
            artwork,
        })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let board = Board::new(deal.width, deal.height, deal.parking, &deal.tiles)?;
        Refusal::require(board.is_solvable() && !board.is_solved(), "the board must be solvable and unsolved")?;
        if !deal.walk.is_empty() {
            let mut walked = Board::solved(deal.width, deal.height, deal.parking)?;
            let single_steps = deal.walk.iter().all(|&cell| walked.push(cell.into()) == Ok(1));
            Refusal::require(single_steps && walked == board, "the shuffle does not lead to the board")?;
        }
        Ok(Self { deal, dealt: board.clone(), board, plan: Plan::default() })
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

    fn setup(&self) -> Setup {
        Setup::new(&self.deal)
    }

    fn view(&self, _: Look<Change>) -> View {
        View::new(&self.board)
    }

    fn hint(&self, ask: Ask, _: Option<Window>) -> Result<Job<Hint>, Refusal> {
        let (dealt, rewind) = (self.dealt.clone(), self.rewind());
        let (board, plan) = (self.board.clone(), self.plan.clone());
        Ok(Box::new(move |dealer| match ask {
            Ask::Rewind => {
                let cells = rewind.ok_or(Refusal::IllegalMove)?;
                Ok(Hint::new(&dealt, Solution { cells, proven: false }))
            }
            Ask::NextMove => {
                let solution = plan.solve(&board, None, &dealer.budget)?;
                plan.adopt(board.clone(), solution.clone());
                Ok(Hint::new(&board, solution))
            }
        }))
    }

    fn par(&self) -> Option<Job<Par>> {
        let (board, plan, rewind) = (self.dealt.clone(), self.plan.clone(), self.rewind());
        Some(Box::new(move |dealer| {
            let solution = Plan::default().solve(&board, rewind, &dealer.budget)?;
            let par = Par { moves: solution.cells.len() as u32, proven: solution.proven };
            plan.suggest(board, solution);
            Ok(par)
        }))
    }

    fn category(&self) -> Category {
        let Deal { width, height, parking, gentle, .. } = self.deal;
        Category::Slide { width, height, parking, gentle }
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}
