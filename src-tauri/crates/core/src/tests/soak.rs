//! Kills a process at random moments during play, import, restore, snapshots, recovery, merge and migration. `scripts/soak` runs it at length.
//!
//! The process is this test program again. Before each step it prints what the step will leave, and afterwards that the
//! step was answered. After a kill, the data must be as the last answered step left it, or as the one under way would.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use quintet_games::Chance;
use quintet_pictures::Picture;

use super::*;

/// The tiles of a Swap game, its count of moves, and the names of the photos, each of which must be whole.
fn state(quintet: &Quintet) -> Value {
    let game = quintet.view(Kind::Swap);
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
                quintet.restore(std::fs::File::open(folder.join("backup.zip")).unwrap(), Restore::Replace).unwrap();
            }
            3 => {
                println!("\nwill {after}");
                quintet.close();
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
                quintet.play(Kind::Swap, json!({"from": from, "to": to}));
            }
        }
        println!("done");
    }
}

fn kills() -> u64 {
    std::env::var("SOAK_KILLS").map_or(25, |kills| kills.parse().unwrap())
}

fn start_victim(name: &str, folder: &Path, round: u64) -> Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--ignored", "--nocapture", "--exact", &format!("tests::soak::{name}")]);
    command.env("SOAK_FOLDER", folder).env("SOAK_ROUND", round.to_string());
    command.stdout(Stdio::piped()).spawn().unwrap()
}

fn output_of(victim: &mut Child) -> impl Iterator<Item = String> + use<> {
    BufReader::new(victim.stdout.take().unwrap()).lines().map(Result::unwrap)
}

/// The wait only scatters the moment of the kill. Nothing depends on how long it is.
fn kill_within(victim: &mut Child, span: Duration, chance: &mut Chance) {
    std::thread::sleep(span.mul_f64(chance.below(1000) as f64 / 1000.0));
    victim.kill().unwrap();
    assert_ne!(victim.wait().unwrap().code(), Some(101), "the victim panicked");
}

#[test]
fn a_kill_loses_no_answered_step_and_leaves_nothing_half_done() {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(u64::MAX));
    let data = folder.path().join("data");
    let quintet = open(&data);
    quintet.deal(Kind::Swap, json!({"width": 10, "height": 10}));
    import(&quintet, vec![("first", noise(&mut chance))]);
    let mut answered = state(&quintet);
    quintet.back_up_to(&folder.path().join("backup.zip")).unwrap();
    std::fs::write(folder.path().join("backup.json"), answered.to_string()).unwrap();
    drop(quintet);

    for round in 0..kills() {
        let mut victim = start_victim("victim", folder.path(), round);
        let (mut under_way, mut steps_to_go) = (answered.clone(), 1 + chance.below(20));
        for line in output_of(&mut victim) {
            if let Some(Ok(after)) = line.strip_prefix("will ").map(serde_json::from_str) {
                under_way = after;
                steps_to_go = steps_to_go.wrapping_sub(1);
                if steps_to_go == 0 {
                    kill_within(&mut victim, Duration::from_millis(8), &mut chance);
                }
            } else if line == "done" {
                answered = under_way.clone();
            }
        }
        assert_ne!(victim.wait().unwrap().code(), Some(101), "the victim panicked");
        let found = state(&open(&data));
        assert!(found == answered || found == under_way, "kill {round}: {found}");
        answered = found;
    }
}

#[test]
#[ignore = "it is killed on the way, as the victim of the test below"]
fn migrating_and_merging_victim() {
    let Ok(folder) = std::env::var("SOAK_FOLDER") else { return };
    let folder = Path::new(&folder);
    println!("\nstarting");
    open(&folder.join("data")).merge(&std::fs::read(folder.join("backup.zip")).unwrap());
}

#[test]
fn a_kill_during_the_migration_or_a_merge_loses_nothing() {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(1));
    let other = lived_in(&folder.path().join("other"));
    import(&other, (0..5).map(|_| ("noise", noise(&mut chance))).collect());
    other.back_up_to(&folder.path().join("backup.zip")).unwrap();
    let data = folder.path().join("data");
    released::copy_data(1, &data);
    let started = Instant::now();
    let quintet = open(&data);
    let before = quintet.contents();
    quintet.merge(&other.backup());
    let (span, after) = (started.elapsed(), quintet.contents());
    let shelf: Vec<_> = quintet.store.lock().shelf().unwrap().iter().map(|entry| entry.kind).collect();
    assert_eq!(shelf, [Kind::Mines, Kind::Swap]);
    drop(quintet);

    for round in 0..kills() {
        std::fs::remove_dir_all(&data).unwrap();
        released::copy_data(1, &data);
        let mut victim = start_victim("migrating_and_merging_victim", folder.path(), round);
        let mut output = output_of(&mut victim);
        assert!(output.any(|line| line == "starting"));
        kill_within(&mut victim, span, &mut chance);
        let quintet = open(&data);
        let found = quintet.contents();
        assert!(quintet.notice.is_none(), "kill {round} left a notice");
        assert!(found == before || found == after, "kill {round}\nfound {found}\nbefore {before}\nafter {after}");
        let listed = quintet.photo_names().len() + quintet.library.deleted_entries().unwrap().len();
        assert_eq!(data.join("photos").read_dir().unwrap().count(), listed, "kill {round} left photos behind");
    }
}

#[test]
#[ignore = "it is killed on the way, as the victim of the test below"]
fn recovering_victim() {
    let folder = std::env::var("SOAK_FOLDER").unwrap();
    println!("\nstarting");
    open(folder.as_ref());
}

#[test]
fn a_kill_during_a_recovery_loses_nothing() {
    let (folder, mut chance) = (tempfile::tempdir().unwrap(), Chance::new(2));
    let before = recovery::with_play_since_the_snapshot(folder.path());
    let mut span = Duration::ZERO;
    for round in 0..kills() {
        let damaged = recovery::copy_with(folder.path(), |bytes| bytes[..4096].fill(0));
        let mut victim = start_victim("recovering_victim", damaged.path(), round);
        let mut output = output_of(&mut victim);
        assert!(output.any(|line| line == "starting"));
        kill_within(&mut victim, span, &mut chance);
        let started = Instant::now();
        let quintet = open(damaged.path());
        span = span.max(started.elapsed());
        assert_eq!(recovery::census(&quintet), before, "kill {round}");
    }
}
