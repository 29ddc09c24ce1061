//! The records of one kind of game, summed up by category in one pass.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use parking_lot::MutexGuard;
use quintet_games::{Average, Category, Figures, Kind, Outcome, Side, averages};
use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::{SharedStore, Store, rows};
use crate::error::Result;

const RECENT: usize = 12;
/// The store is locked for this many records at a time, so that a move never waits for more.
const BATCH: u32 = 500;

/// A finished game.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameRecord")]
pub(crate) struct Record {
    pub id: u32,
    pub outcome: Outcome,
    moves: u32,
    par: Option<u32>,
    pub elapsed_ms: u32,
    /// In seconds of Unix time.
    finished_at: f64,
    pub has_replay: bool,
    pub figures: Option<Figures>,
}

/// Sorts later games higher: the date, and the id. Merged records have later ids than their dates, so that only breaks ties.
type Recency = (i64, u32);

impl Record {
    fn recency(&self) -> Recency {
        (self.finished_at as i64, self.id)
    }
}

/// The games that are shown together. Dailies, rounds and challenges are each played about once, so each makes one group.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RecordGroup")]
enum Group {
    Dailies,
    Rounds,
    Challenges,
    Category(Category),
}

impl Group {
    fn of(category: &Category, is_daily: bool) -> Option<Self> {
        match category {
            _ if !category.is_listed() => None,
            _ if is_daily => Some(Self::Dailies),
            Category::Round { .. } => Some(Self::Rounds),
            Category::Challenge { .. } => Some(Self::Challenges),
            other => Some(Self::Category(other.clone())),
        }
    }

    fn is_race(&self) -> bool {
        matches!(self, Self::Category(Category::Race { .. }))
    }

    fn released_name(&self) -> String {
        match self {
            Self::Dailies => "daily".into(),
            Self::Rounds => "rounds".into(),
            Self::Challenges => "challenges".into(),
            Self::Category(category) => category.to_string(),
        }
    }
}

/// How many two-player games each colour has won.
#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub(crate) struct Winners {
    pub white: u32,
    pub black: u32,
}

/// The games of one group, either with help or without.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Standing {
    /// The group, as text.
    category: String,
    group: Group,
    pub assisted: bool,
    /// The games that ended.
    pub played: u32,
    pub won: u32,
    /// The games that were started and left.
    pub unfinished: u32,
    pub winners: Winners,
    /// Assisted games set none.
    pub best_ms: Option<u32>,
    /// In Mines, the most 3BV a second, and a click, of a win without help.
    pub best_speed: Option<f64>,
    pub best_efficiency: Option<f64>,
    /// The wins in a row, up to now and at the most. A game that was left breaks them.
    pub streak: u32,
    pub best_streak: u32,
    /// Of races without help.
    pub averages: Vec<Average>,
    /// Newest first.
    pub recent: Vec<Record>,
    /// When each game ended or was left, and the time of those that were won.
    #[serde(skip)]
    results: Vec<(Recency, Option<u32>)>,
}

impl Standing {
    fn new(group: Group, assisted: bool) -> Self {
        Self {
            category: group.released_name(),
            group,
            assisted,
            played: 0,
            won: 0,
            unfinished: 0,
            winners: Winners::default(),
            best_ms: None,
            best_speed: None,
            best_efficiency: None,
            streak: 0,
            best_streak: 0,
            averages: Vec::new(),
            recent: Vec::new(),
            results: Vec::new(),
        }
    }

    fn add(&mut self, category: &Category, mut record: Record) {
        if record.figures.is_none() {
            record.figures = category.implied_figures(record.outcome, record.moves);
        }
        self.played += 1;
        self.won += u32::from(record.outcome == Outcome::Won);
        match record.figures {
            Some(Figures::TwoPlayers { winner: Side::White, .. }) => self.winners.white += 1,
            Some(Figures::TwoPlayers { winner: Side::Black, .. }) => self.winners.black += 1,
            _ => {}
        }
        if record.outcome == Outcome::Won && !self.assisted && category.has_best_time() {
            self.raise_bests(&record);
        }
        let place = self.recent.partition_point(|later| later.recency() > record.recency());
        self.recent.insert(place, record);
        self.recent.truncate(RECENT);
    }

    fn raise_bests(&mut self, win: &Record) {
        self.best_ms = Some(self.best_ms.map_or(win.elapsed_ms, |best| best.min(win.elapsed_ms)));
        let Some(Figures::Mines { play: Some(play), .. }) = win.figures else { return };
        let higher = |best: Option<f64>, new: f64| Some(best.map_or(new, |best| best.max(new)));
        self.best_efficiency = higher(self.best_efficiency, play.efficiency());
        if let Some(speed) = play.speed(win.elapsed_ms) {
            self.best_speed = higher(self.best_speed, speed);
        }
    }

