//! Approximate odds for a part of the frontier that is too tangled to count, by belief propagation.
//!
//! Each number tells each of its cells how likely a mine there is, given what its other cells have heard from other
//! numbers. A cell's belief is all that it has been told, and the telling is repeated until it has had time to settle.
//! This would be exact if no chain of numbers came back on itself. On a board they do, so it is only an estimate.

use super::frontier::{Group, Part};

const ROUNDS: usize = 40;
/// An estimate never claims certainty.
const DOUBT: f64 = 0.001;
/// Keeps a ratio of chances finite.
const TINY: f64 = 1e-9;

/// What a number last told a group, as log-odds of a mine.
struct Message {
    group: usize,
    log_odds: f64,
}

/// Reports the chance of a mine on a cell of each group. `density` is that chance before any number is read.
pub(super) fn estimate(part: &Part, density: f64, mut found: impl FnMut(&Group, f64)) {
    let prior = density.clamp(DOUBT, 1.0 - DOUBT);
    let mut beliefs = vec![(prior / (1.0 - prior)).ln(); part.groups.len()];
    let nothing_told = |groups: Vec<usize>| groups.into_iter().map(|group| Message { group, log_odds: 0.0 }).collect();
    let mut messages_by_number: Vec<Vec<Message>> = part.groups_by_number().into_iter().map(nothing_told).collect();
    for _ in 0..ROUNDS {
        for (messages, &need) in messages_by_number.iter_mut().zip(&part.needs) {
            tell_groups(part, need as usize, messages, &mut beliefs);
        }
    }
    for (group, belief) in part.groups.iter().zip(beliefs) {
        found(group, chance(belief).clamp(DOUBT, 1.0 - DOUBT));
    }
}

/// Brings up to date what one number tells its groups.
fn tell_groups(part: &Part, need: usize, messages: &mut [Message], beliefs: &mut [f64]) {
    let heard_elsewhere = |message: &Message| chance(beliefs[message.group] - message.log_odds);
    let heard: Vec<f64> = messages.iter().map(heard_elsewhere).collect();
    for listener in 0..messages.len() {
        // `ways[k + 1]` is the chance of `k` mines among the number's cells, less one cell of the listener.
        let mut ways = [0.0; 10];
        ways[1] = 1.0;
        for (other, message) in messages.iter().enumerate() {
            let cells = part.groups[message.group].cells.len() - usize::from(other == listener);
            for _ in 0..cells {
                add_cell(&mut ways, heard[other]);
            }
        }
        let (if_mined, if_safe) = (ways[need], ways[need + 1]);
        let fresh = ((if_mined + TINY) / (if_safe + TINY)).ln();
        let message = &mut messages[listener];
        // Half steps keep it from oscillating.
        let step = (fresh - message.log_odds) / 2.0;
        message.log_odds += step;
        beliefs[message.group] += step;
    }
}

/// Takes one more cell into the chances of each count of mines.
fn add_cell(ways: &mut [f64; 10], mine_chance: f64) {
    for count in (1..ways.len()).rev() {
        ways[count] = ways[count] * (1.0 - mine_chance) + ways[count - 1] * mine_chance;
    }
}

fn chance(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
