//! Data that released versions wrote. The fixtures are never edited.

use std::path::PathBuf;

use super::*;

fn fixtures(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../../tests/fixtures/version-{version}"))
}

pub(super) fn copy_data(version: u32, folder: &Path) {
    copy_folder(&fixtures(version).join("data"), folder);
}

pub(super) fn copy_folder(data: &Path, folder: &Path) {
    std::fs::create_dir_all(folder.join("photos")).unwrap();
    std::fs::copy(data.join(FILE_NAME), folder.join(FILE_NAME)).unwrap();
    for photo in data.join("photos").read_dir().unwrap().map(Result::unwrap) {
        std::fs::copy(photo.path(), folder.join("photos").join(photo.file_name())).unwrap();
    }
}

fn backup_of(version: u32) -> Vec<u8> {
    std::fs::read(fixtures(version).join("backup.zip")).unwrap()
}

/// The version 1 folder, changed as that version could have changed it, and then opened.
fn version_1_after(sql: &str) -> (TempDir, Quintet) {
    let folder = tempfile::tempdir().unwrap();
    copy_data(1, folder.path());
    database(folder.path()).execute_batch(sql).unwrap();
    let quintet = open(folder.path());
    assert_eq!(quintet.notice, None);
    (folder, quintet)
}

#[test]
fn a_version_1_folder_opens_whole_and_is_copied_first() {
    let (folder, quintet) = version_1_after("");
    let statuses = [Kind::Slide, Kind::Mines, Kind::Flying, Kind::Chroma].map(|kind| quintet.view(kind).status);
    assert_eq!(
        statuses.map(|status| (status.played, status.can_redo)),
        [(1, true), (1, false), (2, false), (2, false)]
    );
    assert_eq!(quintet.view(Kind::Slide).redo_wait_ms, None);
    assert_eq!(quintet.library.entries(None).unwrap()[0].name, "西湖");
    assert_eq!(quintet.store.lock().settings().unwrap()["theme"], "dark");
    quintet.seats.open_replay(Kind::Swap, quintet.standings(Kind::Swap)[0].recent[0].id).unwrap();
    quintet.undo(Kind::Swap);
    quintet.win_swap();
    assert_eq!(quintet.standings(Kind::Swap)[0].played, 1, "its game had been counted");

    let copy = Connection::open(folder.path().join("before-version-3.sqlite")).unwrap();
    let summary = "SELECT user_version, (SELECT count(*) FROM moves) FROM pragma_user_version";
    assert_eq!(copy.query_row(summary, [], |row| row.try_into()), Ok((1, 22)));
}

#[test]
fn each_versions_backup_merges_and_replaces_and_is_the_same_as_its_folder() {
    for version in [1, 2, 3] {
        let folder = tempfile::tempdir().unwrap();
        copy_data(version, folder.path());
        let quintet = open(folder.path());
        let contents = quintet.contents();
        for how in [Restore::Merge, Restore::Replace] {
            let (_there, other) = fresh();
            other.restore(&backup_of(version)[..], how).unwrap();
            assert_eq!(other.contents(), contents);
        }
        quintet.merge(&backup_of(version));
        assert_eq!((quintet.contents(), quintet.earlier_data().len()), (contents, 0));
    }
}

#[test]
fn version_1s_replaced_and_set_aside_games_reach_the_shelf() {
    let (_folder, quintet) = version_1_after(
        "INSERT INTO games (id) VALUES (6); INSERT INTO deals SELECT 6, deal FROM deals WHERE game = 5;
         UPDATE seats SET game = 6, previous = 5 WHERE kind = 'chroma';
         UPDATE moves SET move = '{' WHERE game = 3; DELETE FROM seats WHERE kind = 'mines';
         UPDATE seats SET slot = 'daily 20000' WHERE kind = 'swap'; UPDATE records SET slot = 'daily 20000';
         INSERT INTO records VALUES (2, 'flying', 'main', 'two players', 'won', 0, 0, 0, NULL, NULL, 1798211999)",
    );
    let shelf = quintet.store.lock().shelf().unwrap();
    let listed: Vec<_> = shelf.iter().map(|entry| (entry.kind, entry.damaged)).collect();
    assert_eq!(listed, [(Kind::Chroma, false), (Kind::Mines, true)]);
    assert_eq!(quintet.seats.undo_deal(Seat::main(Kind::Chroma)).unwrap().id, 5);
    assert_eq!(quintet.store.lock().daily_progress(0).unwrap().solved, [(20_000, Kind::Swap)]);
    assert!(quintet.seats.open(Seat { kind: Kind::Swap, slot: store::Slot::Daily(20_000) }).unwrap().is_some());
    let two_players = quintet.standings(Kind::Flying).remove(0);
    assert_eq!((&two_players.summary["black"], two_players.best_ms), (&json!(1), None));
}

#[test]
fn moves_that_a_version_1_restart_took_back_set_no_best_time() {
    let (_folder, quintet) = version_1_after("UPDATE games SET played = 0 WHERE id = 1");
    assert!(!quintet.view(Kind::Slide).status.assisted);
    assert!(quintet.seats.redo(quintet.game(Kind::Slide), None).unwrap().status.assisted);
}

#[test]
fn what_a_version_1_restore_replaced_is_a_way_back() {
    let folder = tempfile::tempdir().unwrap();
    copy_data(1, folder.path());
    std::fs::rename(folder.path().join(FILE_NAME), folder.path().join("before-restore-1.sqlite")).unwrap();
    drop(open(folder.path()));
    let quintet = open(folder.path());
    quintet.return_to_earlier_data("before-restore-1").unwrap();
    assert_eq!(quintet.contents(), version_1_after("").1.contents());
}

#[test]
fn a_version_2_folder_keeps_its_shelf_its_times_and_its_restart() {
    let folder = tempfile::tempdir().unwrap();
    copy_data(2, folder.path());
    let quintet = open(folder.path());
    assert!(quintet.view(Kind::Chroma).redo_wait_ms.is_some());
    assert_eq!(quintet.undo(Kind::Chroma).moves, 1);
    assert_eq!(quintet.standings(Kind::Mines)[0].unfinished, 1);
    let moves = quintet.shelved().into_iter().map(|id| quintet.resume(id).now.status.moves);
    assert_eq!(moves.collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_version_3_folder_keeps_its_album_and_its_favourite() {
    let folder = tempfile::tempdir().unwrap();
    copy_data(3, folder.path());
    let albums = open(folder.path()).store.lock().albums().unwrap();
    assert_eq!((albums[0].name.as_str(), albums[0].count, albums[0].favourites), ("Holiday", 1, 1));
}

#[test]
#[ignore = "writes the fixture of the newest version, which is done only until that version is released"]
fn write_fixture() {
    let target = fixtures(3);
    let folder = tempfile::tempdir().unwrap();
    let quintet = lived_in(folder.path());
    quintet.start_mines();
    quintet.play(Kind::Chroma, json!("begin"));
    quintet.play(Kind::Chroma, json!({"exchange": {"from": 6, "to": 7}}));
    quintet.restart(Kind::Chroma);
    let photo = quintet.library.entries(None).unwrap().remove(0).artwork.picture;
    quintet.library.name_album("holiday", "Holiday").unwrap();
    quintet.store.lock().move_photos(&[&photo], "holiday").unwrap();
    quintet.store.lock().set_favourite(&photo, true).unwrap();
    std::fs::create_dir_all(&target).unwrap();
    quintet.back_up_to(&target.join("backup.zip")).unwrap();
    drop(quintet);
    copy_folder(folder.path(), &target.join("data"));
}
