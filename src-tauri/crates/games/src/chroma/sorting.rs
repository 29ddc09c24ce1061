//! A short sorting test that suggests a setting of colour vision.
//!
//! Each row runs between two fixed ends, through colours that one deficiency cannot tell apart and the others can.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colour::Rgb;
use super::vision::Vision;
use crate::Refusal;

/// For each row: the deficiency, its mild form, and the step between tiles in linear RGB.
const ROWS: [(Vision, Vision, f64); 3] = [
    (Vision::Protan, Vision::MildProtan, 0.045),
    (Vision::Deutan, Vision::MildDeutan, 0.036),
    (Vision::Tritan, Vision::MildTritan, 0.05),
];
const MIDDLE_GREY: f64 = 0.3;
/// The tile on each place at the start.
const SHUFFLE: [usize; 7] = [0, 4, 1, 5, 3, 2, 6];
/// A row with more pairs than this in the wrong order was not seen at all.
const MOST_MILD_ERRORS: usize = 2;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SortingRows(#[ts(as = "Vec<Vec<String>>")] pub(super) Vec<Vec<Rgb>>);

pub(super) fn sorted_rows() -> [[Rgb; SHUFFLE.len()]; ROWS.len()] {
    ROWS.map(|(vision, _, step)| {
        let direction = vision.blind_direction().unwrap_or_default();
        std::array::from_fn(|place| {
            let from_middle = place as f64 - (SHUFFLE.len() / 2) as f64;
            Rgb::from_linear(direction.map(|part| MIDDLE_GREY + part * step * from_middle))
        })
    })
}

pub fn sorting_test() -> SortingRows {
    SortingRows(sorted_rows().iter().map(|row| SHUFFLE.map(|tile| row[tile]).to_vec()).collect())
}

/// The vision that these answers point to. None if no row stands out as the hard one.
pub fn suggest_vision(SortingRows(answers): &SortingRows) -> Result<Option<Vision>, Refusal> {
    Refusal::require(answers.len() == ROWS.len(), "the test has three rows")?;
    let mut errors = Vec::new();
    for (answer, row) in answers.iter().zip(sorted_rows()) {
        let places = row.iter().map(|colour| answer.iter().position(|placed| placed == colour));
        let places: Vec<usize> = places.flatten().collect();
        Refusal::require(places.len() == row.len(), "a row must keep its colours")?;
        let out_of_order = |tile: usize| places[..tile].iter().filter(|&&earlier| earlier > places[tile]).count();
        errors.push((0..places.len()).map(out_of_order).sum::<usize>());
    }
    let most = errors.iter().copied().max().unwrap_or(0);
    let hardest: Vec<_> = ROWS.iter().zip(errors).filter(|&(_, count)| count == most).collect();
    Ok(match hardest[..] {
        _ if most == 0 => Some(Vision::Typical),
        [(&(_, mild, _), _)] if most <= MOST_MILD_ERRORS => Some(mild),
        [(&(full, ..), _)] => Some(full),
        _ => None,
    })
}
