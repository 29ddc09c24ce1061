//! Quintet's engines without the window. See docs/lab.md.

mod flying;
mod lines;
mod picture;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

/// Quintet's engines on the command line. Commands that read standard input answer each line with one line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write a photo as the library would keep it, as .bmp, .png or .jpg
    Picture { input: PathBuf, output: PathBuf },
    /// For each `BOARD SIDE`, the board after every legal turn
    FlyingTurns,
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Picture { input, output } => picture::convert(&input, &output),
        Command::FlyingTurns => flying::turns(),
    }
}

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(command) => run(command),
        Err(error) if !error.use_stderr() || std::env::args().len() == 1 => error.exit(),
        Err(error) => Err(anyhow::anyhow!(one_line(&error.to_string()))),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("quintet-lab: {error:#}");
    ExitCode::FAILURE
}

/// Clap's message, without the usage that follows it.
fn one_line(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
