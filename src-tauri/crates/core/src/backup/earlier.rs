//! The way back from a restore: the database as it was before, kept in the data folder.
//!
//! What a replacement took away exists nowhere else, so each such copy stays until the player discards it. A merge takes
//! nothing away, so only the copy from before the last one is kept. The copies' photos stay in the library's folder.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::Serialize;
use tempfile::TempPath;
use ts_rs::TS;

use super::{Restore, Restored};
use crate::app::Quintet;
use crate::error::{Fault, Result};
use crate::folder::free_path;
use crate::store::Store;

const BEFORE_MERGE: &str = "before-merge";
const BEFORE_REPLACE: &str = "before-restore";

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct EarlierData {
    pub id: String,
    /// In seconds of Unix time.
    saved_at: f64,
    cause: Restore,
    #[serde(skip)]
    path: PathBuf,
}

impl EarlierData {
    fn at(path: &Path) -> Option<Self> {
        let id = path.file_name()?.to_str()?.strip_suffix(".sqlite")?;
        let cause = match id {
            BEFORE_MERGE => Restore::Merge,
            _ if id.starts_with(BEFORE_REPLACE) => Restore::Replace,
            _ => return None,
        };
        let saved_at = path.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Self { id: id.into(), saved_at: saved_at.as_secs_f64(), cause, path: path.into() })
    }
}

impl Quintet {
    /// Newest first.
    pub fn earlier_data(&self) -> Vec<EarlierData> {
        let files = self.folder.read_dir().into_iter().flatten().flatten();
        let mut found: Vec<EarlierData> = files.filter_map(|file| EarlierData::at(&file.path())).collect();
        found.sort_by(|one, other| other.saved_at.total_cmp(&one.saved_at));
        found
    }

    /// Going back is a replacement like any other, so it too can be taken back.
    pub fn return_to_earlier_data(&self, id: &str) -> Result<Restored> {
        let earlier = File::open(self.path_of_earlier_data(id)?)?;
        self.restore(earlier, Restore::Replace)
    }

    pub fn discard_earlier_data(&self, id: &str) -> Result<()> {
        self.require_writable()?;
        Ok(std::fs::remove_file(self.path_of_earlier_data(id)?)?)
    }

    /// The photos whose files must stay, so that going back finds them. None if some earlier data cannot be read.
    pub(crate) fn photos_of_earlier_data(&self) -> Option<HashSet<String>> {
        let mut wanted = HashSet::new();
        for earlier in self.earlier_data() {
            wanted.extend(Store::photos_wanted_by(&earlier.path).ok()?);
        }
        Some(wanted)
    }

    /// Gives its id.
    pub(super) fn keep_as_earlier_data(&self, copy: TempPath, cause: Restore) -> Result<Option<String>> {
        let path = match cause {
            Restore::Merge => self.folder.join(format!("{BEFORE_MERGE}.sqlite")),
            Restore::Replace => free_path(&self.folder, BEFORE_REPLACE),
        };
        File::options().append(true).open(&copy)?.sync_all()?;
        copy.persist(&path).map_err(std::io::Error::from)?;
        Ok(EarlierData::at(&path).map(|earlier| earlier.id))
    }

    /// The id comes from the UI, so it is looked up and never made into a path.
    fn path_of_earlier_data(&self, id: &str) -> Result<PathBuf> {
        let found = self.earlier_data().into_iter().find(|earlier| earlier.id == id);
        Ok(found.ok_or(Fault::NoEarlierData)?.path)
    }
}
