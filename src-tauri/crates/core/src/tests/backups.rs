//! Saving, merging and replacing, and the way back.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::*;
use crate::error::{AppError, Fault, Gaps};
use crate::store::Slot;

fn entries(backup: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(backup)).unwrap();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        entries.push((entry.name().unwrap().into(), bytes));
    }
    entries
}

#[test]
fn a_backup_brings_everything_to_a_new_device_either_way() {
    let here = tempfile::tempdir().unwrap();
    let original = lived_in(here.path());
    for how in [Restore::Merge, Restore::Replace] {
        let (there, other) = fresh();
        other.deal(Kind::Mines, Value::Null);
        other.restore(&original.backup()[..], how).unwrap();
        assert_eq!(other.contents(), original.contents());
        drop(other);
        assert_eq!(open(there.path()).contents(), original.contents());
    }
}

#[test]
fn merging_unites_two_devices_and_a_second_time_adds_nothing() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (phone, computer) = (lived_in(here.path()), Quintet::open(there.path(), 2).unwrap());
    let daily = Seat { kind: Kind::Swap, slot: Slot::Daily(20_000) };
    let mut view = phone.seats.deal(daily, &Order::default()).unwrap().now.view;
    while let Some(action) = homing_move(&view) {
        view = phone.seats.play(phone.game_on(daily), &action, None).unwrap().view;
    }
    import(&computer, vec![("own.jpg", photo(99))]);
    computer.store.lock().set_setting("theme", &json!("light")).unwrap();
    computer.start_swap(0);
    computer.win_swap();
    let in_progress = computer.start_mines();

    computer.merge(&phone.backup());
    let store = computer.store.lock();
    assert_eq!((store.photos().unwrap().len(), store.settings().unwrap()["theme"].clone()), (2, json!("light")));
    assert_eq!(store.daily_progress(0).unwrap().solved, [(20_000, Kind::Swap)]);
    assert_eq!(store.seated_game(Seat::main(Kind::Mines)).unwrap(), Some(in_progress));
    drop(store);
    let swaps = computer.standings(Kind::Swap);
    assert_eq!(swaps.iter().map(|standing| standing.won).sum::<u32>(), 3);
    assert!(swaps.iter().flat_map(|standing| &standing.recent).all(|record| record.has_replay));
    assert_eq!(computer.shelved().len(), 2);

    let merged = computer.contents();
    computer.merge(&phone.backup());
    computer.merge(&computer.backup());
    assert_eq!(computer.contents(), merged);
    computer.return_to_earlier_data("before-merge").unwrap();
    assert_eq!(computer.store.lock().photos().unwrap().len(), 1, "the way back is from before the first merge");
}

#[test]
fn a_game_travels_to_and_fro_and_is_kept_twice_only_if_it_parts_ways() {
    let ((_here, phone), (_there, computer)) = (fresh(), fresh());
    phone.start_swap(2);
    let early = phone.backup();
    computer.merge(&early);
    computer.play(Kind::Swap, json!({"from": 2, "to": 3}));
    phone.merge(&computer.backup());
    phone.merge(&early);
    assert_eq!((phone.view(Kind::Swap).status.moves, phone.shelved().len()), (3, 0));

    computer.play(Kind::Swap, json!({"from": 4, "to": 5}));
    phone.play(Kind::Swap, json!({"from": 6, "to": 7}));
    (0..2).for_each(|_| phone.merge(&computer.backup()));
    let [other_way] = phone.shelved()[..] else { panic!("{:?}", phone.shelved()) };
    phone.win_swap();
    phone.resume(other_way);
    phone.win_swap();
    (0..2).for_each(|_| _ = phone.start_swap(0));
    phone.merge(&early);
    assert_eq!((phone.standings(Kind::Swap)[0].played, phone.shelved().len()), (1, 0));
}

#[test]
fn a_game_left_on_one_device_and_won_on_the_other_is_one_win() {
    let ((_here, phone), (_there, computer)) = (fresh(), fresh());
    phone.start_mines();
    computer.merge(&phone.backup());
    phone.deal(Kind::Mines, Value::Null);
    assert!(!computer.win_mines().assisted);
    computer.merge(&phone.backup());
    phone.merge(&computer.backup());
    for device in [phone, computer] {
        let standing = device.standings(Kind::Mines).remove(0);
        assert_eq!((standing.won, standing.unfinished, device.shelved().len()), (1, 0, 0));
    }
}

#[test]
fn a_replacement_can_be_taken_back_after_a_launch_photos_and_all() {
    let (here, (_there, empty)) = (tempfile::tempdir().unwrap(), fresh());
    let quintet = lived_in(here.path());
    let before = quintet.contents();
    quintet.replace(&empty.backup());
    drop(quintet);
    let quintet = open(here.path());
    assert_eq!(quintet.contents(), empty.contents());
    assert_eq!(quintet.return_to_earlier_data("../quintet"), Err(Fault::NoEarlierData.into()));
    quintet.return_to_earlier_data(&quintet.earlier_data()[0].id).unwrap();
    assert_eq!(quintet.contents(), before);

    quintet.replace(&empty.backup());
    quintet.earlier_data().iter().for_each(|earlier| quintet.discard_earlier_data(&earlier.id).unwrap());
    drop(quintet);
    open(here.path()).empty_deleted().unwrap();
    assert_eq!((open(here.path()).contents(), photo_files(here.path())), (empty.contents(), 0));
}

