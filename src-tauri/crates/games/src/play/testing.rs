//! Helpers for the games' tests.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::{Asked, Game, Job};
use crate::{Dealer, Kind, Order, Refusal, Table};

/// Property tests are seeded, so a failure repeats.
pub(crate) fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// Deals what is left to deal, as the app does, then plays.
pub(crate) fn play(table: &mut Box<dyn Table>, step: &Value, seed: u64) -> Result<(), Refusal> {
    if let Some(job) = table.finish_deal(step) {
        *table = job(&mut Dealer::seeded(seed))?;
    }
    table.play(step)
}

pub(crate) fn order(options: Value, request: Value) -> Order {
    Order { options, request, ..Order::default() }
}

pub(crate) fn deal(kind: Kind, options: Value, seed: u64) -> Box<dyn Table> {
    kind.deal(&order(options, Value::Null), &mut Dealer::seeded(seed)).unwrap()
}

pub(crate) fn request(kind: Kind, request: Value) -> Box<dyn Table> {
    kind.deal(&order(Value::Null, request), &mut Dealer::seeded(1)).unwrap()
}

pub(crate) fn ask(table: &dyn Table, name: &str, argument: Value) -> Value {
    (table.ask(name, &argument, None).unwrap().job)(&mut Dealer::seeded(1)).unwrap()
}

/// For a question that looks at the position alone.
pub(crate) fn plainly<G: Game>() -> Asked<'static, G> {
    Asked { window: None, moves: Vec::new() }
}

pub(crate) fn finish<T>(job: Result<Job<T>, Refusal>) -> Result<T, Refusal> {
    job?(&mut Dealer::seeded(1))
}
