//! Five Flying (五子飞): slide along a line, and convert by clipping one or carrying a pair.

mod coach;
mod computer;
mod deal;
mod even_match;
mod exercise;
mod geometry;
mod history;
mod judge;
mod ladder;
mod notation;
mod position;
mod proof;
mod rating;
mod records;
mod search;
pub mod study;
#[cfg(test)]
mod tests;
mod thinking;
mod view;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use coach::{Risk, Verdict, judge_turn, risk_of};
pub use computer::Level;
use deal::{Computer, Deal, Options, Request};
pub use even_match::{Bout, even_match};
use exercise::Goal;
use geometry::{POINTS, points_of, targets};
pub use history::History;
use history::{Ending, Reason};
pub use notation::{WrittenGame, read_game};
pub use position::{Position, Side, Turn};
pub use rating::{Coaching, Listed, coaching, list_challenges};
use records::{Category, Figures, Summary};
use view::{Setup, View};

use crate::play::{Dealer, Game, Job, Look, Origin, Outcome, Questions, Results, Scoring};
use crate::{Artwork, Refusal};

/// The most turns that a stored or shared challenge may allow.
const LONGEST_CHALLENGE: u8 = 6;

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
    /// The move is a player's slide, and so adds to the count of moves.
    is_counted: bool,
}

pub(crate) struct Flying {
    deal: Deal,
    history: History,
    /// A slide that has been made and waits for its capture to be chosen.
    waiting: Option<Path>,
    /// The ending, if the players have chosen one.
    chosen_ending: Option<Ending>,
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
        let Path { from, to } = self.waiting.ok_or(Refusal::IllegalMove)?;
        let converts_point = |&taken: &u32| points_of(taken).any(|piece| piece == point);
        let taken = self.choices().find(converts_point).ok_or(Refusal::IllegalMove)?;
        self.waiting = None;
        self.history.push(Turn { from, to, taken });
        Ok(())
    }

    fn whole_turn(&mut self, path: Path, taken: &[u8]) -> Result<(), Refusal> {
        if self.waiting.is_some() {
            return Err(Refusal::IllegalMove);
        }
        let is_named = |turn: &Turn| path.is_of(*turn) && points_of(turn.taken).eq(taken.iter().copied());
        let turns = self.history.position().turns();
        let turn = turns.into_iter().find(is_named).ok_or(Refusal::IllegalMove)?;
        self.history.push(turn);
        Ok(())
    }

    /// Ends the game by the players' choice, which they cannot do in the middle of a turn.
    fn end_by_choice(&mut self, winner: Option<Side>, reason: Reason) -> Result<(), Refusal> {
        if self.waiting.is_some() {
            return Err(Refusal::IllegalMove);
        }
        self.chosen_ending = Some(Ending { winner, reason });
        Ok(())
    }

    /// In a challenge, the turns that the player has left.
    fn turns_left(&self) -> Option<u8> {
        let Some(Goal::Challenge { turns, .. }) = self.deal.goal else { return None };
        let players_turns = self.history.turns.len().div_ceil(2);
        Some(usize::from(turns).saturating_sub(players_turns) as u8)
    }

    fn ending(&self) -> Option<Ending> {
        if self.chosen_ending.is_some() {
            return self.chosen_ending;
        }
        if let Some(goal) = self.deal.goal
            && let Some(&first_turn) = self.history.turns.first()
            && let Some(is_met) = goal.is_met_by(self.deal.start, first_turn)
        {
            return Some(self.ending_by_goal(is_met));
        }
        if let Some(by_the_rules) = self.history.ending() {
            return Some(by_the_rules);
        }
        let is_out_of_turns = self.turns_left() == Some(0);
        is_out_of_turns.then(|| self.ending_by_goal(false))
    }

    fn ending_by_goal(&self, is_met: bool) -> Ending {
        let player = self.deal.start.side;
        let winner = if is_met { player } else { player.other() };
        Ending { winner: Some(winner), reason: Reason::Goal }
    }
}

impl Game for Flying {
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

