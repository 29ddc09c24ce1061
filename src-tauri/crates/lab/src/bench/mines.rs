//! Benchmarks of Mines.

use anyhow::{Context, Result};
use quintet_games::lab::mines::{Logic, Options, Position, scatter, three_bv};
use quintet_games::{Budget, Chance, Dealer, Kind, Table, Window};
use serde_json::{Value, json};

use super::{for_seeds, timed};

pub(super) fn effort(mines: u32) -> Result<Value> {
    let options = Options { mines, ..Options::EXPERT };
    let efforts = for_seeds(5000, |seed| Ok(three_bv(&options.lay(8 * 30 + 15, &mut Dealer::seeded(seed))?)))?;
    Ok(json!({"mean": efforts.iter().sum::<usize>() as f64 / efforts.len() as f64}))
}

pub(super) fn large() -> Result<Value> {
    let options = Options { width: 100, height: 100, mines: 2000, ..Options::EXPERT };
    let seconds = for_seeds(100, |seed| {
        let (grid, seconds) = timed(|| options.lay(seed as u32 * 101, &mut Dealer::seeded(seed)));
        Ok(grid.map(|_| seconds)?)
    })?;
    Ok(json!({"slowest": seconds.into_iter().fold(0.0, f64::max)}))
}

/// Does what the app does at a first click in the corner, short of writing to the store.
fn first_click(width: u32, height: u32, mines: u32) -> Result<Box<dyn Table>> {
    let (mut dealer, click) = (Dealer::seeded(1), json!({"open": 0}));
    let table =
        Kind::Mines.deal(&json!(Options { width, height, mines, fair: false, ..Options::EXPERT }), &mut dealer)?;
    let mut table = table.finish_deal(&click).context("the mines are laid at the first click")?(&mut dealer)?;
    std::hint::black_box(table.stored_deal());
    table.play(&click)?;
    table.changed_view(None);
    Ok(table)
}

/// The median seconds of a move and its undo, with their views, over the cells of the corner that are safe to open.
fn small_move(table: &mut dyn Table, width: u32) -> f64 {
    let window = Some(Window { x: 0, y: 0, width: 30, height: 16 });
    let mut seconds = Vec::new();
    for cell in (0..480 * 20).map(|at| at / 30 % 16 * width + at % 30) {
        let (safe, took) = timed(|| {
            table.play(&json!({"open": cell})).ok()?;
            let safe = table.status().outcome.is_none();
            std::hint::black_box(table.changed_view(window));
            table.undo().ok()?;
            std::hint::black_box(table.changed_view(window));
            safe.then_some(())
        });
        seconds.extend(safe.map(|()| took));
    }
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

pub(super) fn huge() -> Result<Value> {
    let (table, first) = timed(|| first_click(10_000, 10_000, 15_000_000));
    let (huge, expert) = (small_move(&mut *table?, 10_000), small_move(&mut *first_click(30, 16, 99)?, 30));
    Ok(json!({"firstClick": first, "move": huge, "expertMove": expert}))
}

pub(super) fn one() -> Result<Value> {
    let (table, seconds) = timed(|| first_click(10_000, 10_000, 1));
    Ok(json!({"seconds": seconds, "outcome": table?.status().outcome}))
}

/// An Expert game played to its end by opening, one at a time, whatever the odds call best.
fn played_expert(seed: u64) -> Result<Box<dyn Table>> {
    let mut dealer = Dealer::seeded(seed);
    let mut table = Kind::Mines.deal(&json!({"expertDay": seed}), &mut dealer)?;
    let mut next = table.view(None)["start"].clone();
    while table.status().outcome.is_none() {
        table.play(&json!({"open": next}))?;
        next = table.hint(&json!("odds"), None)?(&mut dealer)?["best"][0].clone();
    }
    Ok(table)
}

/// The mean seconds of reviewing an Expert game, and of dealing a hard Expert board, in turns.
pub(super) fn review() -> Result<Value> {
    const GAMES: u64 = 100;
    let (mut reviewing, mut dealing) = (0.0, 0.0);
    for seed in 0..GAMES {
        let job = played_expert(seed)?.hint(&json!("review"), None)?;
        let (review, seconds) = timed(|| job(&mut Dealer::seeded(seed)));
        reviewing += review.map(|_| seconds)?;
        let hard = Options { logic: Logic::Hard, ..Options::EXPERT };
        let (layout, seconds) = timed(|| hard.lay(8 * 30 + 15, &mut Dealer::seeded(seed)));
        dealing += layout.map(|_| seconds)?;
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
