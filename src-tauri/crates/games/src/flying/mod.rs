//! Five Flying (五子飞): slide along a line, and convert by clipping one or carrying a pair.

mod geometry;
mod history;
mod position;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use geometry::{LINES, POINTS, points_of, targets};
use history::Ending;
pub use history::History;
use position::Side;
pub use position::{Position, Turn};

use crate::Refusal;
use crate::play::{Dealer, Game, Look, Outcome};

#[derive(Default, Serialize, Deserialize, TS)]
#[ts(rename = "FlyingOptions")]
pub(crate) struct Options {}

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    start: Position,
}

#[derive(Serialize, TS)]
#[ts(rename = "FlyingSetup")]
pub(crate) struct Setup {
    lines: Vec<Vec<u8>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "FlyingPath")]
pub(crate) struct Path {
    from: u8,
    to: u8,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingMove")]
pub(crate) enum Move {
    Slide(Path),
    /// Of several captures on offer, the one that converts the piece on this point.
    Capture(u8),
}

pub(crate) struct Change {
    turns_before: usize,
    waiting_before: Option<Path>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingView")]
pub(crate) struct View {
    /// `W`, `B` or `.` for each point.
    board: String,
    side: Side,
    /// For each point, where its piece may slide now.
    targets: Vec<Vec<u8>>,
    /// The captures to choose from, each as the pieces that it converts.
    choices: Vec<Vec<u8>>,
    last: Option<Path>,
    ending: Option<Ending>,
}

pub(crate) struct Flying {
    deal: Deal,
    history: History,
    /// A slide that has been made and waits for its capture to be chosen.
    waiting: Option<Path>,
}

impl Flying {
    fn targets(&self, from: u8) -> u32 {
        let position = self.history.position();
        let may_slide = self.waiting.is_none() && usize::from(from) < POINTS && position.own & 1 << from != 0;
        if may_slide { targets(from, position.occupied()) } else { 0 }
    }

    fn choices(&self) -> impl Iterator<Item = u32> {
        self.waiting.into_iter().flat_map(|Path { from, to }| self.history.position().captures(from, to))
    }

    fn slide(&mut self, path @ Path { from, to }: Path) -> Result<(), Refusal> {
        if !points_of(self.targets(from)).any(|target| target == to) {
            return Err(Refusal::IllegalMove);
        }
        match self.history.position().captures(from, to).collect::<Vec<_>>()[..] {
            [] => self.history.push(Turn { from, to, taken: 0 }),
            [taken] => self.history.push(Turn { from, to, taken }),
            _ => self.waiting = Some(path),
        }
        Ok(())
    }

    fn capture(&mut self, point: u8) -> Result<(), Refusal> {
        let chosen = self.choices().find(|&taken| points_of(taken).any(|piece| piece == point));
        let (taken, Path { from, to }) = chosen.zip(self.waiting).ok_or(Refusal::IllegalMove)?;
        self.waiting = None;
        self.history.push(Turn { from, to, taken });
        Ok(())
    }
}

impl Game for Flying {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Setup;
    type View = View;
    type Ask = ();
    type Hint = ();

    fn deal(_: Options, _: &mut Dealer) -> Result<Deal, Refusal> {
        Ok(Deal { start: Position::START })
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        Ok(Self { history: History::new(deal.start), deal, waiting: None })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, step: &Move) -> Result<Change, Refusal> {
        let change = Change { turns_before: self.history.turns.len(), waiting_before: self.waiting };
        match *step {
            Move::Slide(path) => self.slide(path)?,
            Move::Capture(point) => self.capture(point)?,
        }
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        self.history.truncate(change.turns_before);
        self.waiting = change.waiting_before;
    }

    fn count(change: &Change) -> u32 {
        change.waiting_before.is_none().into()
    }

    fn is_at_rest(&self) -> bool {
        self.waiting.is_none()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.history.ending().map(|ending| if ending.winner.is_some() { Outcome::Won } else { Outcome::Drawn })
    }

    fn setup(&self) -> Setup {
        Setup { lines: LINES.map(<[u8]>::to_vec).into() }
    }

    fn view(&self, _: Look<Change>) -> View {
        let position = self.history.position();
        let shown = self.waiting.map_or(position, |Path { from, to }| position.after(Turn { from, to, taken: 0 }));
        let ending = self.history.ending();
        let targets = |point| if ending.is_none() { self.targets(point) } else { 0 };
        View {
            board: shown.board(),
            side: position.side,
            targets: (0..POINTS as u8).map(|point| points_of(targets(point)).collect()).collect(),
            choices: self.choices().map(|taken| points_of(taken).collect()).collect(),
            last: self.waiting.or(self.history.turns.last().map(|&Turn { from, to, .. }| Path { from, to })),
            ending,
        }
    }

    fn category(&self) -> String {
        "two players".into()
    }
}
