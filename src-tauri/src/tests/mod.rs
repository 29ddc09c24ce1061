//! The services together, on a real data folder.

mod soak;

use std::io::{Cursor, Read};
use std::path::Path;

use quintet_games::Kind;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::app::Quintet;
use crate::error::{AppError, Fault};
use crate::library::tests::{import, photo};
use crate::store::{FILE_NAME, Seat};

fn open(folder: &Path) -> Quintet {
    Quintet::open(folder, 1).unwrap()
}

fn win_swap(quintet: &Quintet) {
    let seat = Seat::main(Kind::Swap);
    loop {
        let tiles: Vec<usize> =
            serde_json::from_value(quintet.games.view(seat, None).unwrap().view["tiles"].clone()).unwrap();
        let Some(from) = (0..tiles.len()).find(|&cell| tiles[cell] != cell) else { return };
        quintet.games.play(seat, &json!({"from": from, "to": tiles[from]}), None).unwrap();
    }
}

/// A photo, a setting, a record, and every game in progress.
fn lived_in(folder: &Path) -> Quintet {
    let quintet = open(folder);
    let id = &import(&quintet, vec![("西湖.jpg", photo(7))]).added[0];
    quintet.store.lock().set_setting("theme", &json!("dark")).unwrap();
    for &kind in Kind::ALL {
        quintet
            .games
            .deal(Seat::main(kind), &json!({"picture": {"chosen": id}}), quintet.library.artworks().unwrap())
            .unwrap();
    }
    win_swap(&quintet);
    quintet.games.play(Seat::main(Kind::Mines), &json!({"open": 55}), None).unwrap();
    quintet
}

fn contents(quintet: &Quintet) -> Value {
    let game = |&kind: &Kind| {
        quintet.games.open(Seat::main(kind)).unwrap().map(|game| (game.setup, game.now.view, game.now.status.played))
    };
    let (games, entries) = (Kind::ALL.iter().map(game).collect::<Vec<_>>(), quintet.library.entries().unwrap());
    let pixels = quintet.library.read(&entries[0].artwork.picture).unwrap().len();
    let store = quintet.store.lock();
    json!([games, entries, pixels, store.settings().unwrap(), store.standings(Kind::Swap).unwrap()])
}

fn backup_of(quintet: &Quintet) -> Vec<u8> {
    let mut bytes = Vec::new();
    quintet.back_up().unwrap().read_to_end(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_backup_restores_everything_and_keeps_what_it_replaces() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (original, other) = (lived_in(here.path()), open(there.path()));
    other.games.deal(Seat::main(Kind::Mines), &Value::Null, Vec::new()).unwrap();
    other.restore(Cursor::new(backup_of(&original))).unwrap();
    assert_eq!(contents(&other), contents(&original));
    drop(other);
    assert_eq!(contents(&open(there.path())), contents(&original));
    assert!(there.path().join("before-restore-1.sqlite").exists());
}

#[test]
fn a_damaged_backup_changes_nothing() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (original, other) = (lived_in(here.path()), open(there.path()));
    let (backup, before) = (backup_of(&original), contents(&other));
    assert_eq!(other.restore(&b"Dear diary"[..]), Err(Fault::NotABackup.into()));
    let flipped = |at: usize| [&backup[..at], &[!backup[at]], &backup[at + 1..]].concat();
    for damaged in [backup[..backup.len() / 2].to_vec(), flipped(5000), flipped(backup.len() - 600)] {
        assert!(matches!(other.restore(&damaged[..]), Err(AppError::Fault(Fault::DamagedBackup { .. }))));
    }
    assert_eq!(contents(&other), before);
    assert!(!there.path().join("photos").exists());
}

#[test]
fn an_attempt_is_recorded_once_and_help_keeps_it_apart() {
    let folder = tempfile::tempdir().unwrap();
    let (quintet, seat) = (lived_in(folder.path()), Seat::main(Kind::Swap));
    quintet.games.retrace(seat, None, |table| table.undo()).unwrap();
    win_swap(&quintet);
    quintet.games.retrace(seat, None, |table| table.restart()).unwrap();
    quintet.games.hint(seat, &Value::Null, None).unwrap();
    win_swap(&quintet);
    let standings = quintet.store.lock().standings(Kind::Swap).unwrap();
    let summary: Vec<_> =
        standings.iter().map(|group| (group.assisted, group.played, group.won, group.best_ms.is_some())).collect();
    assert_eq!(summary, [(false, 1, 1, true), (true, 1, 1, false)]);
}

