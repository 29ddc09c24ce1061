//! Everything in one file: a ZIP of the database and the photos.

mod archive;
mod earlier;
mod reading;
mod writing;

use std::io::Read;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use earlier::EarlierData;
use reading::Backup;
pub(crate) use reading::is_a_backup;
pub use writing::not_saved;

use crate::app::Quintet;
use crate::error::{Fault, Gaps, Result};
use crate::folder::scratch_folder;
use crate::store::flush;

#[derive(Debug, Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Restore {
    /// Adds what the backup has to what is here.
    Merge,
    Replace,
}

/// What a restore has done.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Restored {
    /// The id of the earlier data that undoes it. None if nothing was new.
    pub undo: Option<String>,
    pub gaps: Gaps,
}

impl Quintet {
    /// Takes all that is sound in a backup, and keeps the present data as a way back.
    pub fn restore(&self, source: impl Read, how: Restore) -> Result<Restored> {
        self.require_writable()?;
        let staging = tempfile::tempdir_in(scratch_folder(&self.folder)?)?;
        let Backup { store: backup, photos, outside_sharp, is_data_damaged } = Backup::read(source, staging.path())?;
        if is_data_damaged && (matches!(how, Restore::Replace) || photos.is_empty() && backup.is_empty()?) {
            return Err(Fault::DamagedBackup.into());
        }

        // Photos are named by their content, so adding their files harms nothing.
        self.store.lock().hold_photos_of(&backup)?;
        let listed = backup.all_photos()?;
        let sharp_copies = backup.sharp_copies()?;
        for (id, path) in &photos {
            if sharp_copies.contains(id) {
                self.library.write_sharp(id, &std::fs::read(path)?)?;
            }
            // A panorama's sharp copy can be another photo's working copy.
            let may_have_lost_its_row = is_data_damaged && outside_sharp.contains(id) && !sharp_copies.contains(id);
            if may_have_lost_its_row || listed.iter().any(|(listed, _)| listed == id) {
                self.library.write(id, &std::fs::read(path)?)?;
            }
            std::fs::remove_file(path)?;
        }
        let is_lacking = |id: &String| !photos.contains_key(id) && self.library.read(id).is_err();
        let lacking = listed.into_iter().filter(|(id, _)| is_lacking(id)).map(|(_, name)| name).collect();

        let mut undo = None;
        self.seats.while_unloaded(|store| {
            let present = store.copy_to_file(&self.folder)?;
            let keep_present = || self.keep_as_earlier_data(present, how).map(|id| undo = id);
            match how {
                Restore::Merge => store.merge(&backup, keep_present),
                Restore::Replace => {
                    keep_present()?;
                    store.replace_with(backup)
                }
            }
        })?;
        if is_data_damaged {
            // It lists the photos whose rows were lost.
            self.library.sweep(|| None)?;
        }
        flush(&self.store)?;
        Ok(Restored { undo, gaps: Gaps { photos: lacking, is_data_damaged } })
    }

    /// Removes for good all that is under Recently deleted.
    pub fn empty_deleted(&self) -> Result<()> {
        self.require_writable()?;
        self.store.lock().empty_deleted()?;
        self.library.sweep(|| self.photos_of_earlier_data())
    }
}
