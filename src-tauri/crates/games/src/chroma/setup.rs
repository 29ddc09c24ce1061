//! A deal with all that it takes to draw it.

use serde::Serialize;
use ts_rs::TS;

use super::gradient::{PROMISED_GAP, shortfall};
use super::journey::Chapter;
use super::tiling::Point;
use super::{Chroma, Deal, Options, Request, Vision};
use crate::play::Game;
use crate::{Dealer, Refusal};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaSetup")]
pub struct Setup {
    #[serde(flatten)]
    deal: Deal,
    /// The corners of each cell, from the board's top left.
    outlines: Vec<Vec<Point>>,
    /// For each cell. Only tiles of one kind can be exchanged.
    kinds: Vec<u8>,
    /// None in free play, and for a plain round whose chapter has another shape.
    chapter: Option<Chapter>,
    /// The kinds of vision to which some of its tiles look alike.
    unfair_to: Vec<Vision>,
}

impl From<Deal> for Setup {
    fn from(deal: Deal) -> Self {
        let cells = deal.mosaic().cells;
        let rounded = |point: &Point| point.map(|length| (length * 1e6).round() / 1e6);
        let is_unfair = |&vision: &Vision| shortfall(&deal.colours, vision, PROMISED_GAP, false) > 0.0;
        Self {
            outlines: cells.iter().map(|cell| cell.outline.iter().map(rounded).collect()).collect(),
            kinds: cells.iter().map(|cell| cell.kind).collect(),
            chapter: deal.round.map(Chapter::of_round).filter(|chapter| chapter.tiling == deal.tiling),
            unfair_to: Vision::ALL.into_iter().filter(is_unfair).collect(),
            deal,
        }
    }
}

/// A board to look at, in the map or among the options. The same options always give the same one.
pub fn preview(options: Options, request: Option<Request>, vision: Vision) -> Result<Setup, Refusal> {
    /// It gives free play's samples a lively hue.
    const SEED: u64 = 3;
    Ok(Chroma::deal(options, request, &mut Dealer { vision, ..Dealer::seeded(SEED) })?.into())
}
