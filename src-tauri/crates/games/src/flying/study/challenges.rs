//! Draws the challenges from the table.

use super::{Table, Value, random_position};
use crate::flying::proof::Prover;
use crate::{Budget, Chance};

/// How many there are of each length, from a win in one.
const COUNTS: [usize; 5] = [8, 16, 18, 16, 14];
/// Keeps the hint for any challenge well within a second.
const MOST_NODES: u64 = 1_500_000;

/// Returns the contents of `challenges.tsv`. In each position, every first move but one lets the win go altogether.
pub fn compose_challenges(table: &Table) -> String {
    let mut chance = Chance::new(7);
    let mut lines = vec!["position\twin in".to_owned()];
    for (turns, count) in (1u8..).zip(COUNTS) {
        let mut found = Vec::new();
        while found.len() < count {
            // Fewer stones make a win less obvious, but a quick one needs more of them.
            let position = random_position(if turns == 1 { 7 } else { 5 } + chance.below(3), &mut chance);
            if table.value(position) != Value::Win(2 * turns - 1) {
                continue;
            }
            let wins: Vec<_> =
                position.turns().into_iter().filter(|&turn| table.value(position.after(turn)).merit() < 0).collect();
            let mut prover = Prover::new(Budget::default());
            if wins.len() == 1 && prover.winning_turns(position, turns).count() == 1 && prover.nodes < MOST_NODES {
                // A capture is the first thing that anyone tries, so a quiet first move is harder.
                found.push((wins[0].taken == 0, prover.nodes, position.to_string()));
            }
        }
        found.sort();
        lines.extend(found.into_iter().map(|(_, _, position)| format!("{position}\t{turns}")));
    }
    lines.join("\n") + "\n"
}
