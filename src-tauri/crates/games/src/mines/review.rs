//! Looks back over a finished game, for guesses that were not needed and for the longest stalls.
//!
//! A cell that was proven safe stays so. The position is therefore solved only when a move opens some other cell.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::advice::{Deduction, WHOLE_BOARD_CELLS};
use super::{Click, Deal, Mines, Move};
use crate::play::Game;
use crate::{Budget, Refusal};

/// After the longest stall, up to this many more are marked.
const MORE_STALLS: usize = 2;
/// The wait from which the longest of a game is a stall, and from which any other is.
const LONGEST_STALL_MILLIS: u32 = 1000;
const OTHER_STALL_MILLIS: u32 = 4000;
const MOST_SAFE_SHOWN: usize = 8;
const REVIEW_MILLIS: u64 = 20_000;

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesRemark")]
pub(crate) enum Remark {
    /// The next move opened `guessed`, which was not certain, while `safe` were. Those nearest to it come first.
    Guess { guessed: Vec<usize>, safe: Vec<usize> },
    /// The player waited this long. With no deduction, nothing was certain.
    Stall { wait_ms: u32, settled_by: Option<Deduction> },
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesMoment")]
pub(crate) struct Moment {
    /// How many moves were on the board.
    pub played: usize,
    pub remark: Remark,
}

/// The longest waits, each with the count of moves before it.
fn stalls(moves: &[(Move, Option<u32>)]) -> Vec<(usize, u32)> {
    let wait_before = |played: usize| {
        let (_, last_ms) = moves[played - 1];
        let (_, next_ms) = moves[played];
        Some((played, next_ms?.saturating_sub(last_ms?)))
    };
    let mut waits: Vec<(usize, u32)> = (1..moves.len()).filter_map(wait_before).collect();
    waits.sort_by_key(|&(_, wait)| Reverse(wait));
    let mut longest_first = waits.into_iter();
    let longest = longest_first.next().filter(|&(_, wait)| wait >= LONGEST_STALL_MILLIS);
    let others = longest_first.take(MORE_STALLS).filter(|&(_, wait)| wait >= OTHER_STALL_MILLIS);
    longest.into_iter().chain(others).collect()
}

/// The moves must end the game. Of any other, a review would give away safe cells.
pub(super) fn review(deal: Deal, moves: &[(Move, Option<u32>)], budget: &Budget) -> Result<Vec<Moment>, Refusal> {
    let mut game = Mines::start(deal)?;
    let cells = game.field.open.cells();
    Refusal::require(cells <= WHOLE_BOARD_CELLS, "a board of over 40,000 cells is not reviewed")?;
    let budget = budget.within(REVIEW_MILLIS);
    let stalls = stalls(moves);
    let mut proven_safe = vec![false; cells];
    let mut moments = Vec::new();
    for (played, (step, _)) in moves.iter().enumerate() {
        if played > 0 && !budget.is_spent() {
            if let Some(&(_, wait_ms)) = stalls.iter().find(|&&(before, _)| before == played) {
                let settled_by = game.reason_for(step.click, &budget)?;
                moments.push(Moment { played, remark: Remark::Stall { wait_ms, settled_by } });
            }
            if let Some(remark) = game.needless_guess(step.click, &mut proven_safe, &budget)? {
                moments.push(Moment { played, remark });
            }
        }
        game.play(step)?;
    }
    if game.outcome().is_none() {
        return Err(Refusal::NoSuchStep);
    }
    Ok(moments)
}

impl Mines {
    /// The covered cells that a click is aimed at opening.
    fn opened_by(&self, click: Click) -> Vec<usize> {
        let (Click::Open(cell) | Click::Press(cell) | Click::Chord(cell)) = click else { return Vec::new() };
        let cell = cell as usize;
        let field = &self.field;
        if !field.open.has(cell) {
            return vec![cell];
        }
        let number = self.deal.layout.as_ref().map(|layout| layout.mines.count_around(cell));
        let is_chord = number == Some(field.flags.count_around(cell));
        if !is_chord {
            return Vec::new();
        }
        field.open.around(cell).filter(|&other| field.is_closed(other)).collect()
    }

    /// The remark on a click that opens a doubtful cell while another is safe. It adds what it proves to `proven_safe`.
    fn needless_guess(
        &self,
        click: Click,
        proven_safe: &mut [bool],
        budget: &Budget,
    ) -> Result<Option<Remark>, Refusal> {
        let mut guessed = self.opened_by(click);
        guessed.retain(|&cell| !proven_safe[cell]);
        if guessed.is_empty() {
            return Ok(None);
        }
        let position = self.whole_position();
        let certain = position.certainties(&[], true, budget)?;
        let mut safe = certain.safe;
        for &cell in &safe {
            proven_safe[cell] = true;
        }
        guessed.retain(|&cell| !proven_safe[cell]);
        // An estimate may have missed the proof that the player saw.
        if guessed.is_empty() || safe.is_empty() || !certain.is_complete {
            return Ok(None);
        }
        safe.sort_by_key(|&cell| position.distance(cell, guessed[0]));
        safe.truncate(MOST_SAFE_SHOWN);
        Ok(Some(Remark::Guess { guessed, safe }))
    }

    /// The deduction behind a click, or if it had none, the one nearest to it.
    fn reason_for(&self, click: Click, budget: &Budget) -> Result<Option<Deduction>, Refusal> {
        let flagged: Vec<bool> = (0..self.field.flags.cells()).map(|cell| self.field.flags.has(cell)).collect();
        let target = self.opened_by(click).first().copied().unwrap_or(click.cell() as usize);
        self.whole_position().reason_for(target, &flagged, budget)
    }
}
