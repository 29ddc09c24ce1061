//! The commands of Mines.

use anyhow::{Result, ensure};
use quintet_games::mines::{Grid, Logic, Options, Position, measure};
use quintet_games::{Budget, Cancel, Dealer};

use crate::lines::{answer_each, print};

pub(crate) fn logic(name: &str) -> Result<Logic, &'static str> {
    serde_json::from_value(name.to_lowercase().into()).map_err(|_| "expected easy, standard or hard")
}

pub(crate) fn deal(options: Options, (x, y): (u32, u32), count: u32, seed: u64) -> Result<()> {
    let Options { width, height, .. } = options;
    ensure!(x < width && y < height, "the first click is off the board");
    let mut dealer = Dealer { budget: Budget::timed(Cancel::default()), ..Dealer::seeded(seed) };
    for _ in 0..count {
        let grid = options.lay(y.saturating_mul(width).saturating_add(x), &mut dealer)?;
        let face = |x: u32, y: u32| if grid.has((y * width + x) as usize) { '*' } else { '.' };
        let rows: Vec<String> = (0..height).map(|y| (0..width).map(|x| face(x, y)).collect()).collect();
        print(&rows.join("/"))?;
    }
    Ok(())
}

pub(crate) fn advise(mines: usize) -> Result<()> {
    answer_each(|line| {
        let position = Position::parse(line, mines)?;
        let advice = position.advise(&Budget::timed(Cancel::default()))?;
        Ok(serde_json::to_string(&advice)?)
    })
}

pub(crate) fn measure_each() -> Result<()> {
    answer_each(|line| Ok(serde_json::to_string(&measure(&Grid::parse(line)?))?))
}
