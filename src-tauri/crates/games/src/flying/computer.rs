//! The computer's levels: a ladder of ten, of which the top two have names. The game is easy to draw, so all but Master
//! are made beatable on purpose.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::history::History;
use super::ladder::{RUNGS, Style};
use super::position::Turn;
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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingLevel")]
pub enum Level {
    /// Stored games may name this one Beginner, and the fifth Casual.
    #[serde(alias = "beginner")]
    #[serde(rename = "1")]
    Rung1,
    #[serde(rename = "2")]
    Rung2,
    #[serde(rename = "3")]
    Rung3,
    #[serde(rename = "4")]
    Rung4,
    #[serde(alias = "casual")]
    #[serde(rename = "5")]
    Rung5,
    #[serde(rename = "6")]
    Rung6,
    #[serde(rename = "7")]
    Rung7,
    #[serde(rename = "8")]
    Rung8,
    Strong,
    Master,
}

impl Level {
    /// From the bottom up.
    pub const ALL: [Self; 10] = {
        use Level::*;
        [Rung1, Rung2, Rung3, Rung4, Rung5, Rung6, Rung7, Rung8, Strong, Master]
    };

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
        if let Some(&style) = RUNGS.get(self as usize) {
            return as_a_rung(style, turns, history, chance, &budget);
        }
        if turns.len() < 2 {
            return turns.pop();
        }
        let (nodes, margin) = if self == Self::Strong { (1500, 100) } else { (250_000, 25) };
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
