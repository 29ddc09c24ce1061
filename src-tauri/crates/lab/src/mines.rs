//! The commands of Mines.

use anyhow::{Result, ensure};
use quintet_games::lab::mines::{Options, Position};
use quintet_games::{Budget, Cancel, Dealer};

use crate::lines::{answer_each, print};

pub(crate) fn deal((width, height): (u32, u32), mines: u32, (x, y): (u32, u32), count: u32, seed: u64) -> Result<()> {
    ensure!(x < width && y < height, "the first click is off the board");
    let mut dealer = Dealer { budget: Budget::timed(Cancel::default()), ..Dealer::seeded(seed) };
    for _ in 0..count {
        let grid =
            Options { width, height, mines, fair: true }.lay(y.saturating_mul(width).saturating_add(x), &mut dealer)?;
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
