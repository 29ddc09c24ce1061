//! Measurements of the engines that need no outside program. Each prints one line of JSON.

mod chroma;
mod flying;
mod mines;
mod pictures;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use clap::Subcommand;
use quintet_games::flying::Level;
use quintet_games::slide::Board;
use quintet_games::{Budget, Cancel};
use serde_json::{Value, json};

#[derive(Subcommand)]
pub(crate) enum Bench {
    /// The mean 3BV of 5,000 no-guess 30x16 boards
    MinesEffort { mines: u32 },
    /// The slowest of 100 no-guess 100x100 boards with 2,000 mines
    MinesLarge,
    /// The first click and small moves at 10,000x10,000
    MinesHuge,
    /// Opens 10,000x10,000 with one mine
    MinesOne,
    /// Reviewing an Expert game, beside dealing a hard one
    MinesReview,
    /// The share of plain Expert games that the advice wins
    MinesWins { games: u64 },
    /// Imports a photo within a phone's limits, and makes the library's two copies of it
    PhoneImport { file: PathBuf },
    /// A hint on an 80-move board before the tables exist
    SlideFirstHint,
    /// Dealing the journey and each tiling, beside the plain square rounds
    ChromaDeals,
    /// How often Master keeps the value of hard positions
    FlyingKeeps { table: PathBuf, count: u64 },
    /// Master against perfect defence, in wins of at most 15 plies
    FlyingFinishes { table: PathBuf, count: u64 },
    /// Master against perfect play from the start
    FlyingHolds { table: PathBuf, count: u64 },
    /// One level against another
    FlyingDuel {
        #[arg(value_parser = crate::flying::level)]
        level: Level,
        #[arg(value_parser = crate::flying::level)]
        other: Level,
        games: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// The coach's verdicts against the solved game
    FlyingVerdicts {
        table: PathBuf,
        count: u64,
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// The warning before a turn against the solved game, in so many games of a beginner
    FlyingWarnings { table: PathBuf, games: u64 },
    /// How often the suggested level ends near the player's own
    FlyingSuggestions { runs: usize },
    /// Reviewing a game, beside one move of Master's
    FlyingReviewCost,
}

impl Bench {
    pub(crate) fn run(self) -> Result<Value> {
        match self {
            Self::MinesEffort { mines } => mines::effort(mines),
            Self::MinesLarge => mines::large(),
            Self::MinesHuge => mines::huge(),
            Self::PhoneImport { file } => pictures::on_phone(&file),
            Self::SlideFirstHint => {
                let board = Board::new(4, 4, false, &[0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1])?;
                let (solution, seconds) = timed(|| board.solve(&Budget::timed(Cancel::default())));
                Ok(json!({"seconds": seconds, "moves": solution.map(|solution| solution.cells.len())}))
            }
            Self::FlyingKeeps { table, count } => flying::keeps(&table, count),
            Self::FlyingFinishes { table, count } => flying::against_perfect(&table, count, false),
            Self::FlyingHolds { table, count } => flying::against_perfect(&table, count, true),
            Self::FlyingDuel { level, other, games, seed } => flying::duel(level, other, games, seed),
            Self::FlyingVerdicts { table, count, seed } => flying::verdicts(&table, count, seed),
            Self::FlyingWarnings { table, games } => flying::warnings(&table, games),
            Self::FlyingSuggestions { runs } => flying::suggestions(runs),
            Self::FlyingReviewCost => flying::review_cost(),
            Self::ChromaDeals => Ok(chroma::deals()),
            Self::MinesReview => mines::review(),
            Self::MinesOne => mines::one(),
            Self::MinesWins { games } => mines::wins(games),
        }
    }
}

/// The result of some work, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

fn seconds_of<T>(work: impl FnOnce() -> T) -> f64 {
    let (_, seconds) = timed(work);
    seconds
}

/// Runs `work` for each seed below `count`, on every core. The results are in no particular order.
fn for_seeds<T: Send>(count: u64, work: impl Fn(u64) -> Result<T> + Sync) -> Result<Vec<T>> {
    let threads = std::thread::available_parallelism()?.get();
    std::thread::scope(|scope| {
        let work = &work;
        let share = |first| scope.spawn(move || (first..count).step_by(threads).map(work).collect::<Vec<_>>());
        let shares: Vec<_> = (0..threads as u64).map(share).collect();
        shares.into_iter().flat_map(|share| share.join().expect("the work does not panic")).collect()
    })
}
