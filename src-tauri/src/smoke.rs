//! A smoke test that runs inside the app, in a data folder of its own. The steps are in `smoke.js`.
//!
//! The page leaves its verdict in a setting. One that stays blank leaves none, and so fails when the time is up.

use std::error::Error;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{io, thread};

use quintet_core::app::Quintet;
use tauri::{AppHandle, Manager, Runtime};
use tauri_plugin_fs::FilePath;

use crate::handover::{CopyFolders, Dialogs, SharedDialogs, Wanted};

/// An emulator without a GPU is slow.
const PATIENCE: Duration = Duration::from_secs(150);
const PASSED: &str = "passed";

pub(crate) fn folder<R: Runtime>(app: &AppHandle<R>) -> tauri::Result<PathBuf> {
    Ok(app.path().app_cache_dir()?.join("smoke"))
}

/// Starts to wait for the verdict, and gives dialogs that need no player.
pub(crate) fn begin<R: Runtime>(app: &AppHandle<R>) -> Result<SharedDialogs, Box<dyn Error>> {
    let folder = folder(app)?;
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder)?;
    let app = app.clone();
    thread::spawn(move || {
        let verdict = wait_for_verdict(&app).unwrap_or_else(|| "failed: the page gave no verdict".into());
        println!("Smoke test {verdict}");
        std::process::exit(i32::from(verdict != PASSED));
    });
    Ok(Box::new(OneFile(folder.join("backup.zip"))))
}

fn wait_for_verdict<R: Runtime>(app: &AppHandle<R>) -> Option<String> {
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        let settings = app.try_state::<Quintet>().and_then(|quintet| quintet.store.lock().settings().ok());
        if let Some(verdict) = settings.as_ref().and_then(|settings| settings.get("smokeVerdict")?.as_str()) {
            return Some(verdict.into());
        }
        thread::sleep(Duration::from_millis(200));
    }
    None
}

/// Answers every dialog with the same file.
struct OneFile(PathBuf);

impl Dialogs for OneFile {
    fn copy_folders(&self) -> Option<CopyFolders> {
        None
    }

    fn ask_where(&self, _: &str, _: &str) -> Option<FilePath> {
        Some(self.0.clone().into())
    }

    fn create(&self, _: FilePath) -> io::Result<File> {
        File::create(&self.0)
    }

    fn pick(&self, _: &str, _: Wanted) -> Option<Vec<FilePath>> {
        Some(vec![self.0.clone().into()])
    }

    fn shares_by_url(&self) -> bool {
        false
    }

    fn share(&self, _: &str, _: String) -> Result<(), String> {
        Err("the smoke test shares nothing".into())
    }
}
