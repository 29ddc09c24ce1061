//! Against stand-ins that do what the Swift and Kotlin sources of the dialog and share plugins do.

use std::io::Write;

use tempfile::TempDir;

use super::*;

#[derive(Clone, Copy, PartialEq, Debug)]
enum System {
    Desktop,
    Android,
    Ios,
}

struct StandIn {
    system: System,
    cancels: bool,
    /// The names of the photos that the player picks. One that starts with "bad" cannot be loaded.
    photos: Vec<&'static str>,
    root: TempDir,
}

impl StandIn {
    fn new(system: System) -> Self {
        // The space must survive the way through a URL.
        let root = tempfile::Builder::new().prefix("an app").tempdir().unwrap();
        for folder in ["Documents", "Caches/WebKit", "tmp", "scratch", "chosen"] {
            fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        Self { system, cancels: false, photos: Vec::new(), root }
    }

    fn at(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn left_over(&self) -> Vec<PathBuf> {
        [files_in(&self.at("Documents")), files_in(&self.at("Caches"))].concat()
    }

    fn save(&self, bytes: &[u8]) -> io::Result<bool> {
        save(self, "", "backup.zip", |mut file| file.write_all(bytes), |error| error)
    }
}

fn as_url(path: &Path) -> FilePath {
    FilePath::Url(Url::from_file_path(path).unwrap())
}

impl Dialogs for StandIn {
    fn copy_folders(&self) -> Option<CopyFolders> {
        (self.system == System::Ios).then(|| CopyFolders { exports: self.at("Documents"), picked: self.at("Caches") })
    }

    fn ask_where(&self, _: &str, name: &str) -> Option<FilePath> {
        let (export, chosen) = (self.at("Documents").join(name), self.at("chosen").join(name));
        if self.system == System::Ios && !export.exists() {
            fs::write(&export, "").unwrap();
        }
        match self.system {
            _ if self.cancels => None,
            System::Desktop => Some(FilePath::Path(chosen)),
            System::Android => {
                fs::write(&chosen, "").unwrap();
                Some(FilePath::Url(format!("content://documents/{name}").parse().unwrap()))
            }
            System::Ios => {
                fs::copy(export, &chosen).unwrap();
                Some(as_url(&chosen))
            }
        }
    }

    fn create(&self, document: FilePath) -> io::Result<File> {
        match document.to_string().strip_prefix("content://documents/") {
            Some(name) => File::create(self.at("chosen").join(name)),
            None => Err(io::ErrorKind::PermissionDenied.into()),
        }
    }

    fn pick(&self, _: &str, _: Wanted) -> Option<Vec<FilePath>> {
        let folder = self.at(if self.system == System::Ios { "Caches" } else { "chosen" });
        let loadable = self.photos.iter().filter(|name| !name.starts_with("bad"));
        let files: Vec<PathBuf> = loadable.map(|name| folder.join(name)).collect();
        files.iter().for_each(|file| fs::write(file, "photo").unwrap());
        let succeeds = !files.is_empty() && files.len() == self.photos.len();
        succeeds.then(|| files.iter().map(|file| as_url(file)).collect())
    }

    fn shares_by_url(&self) -> bool {
        self.system != System::Desktop
    }

    fn share(&self, _: &str, place: String) -> Result<(), String> {
        let path = match self.system {
            System::Desktop => PathBuf::from(place),
            _ => Url::parse(&place).ok().and_then(|url| url.to_file_path().ok()).ok_or("Invalid file URL")?,
        };
        let copy = self.at("tmp").join(path.file_name().unwrap());
        if self.system != System::Ios || !copy.exists() {
            fs::copy(path, &copy).map_err(|error| error.to_string())?;
        }
        if self.cancels {
            return Err("[code] Share cancelled".into());
        }
        fs::copy(copy, self.at("chosen/sent")).map(drop).map_err(|error| error.to_string())
    }
}

const SYSTEMS: [System; 3] = [System::Desktop, System::Android, System::Ios];

#[test]
fn a_saved_file_is_whole_on_every_system_and_no_copy_stays() {
    for system in SYSTEMS {
        let dialogs = StandIn::new(system);
        for bytes in [&b"the first, which is longer"[..], b"the second"] {
            assert!(dialogs.save(bytes).unwrap());
            assert_eq!(fs::read(dialogs.at("chosen/backup.zip")).unwrap(), bytes, "{system:?}");
            assert!(dialogs.left_over().is_empty());
        }
    }
}

#[test]
fn a_cancelled_save_leaves_nothing_and_a_failed_write_exports_nothing() {
    for system in SYSTEMS {
        let dialogs = StandIn { cancels: true, ..StandIn::new(system) };
        assert!(!dialogs.save(b"bytes").unwrap());
        assert!(dialogs.left_over().is_empty() && files_in(&dialogs.at("chosen")).is_empty());
    }
    let dialogs = StandIn::new(System::Ios);
    assert!(save(&dialogs, "", "backup.zip", |_| Err(io::ErrorKind::StorageFull), |error| error.kind()).is_err());
    assert!(dialogs.left_over().is_empty() && files_in(&dialogs.at("chosen")).is_empty());
}

#[test]
fn the_share_sheet_gets_the_file_and_a_cancel_is_no_error() {
    for system in SYSTEMS {
        let mut dialogs = StandIn::new(system);
        for name in ["one.quintet", "two.quintet"] {
            assert!(share(&dialogs, "", &dialogs.at("scratch"), name, name.as_bytes()).unwrap());
            assert_eq!(fs::read(dialogs.at("chosen/sent")).unwrap(), name.as_bytes(), "{system:?}");
        }
        dialogs.cancels = true;
        assert!(!share(&dialogs, "", &dialogs.at("scratch"), "three.quintet", b"").unwrap());
    }
}

#[test]
fn picked_copies_have_their_true_names_survive_a_bad_photo_and_are_removed() {
    for (photos, is_incomplete) in [(vec!["a b.jpg", "西湖.heic"], false), (vec!["a b.jpg", "bad", "西湖.heic"], true)]
    {
        let dialogs = StandIn { photos, ..StandIn::new(System::Ios) };
        fs::write(dialogs.at("Caches/from an earlier pick.jpg"), "").unwrap();
        let picked = pick(&dialogs, "", Wanted::Photos);
        let names: Vec<_> = picked.files.iter().map(|file| file.as_path().unwrap().file_name().unwrap()).collect();
        assert_eq!(names, ["a b.jpg", "西湖.heic"]);
        assert_eq!(picked.is_incomplete, is_incomplete);
        drop(picked);
        assert!(dialogs.left_over().is_empty() && dialogs.at("Caches/WebKit").exists());
    }
    let cancelled = pick(&StandIn::new(System::Ios), "", Wanted::Photos);
    assert!(cancelled.files.is_empty() && !cancelled.is_incomplete);
}

#[test]
fn only_copies_are_ever_removed() {
    for system in SYSTEMS {
        let dialogs = StandIn { photos: vec!["own.jpg"], ..StandIn::new(system) };
        drop(pick(&dialogs, "", Wanted::Photos));
        fs::write(dialogs.at("Documents/backup.zip"), "").unwrap();
        sweep(&dialogs);
        let are_own = system != System::Ios;
        assert_eq!(
            (dialogs.at("chosen/own.jpg").exists(), dialogs.at("Documents/backup.zip").exists()),
            (are_own, are_own)
        );
    }
}
