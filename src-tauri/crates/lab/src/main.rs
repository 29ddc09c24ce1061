//! Quintet's engines without the window. See docs/developers/lab.md.

mod bench;
mod chroma;
mod flying;
mod jigsaw;
mod lines;
mod mines;
mod picture;
mod slide;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use quintet_games::chroma::{Tiling, Vision};
use quintet_games::flying::Level;
use quintet_games::mines::{Logic, Options};

/// Quintet's engines on the command line. Commands that read standard input answer each line with one line.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Write a photo as the library would keep it, as .bmp, .png or .jpg
    Picture { input: PathBuf, output: PathBuf },
    /// Cut a photo into a jigsaw, write each piece as a PNG, and list them as JSON
    JigsawCut {
        input: PathBuf,
        folder: PathBuf,
        /// About how many, from 6 to 1000
        #[arg(long, default_value_t = 24)]
        pieces: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Deal no-guess Mines boards, one a line
    MinesDeal {
        /// Width and height, as 30x16
        #[arg(value_parser = pair)]
        size: (u32, u32),
        mines: u32,
        /// The column and row of the first click, from 0, as 15,8
        #[arg(long, value_parser = pair)]
        first: (u32, u32),
        #[arg(long, default_value_t = 1)]
        count: u32,
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// easy, standard or hard
        #[arg(long, value_parser = mines::logic, default_value = "standard")]
        logic: Logic,
    },
    /// For each Mines board, its 3BV, openings, islands and ZiNi
    MinesMeasure,
    /// For each Mines position, the safe cells, the odds and the best move
    MinesAdvise { mines: usize },
    /// For each Slide board, the tiles to move
    SlideSolve {
        /// Width and height, as 4x4
        #[arg(value_parser = pair)]
        size: (u32, u32),
    },
    /// For each Slide board, the stages of the method that people use, as JSON
    SlideTeach {
        /// Width and height, as 4x4
        #[arg(value_parser = pair)]
        size: (u32, u32),
    },
    /// Deal a round of Chroma, as JSON
    ChromaDeal {
        #[arg(long)]
        round: u32,
        /// square, hexagon, triangle, octagon, diamond, scale, cairo or cube. Adds the outlines
        #[arg(long, value_parser = chroma::tiling)]
        tiling: Option<Tiling>,
        /// The board that the app's journey has for this round
        #[arg(long, conflicts_with = "tiling")]
        journey: bool,
        /// typical, protan, deutan or tritan, or a mild one such as mild-deutan
        #[arg(long, value_parser = chroma::vision, default_value = "typical")]
        vision: Vision,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Measure an engine for scripts/bench. Its output may change in any release
    #[command(subcommand)]
    Bench(bench::Bench),
    /// For each `BOARD SIDE`, the board after every legal turn
    FlyingTurns,
    /// For each `BOARD SIDE`, the board after the computer's turn
    FlyingPlay {
        /// 1 to 8, strong or master. Beginner and casual stand for 1 and 5
        #[arg(long, value_parser = flying::level)]
        level: Level,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// For each `BOARD SIDE AFTER`, a verdict on the turn that led to AFTER, and a better one
    FlyingReview,
    /// Solve Five Flying and write the table, of 420 MB
    FlyingSolve { table: PathBuf },
    /// Train the computer's judge on the table
    FlyingTrain {
        table: PathBuf,
        output: PathBuf,
        #[arg(long, default_value_t = 70_000)]
        batches: usize,
    },
    /// Draw the challenges from the table
    FlyingChallenges { table: PathBuf },
}

fn pair(text: &str) -> Result<(u32, u32), &'static str> {
    const EXPECTED: &str = "expected two whole numbers, such as 30x16 or 15,8";
    let (first, second) = text.split_once(['x', 'X', '×', ',']).ok_or(EXPECTED)?;
    let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
    Ok((number(first)?, number(second)?))
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Picture { input, output } => picture::convert(&input, &output),
        Command::JigsawCut { input, folder, pieces, seed } => jigsaw::cut(&input, &folder, pieces, seed),
        Command::MinesDeal { size: (width, height), mines, first, count, seed, logic } => {
            mines::deal(Options { width, height, mines, fair: true, logic }, first, count, seed)
        }
        Command::MinesMeasure => mines::measure_each(),
        Command::MinesAdvise { mines } => mines::advise(mines),
        Command::SlideSolve { size } => slide::solve(size),
        Command::SlideTeach { size } => slide::teach(size),
        Command::ChromaDeal { round, journey: true, vision, seed, .. } => chroma::deal_journey(round, vision, seed),
        Command::ChromaDeal { round, tiling, vision, seed, .. } => chroma::deal(round, tiling, vision, seed),
        Command::Bench(bench) => lines::print(&bench.run()?.to_string()),
        Command::FlyingTurns => flying::turns(),
        Command::FlyingPlay { level, seed } => flying::play(level, seed),
        Command::FlyingReview => flying::review(),
        Command::FlyingSolve { table } => flying::solve(&table),
        Command::FlyingTrain { table, output, batches } => flying::train(&table, &output, batches),
        Command::FlyingChallenges { table } => flying::challenges(&table),
    }
}

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(command) => run(command),
        Err(error) if !error.use_stderr() || std::env::args().len() == 1 => error.exit(),
        Err(error) => Err(anyhow::anyhow!(one_line(&error.to_string()))),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("quintet-lab: {}", shorten(&format!("{error:#}")));
    ExitCode::FAILURE
}

/// A message that quotes a huge input keeps its start and its end, which say where the fault is and what it is.
fn shorten(message: &str) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let letters: Vec<char> = message.chars().collect();
    if letters.len() <= 2 * KEPT_AT_EACH_END {
        return message.into();
    }
    let (start, end) = (&letters[..KEPT_AT_EACH_END], &letters[letters.len() - KEPT_AT_EACH_END..]);
    start.iter().chain(&['…']).chain(end).collect()
}

/// Clap's message, without the usage that follows it.
fn one_line(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
