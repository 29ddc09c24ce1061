//! The wall: the puzzles that have been finished on a picture.

use quintet_games::{Artwork, Kind};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::columns::{Json, Name};
use super::{Letter, Store, find_row, rows, run};
use crate::error::{Fault, Result};

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    pub record: u32,
    pub game: Kind,
    #[ts(type = "unknown")]
    category: Value,
    pub picture: String,
    /// A key of the tile protocol.
    thumbnail: String,
    elapsed_ms: u32,
    /// In seconds of Unix time.
    finished_at: f64,
    /// For a present, what came with it.
    pub letter: Option<Letter>,
}

impl Store {
    /// Newest first. A puzzle leaves the wall with its photo, unless it was a present.
    pub fn wall(&self, built_in: &[Artwork]) -> Result<Vec<Finished>> {
        let sql = "SELECT id, kind, category, deal -> 'artwork', elapsed_ms, finished_at, letter FROM records
            WHERE outcome = 'won' AND json_valid(deal) AND picture NOT NULL AND (letter NOT NULL
                OR picture IN (SELECT id FROM photos WHERE NOT deleted UNION ALL SELECT value ->> 'picture' FROM json_each(?)))
            ORDER BY stamp DESC";
        Ok(rows(&self.db, sql, [Json(built_in)], |row| {
            let (record, Name(game), Json(category), Json::<Artwork>(artwork), elapsed_ms, finished_at, letter) =
                row.try_into()?;
            let letter = Option::map(letter, |Json(letter)| letter);
            Ok(Finished {
                record,
                game,
                category,
                thumbnail: artwork.key(),
                picture: artwork.picture,
                elapsed_ms,
                finished_at,
                letter,
            })
        })?)
    }

    pub(crate) fn finished_deal(&self, record: u32) -> Result<String> {
        Ok(find_row(&self.db, "SELECT deal FROM records WHERE id = ?", [record], |row| row.get(0))?
            .ok_or(Fault::NoGame)?)
    }

    /// Takes a puzzle off the wall, with its message. Its result stays in the records.
    pub fn take_off_wall(&self, record: u32) -> Result<()> {
        run(&self.db, "UPDATE records SET picture = NULL, deal = NULL, letter = NULL WHERE id = ?", [record])?;
        Ok(())
    }
}
