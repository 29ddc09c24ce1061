//! The commands of Mines.

use anyhow::{Result, ensure};
use quintet_games::lab::mines::{Grid, Options, Position, measure};
use quintet_games::{Budget, Cancel, Dealer};

use crate::lines::{answer_each, print};

pub(crate) fn deal(options: Options, (x, y): (u32, u32), count: u32, seed: u64) -> Result<()> {
    let Options { width, height, .. } = options;
    ensure!(x < width && y < height, "the first click is off the board");
    let mut dealer = Dealer { budget: Budget::timed(Cancel::default()), ..Dealer::seeded(seed) };
    for _ in 0..count {
        let grid = options.lay(y.saturating_mul(width).saturating_add(x), &mut dealer)?;
        let row =
            |y| (0..width).map(|x| if grid.has((y * width + x) as usize) { '*' } else { '.' }).collect::<String>();
        print(&(0..height).map(row).collect::<Vec<_>>().join("/"))?;
    }
    Ok(())
}

pub(crate) fn advise(mines: usize) -> Result<()> {
    answer_each(|line| {
        Ok(serde_json::to_string(&Position::parse(line, mines)?.advise(&Budget::timed(Cancel::default()))?)?)
    })
}

pub(crate) fn measure_each() -> Result<()> {
    answer_each(|line| Ok(serde_json::to_string(&measure(&Grid::parse(line)?))?))
}
