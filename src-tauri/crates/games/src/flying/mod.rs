//! Five Flying (五子飞): slide along a line, and convert by clipping one or carrying a pair.

mod computer;
mod deal;
mod exercise;
mod geometry;
mod history;
mod judge;
mod position;
mod proof;
mod search;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use computer::Level;
use deal::{Computer, Deal, Options};
use exercise::Goal;
use geometry::{POINTS, points_of, targets};
pub use history::History;
use history::{Ending, Reason};
pub use position::{Position, Side, Turn};

use view::{Played, Setup, View};

use crate::play::{Dealer, Game, Job, Look, Outcome, Window};
use crate::{Artwork, Category, Figures, Refusal};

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
    /// A slide and its capture at once, as the computer plays them.
    Turn {
        from: u8,
        to: u8,
        taken: Vec<u8>,
    },
    Resign,
}

pub(crate) struct Change {
    turns_before: usize,
    waiting_before: Option<Path>,
    slid: bool,
}

pub(crate) struct Flying {
    deal: Deal,
    history: History,
    /// A slide that has been made and waits for its capture to be chosen.
    waiting: Option<Path>,
    /// By the side to move.
    resigned: bool,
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

    fn whole_turn(&mut self, path: Path, taken: &[u8]) -> Result<(), Refusal> {
        let named = |turn: &Turn| {
            (turn.from, turn.to) == (path.from, path.to) && points_of(turn.taken).eq(taken.iter().copied())
        };
        let turn = self.history.position().turns().into_iter().find(named).filter(|_| self.waiting.is_none());
        self.history.push(turn.ok_or(Refusal::IllegalMove)?);
        Ok(())
    }

    /// In a challenge, the turns that the player has left.
    fn turns_left(&self) -> Option<u8> {
        let Some(Goal::Challenge { turns, .. }) = self.deal.goal else { return None };
        Some(usize::from(turns).saturating_sub(self.history.turns.len().div_ceil(2)) as u8)
    }

    fn ending(&self) -> Option<Ending> {
        let (first, side) = (self.deal.start.side, self.history.position().side);
        let ends = |winner: Side, reason| Some(Ending { winner: Some(winner), reason });
        match (self.deal.goal, self.history.turns.first()) {
            _ if self.resigned => ends(side.other(), Reason::Resigned),
            (Some(Goal::Lesson(lesson)), Some(&turn)) if lesson.is_passed_by(self.deal.start, turn) => {
                ends(first, Reason::Goal)
            }
            (Some(Goal::Lesson(_)), Some(_)) => ends(first.other(), Reason::Goal),
            _ => self.history.ending().or(ends(first.other(), Reason::Goal).filter(|_| self.turns_left() == Some(0))),
        }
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
    /// None in a challenge that can no longer be won in time.
    type Hint = Option<Played>;

    const CAN_BE_LOST: bool = true;

    fn deal(options: Options, _: &mut Dealer) -> Result<Deal, Refusal> {
        Deal::new(options)
    }

    fn daily(day: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        Ok(Deal::daily(day, &mut dealer.chance))
    }

    /// A challenge is shared from its start, and a game from where it stands.
    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let from_start = self.deal.goal.is_some() || self.history.position().is_lost();
        Ok(Deal { start: if from_start { self.deal.start } else { self.history.position() }, ..self.deal }.pack())
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        Deal::unpack(board)
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let too_long = matches!(deal.goal, Some(Goal::Challenge { turns: 0 | 7.., .. }));
        Refusal::require(!deal.start.is_lost() && !too_long, "the game cannot be played from this start")?;
        Ok(Self { history: History::new(deal.start), deal, waiting: None, resigned: false })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, step: &Move) -> Result<Change, Refusal> {
        let slid = matches!(step, Move::Slide(_) | Move::Turn { .. }) && !self.is_computers_turn();
        let change = Change { turns_before: self.history.turns.len(), waiting_before: self.waiting, slid };
        match *step {
            Move::Slide(path) => self.slide(path)?,
            Move::Capture(point) => self.capture(point)?,
            Move::Turn { from, to, ref taken } => self.whole_turn(Path { from, to }, taken)?,
            Move::Resign if self.waiting.is_none() => self.resigned = true,
            Move::Resign => return Err(Refusal::IllegalMove),
        }
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        self.history.truncate(change.turns_before);
        (self.waiting, self.resigned) = (change.waiting_before, false);
    }

    /// The computer's turns are not counted.
    fn count(change: &Change) -> u32 {
        change.slid.into()
    }

    fn is_at_rest(&self) -> bool {
        self.waiting.is_none() && !self.is_computers_turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(match self.ending()?.winner {
            None => Outcome::Drawn,
            winner if winner == self.deal.computer.map(|computer| computer.side) => Outcome::Lost,
            Some(_) => Outcome::Won,
        })
    }

    fn setup(&self) -> Setup {
        self.describe()
    }

    fn view(&self, look: Look<Change>) -> View {
        self.show(look.since)
    }

    fn is_computers_turn(&self) -> bool {
        self.deal.computer.is_some_and(|computer| computer.side == self.history.position().side)
    }

    fn computer_move(&self) -> Option<Job<Move>> {
        self.computers_answer()
    }

    fn hint(&self, (): (), _: Option<Window>) -> Result<Job<Option<Played>>, Refusal> {
        self.best_turn()
    }

    fn figures(&self) -> Option<Figures> {
        let winner = self.ending()?.winner?;
        self.deal.computer.is_none().then_some(Figures::TwoPlayers { winner })
    }

    fn category(&self) -> Category {
        match (self.deal.goal, self.deal.computer) {
            (Some(Goal::Lesson(lesson)), _) => Category::Lesson { number: lesson as u32 + 1 },
            (Some(Goal::Challenge { number, .. }), _) => Category::Challenge { number: number.into() },
            (None, _) if self.deal.start != Position::START => Category::Shared,
            (None, Some(Computer { level, .. })) => Category::Level { level },
            (None, None) => Category::TwoPlayers,
        }
    }
}
