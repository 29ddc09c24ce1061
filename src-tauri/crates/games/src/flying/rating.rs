//! How strong the player is, by Elo's rule, and the opponent and the challenge that suit them.

use serde::Serialize;
use ts_rs::TS;

use super::Level;
use super::exercise::{CHALLENGES, Challenge};
use crate::{Category, Outcome};

/// From one rung to the next. The upper then scores about 70%.
const RUNG_POINTS: f64 = 150.0;
/// The most that one result moves a rating. For games it is large, so that a few of them find the level.
const GAME_STEP: f64 = 160.0;
const CHALLENGE_STEP: f64 = 80.0;
const FIRST_CHALLENGE_RATING: f64 = 500.0;

/// A finished game or challenge.
pub struct Attempt {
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

/// `attempts` come oldest first.
pub fn coaching(attempts: &[Attempt]) -> Coaching {
    let (mut strength, mut skill) = (None, FIRST_CHALLENGE_RATING);
    let mut tries = vec![0u32; CHALLENGES.len()];
    for Attempt { category, outcome, is_clean } in attempts {
        match *category {
            // A win with help says nothing of the player. A loss in spite of it does.
            Category::Level { level } if *is_clean || *outcome == Outcome::Lost => {
                let score = match outcome {
                    Outcome::Won => 1.0,
                    Outcome::Drawn => 0.5,
                    Outcome::Lost => 0.0,
                };
                let rating = updated(strength.unwrap_or(level.rating()), level.rating(), score, GAME_STEP);
                strength = Some(rating.max(RUNG_POINTS));
            }
            Category::Challenge { number } if (1..=CHALLENGES.len()).contains(&(number as usize)) => {
                let index = number as usize - 1;
                if tries[index] == 0 {
                    let score = f64::from(*is_clean && *outcome == Outcome::Won);
                    skill = updated(skill, CHALLENGES[index].rating.into(), score, CHALLENGE_STEP).max(0.0);
                }
                tries[index] += 1;
            }
            _ => {}
        }
    }
    let distance = |level: &Level| (level.rating() - strength.unwrap_or(0.0)).abs() as u32;
    let opponents = Level::ALL.into_iter().filter(|level| !matches!(level, Level::Beginner | Level::Casual));
    let suitability = |&index: &usize| (tries[index], CHALLENGES[index].rating.abs_diff(skill as u16));
    Coaching {
        level: opponents.min_by_key(distance).expect("there are levels"),
        challenge_rating: skill.round() as u32,
        next_challenge: (0..CHALLENGES.len()).min_by_key(suitability).map_or(1, |index| index as u16 + 1),
    }
}