#[test]
fn a_backup_that_a_file_manager_has_zipped_again_restores() {
    let (here, (_there, other)) = (tempfile::tempdir().unwrap(), fresh());
    let original = lived_in(here.path());
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for folder in ["Quintet 2026/", "Quintet 2026/photos/", "__MACOSX/"] {
        zip.add_directory(folder, options).unwrap();
    }
    let litter =
        ["__MACOSX/Quintet 2026/._quintet.sqlite", "Quintet 2026/.DS_Store"].map(|name| (name.into(), vec![0; 9]));
    let enclosed = entries(&original.backup()).into_iter().map(|(name, bytes)| (format!("Quintet 2026/{name}"), bytes));
    for (name, bytes) in litter.into_iter().chain(enclosed) {
        zip.start_file(name, options).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    other.merge(&zip.finish().unwrap().into_inner());
    assert_eq!(other.contents(), original.contents());
}

#[test]
fn a_damaged_backup_gives_all_that_is_sound_and_names_the_rest() {
    let here = tempfile::tempdir().unwrap();
    let original = lived_in(here.path());
    let backup = original.backup();
    let flipped = |at: usize| [&backup[..at], &[!backup[at]], &backup[at + 1..]].concat();
    let restore = |bytes: &[u8], how| {
        let (_there, other) = fresh();
        let restored = other.restore(bytes, how).map(|restored| restored.gaps);
        (restored, other.shelved().len(), other.photo_names().len())
    };
    assert_eq!(restore(b"Dear diary", Restore::Merge), (Err(Fault::NotABackup.into()), 0, 0));
    assert_eq!(restore(&backup[..backup.len() - 100], Restore::Replace), (Ok(Gaps::default()), 1, 1));
    let without_photo = Gaps { photos: vec!["西湖".into()], is_data_damaged: false };
    assert_eq!(restore(&flipped(backup.len() - 600), Restore::Replace), (Ok(without_photo), 1, 1));
    assert_eq!(restore(&flipped(100), Restore::Replace), (Err(Fault::DamagedBackup.into()), 0, 0));
    let (merged, _, photos) = restore(&flipped(100), Restore::Merge);
    assert!(merged.unwrap().is_data_damaged && photos == 1);
}

#[test]
fn a_backup_that_would_lack_a_photo_replaces_no_other_unasked() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (quintet, path) = (lived_in(here.path()), there.path().join("backup.zip"));
    quintet.back_up_to(&path).unwrap();
    std::fs::remove_dir_all(here.path().join("photos")).unwrap();
    let gaps = Gaps { photos: vec!["西湖".into()], is_data_damaged: false };
    assert_eq!(quintet.back_up_to(&path), Err(Fault::BackupIncomplete(gaps).into()));
    assert_eq!(entries(&std::fs::read(path).unwrap()).len(), 2);
    quintet.back_up(Vec::new(), true).unwrap();
}

#[test]
fn a_game_brings_its_picture_even_if_that_was_deleted() {
    let (here, (_there, other)) = (tempfile::tempdir().unwrap(), fresh());
    let quintet = lived_in(here.path());
    let id = quintet.store.lock().photos().unwrap().remove(0).id;
    quintet.store.lock().set_photos_deleted(&[&id], true).unwrap();
    other.merge(&quintet.backup());
    assert!(other.library.read(&id).is_ok() && other.photo_names().is_empty());
}

#[test]
fn going_back_from_a_replacement_leaves_a_clean_game_clean() {
    let (_folder, quintet) = fresh();
    quintet.start_mines();
    let older = quintet.backup();
    quintet.play(Kind::Mines, json!({"flag": quintet.mines()[0]}));
    let undo = quintet.restore(&older[..], Restore::Replace).unwrap().undo.unwrap();
    assert!(quintet.seats.set_paused(quintet.game(Kind::Mines), false).unwrap().status.assisted);
    quintet.return_to_earlier_data(&undo).unwrap();
    assert!(!quintet.view(Kind::Mines).status.assisted);
}

#[test]
fn a_deleted_photo_leaves_no_trace_in_a_backup() {
    let (_folder, quintet) = fresh();
    let id = import(&quintet, vec![("西湖.jpg", photo(7))]).added.remove(0);
    quintet.store.lock().set_photos_deleted(&[&id], true).unwrap();
    let [(_, database)] = &entries(&quintet.backup())[..] else { panic!("the photo is in it") };
    assert!(!String::from_utf8_lossy(database).contains("西湖"));
}

#[test]
fn a_photo_file_that_nothing_names_is_listed() {
    let (folder, quintet) = fresh();
    let jpeg = photo(1);
    quintet.library.write(&crate::library::photo_id(&jpeg), &jpeg).unwrap();
    drop(quintet);
    assert_eq!(open(folder.path()).store.lock().photos().unwrap().len(), 1);
}

#[test]
fn saving_over_an_older_backup_never_writes_into_it_or_into_the_data_folder() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let quintet = lived_in(here.path());
    // A file in place of the scratch folder makes any write there fail.
    let _no_snapshot = quintet.snapshots.as_ref().unwrap().lock();
    crate::folder::empty_scratch_folder(here.path()).unwrap();
    std::fs::write(here.path().join("quintet-scratch"), "").unwrap();
    let (path, same_file) = (there.path().join("backup.zip"), there.path().join("link"));
    std::fs::write(&path, "older").unwrap();
    std::fs::hard_link(&path, &same_file).unwrap();
    quintet.back_up_to(&path).unwrap();
    assert_eq!(std::fs::read(same_file).unwrap(), b"older");
    assert_eq!((entries(&std::fs::read(path).unwrap()).len(), there.path().read_dir().unwrap().count()), (2, 2));

    let full_disk = &mut [0; 1000][..];
    assert!(matches!(quintet.back_up(full_disk, false), Err(AppError::Fault(Fault::BackupNotSaved { .. }))));
}
