//! How a game's results are summed up. The store keeps the records, and knows nothing of what they mean.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::{Game, Outcome, json};

const RECENT: usize = 12;

/// Where a board came from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Dealt,
    Daily,
    /// A day's second board, which is no daily to the streak, the calendar or the records.
    Extra,
    Practice,
    Typed,
    Code,
    File,
    /// A copy of a game that has ended, which can only be watched.
    Replay,
}

impl Origin {
    /// Anyone may have made such a board, and made it easy.
    pub(crate) fn is_brought(self) -> bool {
        matches!(self, Self::Typed | Self::Code | Self::File)
    }

    /// The same board comes this way again only by chance, or as an exercise that is meant to be repeated.
    fn is_fresh(self) -> bool {
        matches!(self, Self::Dealt | Self::Practice)
    }
}

/// The games that are shown together.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RecordGroup")]
pub enum Group {
    Category(#[ts(type = "unknown")] Value),
    /// Boards that are each played about once, under the name of their series.
    #[serde(untagged)]
    Series(#[ts(type = "string")] &'static str),
}

/// How the games of one category and one origin count.
#[derive(Debug, Clone, PartialEq)]
pub struct Scoring {
    /// None for games that are neither listed nor replayed, such as lessons.
    pub group: Option<Group>,
    pub has_best_time: bool,
    /// One that is started and left counts as unfinished.
    pub counts_when_left: bool,
    /// It is meant to be tried until it is solved, on the practice seat. A win then replaces a failure.
    pub is_exercise: bool,
}

impl Scoring {
    pub(crate) const LESSON: Self =
        Self { group: None, has_best_time: false, counts_when_left: false, is_exercise: true };

    /// Dailies stand together. So do the boards that were brought, which set no best. The rest go by their category.
    pub(crate) fn usual(category: &impl Serialize, origin: Origin) -> Self {
        let group = match origin {
            Origin::Daily => Group::Series("dailies"),
            _ if origin.is_brought() => Group::Series("shared"),
            _ => Group::Category(json(category)),
        };
        Self { group: Some(group), has_best_time: !origin.is_brought(), counts_when_left: false, is_exercise: false }
    }

    /// Lists the games under a series, unless they are dailies.
    pub(crate) fn in_series(self, name: &'static str) -> Self {
        if self.group == Some(Group::Series("dailies")) {
            self
        } else {
            Self { group: Some(Group::Series(name)), ..self }
        }
    }
}

/// A game that has ended, or has been left.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameRecord")]
pub struct Record {
    pub id: u32,
    /// None for a game that was left unfinished. The UI sees only the others.
    #[ts(as = "Outcome")]
    pub outcome: Option<Outcome>,
    pub moves: u32,
    pub par: Option<u32>,
    pub elapsed_ms: u32,
    /// In seconds of Unix time.
    #[ts(type = "number")]
    pub finished_at: i64,
    pub has_replay: bool,
    /// Of its picture, as a key of the tile protocol.
    pub thumbnail: Option<String>,
    #[ts(type = "unknown")]
    pub figures: Option<Value>,
    /// Orders the records, even where the time of day was wrong.
    #[serde(skip)]
    pub stamp: i64,
    /// As JSON.
    #[serde(skip)]
    pub category: String,
    #[serde(skip)]
    pub origin: Origin,
    /// What its board is known by, however it came.
    #[serde(skip)]
    pub board: Option<String>,
    #[serde(skip)]
    pub assisted: bool,
    /// An exercise that was solved after a failure.
    #[serde(skip)]
    pub is_second_try: bool,
}

impl Record {
    pub(crate) fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub(crate) fn figures<G: Game>(&self) -> Option<G::Figures> {
        G::Figures::deserialize(self.figures.as_ref()?).ok()
    }
}

/// The games of one group, either with help or without.
#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub group: Group,
    pub assisted: bool,
    /// The games that ended.
    pub played: u32,
    pub won: u32,
    /// The games that were started and left.
    pub unfinished: u32,
    /// Assisted games set none.
    pub best_ms: Option<u32>,
    /// The wins in a row, up to now and at the most. A game that was left breaks them.
    pub streak: u32,
    pub best_streak: u32,
    /// What the game itself makes of them.
    #[ts(type = "unknown")]
    pub summary: Value,
    /// Newest first.
    pub recent: Vec<Record>,
}

/// The records of one group, oldest first.
pub(crate) struct Results<'a, G: Game> {
    /// That of the first.
    pub category: &'a G::Category,
    /// With help and without.
    pub all: &'a [Record],
    /// Those that the standing is of.
    pub own: Vec<&'a Record>,
    /// Whether its wins may set a best.
    pub has_bests: bool,
}

