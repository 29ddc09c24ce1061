//! Commands that answer standard input line by line.

use std::io::{BufRead, Read, Write, stdin, stdout};

use anyhow::{Context, Result, ensure};

/// Far longer than the longest input, a Mines position of 40,000 cells.
const MOST_LINE_BYTES: u64 = 1 << 20;

/// Blank lines are passed over. The first bad line ends the run.
pub(crate) fn answer_each(mut answer: impl FnMut(&str) -> Result<String>) -> Result<()> {
    let mut input = stdin().lock();
    for number in 1.. {
        let place = || format!("line {number}");
        let Some(line) = read_line(&mut input).with_context(place)? else { break };
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            print(&answer(line).with_context(place)?)?;
        }
    }
    Ok(())
}

/// None at the end of the input. A line that is too long is refused without reading the rest of it.
fn read_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(MOST_LINE_BYTES + 1).read_until(b'\n', &mut line)?;
    ensure!(length as u64 <= MOST_LINE_BYTES, "a line has at most {MOST_LINE_BYTES} bytes");
    if length == 0 {
        return Ok(None);
    }
    Ok(Some(String::from_utf8(line)?))
}

/// Unlike `println!`, it does not panic when the reader has gone. Standard output flushes at each line.
pub(crate) fn print(line: &str) -> Result<()> {
    Ok(writeln!(stdout(), "{line}")?)
}
