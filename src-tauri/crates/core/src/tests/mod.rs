//! The services together, on a real data folder.

mod albums;
mod backups;
mod dailies;
mod damage;
mod devices;
mod layers;
mod library;
mod model;
mod origins;
mod processors;
mod records;
mod recovery;
mod released;
mod seats;
mod sending;
mod shelf;
mod soak;

use std::path::Path;
use std::time::{Duration, Instant};

use quintet_games::{Kind, Order, Standing, Status};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::app::Quintet;
use crate::backup::Restore;
use crate::seats::{Snapshot, Target, Update};
use crate::store::{self, FILE_NAME, GameId, Seat};
use library::{import, photo};

fn open(folder: &Path) -> Quintet {
    Quintet::open(folder, 1).unwrap()
}

/// An app on an empty folder. The folder goes when it is dropped.
fn fresh() -> (TempDir, Quintet) {
    let folder = tempfile::tempdir().unwrap();
    let quintet = open(folder.path());
    (folder, quintet)
}

fn with_options(options: Value) -> Order {
    Order { options, ..Order::default() }
}

fn database(folder: &Path) -> Connection {
    Connection::open(folder.join(FILE_NAME)).unwrap()
}

const DAY_MS: i64 = 24 * 60 * 60 * 1000;

fn photo_files(folder: &Path) -> usize {
    folder.join("photos").read_dir().unwrap().count()
}

fn until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// The exchange that sends a tile of a Swap board home.
fn homing_move(view: &Value) -> Option<Value> {
    let tiles: Vec<usize> = serde_json::from_value(view["tiles"].clone()).unwrap();
    let from = (0..tiles.len()).find(|&cell| tiles[cell] != cell)?;
    Some(json!({"from": from, "to": tiles[from]}))
}

/// Short ways to do what a player does, on a kind's main seat.
impl Quintet {
    fn deal(&self, kind: Kind, options: Value) -> Snapshot {
        self.seats.deal(Seat::main(kind), &with_options(options)).unwrap()
    }

    fn request(&self, kind: Kind, request: Value) -> Snapshot {
        self.seats.deal(Seat::main(kind), &Order { request, ..Order::default() }).unwrap()
    }

    fn deal_on(&self, kind: Kind, picture: &str) -> Snapshot {
        self.request(kind, json!({"picture": {"id": picture}}))
    }

    fn game_on(&self, seat: Seat) -> Target {
        Target { seat, id: self.store.lock().seated_game(seat).unwrap().unwrap() }
    }

    fn game(&self, kind: Kind) -> Target {
        self.game_on(Seat::main(kind))
    }

    fn resume(&self, id: GameId) -> Snapshot {
        self.seats.open(self.seats.resume(id).unwrap()).unwrap().unwrap()
    }

    fn ask(&self, kind: Kind, name: &str) -> crate::error::Result<Value> {
        self.seats.ask(self.game(kind), name, &Value::Null, None)
    }

    fn back_up_to(&self, path: &Path) -> crate::error::Result<()> {
        crate::whole::write_whole(path, |file| self.back_up(file, false), crate::backup::not_saved)
    }

    fn play(&self, kind: Kind, action: Value) -> Update {
        self.seats.play(self.game(kind), &action, None).unwrap()
    }

    fn view(&self, kind: Kind) -> Update {
        self.seats.view(self.game(kind), None).unwrap()
    }

    fn undo(&self, kind: Kind) -> Status {
        self.seats.undo(self.game(kind), None).unwrap().status
    }

    fn restart(&self, kind: Kind) -> Status {
        self.seats.restart(self.game(kind), None).unwrap().status
    }

    fn standings(&self, kind: Kind) -> Vec<Standing> {
        kind.standings(store::records(&self.store, kind).unwrap())
    }

