//! Slide: a picture whose tiles slide into one gap.

mod board;
mod dealer;
mod help;
mod locks;
mod method;
mod notation;
mod plan;
mod records;
mod review;
mod solver;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use board::Board;
use board::Direction;
use plan::Plan;
use records::{Category, Summary};
pub use solver::{Solution, TableCache};
use view::{Setup, View};

use crate::artwork::{OnPicture, PictureChoice};
use crate::play::{Dealer, Game, Job, Look, Origin, Outcome, Par, Questions, Results, Scoring};
use crate::{Artwork, Refusal};

/// The course: the end of a row, the same with the two tiles the wrong way round, and the last two rows.
const LESSONS: [&str; 3] = ["1 2 4/5 3 6/7 8 0", "1 3 2/4 6 5/7 8 0", "1 2 3 4/7 9 5 8/6 0 10 11"];

/// The bits of the flags byte in a code.
const PARKING_FLAG: u8 = 1;
const GENTLE_FLAG: u8 = 2;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlideMode")]
pub(crate) enum Mode {
    #[default]
    Plain,
    /// A step of the easy start, from 1.
    Ramp(u32),
    /// Numbers on a full shuffle, with no parking cell.
    Race,
    /// From 1.
    Lesson(u32),
    /// A board that was given as text.
    Typed,
}

impl Mode {
    fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

/// The modes that a player can prefer. The others are only ever requested.
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlidePreferredMode")]
pub(crate) enum PreferredMode {
    Plain,
    Ramp(u32),
    Race,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "SlideRequest")]
pub(crate) enum Request {
    Picture(OnPicture),
    /// From 1.
    Lesson(u32),
    Typed(String),
}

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
    mode: PreferredMode,
    /// Finished rows can no longer be moved.
    locks: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            width: 3,
            height: 3,
            parking: true,
            gentle: true,
            picture: PictureChoice::Random,
            mode: PreferredMode::Ramp(1),
            locks: false,
        }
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
    #[serde(default, skip_serializing_if = "Mode::is_plain")]
    #[ts(as = "Option<Mode>", optional)]
    mode: Mode,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    locks: bool,
}

impl Deal {
    /// Numbered tiles, with no story of how they came to lie so.
    fn of(board: Board, mode: Mode) -> Self {
        let (width, height, parking) = (board.width as u32, board.height as u32, board.has_parking());
        let tiles = board.tiles;
        Self { width, height, parking, gentle: false, tiles, walk: Vec::new(), artwork: None, mode, locks: false }
    }

    fn lesson(number: u32) -> Result<Self, Refusal> {
        let lesson = number.checked_sub(1).and_then(|index| LESSONS.get(index as usize));
        let text = lesson.ok_or_else(|| Refusal::malformed("there is no such lesson"))?;
        Ok(Self::of(notation::read_board(text)?, Mode::Lesson(number)))
    }

    fn shuffled(options: Options, request: Option<OnPicture>, dealer: &mut Dealer) -> Result<Self, Refusal> {
        let Options { width, height, parking, gentle, picture, mode, locks } = options;
        let asked_size = request.as_ref().and_then(|request| request.size);
        // A race has no picture, and the easy start would leave a large board all but solved.
        let mode = match mode {
            PreferredMode::Race if request.is_none() => Mode::Race,
            PreferredMode::Ramp(step) if asked_size.is_none() => Mode::Ramp(step),
            _ => Mode::Plain,
        };
        let (width, height) = asked_size.unwrap_or((width, height));
        let mut solved = Board::solved(width, height, parking && mode != Mode::Race)?;
        if let Mode::Ramp(step) = mode {
            solved = dealer::grown_for(solved, step);
        }
        let (board, walk) = match mode {
            Mode::Race => return Ok(Self::of(dealer::uniform(&solved, &mut dealer.chance), mode)),
            Mode::Ramp(step) => dealer::ramp(&solved, step.max(1), &mut dealer.chance),
            _ if gentle => dealer::walk(&solved, &mut dealer.chance),
            _ => (dealer::uniform(&solved, &mut dealer.chance), Vec::new()),
        };
        let artwork = picture.artwork(request.as_ref(), dealer);
        match artwork.as_ref().and_then(|artwork| artwork.on_better_grid((width, height))) {
            Some(request) if mode == Mode::Plain => Self::shuffled(options, Some(request), dealer),
            _ => Ok(Self { gentle, walk, artwork, locks, ..Self::of(board, mode) }),
        }
    }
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

pub(crate) struct Slide {
    deal: Deal,
    dealt: Board,
    board: Board,
    plan: Plan,
    /// The cell of each move on the board.
    pushed: Vec<u8>,
}

/// Whether a walk of the gap, one cell at a time, turns `board` into `end`.
fn leads_to(mut board: Board, walk: &[u8], end: &Board) -> bool {
    for &cell in walk {
        if board.push(cell.into()) != Ok(1) {
            return false;
        }
    }
    board == *end
}

impl Game for Slide {
    type Options = Options;
    type Request = Request;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Setup;
    type View = View;
    type Category = Category;
    type Figures = ();
    type Summary = Summary;

