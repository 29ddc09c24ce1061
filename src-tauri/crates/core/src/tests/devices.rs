//! Several devices that merge each other's backups.

use std::collections::{BTreeSet, HashMap};

use quintet_games::{Chance, Outcome};

use super::records::counts;
use super::*;
use crate::store::Slot;

fn exchange(one: &Quintet, other: &Quintet) {
    one.merge(&other.backup());
    other.merge(&one.backup());
}

#[test]
fn a_game_that_is_played_in_turns_stays_one_even_if_each_turn_begins_with_an_undo() {
    let devices = [fresh(), fresh()];
    devices[0].1.start_swap(2);
    for turn in 1..9 {
        let device = &devices[turn % 2].1;
        device.merge(&devices[1 - turn % 2].1.backup());
        device.undo(Kind::Swap);
        (0..3).for_each(|_| drop(device.play(Kind::Swap, json!({"from": 0, "to": turn + 1}))));
        assert_eq!((device.view(Kind::Swap).status.moves as usize, device.shelved().len()), (2 + 2 * turn, 0));
    }
}

#[test]
fn of_two_copies_that_were_both_played_on_the_further_has_the_seat() {
    let ((_here, phone), (_there, computer)) = (fresh(), fresh());
    phone.start_swap(2);
    computer.merge(&phone.backup());
    phone.play(Kind::Swap, json!({"from": 2, "to": 3}));
    (0..2).for_each(|_| drop(computer.play(Kind::Swap, json!({"from": 4, "to": 5}))));
    exchange(&phone, &computer);
    for device in [phone, computer] {
        assert_eq!((device.view(Kind::Swap).status.moves, device.shelved().len()), (4, 1));
    }
}

#[test]
fn the_other_devices_game_in_progress_is_not_abandoned_and_its_settings_stay_there() {
    let ((_here, phone), there) = (fresh(), tempfile::tempdir().unwrap());
    let computer = Quintet::open(there.path(), 2).unwrap();
    computer.store.lock().set_setting("language", &json!("de")).unwrap();
    phone.start_mines();
    phone.win_mines();
    phone.start_mines();
    computer.start_mines();
    exchange(&phone, &computer);
    assert_eq!((counts(&phone, Kind::Mines), phone.standings(Kind::Mines)[0].streak), (vec![(false, 1, 1, 0)], 1));
    assert!(phone.store.lock().settings().unwrap().is_empty());
}

#[test]
fn two_endings_of_one_game_or_one_daily_count_once_and_alike() {
    let ((_here, phone), (_there, computer)) = (fresh(), fresh());
    phone.start_mines();
    computer.merge(&phone.backup());
    phone.play(Kind::Mines, json!({"open": phone.mines()[0]}));
    computer.store.lock().set_clock_ahead(DAY_MS);
    computer.win_mines();
    let daily = Seat { kind: Kind::Swap, slot: Slot::Daily(20_000) };
    for device in [&phone, &computer] {
        let mut view = device.seats.deal(daily, &Order::default()).unwrap().now.view;
        while let Some(action) = homing_move(&view) {
            view = device.seats.play(device.game_on(daily), &action, None).unwrap().view;
        }
    }
    exchange(&computer, &phone);
    for device in [phone, computer] {
        assert_eq!(
            [counts(&device, Kind::Mines), counts(&device, Kind::Swap)],
            [[(false, 1, 0, 0)], [(false, 1, 1, 0)]]
        );
    }
}

#[test]
fn what_an_old_backup_holds_and_was_deleted_since_lands_under_recently_deleted() {
    let (_folder, quintet) = fresh();
    let (picture, game) = (import(&quintet, vec![("a", photo(1))]).added.remove(0), quintet.start_swap(3));
    quintet.start_swap(0);
    let older = quintet.backup();
    quintet.store.lock().set_photos_deleted(&[&picture], true).unwrap();
    quintet.store.lock().set_games_deleted(&[game], true).unwrap();
    quintet.empty_deleted().unwrap();
    quintet.merge(&older);
    assert!(quintet.photo_names().is_empty() && quintet.shelved().is_empty() && quintet.library.read(&picture).is_ok());
    assert_eq!(
        (quintet.library.deleted_entries().unwrap().len(), quintet.store.lock().deleted_games().unwrap().len()),
        (1, 1)
    );
}

/// A game of Swap as the player could tell it from any other: its deal and its moves.
type Work = (String, Vec<String>);

/// The unfinished games that have moves, and the deleted ones.
fn work_on(device: &Quintet) -> [Vec<Work>; 2] {
    let store = device.store.lock();
    let ids = |entries: Vec<store::ShelfEntry>| entries.into_iter().map(|entry| entry.id).collect::<Vec<_>>();
    let live =
        [ids(store.shelf().unwrap()), Vec::from_iter(store.seated_game(Seat::main(Kind::Swap)).unwrap())].concat();
    [live, ids(store.deleted_games().unwrap())].map(|ids| {
        let tables = ids.into_iter().map(|id| store.read_game(id).unwrap().load().unwrap());
        let mut found: Vec<Work> =
            tables.filter(|table| table.status().outcome.is_none()).map(|table| work_of(&*table)).collect();
        found.retain(|(_, moves)| !moves.is_empty());
        found.sort();
        found
    })
}

