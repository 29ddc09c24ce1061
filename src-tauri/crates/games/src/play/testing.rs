//! Helpers for the games' tests.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::{Dealer, Kind, Table};

/// Property tests are seeded, so a failure repeats.
pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Deals what is left to deal, as the app does, then plays.
pub(crate) fn play(table: &mut Box<dyn Table>, step: &Value, seed: u64) -> Result<String, crate::Refusal> {
    if let Some(job) = table.finish_deal(step) {
        *table = job(&mut Dealer::seeded(seed))?;
    }
    table.play(step)
}

pub(crate) fn deal(kind: Kind, options: Value, seed: u64) -> Box<dyn Table> {
    kind.deal(&options, &mut Dealer::seeded(seed)).unwrap()
}