    /// Works out what depends on the order of the games.
    fn finish(mut self) -> Self {
        let mut results = std::mem::take(&mut self.results);
        results.sort_unstable();
        for (_, won_in) in &results {
            self.streak = if won_in.is_some() { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        if self.group.is_race() && !self.assisted {
            let times: Vec<Option<u32>> = results.iter().map(|&(_, won_in)| won_in).collect();
            self.averages = averages(&times);
        }
        self
    }
}

/// A row of `records`.
struct Entry {
    /// As JSON, which is parsed once for all its records.
    category: String,
    is_daily: bool,
    assisted: bool,
    recency: Recency,
    /// None for a game that was left unfinished.
    record: Option<Record>,
}

const READ_BATCH: &str = "SELECT id, category, day IS NOT NULL, assisted, nullif(outcome, 'unfinished'),
    moves, par, elapsed_ms, finished_at, figures FROM records WHERE kind = ? AND id > ? ORDER BY id LIMIT ?";

fn entry(row: &Row, replays: &HashSet<u32>) -> rusqlite::Result<Entry> {
    let (id, category, is_daily, assisted, outcome, moves, par, elapsed_ms, finished_at, figures) = row.try_into()?;
    let figures = Option::map(figures, |Json(figures)| figures);
    let finished_at: f64 = finished_at;
    let has_replay = replays.contains(&id);
    let record = Option::map(outcome, |Name(outcome)| Record {
        id,
        outcome,
        moves,
        par,
        elapsed_ms,
        finished_at,
        has_replay,
        figures,
    });
    Ok(Entry { category, is_daily, assisted, recency: (finished_at as i64, id), record })
}

impl Store {
    /// The records after the id `last`, which is moved on past them, damaged ones included.
    fn records_after(&self, kind: Kind, last: &mut i64, replays: &HashSet<u32>) -> Result<Vec<Entry>> {
        let values = (Name(kind), *last, BATCH);
        let read = |row: &Row| {
            *last = row.get(0)?;
            entry(row, replays)
        };
        Ok(rows(&self.db, READ_BATCH, values, read)?)
    }
}

/// The standings so far.
#[derive(Default)]
struct Tally {
    /// Each category that has been met, by its JSON. None for one that does not parse.
    categories: HashMap<String, Option<Category>>,
    /// By group, and by whether there was help.
    standings: HashMap<(Group, bool), Standing>,
}

impl Tally {
    fn add(&mut self, Entry { category, is_daily, assisted, recency, record }: Entry) {
        let parsed = self.categories.entry(category).or_insert_with_key(|json| serde_json::from_str(json).ok());
        let Some(category) = parsed else { return };
        let Some(group) = Group::of(category, is_daily) else { return };
        // An exercise has no win rate to keep honest.
        if record.is_none() && category.is_exercise() {
            return;
        }
        let standing = self.standings.entry((group, assisted));
        let standing = standing.or_insert_with_key(|(group, _)| Standing::new(group.clone(), assisted));
        let win = record.as_ref().filter(|record| record.outcome == Outcome::Won);
        standing.results.push((recency, win.map(|record| record.elapsed_ms)));
        match record {
            Some(record) => standing.add(category, record),
            None => standing.unfinished += 1,
        }
    }

    /// Asking for help must be no way to keep a bad race out of the averages, so there it counts as abandoned.
    fn count_assisted_races(&mut self) {
        let assisted = self.standings.values().filter(|standing| standing.assisted && standing.group.is_race());
        let assisted: Vec<_> = assisted.map(|standing| (standing.group.clone(), standing.results.clone())).collect();
        for (group, results) in assisted {
            if let Some(standing) = self.standings.get_mut(&(group, false)) {
                standing.results.extend(results.into_iter().map(|(recency, _)| (recency, None)));
            }
        }
    }
}

/// The unassisted groups come first, and among them the one that was played last.
pub(crate) fn standings(store: &SharedStore, kind: Kind) -> Result<Vec<Standing>> {
    let replays = rows(&store.lock().db, "SELECT record FROM replays", [], |row| row.get(0))?;
    let replays: HashSet<u32> = replays.into_iter().collect();
    let mut tally = Tally::default();
    let mut last = i64::MIN;
    loop {
        let before = last;
        let locked = store.lock();
        let batch = locked.records_after(kind, &mut last, &replays)?;
        // A plain unlock would let this thread take the lock again ahead of one that is waiting.
        MutexGuard::unlock_fair(locked);
        if last == before {
            break;
        }
        for entry in batch {
            tally.add(entry);
        }
    }
    tally.count_assisted_races();
    let mut standings: Vec<Standing> = tally.standings.into_values().map(Standing::finish).collect();
    standings.sort_by_cached_key(|standing| {
        (standing.assisted, Reverse(standing.recent.first().map(Record::recency)), standing.category.clone())
    });
    Ok(standings)
}
