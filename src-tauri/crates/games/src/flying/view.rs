//! What the UI is told about a game of Five Flying.

use serde::Serialize;
use ts_rs::TS;

use super::deal::Names;
use super::exercise::{Goal, Lesson};
use super::geometry::{LINES, POINTS, points_of};
use super::history::Ending;
use super::position::{Position, Side, Turn};
use super::{Change, Computer, Flying, Path};
use crate::play::Game;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingSetup")]
pub(crate) struct Setup {
    lines: Vec<Vec<u8>>,
    start: String,
    computer: Option<Computer>,
    goal: Option<Goal>,
    /// The lessons in the rules, and the whole course that they begin.
    lessons: Vec<Lesson>,
    course: Vec<Lesson>,
    names: Names,
    is_analysis: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "FlyingTurn")]
pub(crate) struct Played {
    from: u8,
    to: u8,
    taken: Vec<u8>,
    /// The board after it.
    board: String,
}

impl Played {
    pub(super) fn new(before: Position, turn: Turn) -> Self {
        Self { from: turn.from, to: turn.to, taken: points_of(turn.taken).collect(), board: before.after(turn).board() }
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingView")]
pub(crate) struct View {
    /// `W`, `B` or `.` for each point.
    board: String,
    side: Side,
    /// For each point, where the player may slide its piece now.
    targets: Vec<Vec<u8>>,
    /// The captures to choose from, each as the pieces that it converts.
    choices: Vec<Vec<u8>>,
    /// The player's pieces that the opponent could convert, were it to move now.
    threatened: Vec<u8>,
    last: Option<Path>,
    ending: Option<Ending>,
    /// In a challenge, the turns that the player has left.
    turns_left: Option<u8>,
    /// The list of turns keeps its first `turns_kept`, and continues with `turns`.
    turns_kept: usize,
    turns: Vec<Played>,
}

impl Flying {
    pub(super) fn describe(&self) -> Setup {
        Setup {
            lines: LINES.map(<[u8]>::to_vec).into(),
            start: self.deal.start.board(),
            computer: self.deal.computer,
            goal: self.deal.goal,
            lessons: Lesson::ALL[..Lesson::IN_THE_RULES].into(),
            course: Lesson::ALL.into(),
            names: self.deal.names.clone(),
            is_analysis: self.deal.is_analysis,
        }
    }

    pub(super) fn show(&self, since: Option<&Change>) -> View {
        let position = self.history.position();
        let shown = match self.waiting {
            Some(Path { from, to }) => position.after(Turn { from, to, taken: 0 }),
            None => position,
        };
        let ending = self.ending();
        let is_players_turn = ending.is_none() && !self.is_computers_turn();
        let targets_from = |point| if is_players_turn { self.targets(point) } else { 0 };
        let mut threatened = 0;
        if is_players_turn && self.waiting.is_none() {
            position.passed().for_each_capture(&mut |turn| threatened |= turn.taken);
        }
        let turns = &self.history.turns;
        let last_slide = turns.last().map(|&Turn { from, to, .. }| Path { from, to });
        let turns_kept = since.map_or(0, |change| change.turns_before);
        View {
            board: shown.board(),
            side: position.side,
            targets: (0..POINTS as u8).map(|point| points_of(targets_from(point)).collect()).collect(),
            choices: self.choices().map(|taken| points_of(taken).collect()).collect(),
            threatened: points_of(threatened).collect(),
            last: self.waiting.or(last_slide),
            ending,
            turns_left: self.turns_left(),
            turns_kept,
            turns: (turns_kept..turns.len()).map(|at| Played::new(self.history.positions[at], turns[at])).collect(),
        }
    }
}
