//! Mines: minesweeper, from 2×2 to 10,000×10,000.

mod advice;
mod deal;
mod dealer;
mod drill;
mod effort;
mod fair;
mod field;
mod figures;
mod grid;
mod help;
mod map;
mod mbf;
mod mending;
mod options;
mod records;
mod review;
mod solver;
#[cfg(test)]
mod tests;
mod units;
mod view;
mod zini;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use advice::{Advice, Position};
use deal::{Deal, Layout};
pub use dealer::scatter;
use drill::DrillChoice;
pub use effort::three_bv;
use field::{Change, Field};
use figures::Clicks;
pub use grid::Grid;
pub use mbf::{read_board_file, write_board_file};
pub use options::{Logic, Options};
use records::{Category, Figures, Summary};
use units::Measures;
pub use units::measure;
use view::{Setup, View};

use crate::play::{Dealer, Game, Job, Look, Origin, Outcome, Questions, Results, Scoring};
use crate::{Artwork, Refusal};

const DAILY: Options = Options { width: 16, height: 16, mines: 45, fair: true, logic: Logic::Standard };

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Click {
    /// Opens a covered cell, or chords a number.
    Open(u32),
    Flag(u32),
    Chord(u32),
    /// Like `Open`, and flags round a number that has only just enough covered cells.
    Press(u32),
    /// Like `Flag`, with a question mark between a flag and a bare cell.
    Mark(u32),
}

impl Click {
    fn cell(self) -> u32 {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell) | Self::Press(cell) | Self::Mark(cell)) = self;
        cell
    }

    /// Whether it would open its cell, if that were covered.
    fn opens(self) -> bool {
        matches!(self, Self::Open(_) | Self::Press(_))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "MinesMove")]
pub(crate) struct Move {
    #[serde(flatten)]
    click: Click,
    /// The clicks since the last move that changed nothing. They were refused, so only this keeps them.
    #[serde(default, skip_serializing_if = "Clicks::is_none")]
    #[ts(as = "Option<Clicks>", optional)]
    wasted: Clicks,
}

#[derive(Deserialize, TS)]
#[ts(rename = "MinesRequest")]
pub(crate) struct Request {
    drill: DrillChoice,
}

/// What a move leaves for the figures and the map.
struct Footprint {
    cell: u32,
    useful: Clicks,
    wasted: Clicks,
}

pub(crate) struct Mines {
    deal: Deal,
    field: Field,
    trail: Vec<Footprint>,
    /// How the last move answered a drill, if it did.
    verdict: Option<Outcome>,
    /// These two are worked out when the game ends.
    three_bv: OnceLock<usize>,
    measures: OnceLock<Measures>,
}

impl Game for Mines {
    type Options = Options;
    type Request = Request;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Setup;
    type View = View;
    type Category = Category;
    type Figures = Figures;
    type Summary = Summary;

    const HAS_SECRETS: bool = true;

    fn deal(options: Options, request: Option<Request>, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        match request {
            Some(Request { drill }) => Deal::drill(drill, dealer),
            None => Ok(Deal { options, layout: None, drill: None }),
        }
    }

    fn extra(day: u32, _: &mut Dealer) -> Result<Deal, Refusal> {
        Deal::expert_of(day)
    }

    fn daily(_: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        Deal::with_any_start(DAILY, dealer)
    }

    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        self.deal.pack()
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        Deal::unpack(board)
    }

    fn finish_deal(&self, step: &Move) -> Option<Job<Deal>> {
        if self.deal.layout.is_some() || !step.click.opens() {
            return None;
        }
        let start = step.click.cell();
        let options = self.deal.options;
        Some(Box::new(move |dealer| Deal::from_start(options, start, dealer)))
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        deal.check()?;
        let field = match (&deal.drill, &deal.layout) {
            (Some(drill), Some(layout)) => Field::begun(&layout.mines, drill.open.clone(), drill.flags.clone()),
            _ => Field::new(deal.options.width as usize, deal.options.height as usize),
        };
        Ok(Self { deal, field, trail: Vec::new(), verdict: None, three_bv: OnceLock::new(), measures: OnceLock::new() })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, &Move { click, wasted }: &Move) -> Result<Change, Refusal> {
        let cell = click.cell() as usize;
        let layout = self.deal.layout.as_ref().filter(|layout| cell < layout.mines.cells());
        let Layout { mines, start } = layout.ok_or(Refusal::IllegalMove)?;
        let opens_the_start = click.opens() && click.cell() == *start;
        if self.field.open_count == 0 && !opens_the_start {
            return Err(Refusal::StartHere);
        }
        let was_open = self.field.open.has(cell);
        let change = match click {
            Click::Open(_) => self.field.open(mines, cell),
            Click::Flag(_) => self.field.flag(mines, cell),
            Click::Chord(_) => self.field.chord(mines, cell),
            Click::Press(_) => self.field.open(mines, cell).or_else(|_| self.field.flag_round(mines, cell)),
            Click::Mark(_) => self.field.mark(mines, cell),
        }?;
        // Each flag that a press sets is a click, so that efficiency compares with that of any other game.
        let useful = match &change {
            Change::Marked { flags, .. } => Clicks { flags: flags.len().max(1) as u32, ..Clicks::default() },
            Change::Opened(_) if was_open => Clicks { chords: 1, ..Clicks::default() },
            Change::Opened(_) => Clicks { opens: 1, ..Clicks::default() },
        };
        self.trail.push(Footprint { cell: click.cell(), useful, wasted });
        self.verdict = self.deal.drill.as_ref().and_then(|drill| drill.judge(cell, &change, mines));
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        if let Some(layout) = &self.deal.layout {
            self.field.undo(&layout.mines, change);
            self.trail.pop();
            self.verdict = None;
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.deal.drill.is_some() {
            return self.verdict;
        }
        if !self.field.exploded.is_empty() {
            return Some(Outcome::Lost);
        }
        self.field.is_cleared(self.deal.options.mines as usize).then_some(Outcome::Won)
    }

    fn setup(&self) -> Setup {
        self.describe()
    }

    fn view(&self, look: Look<Change>) -> View {
        self.show(look)
    }

    fn questions(questions: &mut impl Questions<Self>) {
        help::list(questions);
    }

    fn can_be_helped(&self) -> bool {
        self.field.open_count > 0
    }

    /// The mines alone, because a board file names no first cell.
    fn identity(&self) -> Option<Vec<u8>> {
        serde_json::to_vec(&self.deal.layout.as_ref()?.mines).ok()
    }

    fn scoring(category: &Category, origin: Origin) -> Scoring {
        records::scoring(category, origin)
    }

    fn sum_up(results: &Results<Self>) -> Summary {
        records::sum_up(results)
    }

    /// A full set of flags that does not win says that one of them is wrong.
    fn gives_away(&self) -> bool {
        self.field.flag_count == self.deal.options.mines as usize && self.outcome().is_none()
    }

    fn figures(&self) -> Option<Figures> {
        Some(Figures { three_bv: self.final_three_bv()? as u32, play: self.final_play() })
    }

    fn category(&self) -> Category {
        if let Some(drill) = &self.deal.drill {
            return Category::Lesson { number: drill.choice.pattern as u32 + 1 };
        }
        let Options { width, height, mines, fair, logic } = self.deal.options;
        Category::Mines { width, height, mines, fair, logic: if fair { logic } else { Logic::Standard } }
    }
}
