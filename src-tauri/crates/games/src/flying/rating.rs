//! How strong the player is, by Elo's rule, and the opponent and the challenge that suit them.

use serde::Serialize;
use ts_rs::TS;

use super::Level;
use super::exercise::{CHALLENGES, Challenge};
use super::records::Category;
use crate::play::counted;
use crate::{Outcome, Record};

/// The difference in rating from one rung to the next. The upper then scores about 70%.
const RUNG_POINTS: f64 = 150.0;
/// The most that one result moves a rating. For games it is large, so that a few of them find the level.
const GAME_STEP: f64 = 160.0;
const CHALLENGE_STEP: f64 = 80.0;
const FIRST_CHALLENGE_RATING: f64 = 500.0;

/// A finished game or challenge.
pub(super) struct Attempt {
    pub category: Category,
    pub outcome: Outcome,
    /// It had no help, and was no second try.
    pub is_clean: bool,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "FlyingCoaching")]
pub struct Coaching {
    /// The opponent for an even match.
    level: Level,
    challenge_rating: u32,
    next_challenge: u16,
}

#[derive(Serialize, TS)]
#[ts(rename = "FlyingChallenge")]
pub struct Listed {
    board: String,
    /// The turns to win in. None for a defence.
    turns: Option<u8>,
    rating: u16,
}

/// All challenges, in the order of their numbers.
pub fn list_challenges() -> Vec<Listed> {
    let list = |challenge: &Challenge| Listed {
        board: challenge.position.board(),
        turns: challenge.turns(),
        rating: challenge.rating,
    };
    CHALLENGES.iter().map(list).collect()
}

/// Elo's rule: a rating moves by how far the score, from 0 to 1, was from the one that the two ratings predict.
fn updated(rating: f64, opponent: f64, score: f64, step: f64) -> f64 {
    let expected = 1.0 / (1.0 + 10f64.powf((opponent - rating) / 400.0));
    rating + step * (score - expected)
}

impl Level {
    /// The named levels are placed by their games against the rungs.
    fn rating(self) -> f64 {
        let rung = match self {
            Self::Beginner => 1.5,
            Self::Casual => 5.0,
            Self::Strong => 9.5,
            Self::Master => 12.5,
            rung => rung.rung().unwrap_or(1) as f64,
        };
        rung * RUNG_POINTS
    }
}

/// The player's rating against the computer's levels. It starts at that of the first opponent, and is 0 with none.
fn game_rating(attempts: &[Attempt]) -> f64 {
    let mut rating = None;
    for attempt in attempts {
        let Category::Level { level } = attempt.category else { continue };
        // A win with help says nothing of the player. A loss in spite of it does.
        if !attempt.is_clean && attempt.outcome != Outcome::Lost {
            continue;
        }
        let score = match attempt.outcome {
            Outcome::Won => 1.0,
            Outcome::Drawn => 0.5,
            Outcome::Lost => 0.0,
        };
        let before = rating.unwrap_or(level.rating());
        let after = updated(before, level.rating(), score, GAME_STEP);
        rating = Some(after.max(RUNG_POINTS));
    }
    rating.unwrap_or(0.0)
}

/// How the player has done at the challenges.
struct ChallengeRecord {
    /// Only the first try at a challenge moves it.
    rating: f64,
    /// How often each challenge was tried, by its place in the list.
    tries: Vec<u32>,
}

impl ChallengeRecord {
    fn new(attempts: &[Attempt]) -> Self {
        let mut rating = FIRST_CHALLENGE_RATING;
        let mut tries = vec![0; CHALLENGES.len()];
        for attempt in attempts {
            let Category::Challenge { number } = attempt.category else { continue };
            if !(1..=CHALLENGES.len()).contains(&(number as usize)) {
                continue;
            }
            let index = number as usize - 1;
            if tries[index] == 0 {
                let score = f64::from(attempt.is_clean && attempt.outcome == Outcome::Won);
                rating = updated(rating, CHALLENGES[index].rating.into(), score, CHALLENGE_STEP).max(0.0);
            }
            tries[index] += 1;
        }
        Self { rating, tries }
    }

    /// Of the challenges that were tried least, the number of the one rated nearest to the player.
    fn next_challenge(&self) -> u16 {
        let distance = |index: usize| CHALLENGES[index].rating.abs_diff(self.rating as u16);
        let best = (0..CHALLENGES.len()).min_by_key(|&index| (self.tries[index], distance(index)));
        best.map_or(1, |index| index as u16 + 1)
    }
}

/// What to play next, for a player with these records.
pub fn coaching(records: Vec<Record>) -> Coaching {
    let attempt = |record: Record| {
        let category = serde_json::from_str(&record.category).ok()?;
        Some(Attempt { category, outcome: record.outcome?, is_clean: !record.assisted && !record.is_second_try })
    };
    coaching_after(&counted(records).into_iter().filter_map(attempt).collect::<Vec<_>>())
}

/// The attempts come oldest first.
pub(super) fn coaching_after(attempts: &[Attempt]) -> Coaching {
    let rating = game_rating(attempts);
    let distance = |level: &Level| (level.rating() - rating).abs() as u32;
    let opponents = Level::ALL.into_iter().filter(|level| !matches!(level, Level::Beginner | Level::Casual));
    let challenges = ChallengeRecord::new(attempts);
    Coaching {
        level: opponents.min_by_key(distance).expect("there are levels"),
        challenge_rating: challenges.rating.round() as u32,
        next_challenge: challenges.next_challenge(),
    }
}
