//! The play layer: undo, redo, restart, the clock, replay and records, written once for every game.

mod clock;
mod dealer;
mod game;
mod history;
mod questions;
mod records;
mod rules;
mod session;
mod table;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod timeline;

use serde::Serialize;
use serde_json::Value;

pub(crate) use dealer::at_once;
pub use dealer::{Dealer, Job, Order, Room};
pub use game::{Completion, Outcome, Par, Window};
pub(crate) use game::{Game, Look};
pub use questions::Pending;
pub(crate) use questions::{Asked, Purpose, Questions};
pub use records::{Group, Origin, Record, Scoring, Standing};
pub(crate) use records::{Results, counted};
pub use rules::Rules;
pub(crate) use rules::{RulesOf, describe_types};
pub(crate) use session::start;
pub use table::{Status, Table};
pub use timeline::{Restart, StoredMove, Timeline};

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("game types have no map keys that JSON rejects")
}

fn json_job<T: Serialize + 'static>(job: Job<T>) -> Job<Value> {
    Box::new(|dealer| job(dealer).map(json))
}
