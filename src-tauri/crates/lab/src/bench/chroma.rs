//! How long Chroma takes to deal.

use quintet_games::Chance;
use quintet_games::chroma::{Deal, Tiling, Vision};
use serde_json::{Value, json};

use super::seconds_of;

const ROUNDS: u32 = 200;

/// The 95th percentile over the rounds, for the slowest kind of vision.
fn slow_deal<T>(deal: impl Fn(u32, Vision, &mut Chance) -> T) -> f64 {
    let for_vision = |vision| {
        let time = |round: u32| seconds_of(|| deal(round, vision, &mut Chance::new(round.into())));
        let mut seconds: Vec<f64> = (1..=ROUNDS).map(time).collect();
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() * 95 / 100]
    };
    Vision::MAIN.map(for_vision).into_iter().fold(0.0, f64::max)
}

pub(super) fn deals() -> Value {
    let shape_of = |round: u32| Tiling::ALL[1 + round as usize % (Tiling::ALL.len() - 1)];
    json!({
        "seconds": slow_deal(|round, vision, chance| Deal::of_round(round, Tiling::Square, vision, chance)),
        "shapedSeconds": slow_deal(|round, vision, chance| Deal::of_round(round, shape_of(round), vision, chance)),
        "journeySeconds": slow_deal(Deal::of_journey),
    })
}