fn work_of(table: &dyn quintet_games::Table) -> Work {
    (table.stored_deal(), table.timeline().moves.into_iter().map(|stored| format!("{stored:?}")).collect())
}

/// What must be there in the end.
#[derive(Default)]
struct Model {
    /// Every state that a game has been in, and whether it was then carried on, won or deleted on some device.
    is_passed: HashMap<Work, bool>,
    won: BTreeSet<String>,
    photos: BTreeSet<String>,
}

fn seated_work(device: &Quintet) -> Work {
    let id = device.game(Kind::Swap).id;
    work_of(&*device.store.lock().read_game(id).unwrap().load().unwrap())
}

fn random_step(device: &Quintet, other: &Quintet, model: &mut Model, chance: &mut Chance) {
    let shelved = device.shelved();
    let from_shelf = shelved.get(chance.below(shelved.len())).copied();
    let picture = model.photos.iter().nth(chance.below(model.photos.len())).cloned().unwrap_or_default();
    let is_playing =
        device.seats.open(Seat::main(Kind::Swap)).unwrap().is_some_and(|game| game.now.status.outcome.is_none());
    match (chance.below(16), from_shelf) {
        (0..=2, _) => device.merge(&other.backup()),
        (3, Some(id)) => drop(device.resume(id)),
        (4, Some(id)) => {
            let deleted = work_of(&*device.store.lock().read_game(id).unwrap().load().unwrap());
            model.is_passed.insert(deleted, true);
            device.store.lock().set_games_deleted(&[id], true).unwrap();
        }
        (5, _) => model.photos.extend(import(device, vec![("new", photo(30 * chance.below(8) as u8))]).added),
        (6, _) => drop(device.library.rename(&picture, &chance.below(1000).to_string())),
        (7, _) => drop(device.store.lock().set_photos_deleted(&[&picture], chance.below(3) > 0)),
        (choice, _) if choice == 8 || !is_playing => _ = device.start_swap(0),
        (9, _) => {
            let before = seated_work(device);
            device.win_swap();
            model.won.insert(before.0.clone());
            model.is_passed.insert(before, true);
        }
        _ => {
            let before = seated_work(device);
            for _ in 0..chance.below(3) {
                device.seats.undo(device.game(Kind::Swap), None).ok();
            }
            // Two moves, so that two devices hardly ever make the same ones.
            let status =
                [0, 1].map(|from| device.play(Kind::Swap, json!({"from": from, "to": 2 + chance.below(14)})).status);
            assert_ne!(status[1].outcome, Some(Outcome::Won));
            model.is_passed.insert(before, true);
            model.is_passed.entry(seated_work(device)).or_insert(false);
        }
    }
}

#[test]
fn three_devices_with_wrong_clocks_come_to_agree_and_nothing_is_lost_or_doubled() {
    for seed in 0..6 {
        let (mut chance, mut model) = (Chance::new(seed), Model::default());
        let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
        let devices = [0, 1, 2].map(|place| Quintet::open(folders[place].path(), 3 * seed + place as u64).unwrap());
        for _ in 0..150 {
            let (one, other) = (chance.below(3), 1 + chance.below(2));
            devices[one].store.lock().set_clock_ahead([0, -400, 3650][chance.below(3)] * DAY_MS);
            random_step(&devices[one], &devices[(one + other) % 3], &mut model, &mut chance);
        }
        // A backup has no name for a deleted photo, so the name of one that comes back takes a second round.
        for (one, other) in [(0, 1), (1, 2), (0, 1), (1, 2), (0, 1)] {
            exchange(&devices[one], &devices[other]);
        }

        let seen = |device: &Quintet| (work_on(device), device.photo_names(), counts(device, Kind::Swap));
        let agreed = seen(&devices[0]);
        for device in &devices[1..] {
            assert_eq!(seen(device), agreed, "seed {seed}");
            assert_eq!(device.restore(&devices[0].backup()[..], Restore::Merge).unwrap().undo, None, "seed {seed}");
        }
        let ([live, _], _, recorded) = agreed;
        let mut latest: Vec<Work> =
            model.is_passed.into_iter().filter(|(_, is_passed)| !is_passed).map(|(work, _)| work).collect();
        latest.sort();
        assert_eq!(live, latest, "seed {seed}");
        assert_eq!(recorded.iter().map(|standing| standing.2 as usize).sum::<usize>(), model.won.len(), "seed {seed}");
        for id in &model.photos {
            assert!(devices.iter().any(|device| device.library.read(id).is_ok()), "seed {seed}");
        }
    }
}
