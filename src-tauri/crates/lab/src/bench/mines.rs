//! Benchmarks of Mines.

use anyhow::{Context, Result};
use quintet_games::mines::{Logic, Options, Position, scatter, three_bv};
use quintet_games::{Budget, Chance, Dealer, Kind, Order, Table, Window};
use serde_json::{Value, json};

use super::{for_seeds, timed};

/// The Expert board.
const WIDTH: u32 = Options::EXPERT.width;
const HEIGHT: u32 = Options::EXPERT.height;
const MINES: u32 = Options::EXPERT.mines;
const MIDDLE_CELL: u32 = HEIGHT / 2 * WIDTH + WIDTH / 2;

pub(super) fn effort(mines: u32) -> Result<Value> {
    let options = Options { mines, ..Options::EXPERT };
    let efforts = for_seeds(5000, |seed| Ok(three_bv(&options.lay(MIDDLE_CELL, &mut Dealer::seeded(seed))?)))?;
    Ok(json!({"mean": efforts.iter().sum::<usize>() as f64 / efforts.len() as f64}))
}

pub(super) fn large() -> Result<Value> {
    let options = Options { width: 100, height: 100, mines: 2000, ..Options::EXPERT };
    let seconds = for_seeds(100, |seed| {
        let on_the_diagonal = seed as u32 * (options.width + 1);
        let (grid, seconds) = timed(|| options.lay(on_the_diagonal, &mut Dealer::seeded(seed)));
        grid?;
        Ok(seconds)
    })?;
    Ok(json!({"slowest": seconds.into_iter().fold(0.0, f64::max)}))
}

/// Does what the app does at a first click in the corner, short of writing to the store.
fn first_click(width: u32, height: u32, mines: u32) -> Result<Box<dyn Table>> {
    let mut dealer = Dealer::seeded(1);
    let options = Options { width, height, mines, fair: false, ..Options::EXPERT };
    let blank = Kind::Mines.deal(&Order { options: json!(options), ..Order::default() }, &mut dealer)?;
    let click = json!({"open": 0});
    let lay_mines = blank.finish_deal(&click).context("the mines are laid at the first click")?;
    let mut table = lay_mines(&mut dealer)?;
    std::hint::black_box(table.stored_deal());
    table.play(&click)?;
    table.changed_view(None);
    Ok(table)
}

/// Opens a cell and takes that back, with the views of both. Says whether it was a move that let the game go on.
fn open_and_undo(table: &mut dyn Table, cell: u32) -> bool {
    let window = Some(Window { x: 0, y: 0, width: WIDTH, height: HEIGHT });
    if table.play(&json!({"open": cell})).is_err() {
        return false;
    }
    let is_safe = table.status().outcome.is_none();
    std::hint::black_box(table.changed_view(window));
    if table.undo().is_err() {
        return false;
    }
    std::hint::black_box(table.changed_view(window));
    is_safe
}

/// The median seconds of a move and its undo, with their views, over the cells of the corner that are safe to open.
fn small_move(table: &mut dyn Table, width: u32) -> f64 {
    const PASSES: usize = 20;
    let corner: Vec<u32> = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| y * width + x)).collect();
    let mut seconds = Vec::new();
    for cell in corner.repeat(PASSES) {
        let (is_safe, took) = timed(|| open_and_undo(table, cell));
        if is_safe {
            seconds.push(took);
        }
    }
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

pub(super) fn huge() -> Result<Value> {
    let (table, first) = timed(|| first_click(10_000, 10_000, 15_000_000));
    let mut table = table?;
    let huge = small_move(&mut *table, 10_000);
    let expert = small_move(&mut *first_click(WIDTH, HEIGHT, MINES)?, WIDTH);
    Ok(json!({"firstClick": first, "move": huge, "expertMove": expert}))
}

pub(super) fn one() -> Result<Value> {
    let (table, seconds) = timed(|| first_click(10_000, 10_000, 1));
    Ok(json!({"seconds": seconds, "outcome": table?.status().outcome}))
}

/// An Expert game played to its end by opening, one at a time, whatever the odds call best.
fn played_expert(seed: u64) -> Result<Box<dyn Table>> {
    let mut dealer = Dealer::seeded(seed);
    let mut table = Kind::Mines.deal_extra(seed as u32, Vec::new())?;
    let mut next = table.view(None)["start"].clone();
    while table.status().outcome.is_none() {
        table.play(&json!({"open": next}))?;
        let find_odds = table.ask("odds", &Value::Null, None)?.job;
        next = find_odds(&mut dealer)?["best"][0].clone();
    }
    Ok(table)
}

/// The mean seconds of reviewing an Expert game, and of dealing a hard Expert board, in turns.
pub(super) fn review() -> Result<Value> {
    const GAMES: u64 = 100;
    let (mut reviewing, mut dealing) = (0.0, 0.0);
    for seed in 0..GAMES {
        let job = played_expert(seed)?.ask("review", &Value::Null, None)?.job;
        let (review, seconds) = timed(|| job(&mut Dealer::seeded(seed)));
        review?;
        reviewing += seconds;
        let hard = Options { logic: Logic::Hard, ..Options::EXPERT };
        let (layout, seconds) = timed(|| hard.lay(MIDDLE_CELL, &mut Dealer::seeded(seed)));
        layout?;
        dealing += seconds;
    }
    Ok(json!({"review": reviewing / GAMES as f64, "hardDeal": dealing / GAMES as f64}))
}

/// Only the corner itself is promised safe, as in the published figures.
fn wins_expert(seed: u64) -> Result<bool> {
    let mines = scatter(30, 16, 99, &[0], &mut Chance::new(seed));
    let mut faces = [b'?'; 480];
    let mut next = vec![0];
    while !next.is_empty() {
        for cell in next {
            if mines.has(cell) {
                return Ok(false);
            }
            faces[cell] = b'0' + mines.count_around(cell);
        }
        let rows: Vec<_> = faces.chunks(30).map(String::from_utf8_lossy).collect();
        let advice = Position::parse(&rows.join("/"), 99)?.advise(&Budget::default())?;
        next = if advice.safe.is_empty() { advice.best.into_iter().collect() } else { advice.safe };
    }
    Ok(true)
}

pub(super) fn wins(games: u64) -> Result<Value> {
    let won = for_seeds(games, wins_expert)?.into_iter().filter(|&won| won).count();
    Ok(json!({"percent": 100.0 * won as f64 / games as f64}))
}
