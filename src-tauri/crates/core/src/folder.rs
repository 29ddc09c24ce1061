//! The data folder: who may write to it, and where unfinished files go.

use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The part of the data folder for unfinished files. Android has no other place for them.
const SCRATCH: &str = "quintet-scratch";
/// How long a launch waits for a copy of the app that is just closing.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn scratch_folder(folder: &Path) -> io::Result<PathBuf> {
    let scratch = folder.join(SCRATCH);
    std::fs::create_dir_all(&scratch)?;
    Ok(scratch)
}

pub fn empty_scratch_folder(folder: &Path) -> io::Result<()> {
    std::fs::remove_dir_all(folder.join(SCRATCH))
}

/// Waits until the names in a folder are on the disk. Windows has no such call, and needs none.
pub fn flush_names(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}

/// The first of `NAME-1.sqlite`, `NAME-2.sqlite` and so on that is not taken.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1..).map(|number: u32| folder.join(format!("{name}-{number}.sqlite")));
    paths.find(|path| !path.exists()).expect("there are more numbers than files")
}

/// The right to write to a data folder. The system takes it back when the process ends, however it ends.
pub struct FolderLock(Option<File>);

impl FolderLock {
    /// None if another copy of the app has the folder.
    pub fn take(folder: &Path) -> Option<Self> {
        // Where no lock can be had, as in a read-only folder, opening the store finds out what is wrong.
        let Ok(file) = open_lock_file(folder) else { return Some(Self(None)) };
        let deadline = Instant::now() + PATIENCE;
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if Instant::now() > deadline {
                return None;
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Some(Self(Some(file)))
    }
}

fn open_lock_file(folder: &Path) -> io::Result<File> {
    std::fs::create_dir_all(folder)?;
    // It is not truncated, which Windows refuses for a file that is locked.
    File::options().write(true).create(true).truncate(false).open(folder.join("quintet.lock"))
}

impl Drop for FolderLock {
    /// Closing the file is not enough while a child process that is being started still shares it.
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            file.unlock().ok();
        }
    }
}
