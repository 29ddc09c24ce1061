//! The computer's levels: four with names, and the rungs of the ladder. The game is easy to draw, so all but Master are
//! made beatable on purpose.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::history::History;
use super::ladder::RUNGS;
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
    /// In the order of their bytes in a code.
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

    /// None if the side to move has no turn.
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
        let position = history.position();
        // Shuffled, so that equal turns vary from game to game.
        chance.shuffle(&mut turns);
        let budget = budget.within(THINKING_MILLIS);
        if let Some(rung) = self.rung() {
            let style = RUNGS[rung - 1];
            let sight = style.sight(chance);
            turns.sort_by_key(|&turn| sight.overlooks(turn));
            turns.truncate(turns.partition_point(|&turn| !sight.overlooks(turn)).max(1));
            let best = Search::new(history, style.nodes, &budget).with(sight).best_turns(turns, RUNG_MARGIN);
            return chance.pick(&best).map(|best| best.1);
        }
        let (nodes, margin) = match self {
            _ if turns.len() < 2 => return turns.pop(),
            Self::Beginner => return by_eye(position, turns, 25, chance),
            // Now and then it plays without a careful look, as people do.
            Self::Casual if chance.below(100) < 15 => return by_eye(position, turns, 70, chance),
            Self::Casual => (100, 200),
            Self::Strong => (1500, 100),
            _ => (250_000, 25),
        };
        let mut search = Search::new(history, nodes, &budget);
        let best = search.best_turns(turns, margin);
        let &(score, turn) = best.first()?;
        match self {
            Self::Master if DRAWN.contains(&score) => best
                .iter()
                .take(6)
                .max_by_key(|&&(_, turn)| search.traps(turn, -400) + chance.below(NEARLY_AS_TRAPPY))
                .map(|best| best.1),
            Self::Master => Some(turn),
            _ => chance.pick(&best).map(|best| best.1),
        }
    }
}

/// Plays like a newcomer: it likes a capture, misses some, and only `care` times in a hundred looks at the answer.
fn by_eye(position: Position, turns: Vec<Turn>, care: usize, chance: &mut Chance) -> Option<Turn> {
    let (sees_captures, careful) = (chance.below(100) < 75, chance.below(100) < care);
    turns.into_iter().max_by_key(|&turn| {
        let mut worst_answer = 0;
        position.after(turn).for_each_capture(&mut |answer| worst_answer = worst_answer.max(answer.taken.count_ones()));
        i64::from(sees_captures) * i64::from(turn.taken.count_ones()) - i64::from(careful) * i64::from(worst_answer)
    })
}
