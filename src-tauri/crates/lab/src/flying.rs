//! The commands of Five Flying.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use quintet_games::flying::study::{self, Table};
use quintet_games::flying::{History, Level, Position, judge_turn};
use quintet_games::{Budget, Cancel, Chance};
use serde_json::json;

use crate::lines::{answer_each, print};

pub(crate) fn level(name: &str) -> Result<Level, &'static str> {
    serde_json::from_value(json!(name.to_lowercase()))
        .map_err(|_| "expected beginner, casual, strong or master, or 1 to 8")
}

pub(crate) fn turns() -> Result<()> {
    answer_each(|line| {
        let position: Position = line.parse()?;
        let boards: Vec<_> = position.turns().into_iter().map(|turn| position.after(turn).board()).collect();
        Ok(boards.join(" "))
    })
}

pub(crate) fn play(level: Level, seed: u64) -> Result<()> {
    let mut chance = Chance::new(seed);
    answer_each(|line| {
        let position: Position = line.parse()?;
        let turn = level.choose(&History::new(position), &mut chance, &Budget::timed(Cancel::default()));
        Ok(position.after(turn.context("the side to move has no turn")?).board())
    })
}

pub(crate) fn review() -> Result<()> {
    answer_each(|line| {
        let (before, after) = line.rsplit_once(char::is_whitespace).context("expected BOARD SIDE AFTER")?;
        let position: Position = before.parse()?;
        let leads_there = |&turn: &_| position.after(turn).board().eq_ignore_ascii_case(after);
        let turn = position.turns().into_iter().find(leads_there).context("no legal turn leads to that board")?;
        let judgement = judge_turn(&History::new(position), turn, &Budget::timed(Cancel::default()));
        let better = judgement.better.map(|better| position.after(better).board());
        Ok(json!({"verdict": judgement.verdict, "better": better}).to_string())
    })
}

/// A bar on a terminal, and plain lines in a log.
fn progress_reporter() -> impl FnMut(usize, usize, String) {
    let style = ProgressStyle::with_template("{elapsed_precise} {bar:30} {msg}").expect("the template is valid");
    let bar = ProgressBar::new(0).with_style(style);
    move |done, total, message| {
        if bar.is_hidden() {
            eprintln!("{message}");
        }
        bar.set_length(total as u64);
        bar.set_position(done as u64);
        bar.set_message(message);
    }
}

pub(crate) fn solve(path: &Path) -> Result<()> {
    // Made first, so that a bad path is not found out minutes later.
    let mut file = File::create(path).with_context(|| format!("{path:?}"))?;
    let mut report = progress_reporter();
    let table = Table::solve(|plies, settled, total| {
        report(settled, total, format!("{settled} of {total} positions end within {plies} plies"))
    });
    file.write_all(table.bytes()).with_context(|| format!("{path:?}"))?;
    print(&format!("The start is {}. All {} known values agree.", table.value(Position::START), table.verify()?))
}

pub(crate) fn read_table(path: &Path) -> Result<Table> {
    Ok(Table::from_bytes(std::fs::read(path).with_context(|| format!("{path:?}"))?)?)
}

pub(crate) fn train(table: &Path, output: &Path, batches: usize) -> Result<()> {
    const BATCHES_A_REPORT: usize = 2000;
    let mut report = progress_reporter();
    let mut errors = 0.0;
    let weights = study::train(&read_table(table)?, batches, |done, error| {
        errors += error;
        if done % BATCHES_A_REPORT == 0 {
            let mean = errors / BATCHES_A_REPORT as f32;
            report(done, batches, format!("batch {done} of {batches}: mean squared error {mean:.4}"));
            errors = 0.0;
        }
    });
    std::fs::write(output, weights).with_context(|| format!("{output:?}"))
}

pub(crate) fn challenges(table: &Path) -> Result<()> {
    print(study::compose_challenges(&read_table(table)?).trim_end())
}
