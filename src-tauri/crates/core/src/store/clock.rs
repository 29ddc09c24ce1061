//! The store's two measures of time, as SQL functions.
//!
//! `now_ms()` is the time of day, which is shown to the player and may be wrong. `next_stamp()` orders events. It follows
//! the time of day, but is always later than every stamp that this device has seen.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::UNIX_EPOCH;

use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;

use super::value;

#[derive(Default)]
pub(super) struct Clock {
    last_stamp: AtomicI64,
    /// How far a test has set it ahead.
    pub skew_ms: AtomicI64,
}

impl Clock {
    pub(super) fn install(db: &Connection) -> rusqlite::Result<Arc<Self>> {
        let clock = Arc::new(Self::default());
        for (name, read) in [("now_ms", Self::now_ms as fn(&Self) -> i64), ("next_stamp", Self::next_stamp)] {
            let clock = clock.clone();
            db.create_scalar_function(name, 0, FunctionFlags::SQLITE_DIRECTONLY, move |_| Ok(read(&clock)))?;
        }
        Ok(clock)
    }

    /// Makes later stamps come after all those of a database.
    pub(super) fn pass(&self, db: &Connection) -> rusqlite::Result<()> {
        let sql = "SELECT coalesce(max(stamp), 0) FROM (SELECT max(stamp) AS stamp FROM games UNION ALL SELECT max(stamp) FROM records
            UNION ALL SELECT max(stamp) FROM fates UNION ALL SELECT max(max(name_stamp, crop_stamp, album_stamp, favourite_stamp)) FROM photos
            UNION ALL SELECT max(stamp) FROM albums)
            WHERE typeof(stamp) = 'integer'";
        self.last_stamp.fetch_max(value(db, sql, [])?, Relaxed);
        Ok(())
    }

    fn now_ms(&self) -> i64 {
        UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64 + self.skew_ms.load(Relaxed)
    }

    fn next_stamp(&self) -> i64 {
        let stamp = self.now_ms().max(self.last_stamp.load(Relaxed).saturating_add(1));
        self.last_stamp.store(stamp, Relaxed);
        stamp
    }
}
