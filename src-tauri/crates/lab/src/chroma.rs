//! `chroma-deal`.

use anyhow::Result;
use quintet_games::Chance;
use quintet_games::chroma::{Deal, Setup, Tiling, Vision};
use serde_json::json;

use crate::lines::print;

pub(crate) fn vision(name: &str) -> Result<Vision, &'static str> {
    let plain = name.replace('-', "");
    let named = Vision::ALL.into_iter().find(|vision| format!("{vision:?}").eq_ignore_ascii_case(&plain));
    named.ok_or("expected typical, protan, deutan or tritan, or a mild one such as mild-deutan")
}

pub(crate) fn tiling(name: &str) -> Result<Tiling, &'static str> {
    serde_json::from_value(json!(name.to_lowercase()))
        .map_err(|_| "expected square, hexagon, triangle, octagon, diamond, scale, cairo or cube")
}

/// The plain round, with outlines if a tiling is named.
pub(crate) fn deal(round: u32, tiling: Option<Tiling>, vision: Vision, seed: u64) -> Result<()> {
    let deal = Deal::of_round(round, tiling.unwrap_or_default(), vision, &mut Chance::new(seed))?;
    print_deal(&deal, tiling.is_some())
}

pub(crate) fn deal_journey(round: u32, vision: Vision, seed: u64) -> Result<()> {
    print_deal(&Deal::of_journey(round, vision, &mut Chance::new(seed))?, true)
}

fn print_deal(deal: &Deal, with_outlines: bool) -> Result<()> {
    let mut line = if with_outlines { json!(Setup::from(deal.clone())) } else { json!(deal) };
    line["par"] = json!(deal.par());
    print(&line.to_string())
}
