//! Settings and remembered options: JSON values under keys that the UI chooses.

use serde_json::{Map, Value};

use super::{Store, rows};
use crate::error::Result;

impl Store {
    /// A value that is not JSON is left out, so that its default applies.
    pub fn settings(&self) -> Result<Map<String, Value>> {
        let stored: Vec<(String, String)> =
            rows(&self.db, "SELECT key, value FROM settings", [], |row| row.try_into())?;
        Ok(stored.into_iter().filter_map(|(key, value)| Some((key, serde_json::from_str(&value).ok()?))).collect())
    }

    pub fn set_setting(&self, key: &str, value: &Value) -> Result<()> {
        self.db.execute("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", (key, value.to_string()))?;
        Ok(())
    }
}
