//! Everything in one file: a ZIP of the database and the photos.

mod earlier;
mod reading;
mod writing;

use std::io::Read;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use earlier::EarlierData;
use reading::Backup;
pub use writing::not_saved;

use crate::app::Quintet;
use crate::error::Result;
use crate::folder::scratch_folder;

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Restore {
    /// Adds what the backup has to what is here.
    Merge,
    Replace,
}

impl Quintet {
    /// Checks all of the backup before it changes anything, and keeps the present data as a way back.
    pub fn restore(&self, source: impl Read, how: Restore) -> Result<()> {
        self.require_writable()?;
        let staging = tempfile::tempdir_in(scratch_folder(&self.folder)?)?;
        let Backup { store: backup, mut photos } = Backup::read(source, staging.path())?;

        // Photos are named by their content, so adding their files harms nothing. If the database then does not take
        // them in, they are swept away as deleted ones.
        self.store.lock().hold_photos_of(&backup)?;
        photos.for_each(|id, jpeg| self.library.write(id, jpeg))?;

        self.seats.while_unloaded(|store| {
            let present = store.copy_to_file(&self.folder)?;
            let keep_present = || self.keep_as_earlier_data(present, how);
            match how {
                Restore::Merge => store.merge(&backup, keep_present),
                Restore::Replace => {
                    keep_present()?;
                    store.replace_with(backup)
                }
            }
        })
    }
}
