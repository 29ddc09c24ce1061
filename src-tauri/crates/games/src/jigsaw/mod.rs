//! The jigsaw: interlocking pieces on a table, around a frame.

mod hint;
mod moves;
mod outline;
mod pattern;
mod pieces;
mod point;
mod snap;
mod spread;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use hint::Hint;
use moves::{Move, TRAYS};
pub use outline::Outlines;
use pattern::{CELL_HEIGHT, PieceId};
pub use pattern::{Count, Pattern};
use pieces::{Hidden, Journal, Piece, Pieces};
use point::Bounds;

use crate::artwork::PictureChoice;
use crate::play::{Dealer, Game, Job, Look, Outcome, Window};
use crate::{Artwork, Category, Refusal};

/// The size in pixels that a jigsaw with no picture is cut for.
const PLAIN_SIZE: (u32, u32) = (1600, 1200);
const DAILY_PIECES: u32 = 24;

#[derive(Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "JigsawOptions")]
pub(crate) struct Options {
    /// About this many, or as many as the picture has pixels for.
    pieces: u32,
    rotates: bool,
    picture: PictureChoice,
}

impl Default for Options {
    fn default() -> Self {
        Self { pieces: 24, rotates: false, picture: PictureChoice::Random }
    }
}

/// The outlines and the spread follow from the pattern's seed, so that a code can hold a thousand pieces.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "JigsawDeal")]
pub(crate) struct Deal {
    pattern: Pattern,
    rotates: bool,
    artwork: Option<Artwork>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JigsawSetup")]
pub(crate) struct Setup {
    #[serde(flatten)]
    deal: Deal,
    cell_height: u32,
    /// Where the centre of a piece may be.
    table: Bounds,
    trays: u8,
}

#[derive(Serialize, TS)]
#[ts(rename = "JigsawView")]
pub(crate) struct View {
    /// All of them, or after a step only those that it altered.
    pieces: Vec<(PieceId, Piece)>,
    /// There are as many to make as there are pieces.
    joins: u32,
}

pub(crate) struct Jigsaw {
    deal: Deal,
    pieces: Pieces,
}

fn size_of(artwork: &Artwork) -> (u32, u32) {
    (artwork.crop.width, artwork.crop.height)
}

/// Leaves chance only the pictures that have the pixels for a count, if there are any such.
fn keep_large_enough(pictures: &mut Vec<Artwork>, pieces: u32) {
    let is_large_enough = |artwork: &Artwork| Pattern::has_room_for(pieces, size_of(artwork));
    if pictures.iter().any(is_large_enough) {
        pictures.retain(is_large_enough);
    }
}

impl Game for Jigsaw {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Journal;
    type Setup = Setup;
    type View = View;
    type Ask = Option<Hidden>;
    type Hint = Hint;

    const IS_A_DAILY: bool = false;

    fn deal(Options { pieces, rotates, picture }: Options, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        if picture == PictureChoice::Random {
            keep_large_enough(&mut dealer.pictures, pieces);
        }
        let artwork = picture.artwork(dealer);
        let size = artwork.as_ref().map_or(PLAIN_SIZE, size_of);
        let pattern = Pattern::deal(pieces, size, &mut dealer.chance)?;
        Ok(Deal { pattern, rotates, artwork })
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let artwork = PictureChoice::Random.artwork(dealer);
        let pattern = Pattern::deal(DAILY_PIECES, PLAIN_SIZE, &mut dealer.chance)?;
        Ok(Deal { pattern, rotates: false, artwork })
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Pattern { columns, rows, cell_width, seed } = self.deal.pattern;
        let mut bytes = vec![columns as u8, rows as u8, self.deal.rotates.into()];
        bytes.extend((cell_width as u16).to_be_bytes());
        bytes.extend(seed.to_be_bytes());
        Ok(bytes)
    }

    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Deal> {
        let (&[columns, rows, rotates], rest) = board.split_first_chunk()?;
        let rotates = match rotates {
            0 => false,
            1 => true,
            _ => return None,
        };
        let (&cell_width, seed) = rest.split_first_chunk()?;
        let pattern = Pattern {
            columns: columns.into(),
            rows: rows.into(),
            cell_width: u16::from_be_bytes(cell_width).into(),
            seed: u32::from_be_bytes(seed.try_into().ok()?),
        };
        Some(Deal { pattern, rotates, artwork })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        deal.pattern.check()?;
        Ok(Self { pieces: Pieces::new(deal.pattern, deal.rotates), deal })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, action: &Move) -> Result<Journal, Refusal> {
        if matches!(action, Move::Turn { .. }) && !self.deal.rotates {
            return Err(Refusal::IllegalMove);
        }
        self.pieces.make(action)?;
        let journal = self.pieces.take_journal();
        if journal.is_empty() { Err(Refusal::IllegalMove) } else { Ok(journal) }
    }

    fn undo(&mut self, journal: &Journal) {
        self.pieces.take_back(journal);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.pieces.is_finished().then_some(Outcome::Won)
    }

    fn setup(&self) -> Setup {
        Setup { deal: self.deal.clone(), cell_height: CELL_HEIGHT, table: self.pieces.spread.table, trays: TRAYS }
    }

    fn view(&self, look: Look<Journal>) -> View {
        let mut ids: Vec<PieceId> = match look.since {
            Some(journal) => journal.iter().map(|&(id, _)| id).collect(),
            None => self.deal.pattern.ids().collect(),
        };
        ids.sort_unstable();
        ids.dedup();
        View { pieces: ids.into_iter().map(|id| (id, self.pieces.get(id))).collect(), joins: self.pieces.joins() }
    }

    fn category(&self) -> Category {
        Category::Jigsaw { pieces: self.deal.pattern.pieces(), rotates: self.deal.rotates }
    }

    fn hint(&self, hidden: Option<Hidden>, _: Option<Window>) -> Result<Job<Hint>, Refusal> {
        let hint = self.pieces.hint(hidden.unwrap_or_default()).ok_or(Refusal::GameOver)?;
        Ok(Box::new(move |_| Ok(hint)))
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}
