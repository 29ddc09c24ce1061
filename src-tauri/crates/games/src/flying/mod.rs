//! Five Flying (五子飞): slide along a line, and convert by clipping one or carrying a pair.

mod coach;
mod computer;
mod deal;
mod exercise;
mod geometry;
mod history;
mod judge;
mod ladder;
mod notation;
mod position;
mod proof;
mod rating;
mod search;
pub(crate) mod study;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use coach::{Verdict, judge_turn};
pub use computer::Level;
use deal::{Computer, Deal, Options};
use exercise::Goal;
use geometry::{POINTS, points_of, targets};
pub use history::History;
use history::{Ending, Reason};
pub use notation::{WrittenGame, read_game};
pub use position::{Position, Side, Turn};
pub use rating::{Attempt, Coaching, Listed, coaching, list_challenges};
use thinking::{Answer, Ask};
use view::{Setup, View};

use crate::play::{Dealer, Game, Job, Look, Outcome, Window};
use crate::{Artwork, Category, Figures, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "FlyingPath")]
pub(crate) struct Path {
    from: u8,
    to: u8,
}

impl Path {
    fn is_of(self, turn: Turn) -> bool {
        (self.from, self.to) == (turn.from, turn.to)
    }
}

#[derive(Clone, Serialize, Deserialize, TS)]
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
    /// By the side to move.
    Resign,
    /// These two are for two players: this side resigns, whoever is to move, or both agree to a draw.
    Concede(Side),
    Agree,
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
    /// The ending, if the players have chosen one.
    called: Option<Ending>,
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
        let named = |turn: &Turn| path.is_of(*turn) && points_of(turn.taken).eq(taken.iter().copied());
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
        let first = self.deal.start.side;
        let by_goal =
            |is_met| Ending { winner: Some(if is_met { first } else { first.other() }), reason: Reason::Goal };
        let first_turn = self.deal.goal.zip(self.history.turns.first());
        let by_first_turn = first_turn.and_then(|(goal, &turn)| goal.is_met_by(self.deal.start, turn)).map(by_goal);
        let out_of_turns = (self.turns_left() == Some(0)).then(|| by_goal(false));
        self.called.or(by_first_turn).or_else(|| self.history.ending()).or(out_of_turns)
    }
}

impl Game for Flying {
    type Options = Options;
    type Deal = Deal;
    type Move = Move;
    type Change = Change;
    type Setup = Setup;
    type View = View;
    type Ask = Option<Ask>;
    /// None in a challenge that can no longer be won in time.
    type Hint = Option<Answer>;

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
        Ok(Deal { start: if from_start { self.deal.start } else { self.history.position() }, ..self.deal.clone() }
            .pack())
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        Deal::unpack(board)
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let too_long = matches!(deal.goal, Some(Goal::Challenge { turns: 0 | 7.., .. }));
        Refusal::require(!deal.start.is_lost() && !too_long, "the game cannot be played from this start")?;
        Ok(Self { history: History::new(deal.start), deal, waiting: None, called: None })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, step: &Move) -> Result<Change, Refusal> {
        let slid = matches!(step, Move::Slide(_) | Move::Turn { .. }) && !self.is_computers_turn();
        let change = Change { turns_before: self.history.turns.len(), waiting_before: self.waiting, slid };
        let resigned = |side: Side| Ending { winner: Some(side.other()), reason: Reason::Resigned };
        match *step {
            Move::Slide(path) => self.slide(path)?,
            Move::Capture(point) => self.capture(point)?,
            Move::Turn { from, to, ref taken } => self.whole_turn(Path { from, to }, taken)?,
            _ if self.waiting.is_some() => return Err(Refusal::IllegalMove),
            Move::Resign => self.called = Some(resigned(self.history.position().side)),
            _ if self.deal.computer.is_some() => return Err(Refusal::IllegalMove),
            Move::Concede(side) => self.called = Some(resigned(side)),
            Move::Agree => self.called = Some(Ending { winner: None, reason: Reason::Agreed }),
        }
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        self.history.truncate(change.turns_before);
        (self.waiting, self.called) = (change.waiting_before, None);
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

    fn hint(&self, ask: Option<Ask>, _: Option<Window>) -> Result<Job<Option<Answer>>, Refusal> {
        self.answer(ask)
    }

    fn review(&self, ask: &Option<Ask>, moves: &[(&Move, Option<u32>)]) -> Option<Job<Option<Answer>>> {
        let Some(Ask::Review(index)) = *ask else { return None };
        let (deal, moves): (_, Vec<Move>) = (self.deal.clone(), moves.iter().map(|&(step, _)| step.clone()).collect());
        Some(Box::new(move |dealer| {
            Ok(Some(Answer::Review { review: thinking::review(deal, &moves, index, &dealer.budget)? }))
        }))
    }

    fn assists(&self, ask: &Option<Ask>) -> bool {
        !self.deal.is_analysis && !matches!(ask, Some(Ask::Text | Ask::Review(_)))
    }

    fn figures(&self) -> Option<Figures> {
        let winner = self.ending()?.winner?;
        self.deal.computer.is_none().then(|| Figures::TwoPlayers { winner, name: self.deal.names.of(winner) })
    }

    fn category(&self) -> Category {
        match (self.deal.goal, self.deal.computer) {
            (Some(Goal::Lesson(lesson)), _) => Category::Lesson { number: lesson as u32 + 1 },
            _ if self.deal.is_analysis => Category::Analysis,
            (Some(Goal::Challenge { number, .. } | Goal::Defence { number, .. }), _) => {
                Category::Challenge { number: number.into() }
            }
            (None, _) if self.deal.start != Position::START => Category::Shared,
            (None, Some(Computer { level, .. })) => Category::Level { level },
            (None, None) => Category::TwoPlayers,
        }
    }
}
