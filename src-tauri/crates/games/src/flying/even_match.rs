//! The level that should give a player an even match.
//!
//! It is the level that would most likely have had the player's last results.

use super::Level;
use crate::Outcome;

/// How strong each level is, in rungs. Strong and Master are placed by their games against the others.
const STRENGTHS: [f64; 10] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.5, 12.0];
/// The logarithm of the odds that a rung beats the one below, which are about three to one.
const RUNG_ODDS: f64 = 1.1;
const GAMES_REMEMBERED: usize = 20;
/// What a game weighs beside the one after it.
const FADING: f64 = 0.93;
/// No result moves the player further than this from the last opponent.
const LONGEST_STEP: usize = 2;

#[derive(Clone, Copy)]
pub struct Bout {
    pub level: Level,
    pub outcome: Outcome,
    /// It had no help.
    pub is_clean: bool,
}

impl Bout {
    /// The logarithm of how likely a player of this strength is to have this result.
    fn fit(self, strength: f64) -> f64 {
        let expected = 1.0 / (1.0 + libm::exp(RUNG_ODDS * (STRENGTHS[self.level as usize] - strength)));
        let score = match self.outcome {
            Outcome::Won if self.is_clean => 1.0,
            // Some of it was the hints'.
            Outcome::Won => 0.8,
            Outcome::Drawn => 0.5,
            Outcome::Lost => 0.0,
        };
        score * libm::log(expected) + (1.0 - score) * libm::log(1.0 - expected)
    }
}

/// The bouts come oldest first.
pub fn even_match(bouts: &[Bout]) -> Level {
    let Some(last) = bouts.last() else { return Level::Rung1 };
    let top = Level::ALL.len() - 1;
    let place = last.level as usize;
    let is_twice = matches!(bouts, [.., before, _] if (before.level, before.outcome) == (last.level, last.outcome));
    // A win never leads down, nor a loss up. The same result twice over always leads on.
    let (least_step, most_step) = (usize::from(is_twice), if bouts.len() == 1 { 1 } else { LONGEST_STEP });
    let (lowest, highest) = match last.outcome {
        Outcome::Won => ((place + least_step).min(top), (place + most_step).min(top)),
        Outcome::Drawn => (place.saturating_sub(1), (place + 1).min(top)),
        Outcome::Lost => (place.saturating_sub(most_step), place.saturating_sub(least_step)),
    };
    let fit = |place: &usize| -> f64 {
        let recent = bouts.iter().rev().take(GAMES_REMEMBERED).zip(0..);
        recent.map(|(bout, age)| FADING.powi(age) * bout.fit(STRENGTHS[*place])).sum()
    };
    Level::ALL[(lowest..=highest).max_by(|one, other| fit(one).total_cmp(&fit(other))).unwrap_or(place)]
}
