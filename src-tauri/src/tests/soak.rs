//! Kills a process at random moments during play, import and restore. `scripts/soak` runs it at length.
//!
//! The process is this test program again. Before each step it prints what the step will leave, and afterwards that the
//! step was answered. After a kill, the data must be as the last answered step left it, or as the one under way would.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use quintet_games::{Chance, Kind};
use quintet_pictures::Picture;
use serde_json::{Value, json};

use crate::app::Quintet;
use crate::library::tests::import;
use crate::store::Seat;

/// The tiles of a Swap game, its count of moves, and the names of the photos, each of which must be whole.
fn state(quintet: &Quintet) -> Value {
    let game = quintet.games.view(Seat::main(Kind::Swap), None).unwrap();
    let photos = quintet.store.lock().photos().unwrap();
    assert!(quintet.notice.is_none() && photos.iter().all(|photo| quintet.library.read(&photo.id).is_ok()));
    json!({"tiles": game.view["tiles"], "moves": game.status.moves, "photos": photos.into_iter().map(|photo| photo.name).collect::<Vec<_>>()})
}

fn noise(chance: &mut Chance) -> Vec<u8> {
    let shades: Vec<u8> = (0..64).map(|_| chance.below(256) as u8).collect();
    Picture::from_rgb(64, 64, |x, y| [shades[(y / 8 * 8 + x / 8) as usize]; 3]).to_jpeg()
}

#[test]
#[ignore = "runs until it is killed, as the victim of the test below"]
fn victim() {
    let Ok(folder) = std::env::var("SOAK_FOLDER") else { return };
    let (folder, mut chance) = (Path::new(&folder), Chance::new(std::env::var("SOAK_ROUND").unwrap().parse().unwrap()));
    let quintet = Quintet::open(&folder.join("data"), 1).unwrap();
    loop {
        let mut after = state(&quintet);
        match chance.below(12) {
            0 => {
                println!("\nwill {}", std::fs::read_to_string(folder.join("backup.json")).unwrap());
                quintet.restore(std::fs::File::open(folder.join("backup.zip")).unwrap()).unwrap();
            }
            1 | 2 => {
                let name = chance.below(1 << 30).to_string();
                after["photos"].as_array_mut().unwrap().insert(0, json!(name));
                println!("\nwill {after}");
                assert_eq!(import(&quintet, vec![(&name, noise(&mut chance))]).added.len(), 1);
            }
            _ => {
                let (from, to) = (chance.below(50), 50 + chance.below(50));
                after["tiles"].as_array_mut().unwrap().swap(from, to);
                after["moves"] = json!(after["moves"].as_u64().unwrap() + 1);
                println!("\nwill {after}");
                quintet.games.play(Seat::main(Kind::Swap), &json!({"from": from, "to": to}), None).unwrap();
            }
        }
        println!("done");
    }
}

#[test]
fn a_kill_loses_no_answered_step_and_leaves_nothing_half_done() {
    let kills: u64 = std::env::var("SOAK_KILLS").map_or(25, |kills| kills.parse().unwrap());
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(u64::MAX));
    let open = || Quintet::open(&folder.path().join("data"), 1).unwrap();
    let quintet = open();
    quintet.games.deal(Seat::main(Kind::Swap), &json!({"width": 10, "height": 10}), Vec::new()).unwrap();
    import(&quintet, vec![("first", noise(&mut chance))]);
    let mut answered = state(&quintet);
    std::io::copy(
        &mut quintet.back_up().unwrap(),
        &mut std::fs::File::create(folder.path().join("backup.zip")).unwrap(),
    )
    .unwrap();
    std::fs::write(folder.path().join("backup.json"), answered.to_string()).unwrap();
    drop(quintet);

    for round in 0..kills {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["--ignored", "--nocapture", "soak::victim"])
            .env("SOAK_FOLDER", folder.path())
            .env("SOAK_ROUND", round.to_string());
        let mut victim = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut under_way, mut steps_to_go) = (answered.clone(), 1 + chance.below(20));
        for line in BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap) {
            if let Some(Ok(after)) = line.strip_prefix("will ").map(serde_json::from_str) {
                under_way = after;
                steps_to_go = steps_to_go.wrapping_sub(1);
                if steps_to_go == 0 {
                    // Only scatters the moment of the kill. Nothing depends on how long it is.
                    std::thread::sleep(Duration::from_micros(chance.below(8000) as u64));
                    victim.kill().unwrap();
                }
            } else if line == "done" {
                answered = under_way.clone();
            }
        }
        assert_ne!(victim.wait().unwrap().code(), Some(101), "the victim panicked");
        let found = state(&open());
        assert!(found == answered || found == under_way, "kill {round}: {found}");
        answered = found;
    }
}
