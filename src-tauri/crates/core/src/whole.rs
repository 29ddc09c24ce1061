//! Writing a file where the player has chosen.

use std::fs::File;
use std::io;
use std::path::Path;

/// Writes beside `path`, and gives the file that name once it is whole, so that a failure costs no older file there.
pub fn write_whole<E>(
    path: &Path,
    write: impl FnOnce(&File) -> Result<(), E>,
    failed: impl Fn(io::Error) -> E,
) -> Result<(), E> {
    // Through a link, it is the file at the other end that is to be replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let older = path.metadata().ok();
    // A device or a pipe cannot be replaced, and is written to as it is.
    if older.as_ref().is_some_and(|older| !older.is_file()) {
        return write(&File::create(&path).map_err(&failed)?);
    }
    let folder = path.parent().unwrap_or(&path);
    // It is made as any new file is, where a temporary one could be read by its owner alone.
    let file =
        tempfile::Builder::new().prefix(".quintet-").make_in(folder, |path| File::create_new(path)).map_err(&failed)?;
    write(file.as_file())?;
    file.as_file().sync_all().map_err(&failed)?;
    if let Some(older) = older {
        // Some disks have no permissions to set.
        file.as_file().set_permissions(older.permissions()).ok();
    }
    file.persist(&path).map_err(|error| failed(error.error))?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_new_file_can_be_read_by_whoever_can_read_any_other() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, plain] = ["ours", "plain"].map(|name| folder.path().join(name));
        write_whole(&ours, |_| Ok(()), |error| error).unwrap();
        File::create(&plain).unwrap();
        assert_eq!(ours.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());
    }
}
