//! `slide-solve`.

use std::fs;

use anyhow::{Context, Result};
use quintet_games::lab::slide::Board;
use quintet_games::{Budget, Cancel, TableCache};

use crate::lines::answer_each;

/// Shares the app's cache of the 4×4 tables.
fn use_cached_tables() {
    let Some(folder) = dirs::cache_dir().map(|caches| caches.join("org.quintet.puzzles")) else { return };
    let [source, file] = [(); 2].map(|()| folder.join(TableCache::FILE_NAME));
    let write = move |bytes| drop(fs::create_dir_all(&folder).and_then(|()| fs::write(&file, bytes)));
    TableCache { read: Box::new(move || fs::read(&source).ok()), write: Box::new(write) }.install();
}

pub(crate) fn solve((width, height): (u32, u32)) -> Result<()> {
    Board::solved(width, height, false)?;
    use_cached_tables();
    let budget = if width <= 4 && height <= 4 { Budget::default() } else { Budget::timed(Cancel::default()) };
    answer_each(|line| {
        let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
        let tiles = words
            .map(|word| word.parse::<u8>().with_context(|| format!("{word:?} is not a tile")))
            .collect::<Result<Vec<u8>>>()?;
        let mut board = Board::new(width, height, false, &tiles)?;
        let Some(solution) = board.solve(&budget) else { return Ok("unsolvable".into()) };
        let mut moved = Vec::new();
        for cell in solution.cells.into_iter().map(usize::from) {
            moved.push(board.tiles()[cell].to_string());
            board.push(cell)?;
        }
        Ok(moved.join(" "))
    })
}
