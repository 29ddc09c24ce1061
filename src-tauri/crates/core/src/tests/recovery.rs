//! A bad sector, a flipped bit, and a database that has gone.

use std::fs;

use quintet_games::Chance;

use super::*;
use crate::error::{AppError, Fault};

const PAGE: usize = 4096;

/// The photos' names, how many games have been recorded, and how many on the shelf replay.
pub(super) fn census(quintet: &Quintet) -> (Vec<String>, u32, usize) {
    let recorded = Kind::ALL.iter().flat_map(|&kind| quintet.standings(kind)).map(|standing| standing.played).sum();
    let seated = quintet.store.lock().seated_game(Seat::main(Kind::Swap)).unwrap();
    let replays = |&id: &GameId| quintet.store.lock().read_game(id).is_ok_and(|game| game.load().is_ok());
    (quintet.photo_names(), recorded, quintet.shelved().into_iter().chain(seated).filter(replays).count())
}

/// Fills a folder whose snapshot lacks the last few games, as after a kill.
pub(super) fn with_play_since_the_snapshot(folder: &Path) -> (Vec<String>, u32, usize) {
    let play = |quintet: &Quintet, games| {
        for _ in 0..games {
            quintet.start_swap(0);
            quintet.win_swap();
            quintet.start_swap(6);
        }
    };
    let quintet = open(folder);
    import(&quintet, vec![("西湖", photo(7)), ("Grandma", photo(99))]);
    play(&quintet, 40);
    drop(quintet);
    let snapshot = fs::read(folder.join("snapshot.sqlite")).unwrap();
    let quintet = open(folder);
    play(&quintet, 2);
    let found = census(&quintet);
    drop(quintet);
    fs::write(folder.join("snapshot.sqlite"), snapshot).unwrap();
    found
}

pub(super) fn copy_with(folder: &Path, damage: impl FnOnce(&mut Vec<u8>)) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    released::copy_folder(folder, copy.path());
    fs::copy(folder.join("snapshot.sqlite"), copy.path().join("snapshot.sqlite")).unwrap();
    let mut bytes = fs::read(folder.join(FILE_NAME)).unwrap();
    damage(&mut bytes);
    fs::write(copy.path().join(FILE_NAME), bytes).unwrap();
    copy
}

#[test]
fn no_page_is_worth_a_photos_name_or_a_twentieth_of_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let (names, recorded, unfinished) = with_play_since_the_snapshot(folder.path());
    let pages = fs::read(folder.path().join(FILE_NAME)).unwrap().len() / PAGE;
    let mut whole = 0;
    for page in 0..pages {
        let damaged = copy_with(folder.path(), |bytes| bytes[page * PAGE..][..PAGE].fill(0));
        let quintet = open(damaged.path());
        let found = census(&quintet);
        assert!(
            matches!(quintet.notice, None | Some(AppError::Fault(Fault::Recovered { .. }))),
            "page {page}: {:?}",
            quintet.notice
        );
        assert_eq!(found.0, names, "page {page}");
        assert!((recorded * 95..=recorded * 100).contains(&(found.1 * 100)), "page {page}: {found:?}");
        assert!((unfinished * 95..=unfinished * 105).contains(&(found.2 * 100)), "page {page}: {found:?}");
        whole += usize::from((found.1, found.2) == (recorded, unfinished));
    }
    println!("{whole} of {pages} pages cost nothing");
    assert!(whole > pages / 2, "what the snapshot lacks must come from the damaged file");
}

#[test]
fn a_database_that_is_missing_or_empty_comes_back_from_its_snapshot() {
    let folder = tempfile::tempdir().unwrap();
    let before = census(&lived_in(folder.path()));
    for lose in [|path: &Path| fs::remove_file(path), |path: &Path| fs::write(path, "")] {
        lose(&folder.path().join(FILE_NAME)).unwrap();
        let quintet = open(folder.path());
        assert!(matches!(quintet.notice, Some(AppError::Fault(Fault::Recovered { snapshot_at: Some(_), .. }))));
        assert_eq!(
            (census(&quintet), &quintet.store.lock().settings().unwrap()["theme"]),
            (before.clone(), &json!("dark"))
        );
    }
}

#[test]
fn the_first_snapshot_comes_unasked_and_a_quit_leaves_all_in_the_database_itself() {
    let ((folder, quintet), (_there, other)) = (fresh(), fresh());
    quintet.start_swap(3);
    until("a snapshot", || folder.path().join("snapshot.sqlite").exists());
    quintet.close();
    other.merge(&fs::read(folder.path().join(FILE_NAME)).unwrap());
    assert_eq!(other.view(Kind::Swap).status.moves, 3);
}

#[test]
fn no_photo_is_removed_on_doubt() {
    let (folder, quintet) = fresh();
    quintet.start_swap(1);
    let older = quintet.backup();
    import(&quintet, vec![("newer", photo(1))]);
    quintet.replace(&older);
    drop(quintet);
    fs::write(folder.path().join("before-restore-1.sqlite"), [7; 5000]).unwrap();
    open(folder.path()).empty_deleted().unwrap();
    assert_eq!(photo_files(folder.path()), 1);

    for name in [FILE_NAME, "snapshot.sqlite", "snapshot-older.sqlite"] {
        fs::write(folder.path().join(name), [7; 5000]).unwrap();
    }
    open(folder.path()).merge(&older);
    assert_eq!(open(folder.path()).photo_names().len(), 1);
}

#[test]
fn a_backup_that_is_reported_as_saved_restores_whatever_bit_has_flipped() {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(1));
    with_play_since_the_snapshot(folder.path());
    let mut saved = 0;
    for trial in 0..200 {
        let damaged = copy_with(folder.path(), |bytes| {
            let at = chance.below(bytes.len());
            bytes[at] ^= 1 << chance.below(8);
        });
        let mut backup = Vec::new();
        if open(damaged.path()).back_up(&mut backup, false).is_ok() {
            saved += 1;
            let restored = fresh().1.restore(&backup[..], Restore::Replace);
            assert_eq!(restored.map(|restored| restored.gaps), Ok(Default::default()), "trial {trial}");
        }
    }
    println!("{saved} of 200 were saved");
    assert!(saved > 180);
}
