//! Boards to choose a kind of vision by.

use std::sync::LazyLock;

use serde::Serialize;
use ts_rs::TS;

use super::{Deal, Tiling, Vision};
use crate::Chance;

/// Of rounds 23 to 30, the one that is most muddled to the other kinds of vision. Trying them all takes too long to wait for.
const ROUNDS: [(Vision, u32); 4] =
    [(Vision::Typical, 27), (Vision::Protan, 24), (Vision::Deutan, 29), (Vision::Tritan, 29)];

/// A board that is clear to one kind of vision.
#[derive(Serialize, TS)]
pub struct VisionSample(Vision, Deal);

fn deal(vision: Vision, round: u32) -> Deal {
    Deal::of_round(round, Tiling::Square, vision, &mut Chance::new(0)).expect("a test deals each of these")
}

impl VisionSample {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<[VisionSample; 4]> =
            LazyLock::new(|| ROUNDS.map(|(vision, round)| VisionSample(vision, deal(vision, round))));
        &*ALL
    }
}

#[cfg(test)]
mod tests {
    use super::super::gradient::{LEAST_GAP, shortfall};
    use super::*;

    #[test]
    fn each_sample_is_the_most_muddled_to_the_others() {
        let most_muddled = |vision| {
            let muddle = |round| {
                let colours = deal(vision, round).colours;
                Vision::MAIN.map(|other| shortfall(&colours, other, LEAST_GAP, false).sqrt()).iter().sum::<f64>()
            };
            (vision, (23..=30).map(|round| (muddle(round), round)).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1)
        };
        assert_eq!(Vision::MAIN.map(most_muddled), ROUNDS);
    }
}
