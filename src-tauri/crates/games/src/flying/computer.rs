//! The computer's levels: four with names, and the rungs of the ladder. The game is easy to draw, so all but Master are
//! made beatable on purpose.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::history::History;
use super::ladder::{RUNGS, Style};
use super::position::{Position, Turn};
use super::search::Search;
use crate::{Budget, Chance};

/// A safety cap for slow devices. The levels are budgets of nodes.
const THINKING_MILLIS: u64 = 950;
/// Turns whose shares of losing replies are within this many hundredths are chosen by chance, so that games vary.
const NEARLY_AS_TRAPPY: usize = 8;
/// A rung takes any turn that it scores within this of the best, so that games vary.
const RUNG_MARGIN: i32 = 20;
/// Scores between these are taken for a draw.
const DRAWN: std::ops::Range<i32> = -250..250;
/// In a drawn position, Master looks for traps behind so many of its best turns.
const TURNS_TRIED_FOR_TRAPS: usize = 6;
/// A reply that scores no more than this has fallen into a trap.
const TRAPPED: i32 = -400;

/// Of a hundred turns played by eye: those on which captures are seen, and those on which the answer is looked at.
const SEES_CAPTURES: usize = 75;
const BEGINNERS_CARE: usize = 25;
const CASUAL_CARE: usize = 70;
/// The turns in a hundred that Casual plays by eye, as people do now and then.
const CASUAL_BY_EYE: usize = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingLevel")]
pub enum Level {
    Beginner,
    Casual,
    Strong,
    Master,
    #[serde(rename = "1")]
    Rung1,
    #[serde(rename = "2")]
    Rung2,
    #[serde(rename = "3")]
    Rung3,
    #[serde(rename = "4")]
    Rung4,
    #[serde(rename = "5")]
    Rung5,
    #[serde(rename = "6")]
    Rung6,
    #[serde(rename = "7")]
    Rung7,
    #[serde(rename = "8")]
    Rung8,
}

impl Level {
    /// The levels, in the order of their bytes in a code.
    pub const ALL: [Self; 12] = {
        use Level::*;
        [Beginner, Casual, Strong, Master, Rung1, Rung2, Rung3, Rung4, Rung5, Rung6, Rung7, Rung8]
    };

    pub fn name(self) -> &'static str {
        ["beginner", "casual", "strong", "master", "1", "2", "3", "4", "5", "6", "7", "8"][self as usize]
    }

    /// Its place on the ladder, from 1.
    pub(super) fn rung(self) -> Option<usize> {
        self.name().parse().ok()
    }

    /// The turn that this level plays. None if the side to move has no turn.
    pub fn choose(self, history: &History, chance: &mut Chance, budget: &Budget) -> Option<Turn> {
        self.choose_among(history.position().turns(), history, chance, budget)
    }

    pub(super) fn choose_among(
        self,
        mut turns: Vec<Turn>,
        history: &History,
        chance: &mut Chance,
        budget: &Budget,
    ) -> Option<Turn> {
        // The shuffle makes equal turns vary from game to game.
        chance.shuffle(&mut turns);
        let budget = budget.within(THINKING_MILLIS);
        if let Some(rung) = self.rung() {
            return as_a_rung(RUNGS[rung - 1], turns, history, chance, &budget);
        }
        if turns.len() < 2 {
            return turns.pop();
        }
        if self == Self::Beginner {
            return by_eye(history.position(), turns, BEGINNERS_CARE, chance);
        }
        if self == Self::Casual && chance.below(100) < CASUAL_BY_EYE {
            return by_eye(history.position(), turns, CASUAL_CARE, chance);
        }

        let (nodes, margin) = match self {
            Self::Casual => (100, 200),
            Self::Strong => (1500, 100),
            _ => (250_000, 25),
        };
        let mut search = Search::new(history, nodes, &budget);
        let best = search.best_turns(turns, margin);
        let &(top_score, top_turn) = best.first()?;
        match self {
            Self::Master if DRAWN.contains(&top_score) => trappiest(&best, &mut search, chance),
            Self::Master => Some(top_turn),
            _ => any_of(&best, chance),
        }
    }
}

/// Plays like a newcomer: it likes a capture, misses some, and only `care` times in a hundred looks at the answer.
fn by_eye(position: Position, turns: Vec<Turn>, care: usize, chance: &mut Chance) -> Option<Turn> {
    let sees_captures = chance.below(100) < SEES_CAPTURES;
    let is_careful = chance.below(100) < care;
    turns.into_iter().max_by_key(|&turn| {
        let gain = if sees_captures { turn.taken.count_ones() } else { 0 };
        let loss = if is_careful { largest_capture(position.after(turn)) } else { 0 };
        i64::from(gain) - i64::from(loss)
    })
}

/// The most pieces that the side to move can convert.
fn largest_capture(position: Position) -> u32 {
    let mut largest = 0;
    position.for_each_capture(&mut |turn| largest = largest.max(turn.taken.count_ones()));
    largest
}

/// Plays one of the best turns that a rung sees. If it overlooks them all, it plays the first.
fn as_a_rung(
    style: Style,
    mut turns: Vec<Turn>,
    history: &History,
    chance: &mut Chance,
    budget: &Budget,
) -> Option<Turn> {
    let sight = style.sight(chance);
    if turns.iter().all(|&turn| sight.overlooks(turn)) {
        turns.truncate(1);
    } else {
        turns.retain(|&turn| !sight.overlooks(turn));
    }
    let best = Search::new(history, style.nodes, budget).with(sight).best_turns(turns, RUNG_MARGIN);
    any_of(&best, chance)
}

/// Of turns that all hold the draw, the one that gives the other side most ways to go wrong.
fn trappiest(scored: &[(i32, Turn)], search: &mut Search, chance: &mut Chance) -> Option<Turn> {
    let tried = scored.iter().take(TURNS_TRIED_FOR_TRAPS).map(|&(_, turn)| turn);
    tried.max_by_key(|&turn| search.traps(turn, TRAPPED) + chance.below(NEARLY_AS_TRAPPY))
}

fn any_of(scored: &[(i32, Turn)], chance: &mut Chance) -> Option<Turn> {
    chance.pick(scored).map(|&(_, turn)| turn)
}
