//! Chroma: a gradient whose loose tiles change places two at a time.

mod colour;
mod gradient;
mod rounds;
mod samples;
#[cfg(test)]
mod tests;
mod vision;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use colour::Rgb;
use rounds::{Layout, Pattern};
pub use samples::VisionSample;
pub use vision::Vision;

use crate::arrangement::{Arrangement, Exchange, Hint};
use crate::play::{Dealer, Game, Job, Look, Outcome, Par, Window};
use crate::{Artwork, Category, Refusal};

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ChromaOptions")]
pub(crate) struct Options {
    round: u32,
    /// Free play, in place of the round.
    free: Option<Layout>,
    vision: Vision,
}

impl Default for Options {
    fn default() -> Self {
        Self { round: 1, free: None, vision: Vision::Typical }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
#[ts(rename = "ChromaDeal")]
pub struct Deal {
    width: u32,
    height: u32,
    /// The colour of each cell when solved.
    #[ts(as = "Vec<String>")]
    colours: Vec<Rgb>,
    /// The cells whose tiles never move.
    anchors: Vec<u8>,
    /// For each cell after the shuffle, the home cell of the tile on it.
    start: Vec<u8>,
    /// None in free play.
    round: Option<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaMove")]
pub(crate) enum Move {
    /// Shuffles the whole gradient that the player has been looking at.
    Begin,
    Exchange(Exchange),
}

#[derive(Serialize, TS)]
#[ts(rename = "ChromaView")]
pub(crate) struct View {
    begun: bool,
    tiles: Vec<u8>,
    /// The cells whose tiles can be moved now.
    loose: Vec<u8>,
}

pub(crate) struct Chroma {
    deal: Deal,
    board: Arrangement,
    begun: bool,
}

impl Chroma {
    fn is_loose(&self, cell: u8) -> bool {
        self.begun && !self.board.is_solved() && !self.deal.anchors.contains(&cell)
    }
}

impl Game for Chroma {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Move;
    type Setup = Deal;
    type View = View;
    type Ask = ();
    type Hint = Hint;

    fn deal(Options { round, free, vision }: Options, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        match free {
            Some(layout) => layout.deal(None, &[vision], &mut dealer.chance),
            None => Deal::of_round(round, vision, &mut dealer.chance),
        }
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let pattern = Pattern::ALL[dealer.chance.below(Pattern::ALL.len())];
        Layout { width: 6, height: 7, pattern }.deal(None, &Vision::ALL, &mut dealer.chance)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let cells = self
            .deal
            .colours
            .iter()
            .zip(&self.deal.start)
            .flat_map(|(&Rgb([red, green, blue]), &tile)| [red, green, blue, tile]);
        Ok([self.deal.width as u8, self.deal.height as u8].into_iter().chain(cells).collect())
    }

    /// The shuffle leaves no loose tile at home, so the tiles that are at home are the anchors.
    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        let (&[width, height], cells) = board.split_first_chunk()?;
        let (colours, start): (Vec<Rgb>, Vec<u8>) =
            cells.as_chunks().0.iter().map(|&[red, green, blue, tile]| (Rgb([red, green, blue]), tile)).unzip();
        let anchors = start
            .iter()
            .enumerate()
            .filter(|&(cell, &tile)| cell == usize::from(tile))
            .map(|(_, &tile)| tile)
            .collect();
        Some(Deal { width: width.into(), height: height.into(), colours, anchors, start, round: None })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        Refusal::require_size(deal.width, deal.height, 3, 12)?;
        let cells = (deal.width * deal.height) as usize;
        let board = Arrangement::new(&deal.start, cells)?;
        Refusal::require(deal.colours.len() == cells, "each cell needs a colour")?;
        let anchored = deal.anchors.iter().all(|&cell| deal.start.get(usize::from(cell)) == Some(&cell));
        Refusal::require(anchored && !board.is_solved(), "the shuffle must move tiles, and no anchors")?;
        Ok(Self { deal, board, begun: false })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, &step: &Move) -> Result<Move, Refusal> {
        match step {
            Move::Begin if !self.begun => self.begun = true,
            Move::Exchange(pair) if self.is_loose(pair.from) && self.is_loose(pair.to) => self.board.exchange(pair)?,
            _ => return Err(Refusal::IllegalMove),
        }
        Ok(step)
    }

    fn undo(&mut self, &step: &Move) {
        match step {
            Move::Begin => self.begun = false,
            Move::Exchange(pair) => self.board.exchange(pair).expect("it was legal when it was played"),
        }
    }

    fn count(step: &Move) -> u32 {
        matches!(step, Move::Exchange(_)).into()
    }

    fn is_at_rest(&self) -> bool {
        self.begun
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.is_solved().then_some(Outcome::Won)
    }

    fn setup(&self) -> Deal {
        self.deal.clone()
    }

    fn view(&self, _: Look<Move>) -> View {
        let whole = Arrangement::solved(self.deal.colours.len());
        let shown = if self.begun { &self.board } else { &whole };
        let loose = whole.tiles().iter().copied().filter(|&cell| self.is_loose(cell)).collect();
        View { begun: self.begun, tiles: shown.tiles().to_vec(), loose }
    }

    fn hint(&self, (): (), _: Option<Window>) -> Result<Job<Hint>, Refusal> {
        if self.begun { self.board.hint() } else { Err(Refusal::IllegalMove) }
    }

    fn par(&self) -> Option<Job<Par>> {
        Arrangement::par_of(&self.deal.start)
    }

    fn category(&self) -> Category {
        let Deal { width, height, round, .. } = self.deal;
        round.map_or(Category::Size { width, height }, |number| Category::Round { number })
    }
}