    fn deal(options: Options, request: Option<Request>, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        match request {
            None => Deal::shuffled(options, None, dealer),
            Some(Request::Picture(picture)) => Deal::shuffled(options, Some(picture), dealer),
            Some(Request::Lesson(number)) => Deal::lesson(number),
            Some(Request::Typed(text)) => Ok(Deal::of(notation::read_board(&text)?, Mode::Typed)),
        }
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        let (picture, mode) = (PictureChoice::Random, PreferredMode::Plain);
        let options = Options { width: 4, height: 4, parking: true, gentle: true, picture, mode, locks: false };
        Deal::shuffled(options, None, dealer)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let Deal { width, height, parking, gentle, ref tiles, .. } = self.deal;
        let mut flags = 0;
        if parking {
            flags |= PARKING_FLAG;
        }
        if gentle {
            flags |= GENTLE_FLAG;
        }
        let mut bytes = vec![width as u8, height as u8, flags];
        bytes.extend_from_slice(tiles);
        Ok(bytes)
    }

    fn unpack(board: &[u8], artwork: Option<Artwork>) -> Option<Deal> {
        let (&[width, height, flags], tiles) = board.split_first_chunk()?;
        let mut lessons = (1..).map_while(|number| Deal::lesson(number).ok());
        if let Some(lesson) =
            lessons.find(|lesson| lesson.width == u32::from(width) && lesson.tiles == tiles && flags == 0)
        {
            return Some(lesson);
        }
        let parking = flags & PARKING_FLAG != 0;
        let gentle = flags & GENTLE_FLAG != 0;
        Some(Deal {
            width: width.into(),
            height: height.into(),
            parking,
            gentle,
            tiles: tiles.into(),
            walk: Vec::new(),
            artwork,
            mode: Mode::Plain,
            locks: false,
        })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let board = Board::new(deal.width, deal.height, deal.parking, &deal.tiles)?;
        Refusal::require(board.is_solvable() && !board.is_solved(), "the board must be solvable and unsolved")?;
        if !deal.walk.is_empty() {
            let solved = Board::solved(deal.width, deal.height, deal.parking)?;
            Refusal::require(leads_to(solved, &deal.walk, &board), "the shuffle does not lead to the board")?;
        }
        Ok(Self { deal, dealt: board.clone(), board, plan: Plan::default(), pushed: Vec::new() })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, step: &Move) -> Result<Change, Refusal> {
        let cell = match *step {
            Move::Tile(cell) => cell.into(),
            Move::Push(direction) => self.board.source(direction).ok_or(Refusal::IllegalMove)?,
        };
        if self.deal.locks && self.board.is_in_finished_row(cell) {
            return Err(Refusal::IllegalMove);
        }
        let gap_before = self.board.gap;
        let tiles_moved = self.board.push(cell)?;
        self.pushed.push(cell as u8);
        Ok(Change { gap_before, tiles_moved })
    }

    fn undo(&mut self, change: &Change) {
        self.board.push(change.gap_before).expect("the gap came from that cell in a straight line");
        self.pushed.pop();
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
        View::new(&self.board, self.deal.locks)
    }

    fn questions(questions: &mut impl Questions<Self>) {
        help::list(questions);
    }

    fn identity(&self) -> Option<Vec<u8>> {
        Some([&[self.deal.width as u8][..], &self.deal.tiles].concat())
    }

    fn was_typed(&self) -> bool {
        self.deal.mode == Mode::Typed
    }

    fn scoring(category: &Category, origin: Origin) -> Scoring {
        records::scoring(category, origin)
    }

    fn sum_up(results: &Results<Self>) -> Summary {
        records::sum_up(results)
    }

    fn is_easier_when_retried(&self) -> bool {
        self.deal.mode == Mode::Race
    }

    fn par(&self) -> Option<Job<Par>> {
        let (board, plan, rewind) = (self.dealt.clone(), self.plan.clone(), self.rewind());
        let solve = self.solver(&board);
        Some(Box::new(move |dealer| {
            let solution = solve(&Plan::default(), rewind, &dealer.budget.by_work())?;
            let par = Par { moves: solution.cells.len() as u32, proven: solution.proven };
            plan.suggest(board, solution);
            Ok(par)
        }))
    }

    fn category(&self) -> Category {
        let Deal { width, height, parking, gentle, mode, .. } = self.deal;
        match mode {
            Mode::Plain => Category::Slide { width, height, parking, gentle },
            Mode::Ramp(_) => Category::Ramp,
            Mode::Race => Category::Race { width, height },
            Mode::Lesson(number) => Category::Lesson { number },
            Mode::Typed => Category::Shared,
        }
    }

    fn artwork(&self) -> Option<&Artwork> {
        self.deal.artwork.as_ref()
    }
}
