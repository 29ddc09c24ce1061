//! Recently deleted, where games and photos wait for 30 days.

use super::states::delete_games;
use super::{Store, run};
use crate::error::Result;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const WAIT_MS: i64 = 30 * DAY_MS;
/// A wait that seems longer than this is more likely a wrong clock.
const MOST_BELIEVED_MS: i64 = 365 * DAY_MS;

impl Store {
    /// Lets go of what has waited long enough. Where the clock is in doubt, the wait begins again.
    pub(crate) fn age_deleted(&mut self) -> Result<()> {
        for table in ["games", "photos"] {
            let sql = format!(
                "UPDATE {table} SET deleted_at = now_ms() WHERE deleted_at > 0 AND now_ms() - deleted_at NOT BETWEEN 0 AND ?"
            );
            run(&self.db, &sql, [MOST_BELIEVED_MS])?;
        }
        self.let_go(&format!("now_ms() - deleted_at >= {WAIT_MS}"))
    }

    pub(crate) fn empty_deleted(&mut self) -> Result<()> {
        self.wants_snapshot.set(true);
        self.let_go("true")
    }

    /// A photo's row stays until the library has removed its file.
    fn let_go(&mut self, condition: &str) -> Result<()> {
        self.rearrange(|db| {
            delete_games(db, &format!("state = 'deleted' AND {condition}"))?;
            run(db, &format!("UPDATE photos SET deleted_at = 0 WHERE deleted_at > 0 AND {condition}"), [])?;
            Ok(())
        })
    }
}
