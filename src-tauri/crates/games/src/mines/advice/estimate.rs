//! Approximate odds for a part of the frontier that is too tangled to count, by belief propagation.

use super::count::{Group, Part};

const ROUNDS: usize = 40;
/// An estimate never claims certainty.
const DOUBT: f64 = 0.001;

/// Each number tells each of its cells how likely a mine there is, given what the other cells have heard elsewhere.
pub(super) fn estimate(part: &Part, density: f64, mut found: impl FnMut(&Group, f64)) {
    let prior = density.clamp(DOUBT, 1.0 - DOUBT);
    // For each number: its groups, each with the log-odds that the number last told it.
    let mut messages: Vec<Vec<(usize, f64)>> = vec![Vec::new(); part.needs.len()];
    for (index, group) in part.groups.iter().enumerate() {
        group.numbers.iter().for_each(|&number| messages[number].push((index, 0.0)));
    }
    let mut beliefs = vec![(prior / (1.0 - prior)).ln(); part.groups.len()];
    let chance = |log_odds: f64| 1.0 / (1.0 + (-log_odds).exp());
    for _ in 0..ROUNDS {
        for (told, &need) in messages.iter_mut().zip(&part.needs) {
            let heard: Vec<f64> = told.iter().map(|&(group, message)| chance(beliefs[group] - message)).collect();
            for at in 0..told.len() {
                // ways[k + 1]: the chance of k mines among the number's other cells.
                let mut ways = [0.0; 10];
                ways[1] = 1.0;
                for (other, &(group, _)) in told.iter().enumerate() {
                    for _ in usize::from(other == at)..part.groups[group].cells.len() {
                        (1..10)
                            .rev()
                            .for_each(|k| ways[k] = ways[k] * (1.0 - heard[other]) + ways[k - 1] * heard[other]);
                    }
                }
                let fresh = ((ways[need as usize] + 1e-9) / (ways[need as usize + 1] + 1e-9)).ln();
                // Half steps keep it from oscillating.
                let step = (fresh - told[at].1) / 2.0;
                told[at].1 += step;
                beliefs[told[at].0] += step;
            }
        }
    }
    for (group, belief) in part.groups.iter().zip(beliefs) {
        found(group, chance(belief).clamp(DOUBT, 1.0 - DOUBT));
    }
}
