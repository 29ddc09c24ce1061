//! Damaged, newer and busy data folders.

use super::*;
use crate::error::{AppError, Fault};

#[test]
fn a_damaged_game_is_listed_on_the_shelf_and_the_others_go_on() {
    let folder = tempfile::tempdir().unwrap();
    drop(lived_in(folder.path()));
    let db = database(folder.path());
    db.execute("UPDATE moves SET move = 'nonsense' WHERE move LIKE '%open%'", []).unwrap();
    let (quintet, seat) = (open(folder.path()), Seat::main(Kind::Mines));
    assert_eq!(quintet.seats.open(seat).err(), Some(Fault::DamagedGame.into()));
    assert!(quintet.seats.open(seat).unwrap().is_none());
    assert!(quintet.seats.open(Seat::main(Kind::Swap)).unwrap().is_some());
    (0..3).for_each(|_| drop(quintet.deal(Kind::Mines, Value::Null)));
    assert_eq!(db.query_row("SELECT count(*) FROM moves WHERE move = 'nonsense'", [], |row| row.get(0)), Ok(1));

    let entry = quintet.store.lock().shelf().unwrap().remove(0);
    assert_eq!((entry.kind, entry.damaged), (Kind::Mines, true));
    assert_eq!(quintet.seats.resume(entry.id).err(), Some(Fault::DamagedGame.into()));
}

#[test]
fn a_shelved_game_that_turns_out_damaged_unseats_no_other() {
    let (folder, quintet) = fresh();
    let (damaged, seated) = (quintet.start_swap(1), quintet.start_swap(2));
    database(folder.path()).execute("UPDATE moves SET move = '{' WHERE game = ?", [damaged]).unwrap();
    assert_eq!(quintet.seats.resume(damaged).err(), Some(Fault::DamagedGame.into()));
    assert_eq!(quintet.seats.open(Seat::main(Kind::Swap)).unwrap().unwrap().id, seated);
    assert!(quintet.store.lock().shelf().unwrap()[0].damaged);
}

#[test]
fn one_damaged_row_hides_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let quintet = lived_in(folder.path());
    import(&quintet, vec![("whole.jpg", photo(99))]);
    quintet.deal(Kind::Swap, json!({"width": 2}));
    quintet.win_swap();
    let damage = "UPDATE photos SET width = -1 WHERE name = '西湖'; UPDATE records SET elapsed_ms = -1 WHERE id = 1";
    database(folder.path()).execute_batch(damage).unwrap();
    let photos = quintet.store.lock().photos().unwrap();
    assert_eq!(photos.into_iter().map(|photo| photo.name).collect::<Vec<_>>(), ["whole"]);
    assert_eq!(quintet.standings(Kind::Swap)[0].recent[0].id, 2);
}

#[test]
fn a_damaged_database_is_set_aside_and_a_newer_one_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    std::fs::write(&path, [7; 5000]).unwrap();
    assert!(matches!(
        lived_in(folder.path()).notice,
        Some(AppError::Fault(Fault::Recovered { snapshot_at: None, .. }))
    ));
    assert_eq!(std::fs::read(folder.path().join("damaged-1.sqlite")).unwrap(), [7; 5000]);

    database(folder.path()).pragma_update(None, "user_version", 99).unwrap();
    let (newer, quintet) = (std::fs::read(&path).unwrap(), open(folder.path()));
    assert_eq!(quintet.notice, Some(Fault::NewerData.into()));
    quintet.start_swap(0);
    quintet.win_swap();
    drop(quintet);
    assert!(std::fs::read(&path).unwrap() == newer);
}

#[test]
fn a_second_app_on_one_folder_says_so_and_writes_nothing() {
    let (folder, first) = fresh();
    first.start_swap(2);
    let second = open(folder.path());
    assert_eq!(second.notice, Some(Fault::AlreadyOpen.into()));
    second.win_swap();
    assert_eq!(second.restore(&first.backup()[..], Restore::Merge), Err(Fault::AlreadyOpen.into()));
    assert_eq!(import(&second, vec![("a", photo(1))]).failures[0].error, Fault::AlreadyOpen.into());
    first.play(Kind::Swap, json!({"from": 2, "to": 3}));
    drop((first, second));

    let again = open(folder.path());
    assert_eq!((again.view(Kind::Swap).status.moves, again.standings(Kind::Swap).len(), &again.notice), (3, 0, &None));
}

#[test]
fn a_game_keeps_the_moves_before_one_that_is_damaged() {
    for damage in ["UPDATE moves SET move = '{' WHERE number = 40", "DELETE FROM moves WHERE number = 40"] {
        let (folder, quintet) = fresh();
        quintet.start_swap(42);
        drop(quintet);
        database(folder.path()).execute(damage, []).unwrap();
        for lost_moves in [3, 0] {
            let game = open(folder.path()).seats.open(Seat::main(Kind::Swap)).unwrap().unwrap();
            assert_eq!((game.now.status.moves, game.lost_moves), (39, lost_moves));
        }
    }
}
