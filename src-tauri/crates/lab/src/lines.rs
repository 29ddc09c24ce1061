//! Commands that answer standard input line by line.

use std::io::{Write, stdin, stdout};

use anyhow::{Context, Result};

/// Blank lines are passed over. The first bad line ends the run.
pub(crate) fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    for (index, line) in stdin().lines().enumerate() {
        let place = || format!("line {}", index + 1);
        let line = line.with_context(place)?;
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            print(&answer(line).with_context(place)?)?;
        }
    }
    Ok(())
}

/// Unlike `println!`, it does not panic when the reader has gone. Standard output flushes at each line.
pub(crate) fn print(line: &str) -> Result<()> {
    Ok(writeln!(stdout(), "{line}")?)
}
