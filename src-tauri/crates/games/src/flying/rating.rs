//! The player's rating at the challenges, by Elo's rule, and what to play next.

use serde::Serialize;
use ts_rs::TS;

use super::Level;
use super::even_match::{Bout, even_match};
use super::exercise::{CHALLENGES, Challenge};
use super::records::Category;
use crate::play::counted;
use crate::{Outcome, Record};

/// The most that one result moves the rating.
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
    /// The challenge that ended last, if that was its first try, and how far it moved the rating.
    last_change: Option<(u32, i32)>,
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
fn updated(rating: f64, opponent: f64, score: f64) -> f64 {
    let expected = 1.0 / (1.0 + 10f64.powf((opponent - rating) / 400.0));
    rating + CHALLENGE_STEP * (score - expected)
}

/// How the player has done at the challenges.
struct ChallengeRecord {
    /// Only the first try at a challenge moves it.
    rating: f64,
    /// How often each challenge was tried, by its place in the list.
    tries: Vec<u32>,
    last_change: Option<(u32, i32)>,
}

impl ChallengeRecord {
    fn new(attempts: &[Attempt]) -> Self {
        let mut rating = FIRST_CHALLENGE_RATING;
        let mut tries = vec![0; CHALLENGES.len()];
        let mut last_change = None;
        for attempt in attempts {
            let Category::Challenge { number } = attempt.category else { continue };
            if !(1..=CHALLENGES.len()).contains(&(number as usize)) {
                continue;
            }
            let index = number as usize - 1;
            let before = rating;
            if tries[index] == 0 {
                let score = f64::from(attempt.is_clean && attempt.outcome == Outcome::Won);
                rating = updated(rating, CHALLENGES[index].rating.into(), score).max(0.0);
            }
            last_change = (tries[index] == 0).then(|| (number, rating.round() as i32 - before.round() as i32));
            tries[index] += 1;
        }
        Self { rating, tries, last_change }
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
    let attempt = |record: &Record| {
        let category = serde_json::from_str(&record.category).ok()?;
        Some(Attempt { category, outcome: record.outcome?, is_clean: !record.assisted && !record.is_second_try })
    };
    let all: Vec<Attempt> = records.iter().filter_map(attempt).collect();
    let rated: Vec<Attempt> = counted(records).iter().filter_map(attempt).collect();
    // A challenge that first came as a daily or in a code is not rated, but it must not be suggested for ever.
    let tries = ChallengeRecord::new(&all).tries;
    let next_challenge = ChallengeRecord { tries, ..ChallengeRecord::new(&rated) }.next_challenge();
    Coaching { next_challenge, ..coaching_after(&rated) }
}

/// The attempts come oldest first.
pub(super) fn coaching_after(attempts: &[Attempt]) -> Coaching {
    let as_bout = |&Attempt { ref category, outcome, is_clean }: &Attempt| match *category {
        Category::Level { level } => Some(Bout { level, outcome, is_clean }),
        _ => None,
    };
    let challenges = ChallengeRecord::new(attempts);
    Coaching {
        level: even_match(&attempts.iter().filter_map(as_bout).collect::<Vec<_>>()),
        last_change: challenges.last_change,
        challenge_rating: challenges.rating.round() as u32,
        next_challenge: challenges.next_challenge(),
    }
}
