//! Every error that a command can return. Each has a `code`, which the UI words from its catalogue.

use std::io::ErrorKind;

use quintet_games::Refusal;
use quintet_pictures::PictureError;
use serde::Serialize;
use ts_rs::TS;

pub type Result<T> = std::result::Result<T, AppError>;

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(untagged)]
pub enum AppError {
    #[error(transparent)]
    Refusal(#[from] Refusal),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Fault(#[from] Fault),
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Fault {
    #[error("no game has been opened")]
    NoGame,
    #[error("another game has taken the seat")]
    ReplacedGame,
    #[error("the game is not on the shelf")]
    NotOnShelf,
    #[error("the picture is missing")]
    MissingPicture,
    #[error("a name needs 1 to {max} characters")]
    NameLength { max: u32 },
    #[error("a saved game is damaged")]
    DamagedGame,
    #[error("the database is damaged")]
    DamagedData,
    /// The snapshot's time is in seconds of Unix time. What changed in the `torn` parts since then may be lost.
    #[error("the database was damaged, and has been mended")]
    Recovered { snapshot_at: Option<f64>, torn: Vec<DataPart> },
    #[error("the data is from a newer version")]
    NewerData,
    #[error("Quintet is already open on this data folder")]
    AlreadyOpen,
    #[error("there is no such earlier data")]
    NoEarlierData,
    #[error("nothing is being saved: {detail}")]
    NotSaving { detail: String },
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the backup's database is damaged")]
    DamagedBackup,
    #[error("the backup is from a newer version")]
    NewerBackup,
    #[error("the backup could not be saved: {detail}")]
    BackupNotSaved { detail: String },
    #[error("the backup would lack something")]
    BackupIncomplete(Gaps),
    #[error("the file is not a puzzle")]
    NotAPuzzle,
    #[error("the puzzle is damaged: {detail}")]
    DamagedPuzzle { detail: String },
    #[error("the puzzle is from a newer version")]
    NewerPuzzle,
    #[error("a puzzle has at most {megabytes} MB")]
    PuzzleTooLarge { megabytes: u32 },
    #[error("a message has at most {max} characters")]
    MessageTooLong { max: u32 },
    #[error("a game that is sent has at most {max} moves")]
    TooManyMoves { max: u32 },
    #[error("the game has no result that can be sent")]
    NoResultToSend,
    #[error("the file could not be shared: {detail}")]
    NotShared { detail: String },
    #[error("the file could not be saved: {detail}")]
    FileNotSaved { detail: String },
    #[error("the folder has no pictures")]
    EmptyFolder,
    #[error("the folder has over {max} files")]
    FolderTooLarge { max: u32 },
    #[error("the disk is full")]
    DiskFull,
    #[error("the data folder is read-only")]
    ReadOnly,
    #[error("the data folder cannot be used: {detail}")]
    Storage { detail: String },
    #[error("internal error: {detail}")]
    Internal { detail: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DataPart {
    Games,
    Records,
    Photos,
    Settings,
}

/// What a backup lacks.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Gaps {
    /// The names of the photos that could not be read.
    pub photos: Vec<String>,
    /// Some games or records may be missing.
    pub is_data_damaged: bool,
}

impl From<std::io::Error> for AppError {
    fn from(error: std::io::Error) -> Self {
        Self::Fault(match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Fault::DiskFull,
            ErrorKind::ReadOnlyFilesystem | ErrorKind::PermissionDenied => Fault::ReadOnly,
            _ => Fault::Storage { detail: error.to_string() },
        })
    }
}

impl From<rusqlite::Error> for AppError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Fault(match error.sqlite_error_code() {
            Some(rusqlite::ErrorCode::DiskFull) => Fault::DiskFull,
            Some(rusqlite::ErrorCode::ReadOnly) => Fault::ReadOnly,
            Some(rusqlite::ErrorCode::DatabaseCorrupt | rusqlite::ErrorCode::NotADatabase) => Fault::DamagedData,
            _ => Fault::Storage { detail: error.to_string() },
        })
    }
}

impl From<rusqlite_migration::Error> for AppError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Fault::Storage { detail: other.to_string() }.into(),
        }
    }
}
