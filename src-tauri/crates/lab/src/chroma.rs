//! `chroma-deal`.

use anyhow::Result;
use quintet_games::Chance;
use quintet_games::lab::chroma::{Deal, Vision};
use serde_json::json;

use crate::lines::print;

pub(crate) fn vision(name: &str) -> Result<Vision, &'static str> {
    serde_json::from_value(json!(name.to_lowercase())).map_err(|_| "expected typical, protan, deutan or tritan")
}

pub(crate) fn deal(round: u32, vision: Vision, seed: u64) -> Result<()> {
    let deal = Deal::of_round(round, vision, &mut Chance::new(seed))?;
    let mut line = json!(deal);
    line["par"] = json!(deal.par());
    print(&line.to_string())
}