#[test]
fn a_mines_board_that_comes_back_by_its_code_is_assisted() {
    let folder = tempfile::tempdir().unwrap();
    let (quintet, seat) = (lived_in(folder.path()), Seat::main(Kind::Mines));
    quintet.games.deal_code(&quintet.games.code(seat).unwrap()).unwrap();
    assert!(quintet.games.view(seat, None).unwrap().status.assisted);
}

#[test]
fn one_damaged_game_is_set_aside_and_the_others_go_on() {
    let folder = tempfile::tempdir().unwrap();
    drop(lived_in(folder.path()));
    let db = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    db.execute("UPDATE moves SET move = 'nonsense' WHERE move LIKE '%open%'", []).unwrap();
    let (quintet, seat) = (open(folder.path()), Seat::main(Kind::Mines));
    assert_eq!(quintet.games.open(seat).err(), Some(Fault::DamagedGame.into()));
    assert!(
        quintet.games.open(seat).unwrap().is_none() && quintet.games.open(Seat::main(Kind::Swap)).unwrap().is_some()
    );
    (0..3).for_each(|_| drop(quintet.games.deal(seat, &Value::Null, Vec::new()).unwrap()));
    assert_eq!(db.query_row("SELECT count(*) FROM moves WHERE move = 'nonsense'", [], |row| row.get(0)), Ok(1));
}

#[test]
fn one_damaged_row_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let quintet = lived_in(folder.path());
    import(&quintet, vec![("whole.jpg", photo(99))]);
    quintet.games.deal(Seat::main(Kind::Swap), &json!({"width": 2}), Vec::new()).unwrap();
    win_swap(&quintet);
    let damage = "UPDATE photos SET width = -1 WHERE rowid = 1; UPDATE records SET elapsed_ms = -1 WHERE id = 1";
    Connection::open(folder.path().join(FILE_NAME)).unwrap().execute_batch(damage).unwrap();
    let store = quintet.store.lock();
    assert_eq!(store.photos().unwrap().into_iter().map(|photo| photo.name).collect::<Vec<_>>(), ["whole"]);
    assert_eq!(store.standings(Kind::Swap).unwrap()[0].recent[0].id, 2);
}

#[test]
fn a_damaged_database_is_set_aside_and_a_newer_one_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    std::fs::write(&path, [7; 5000]).unwrap();
    assert_eq!(lived_in(folder.path()).notice, Some(Fault::DamagedData.into()));
    assert_eq!(std::fs::read(folder.path().join("damaged-1.sqlite")).unwrap(), [7; 5000]);

    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let (newer, quintet) = (std::fs::read(&path).unwrap(), open(folder.path()));
    assert_eq!(quintet.notice, Some(Fault::NewerData.into()));
    quintet.games.deal(Seat::main(Kind::Swap), &Value::Null, Vec::new()).unwrap();
    win_swap(&quintet);
    drop(quintet);
    assert!(std::fs::read(&path).unwrap() == newer);
}

/// The fixtures were written by version 1 and are never edited.
#[test]
fn a_version_1_folder_and_backup_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/version-1");
    let (copied, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::create_dir(copied.path().join("photos")).unwrap();
    let photo = fixtures.join("data/photos").read_dir().unwrap().next().unwrap().unwrap().file_name();
    for file in [Path::new(FILE_NAME), &Path::new("photos").join(photo)] {
        std::fs::copy(fixtures.join("data").join(file), copied.path().join(file)).unwrap();
    }
    open(restored.path()).restore(std::fs::File::open(fixtures.join("backup.zip")).unwrap()).unwrap();
    assert_eq!(contents(&open(copied.path())), contents(&open(restored.path())));

    let quintet = open(copied.path());
    let statuses = [Kind::Slide, Kind::Mines, Kind::Flying, Kind::Chroma]
        .map(|kind| quintet.games.view(Seat::main(kind), None).unwrap().status);
    assert_eq!(
        statuses.map(|status| (status.played, status.can_redo)),
        [(1, true), (1, false), (2, false), (2, false)]
    );
    assert_eq!((&quintet.notice, quintet.library.entries().unwrap()[0].name.as_str()), (&None, "西湖"));
    assert_eq!(quintet.store.lock().settings().unwrap()["theme"], "dark");
    let record = quintet.store.lock().standings(Kind::Swap).unwrap()[0].recent[0].id;
    quintet.games.open_replay(Kind::Swap, record).unwrap();
}