/// The records that count, oldest first. A board that has come in any but a fresh way counts once, by its first ending.
pub(crate) fn counted(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by_key(|record| record.stamp);
    let repeatable: HashSet<&String> =
        records.iter().filter(|record| !record.origin.is_fresh()).flat_map(|record| &record.board).collect();
    let mut firsts: HashMap<String, &Record> = HashMap::new();
    for record in &records {
        let Some(board) = record.board.as_ref().filter(|board| repeatable.contains(board)) else { continue };
        let first = firsts.entry(board.clone()).or_insert(record);
        if first.outcome.is_none() && record.outcome.is_some() {
            *first = record;
        }
    }
    let firsts: HashMap<String, u32> = firsts.into_iter().map(|(board, first)| (board, first.id)).collect();
    records
        .retain(|record| record.board.as_ref().and_then(|board| firsts.get(board)).is_none_or(|&id| id == record.id));
    records
}

fn standing<G: Game>(group: &Group, assisted: bool, results: &Results<G>) -> Standing {
    let ended = || results.own.iter().copied().filter(|record| record.outcome.is_some());
    let wins = || ended().filter(|record| record.is_won());
    let runs = || results.own.split(|record| !record.is_won()).map(|run| run.len() as u32);
    Standing {
        group: group.clone(),
        assisted,
        played: ended().count() as u32,
        won: wins().count() as u32,
        unfinished: (results.own.len() - ended().count()) as u32,
        best_ms: wins().map(|win| win.elapsed_ms).min().filter(|_| results.has_bests),
        streak: runs().next_back().unwrap_or(0),
        best_streak: runs().max().unwrap_or(0),
        summary: json(G::sum_up(results)),
        recent: ended().rev().take(RECENT).cloned().collect(),
    }
}

/// The unassisted groups come first, and among them the one that was played last.
pub(super) fn standings<G: Game>(records: Vec<Record>) -> Vec<Standing> {
    let mut groups: BTreeMap<String, (G::Category, Scoring, Vec<Record>)> = BTreeMap::new();
    for record in counted(records) {
        let Ok(category) = serde_json::from_str(&record.category) else { continue };
        let scoring = G::scoring(&category, record.origin);
        if scoring.group.is_some() && (record.outcome.is_some() || scoring.counts_when_left) {
            let name = json(&scoring.group).to_string();
            groups.entry(name).or_insert((category, scoring, Vec::new())).2.push(record);
        }
    }
    let mut standings = Vec::new();
    for (category, scoring, all) in groups.values() {
        for assisted in [false, true] {
            let own: Vec<&Record> = all.iter().filter(|record| record.assisted == assisted).collect();
            let results = Results::<G> { category, all, own, has_bests: scoring.has_best_time && !assisted };
            if let Some(group) = scoring.group.as_ref().filter(|_| !results.own.is_empty()) {
                standings.push(standing(group, assisted, &results));
            }
        }
    }
    let last_played = |standing: &Standing| standing.recent.first().map(|record| record.stamp);
    standings.sort_by_key(|standing| (standing.assisted, Reverse(last_played(standing))));
    standings
}
