//! The commands of Five Flying.

use anyhow::Result;
use quintet_games::flying::Position;

use crate::lines::answer_each;

pub(crate) fn turns() -> Result<()> {
    answer_each(|line| {
        let position: Position = line.parse()?;
        Ok(position.turns().into_iter().map(|turn| position.after(turn).board()).collect::<Vec<_>>().join(" "))
    })
}
