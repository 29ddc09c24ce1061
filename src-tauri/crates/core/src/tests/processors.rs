//! What one kind of machine writes, another must read. `scripts/test-arm` and `scripts/test-windows` run both halves on each
//! machine, with `QUINTET_EXCHANGE` naming a folder that they share.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::PathBuf;

use quintet_games::jigsaw::{Outlines, Pattern};
use quintet_games::{Chance, Dealer, read_code, write_code};

use super::released::copy_folder;
use super::*;
use crate::library::built_in_artworks;
use crate::store::digest;

fn exchange() -> PathBuf {
    std::env::var_os("QUINTET_EXCHANGE").expect("QUINTET_EXCHANGE names a folder").into()
}

fn own_folder() -> PathBuf {
    exchange().join(format!("{ARCH}-{OS}"))
}

/// The codes of a fortnight's dailies, each with the board that it deals when it is read.
fn dailies_by_code() -> Vec<(String, String)> {
    let pictures = built_in_artworks();
    let mut boards = Vec::new();
    for day in 20_820..20_834 {
        for &kind in Kind::ALL {
            let daily = kind.deal_daily(day, pictures.clone()).or_else(|_| kind.deal_extra(day, pictures.clone()));
            let code = write_code(kind, &*daily.unwrap(), &pictures).unwrap();
            let mut dealer = Dealer { pictures: pictures.clone(), ..Dealer::seeded(1) };
            let (_, table) = read_code(&code, &mut dealer).unwrap();
            boards.push((code, digest(table.stored_deal())));
        }
    }
    boards
}

/// A digest of every outline, for each count on a box.
fn jigsaw_cuts() -> Vec<String> {
    let cut = |pieces: u32| {
        let pattern = Pattern::deal(pieces, (4032, 3024), &mut Chance::new(pieces.into())).unwrap();
        digest(json!(Outlines::new(pattern)).to_string())
    };
    [6, 12, 24, 50, 100, 200, 500, 1000].map(cut).into()
}

fn deals() -> Value {
    json!({"dailies": dailies_by_code(), "cuts": jigsaw_cuts()})
}

/// As text, in which a number that went through a file compares with one that did not.
fn contents_of(quintet: &Quintet) -> String {
    quintet.contents().to_string()
}

#[test]
#[ignore = "needs QUINTET_EXCHANGE"]
fn this_machine_writes() {
    let folder = own_folder();
    let quintet = lived_in(&folder.join("data"));
    fs::write(folder.join("deals.json"), deals().to_string()).unwrap();
    fs::write(folder.join("contents.json"), contents_of(&quintet)).unwrap();
    fs::write(folder.join("backup.zip"), quintet.backup()).unwrap();
}

#[test]
#[ignore = "needs QUINTET_EXCHANGE"]
fn this_machine_reads() {
    let folders = exchange().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let others: Vec<PathBuf> = folders.filter(|folder| *folder != own_folder()).collect();
    assert!(!others.is_empty(), "no other machine has written");
    let own_deals = deals().to_string();
    for other in others {
        let text_of = |name| fs::read_to_string(other.join(name)).unwrap();
        assert_eq!(own_deals, text_of("deals.json"), "{other:?}");

        let copy = tempfile::tempdir().unwrap();
        copy_folder(&other.join("data"), copy.path());
        let quintet = open(copy.path());
        assert_eq!(quintet.notice, None);
        assert_eq!(contents_of(&quintet), text_of("contents.json"), "the folder of {other:?}");

        let (_folder, restored) = fresh();
        restored.replace(&fs::read(other.join("backup.zip")).unwrap());
        assert_eq!(contents_of(&restored), text_of("contents.json"), "the backup of {other:?}");
    }
}