    fn deal(options: Options, request: Option<Request>, _: &mut Dealer) -> Result<Deal, Refusal> {
        Deal::new(options, request)
    }

    fn daily(day: u32, dealer: &mut Dealer) -> Result<Deal, Refusal> {
        Ok(Deal::daily(day, &mut dealer.chance))
    }

    /// A challenge is shared from its start, and a game from where it stands.
    fn pack(&self) -> Result<Vec<u8>, Refusal> {
        let from_start = self.deal.goal.is_some() || self.history.position().is_lost();
        let start = if from_start { self.deal.start } else { self.history.position() };
        let shared = Deal { start, ..self.deal.clone() };
        Ok(shared.pack())
    }

    fn unpack(board: &[u8], _: Option<Artwork>) -> Option<Deal> {
        Deal::unpack(board)
    }

    fn start(deal: Deal) -> Result<Self, Refusal> {
        let has_sound_goal = match deal.goal {
            Some(Goal::Challenge { turns, .. }) => (1..=LONGEST_CHALLENGE).contains(&turns),
            _ => true,
        };
        Refusal::require(!deal.start.is_lost() && has_sound_goal, "the game cannot be played from this start")?;
        Ok(Self { history: History::new(deal.start), deal, waiting: None, chosen_ending: None })
    }

    fn dealt(&self) -> &Deal {
        &self.deal
    }

    fn play(&mut self, action: &Move) -> Result<Change, Refusal> {
        let is_counted = matches!(action, Move::Slide(_) | Move::Turn { .. }) && !self.is_computers_turn();
        let change = Change { turns_before: self.history.turns.len(), waiting_before: self.waiting, is_counted };
        let side_to_move = self.history.position().side;
        match *action {
            Move::Slide(path) => self.slide(path)?,
            Move::Capture(point) => self.capture(point)?,
            Move::Turn { from, to, ref taken } => self.whole_turn(Path { from, to }, taken)?,
            Move::Resign => self.end_by_choice(Some(side_to_move.other()), Reason::Resigned)?,
            Move::Concede(_) | Move::Agree if self.deal.computer.is_some() => return Err(Refusal::IllegalMove),
            Move::Concede(side) => self.end_by_choice(Some(side.other()), Reason::Resigned)?,
            Move::Agree => self.end_by_choice(None, Reason::Agreed)?,
        }
        Ok(change)
    }

    fn undo(&mut self, change: &Change) {
        self.history.truncate(change.turns_before);
        self.waiting = change.waiting_before;
        self.chosen_ending = None;
    }

    /// The computer's turns are not counted.
    fn count(change: &Change) -> u32 {
        change.is_counted.into()
    }

    fn is_at_rest(&self) -> bool {
        self.waiting.is_none() && !self.is_computers_turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        let Some(winner) = self.ending()?.winner else { return Some(Outcome::Drawn) };
        let computer_won = self.deal.computer.is_some_and(|computer| computer.side == winner);
        Some(if computer_won { Outcome::Lost } else { Outcome::Won })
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

    fn questions(questions: &mut impl Questions<Self>) {
        thinking::list(questions);
    }

    fn can_be_helped(&self) -> bool {
        !self.deal.is_analysis
    }

    /// A numbered challenge is rated.
    fn has_one_try(&self) -> bool {
        matches!(self.category(), Category::Challenge { number: 1.. })
    }

    fn was_given_up(&self) -> bool {
        self.chosen_ending.is_some()
    }

    /// Only a challenge has one answer. Any other position makes a new game each time.
    fn identity(&self) -> Option<Vec<u8>> {
        matches!(self.category(), Category::Challenge { .. }).then(|| self.deal.start.to_string().into())
    }

    fn scoring(category: &Category, origin: Origin) -> Scoring {
        records::scoring(category, origin)
    }

    fn sum_up(results: &Results<Self>) -> Summary {
        records::sum_up(results)
    }

    fn figures(&self) -> Option<Figures> {
        let winner = self.ending()?.winner?;
        self.deal.computer.is_none().then(|| Figures { winner, name: self.deal.names.of(winner) })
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
