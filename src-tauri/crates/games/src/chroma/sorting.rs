//! A short sorting test that suggests a setting of colour vision.
//!
//! Each row runs between two fixed ends, through colours that one deficiency cannot tell apart and the others can.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colour::Rgb;
use super::vision::Vision;
use crate::Refusal;

/// The deficiency that a row tests for.
#[derive(Clone, Copy)]
struct Row {
    deficiency: Vision,
    mild_form: Vision,
    /// From one tile to the next, in linear RGB.
    step: f64,
}

const ROWS: [Row; 3] = [
    Row { deficiency: Vision::Protan, mild_form: Vision::MildProtan, step: 0.045 },
    Row { deficiency: Vision::Deutan, mild_form: Vision::MildDeutan, step: 0.036 },
    Row { deficiency: Vision::Tritan, mild_form: Vision::MildTritan, step: 0.05 },
];
const MIDDLE_GREY: f64 = 0.3;
/// The tile on each place at the start.
const SHUFFLE: [usize; 7] = [0, 4, 1, 5, 3, 2, 6];
/// A row with more pairs than this in the wrong order was not seen at all.
const MOST_MILD_ERRORS: usize = 2;

#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub struct SortingRows(#[ts(as = "Vec<Vec<String>>")] pub(super) Vec<Vec<Rgb>>);

pub(super) fn sorted_rows() -> [[Rgb; SHUFFLE.len()]; ROWS.len()] {
    ROWS.map(|Row { deficiency, step, .. }| {
        let direction = deficiency.blind_direction().unwrap_or_default();
        std::array::from_fn(|place| {
            let from_middle = place as f64 - (SHUFFLE.len() / 2) as f64;
            Rgb::from_linear(direction.map(|part| MIDDLE_GREY + part * step * from_middle))
        })
    })
}

pub fn sorting_test() -> SortingRows {
    SortingRows(sorted_rows().iter().map(|row| SHUFFLE.map(|tile| row[tile]).to_vec()).collect())
}

/// How many pairs of tiles an answer has in the wrong order.
fn count_errors(answer: &[Rgb], sorted: &[Rgb]) -> Result<usize, Refusal> {
    let place_of = |colour: &Rgb| answer.iter().position(|placed| placed == colour);
    let places: Vec<usize> = sorted.iter().filter_map(place_of).collect();
    Refusal::require(places.len() == sorted.len(), "a row must keep its colours")?;
    let mut errors = 0;
    for (tile, &place) in places.iter().enumerate() {
        errors += places[..tile].iter().filter(|&&earlier| earlier > place).count();
    }
    Ok(errors)
}

/// The vision that these answers point to. None if no row stands out as the hard one.
pub fn suggest_vision(SortingRows(answers): &SortingRows) -> Result<Option<Vision>, Refusal> {
    Refusal::require(answers.len() == ROWS.len(), "the test has three rows")?;
    let mut errors = Vec::new();
    for (answer, row) in answers.iter().zip(sorted_rows()) {
        errors.push(count_errors(answer, &row)?);
    }
    let most = errors.iter().copied().max().unwrap_or(0);
    if most == 0 {
        return Ok(Some(Vision::Typical));
    }
    let hardest: Vec<usize> = (0..ROWS.len()).filter(|&row| errors[row] == most).collect();
    let [only] = hardest[..] else { return Ok(None) };
    let Row { deficiency, mild_form, .. } = ROWS[only];
    Ok(Some(if most <= MOST_MILD_ERRORS { mild_form } else { deficiency }))
}
