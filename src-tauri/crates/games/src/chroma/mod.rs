//! Chroma: a gradient whose loose tiles change places two at a time.

mod anchors;
mod blend;
mod colour;
mod gradient;
mod journey;
mod layout;
mod mosaic;
mod rounds;
mod samples;
mod setup;
mod sketch;
mod sorting;
#[cfg(test)]
mod tests;
mod tiling;
mod vision;
mod wallpaper;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use anchors::Pattern;
use colour::Rgb;
pub use journey::Journey;
use layout::Layout;
use mosaic::{MOST_IN_A_LINE, Mosaic};
pub use samples::VisionSample;
pub use setup::{Setup, preview};
pub use sorting::{SortingRows, sorting_test, suggest_vision};
pub use tiling::Tiling;
pub use vision::Vision;
pub use wallpaper::draw_wallpaper;

use crate::arrangement::{Arrangement, Exchange};
use crate::play::{Dealer, Game, Job, Look, Origin, Outcome, Par, Purpose, Questions, Scoring};
use crate::{Artwork, Refusal};

/// The most that a stored board or a code may have: a square of 12.
const MOST_CELLS: u32 = 144;
/// The sides that such a board may have. Other tilings than squares may have longer lines.
const LEAST_STORED_SIDE: u32 = 3;
const MOST_STORED_SIDE: u32 = 12;
/// The byte that marks a code of another tiling than squares. It stands where a square board has its width, and
/// the tiling follows.
const SHAPED: u8 = 0;

#[derive(Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "ChromaOptions")]
pub struct Options {
    /// Free play, in place of the journey.
    free: Option<Layout>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "ChromaRequest")]
pub struct Request {
    round: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "ChromaCategory")]
pub(crate) enum Category {
    Round {
        number: u32,
    },
    /// Free play on squares, and on any other shape.
    Size {
        width: u32,
        height: u32,
    },
    Tiled {
        tiling: Tiling,
        tiles: u32,
    },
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
    #[serde(default, skip_serializing_if = "Tiling::is_square")]
    #[ts(as = "Option<Tiling>", optional)]
    tiling: Tiling,
}

impl Deal {
    pub fn par(&self) -> u32 {
        let board = Arrangement::new(&self.start, self.colours.len());
        board.map_or(0, |board| board.par())
    }

    fn mosaic(&self) -> Mosaic {
        Mosaic::new(self.tiling, self.width, self.height)
    }

    fn are_of_one_kind(&self, one: u8, other: u8) -> bool {
        let kind = |cell: u8| self.tiling.kind_at(u32::from(cell) % self.width, u32::from(cell) / self.width);
        kind(one) == kind(other)
    }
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

    fn can_exchange(&self, Exchange { from, to }: Exchange) -> bool {
        self.is_loose(from) && self.is_loose(to) && self.deal.are_of_one_kind(from, to)
    }
}

impl Game for Chroma {
    type Options = Options;
    type Request = Request;
    type Deal = Deal;
    type Move = Move;
    type Change = Move;
    type Setup = Setup;
    type View = View;
    type Category = Category;
    type Figures = ();
    type Summary = ();

    fn deal(Options { free }: Options, request: Option<Request>, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let round = match (request, free) {
            (Some(Request { round }), _) => round,
            (None, Some(layout)) => return layout.deal(&[dealer.vision], &mut dealer.chance),
            (None, None) => journey::round_reached(&dealer.solved),
        };
        Deal::of_journey(round, dealer.vision, &mut dealer.chance)
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let pattern = Pattern::ALL[dealer.chance.below(Pattern::ALL.len())];
        Layout::plain(6, 7, pattern).deal(&Vision::MAIN, &mut dealer.chance)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Deal { width, height, tiling, .. } = self.deal;
        let mut bytes: Vec<u8> = Vec::new();
        if !tiling.is_square() {
            bytes.extend([SHAPED, tiling as u8]);
        }
        bytes.extend([width as u8, height as u8]);
        for (&Rgb([red, green, blue]), &tile) in self.deal.colours.iter().zip(&self.deal.start) {
            bytes.extend([red, green, blue, tile]);
        }
        Ok(bytes)
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        let (tiling, board) = match board {
            [SHAPED, tiling, rest @ ..] => (*Tiling::ALL.get(usize::from(*tiling))?, rest),
            _ => (Tiling::Square, board),
        };
        let (&[width, height], cells) = board.split_first_chunk()?;
        let (cells, []) = cells.as_chunks::<4>() else { return None };
        let mut colours = Vec::new();
        let mut start = Vec::new();
        let mut anchors = Vec::new();
        for (cell, &[red, green, blue, tile]) in cells.iter().enumerate() {
            colours.push(Rgb([red, green, blue]));
            start.push(tile);
            // The shuffle leaves no loose tile at home, so the tiles that are at home are the anchors.
            if usize::from(tile) == cell {
                anchors.push(tile);
            }
        }
        Some(Deal { width: width.into(), height: height.into(), colours, anchors, start, round: None, tiling })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let longest = if deal.tiling.is_square() { MOST_STORED_SIDE } else { MOST_IN_A_LINE };
        Refusal::require_size(deal.width, deal.height, LEAST_STORED_SIDE, longest)?;
        Refusal::require(deal.width * deal.height <= MOST_CELLS, "the board has too many tiles")?;
        let cells = (deal.width * deal.height) as usize;
        let board = Arrangement::new(&deal.start, cells)?;
        Refusal::require(deal.colours.len() == cells, "each cell needs a colour")?;
        let anchored = deal.anchors.iter().all(|&cell| deal.start.get(usize::from(cell)) == Some(&cell));
        Refusal::require(anchored && !board.is_solved(), "the shuffle must move tiles, and no anchors")?;
        let all_fit = (0..=u8::MAX).zip(&deal.start).all(|(cell, &tile)| deal.are_of_one_kind(cell, tile));
        Refusal::require(all_fit, "each tile must lie on a cell of its own shape")?;
        Ok(Self { deal, board, begun: false })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, &step: &Move) -> Result<Move, Refusal> {
        match step {
            Move::Begin if !self.begun => self.begun = true,
            Move::Exchange(pair) if self.can_exchange(pair) => self.board.exchange(pair)?,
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

    fn setup(&self) -> Setup {
        self.deal.clone().into()
    }

    fn view(&self, _: Look<Move>) -> View {
        let whole = Arrangement::solved(self.deal.colours.len());
        let shown = if self.begun { &self.board } else { &whole };
        let loose = whole.tiles().iter().copied().filter(|&cell| self.is_loose(cell)).collect();
        View { begun: self.begun, tiles: shown.tiles().to_vec(), loose }
    }

    fn questions(questions: &mut impl Questions<Self>) {
        questions.add(
            Purpose::Help,
            "hint",
            |game, (), _| if game.begun { game.board.hint() } else { Err(Refusal::IllegalMove) },
        );
    }

    fn scoring(category: &Category, origin: Origin) -> Scoring {
        let usual = Scoring::usual(category, origin);
        if matches!(category, Category::Round { .. }) { usual.in_series("rounds") } else { usual }
    }

    fn par(&self) -> Option<Job<Par>> {
        Arrangement::par_of(&self.deal.start)
    }

    fn category(&self) -> Category {
        let Deal { width, height, round, tiling, .. } = self.deal;
        match round {
            Some(number) => Category::Round { number },
            None if tiling.is_square() => Category::Size { width, height },
            None => Category::Tiled { tiling, tiles: width * height },
        }
    }
}
