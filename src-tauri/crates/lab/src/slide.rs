//! `slide-solve` and `slide-teach`.

use std::fs;

use anyhow::{Context, Result};
use quintet_games::slide::{Board, TableCache};
use quintet_games::{Budget, Cancel};
use serde_json::json;

use crate::lines::answer_each;

/// Shares the app's cache of the 4×4 tables.
fn use_cached_tables() {
    let Some(folder) = dirs::cache_dir().map(|caches| caches.join("org.quintet.puzzles")) else { return };
    let file = folder.join(TableCache::FILE_NAME);
    let read = move || fs::read(&file).ok();
    let write = move |bytes| {
        fs::create_dir_all(&folder).ok();
        fs::write(folder.join(TableCache::FILE_NAME), bytes).ok();
    };
    TableCache { read: Box::new(read), write: Box::new(write) }.install();
}

pub(crate) fn solve((width, height): (u32, u32)) -> Result<()> {
    check_size(width, height)?;
    use_cached_tables();
    let budget = if width <= 4 && height <= 4 { Budget::default() } else { Budget::timed(Cancel::default()) };
    answer_each(|line| {
        let mut board = read_board(line, width, height)?;
        let Some(solution) = board.solve(&budget) else { return Ok("unsolvable".into()) };
        let moved: Vec<String> = play(&mut board, &solution.cells)?.iter().map(u8::to_string).collect();
        Ok(moved.join(" "))
    })
}

pub(crate) fn teach((width, height): (u32, u32)) -> Result<()> {
    check_size(width, height)?;
    answer_each(|line| {
        let mut board = read_board(line, width, height)?;
        let Some(stages) = board.teach() else { return Ok("unsolvable".into()) };
        let mut written = Vec::new();
        for stage in &stages {
            let moves = play(&mut board, &stage.cells)?;
            written.push(json!({"places": stage.places, "moves": moves}));
        }
        Ok(json!(written).to_string())
    })
}

/// Refuses a bad size before any input is read.
fn check_size(width: u32, height: u32) -> Result<()> {
    Board::solved(width, height, false)?;
    Ok(())
}

fn read_board(line: &str, width: u32, height: u32) -> Result<Board> {
    let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let tiles = words.map(|word| word.parse::<u8>().with_context(|| format!("{word:?} is not a tile")));
    Ok(Board::new(width, height, false, &tiles.collect::<Result<Vec<u8>>>()?)?)
}

/// Pushes these cells, and returns the tiles that moved.
fn play(board: &mut Board, cells: &[u8]) -> Result<Vec<u8>> {
    let mut moved = Vec::new();
    for &cell in cells {
        moved.push(board.tiles()[usize::from(cell)]);
        board.push(cell.into())?;
    }
    Ok(moved)
}
