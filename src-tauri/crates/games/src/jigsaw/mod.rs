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
mod time_lapse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use moves::{Move, TRAYS};
pub use outline::Outlines;
pub use pattern::Pattern;
use pattern::{CELL_HEIGHT, PieceId};
use pieces::{Hidden, Journal, Piece, Pieces};
use point::Bounds;
use spread::Shape;

use crate::artwork::{PictureChoice, PictureRequest};
use crate::play::{Completion, Dealer, Game, Look, Origin, Outcome, Purpose, Questions, Room, Scoring, at_once};
use crate::{Artwork, Refusal};

/// The size in pixels that a jigsaw with no picture is cut for.
const PLAIN_SIZE: (u32, u32) = (1600, 1200);
const DAILY_PIECES: u32 = 24;
const EXTRA_PIECES: u32 = 50;

#[derive(Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "JigsawOptions")]
pub(crate) struct Options {
    /// About this many, or as many as the picture has pixels for. None for as many as suit the room.
    pieces: Option<u32>,
    rotates: bool,
    picture: PictureChoice,
}

/// How many pieces suit a phone, a small window and a large one.
fn pieces_for(room: Option<Room>) -> u32 {
    match room {
        Some(Room { width, height }) if width.min(height) < 600 => 12,
        Some(Room { width: 1400.., .. }) => 50,
        _ => 24,
    }
}

/// The outlines and the spread follow from the pattern's seed, so that a code can hold a thousand pieces.
#[derive(Clone, Serialize, Deserialize, TS)]
#[ts(rename = "JigsawDeal")]
pub(crate) struct Deal {
    pattern: Pattern,
    rotates: bool,
    artwork: Option<Artwork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(skip)]
    shape: Option<Shape>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JigsawSetup")]
pub(crate) struct Setup {
    #[serde(flatten)]
    deal: Deal,
    cell_height: u32,
    /// The count of pieces as a box would give it.
    box_count: u32,
    trays: u8,
}

#[derive(Serialize, TS)]
#[ts(rename = "JigsawView")]
pub(crate) struct View {
    /// All of them, or after a step only those that it altered.
    pieces: Vec<(PieceId, Piece)>,
    /// There are as many to make as there are pieces.
    joins: u32,
    /// Where the centre of a piece may be.
    table: Bounds,
}

impl View {
    fn of(pieces: &Pieces, ids: impl IntoIterator<Item = PieceId>) -> Self {
        let listed = ids.into_iter().map(|id| (id, pieces.get(id))).collect();
        Self { pieces: listed, joins: pieces.joins(), table: pieces.spread.table }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "JigsawCategory")]
pub(crate) enum Category {
    Jigsaw { pieces: u32, rotates: bool },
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
    type Request = PictureRequest;
    type Deal = Deal;
    type Move = Move;
    type Change = Journal;
    type Setup = Setup;
    type View = View;
    type Category = Category;
    type Figures = ();
    type Summary = ();

    fn deal(options: Options, request: Option<PictureRequest>, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let Options { pieces, rotates, picture } = options;
        let pieces = pieces.unwrap_or(pieces_for(dealer.room));
        let request = request.as_ref().map(|request| &request.picture);
        if picture.wanted(request, dealer).is_none() {
            keep_large_enough(&mut dealer.pictures, pieces);
        }
        let artwork = picture.artwork(request, dealer);
        let size = artwork.as_ref().map_or(PLAIN_SIZE, size_of);
        let pattern = Pattern::deal(pieces, size, &mut dealer.chance)?;
        Ok(Deal { pattern, rotates, artwork, shape: dealer.room.map(Shape::of) })
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let artwork = PictureChoice::Random.artwork(None, dealer);
        let pattern = Pattern::deal(DAILY_PIECES, PLAIN_SIZE, &mut dealer.chance)?;
        Ok(Deal { pattern, rotates: false, artwork, shape: None })
    }

    /// The built-in pictures take turns.
    fn extra(day: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let artwork = dealer.pictures.get(day as usize % dealer.pictures.len().max(1)).cloned();
        let pattern = Pattern::deal(EXTRA_PIECES, artwork.as_ref().map_or(PLAIN_SIZE, size_of), &mut dealer.chance)?;
        Ok(Deal { pattern, rotates: false, artwork, shape: None })
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Pattern { columns, rows, cell_width, seed } = self.deal.pattern;
        let mut bytes = vec![columns as u8, rows as u8, self.deal.rotates.into()];
        bytes.extend((cell_width as u16).to_be_bytes());
        bytes.extend(seed.to_be_bytes());
        bytes.extend(self.deal.shape.map(|Shape(width)| width));
        Ok(bytes)
    }

    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Deal> {
        let (&[columns, rows, rotates], rest) = board.split_first_chunk()?;
        let rotates = match rotates {
            0 => false,
            1 => true,
            _ => return None,
        };
        let (&cell_width, rest) = rest.split_first_chunk()?;
        let (&seed, rest) = rest.split_first_chunk()?;
        let shape = match *rest {
            [] => None,
            [width] => Some(Shape(width)),
            _ => return None,
        };
        let pattern = Pattern {
            columns: columns.into(),
            rows: rows.into(),
            cell_width: u16::from_be_bytes(cell_width).into(),
            seed: u32::from_be_bytes(seed),
        };
        Some(Deal { pattern, rotates, artwork, shape })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        deal.pattern.check()?;
        Refusal::require(deal.shape.is_none_or(Shape::is_allowed), "the spread has no such shape")?;
        Ok(Self { pieces: Pieces::new(deal.pattern, deal.rotates, deal.shape), deal })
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
        if journal.pieces.is_empty() {
            self.pieces.take_back(&journal);
            return Err(Refusal::IllegalMove);
        }
        Ok(journal)
    }

    fn undo(&mut self, journal: &Journal) {
        self.pieces.take_back(journal);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.pieces.is_finished().then_some(Outcome::Won)
    }

    fn setup(&self) -> Setup {
        Setup {
            deal: self.deal.clone(),
            cell_height: CELL_HEIGHT,
            box_count: self.deal.pattern.box_count(),
            trays: TRAYS,
        }
    }

    fn view(&self, look: Look<Journal>) -> View {
        match look.since {
            Some(journal) => View::of(&self.pieces, journal.ids()),
            None => View::of(&self.pieces, self.deal.pattern.ids()),
        }
    }

    fn category(&self) -> Category {
        Category::Jigsaw { pieces: self.deal.pattern.box_count(), rotates: self.deal.rotates }
    }

    fn completion(&self) -> Option<Completion> {
        Some(Completion { done: self.pieces.joins(), total: self.deal.pattern.pieces() })
    }

    fn identity(&self) -> Option<Vec<u8>> {
        serde_json::to_vec(&(self.deal.pattern, self.deal.rotates)).ok()
    }

    /// No cut is easier than another of as many pieces, so one from a friend counts like any other.
    fn scoring(category: &Category, origin: Origin) -> Scoring {
        Scoring::usual(category, if origin.is_brought() { Origin::Dealt } else { origin })
    }

    fn questions(questions: &mut impl Questions<Self>) {
        questions.add(Purpose::Help, "hint", |game, hidden: Option<Hidden>, _| {
            at_once(game.pieces.hint(hidden.unwrap_or_default()).ok_or(Refusal::GameOver)?)
        });
        questions.add(Purpose::Query, "timeLapse", |game, (), asked| {
            let deal = game.deal.clone();
            let moves: Vec<Move> = asked.moves.iter().map(|&(action, _)| action.clone()).collect();
            Ok(Box::new(move |_| time_lapse::of(deal, &moves)))
        });
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}
