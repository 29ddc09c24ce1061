//! The 4×4 pattern tables: made once, in the background, and kept wherever the program says.

use std::sync::{Once, OnceLock};
use std::time::Duration;

use super::patterns::Patterns;
use crate::Budget;

/// Long enough to read the tables from a cache, and far too short to make them.
const PATIENCE_MILLIS: u64 = 80;

/// Somewhere to keep 8.4 MB between runs. What it returns is checked, so a write need not be atomic, or even succeed.
pub struct TableCache {
    pub read: Box<dyn Fn() -> Option<Vec<u8>> + Send + Sync>,
    pub write: Box<dyn Fn(Vec<u8>) + Send + Sync>,
}

static CACHE: OnceLock<TableCache> = OnceLock::new();
static TABLES: OnceLock<Patterns> = OnceLock::new();

impl TableCache {
    pub const FILE_NAME: &str = "slide-4x4.tables";

    /// Only the first cache of a process is used. Nothing is read until a 4×4 board is solved.
    pub fn install(self) {
        CACHE.get_or_init(|| self);
    }
}

pub(super) fn load(cache: Option<&TableCache>) -> Patterns {
    cache.and_then(|cache| Patterns::large_from_bytes((cache.read)()?)).unwrap_or_else(|| {
        let patterns = Patterns::large();
        cache.inspect(|cache| (cache.write)(patterns.to_bytes()));
        patterns
    })
}

/// A timed budget does not wait for the tables to be made.
pub(super) fn large(budget: &Budget) -> Option<&'static Patterns> {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| drop(std::thread::spawn(|| TABLES.get_or_init(|| load(CACHE.get())))));
    let patience = budget.within(PATIENCE_MILLIS);
    while TABLES.get().is_none() && !patience.is_spent() {
        std::thread::sleep(Duration::from_millis(1));
    }
    TABLES.get()
}