    fn photo_names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.store.lock().photos().unwrap().into_iter().map(|photo| photo.name).collect();
        names.sort();
        names
    }

    fn shelved(&self) -> Vec<GameId> {
        self.store.lock().shelf().unwrap().iter().map(|entry| entry.id).collect()
    }

    /// Deals a Swap game and makes moves that cannot win it.
    fn start_swap(&self, moves: u32) -> GameId {
        let id = self.deal(Kind::Swap, json!({"picture": "numbers"})).id;
        (0..moves).for_each(|_| drop(self.play(Kind::Swap, json!({"from": 0, "to": 1}))));
        id
    }

    fn win_swap(&self) {
        while let Some(action) = homing_move(&self.view(Kind::Swap).view) {
            self.play(Kind::Swap, action);
        }
    }

    /// Waits until a running clock has gone on by some milliseconds, and gives its reading.
    fn think(&self, kind: Kind, millis: u32) -> u32 {
        let goal = self.view(kind).status.elapsed_ms + millis;
        until("the clock", || self.view(kind).status.elapsed_ms >= goal);
        goal
    }

    /// The cells of the mines, found by losing a copy of the game that nothing stores.
    fn mines(&self) -> Vec<usize> {
        let id = self.seats.open(Seat::main(Kind::Mines)).unwrap().unwrap().id;
        let mut copy = self.store.lock().read_game(id).unwrap().load().unwrap();
        (0..100).for_each(|cell| drop(copy.play(&json!({"open": cell}))));
        let view = copy.view(None);
        view["faces"]["all"]["faces"].as_str().unwrap().match_indices(['*', 'X', 'F']).map(|(cell, _)| cell).collect()
    }

    fn start_mines(&self) -> GameId {
        let id = self.deal(Kind::Mines, Value::Null).id;
        self.play(Kind::Mines, json!({"open": 55}));
        id
    }

    fn win_mines(&self) -> Status {
        self.mines().into_iter().map(|mine| self.play(Kind::Mines, json!({"flag": mine})).status).last().unwrap()
    }

    fn backup(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.back_up(&mut bytes, false).unwrap();
        bytes
    }

    fn merge(&self, backup: &[u8]) {
        self.restore(backup, Restore::Merge).unwrap();
    }

    fn replace(&self, backup: &[u8]) {
        self.restore(backup, Restore::Replace).unwrap();
    }

    /// All that the player can see of the stored data, but for the settings, the clocks and the ids of games.
    fn contents(&self) -> Value {
        let seated = |&kind: &Kind| {
            let game = self.seats.open(Seat::main(kind)).unwrap().filter(|game| game.now.status.played > 0)?;
            Some((game.setup, game.now.view, game.now.status.played))
        };
        let seated: Vec<_> = Kind::ALL.iter().map(seated).collect();
        let standings: Vec<_> = Kind::ALL.iter().map(|&kind| self.standings(kind)).collect();
        let pictures = self.library.entries(None).unwrap();
        assert!(pictures.iter().all(|entry| self.library.read(&entry.artwork.picture).is_ok()));
        let store = self.store.lock();
        let shelf: Vec<_> = store.shelf().unwrap().iter().map(|entry| (entry.kind, entry.moves)).collect();
        json!([seated, standings, pictures, shelf, store.daily_progress(0).unwrap()])
    }
}

/// A photo, a setting, a record, a shelved game, and every game in progress.
fn lived_in(folder: &Path) -> Quintet {
    let quintet = open(folder);
    let id = &import(&quintet, vec![("西湖.jpg", photo(7))]).added[0];
    quintet.store.lock().set_setting("theme", &json!("dark")).unwrap();
    quintet.start_swap(3);
    for kind in [Kind::Slide, Kind::Swap, Kind::Jigsaw] {
        quintet.deal_on(kind, id);
    }
    for kind in [Kind::Mines, Kind::Flying] {
        quintet.deal(kind, Value::Null);
    }
    quintet.deal(Kind::Chroma, json!({"free": {"width": 5, "height": 5, "pattern": "border"}}));
    quintet.win_swap();
    quintet.play(Kind::Mines, json!({"open": 55}));
    quintet
}
