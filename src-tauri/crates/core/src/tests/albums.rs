//! A holiday, a present and a carried game, each from start to finish.

use quintet_games::Crop;
use quintet_pictures::{Limits, Picture, import_at_working_size};

use super::*;
use crate::library::{Design, NewAlbum, Source, photo_id};
use crate::sending::{SendOptions, Sent};
use crate::store::Scope;

/// An EXIF directory with one entry, whose value or offset is small.
fn directory(tag: u16, kind: u8, count: u8, value: u8) -> Vec<u8> {
    [&[0, 1][..], &tag.to_be_bytes(), &[0, kind, 0, 0, 0, count, 0, 0, 0, value], &[0; 4]].concat()
}

/// Gives a JPEG a camera's directory, which starts 26 bytes into the EXIF data.
fn with_notes(jpeg: &[u8], notes: &[u8]) -> Vec<u8> {
    let exif = [&b"Exif\0\0MM\0*\0\0\0\x08"[..], &directory(0x8769, 4, 1, 26), notes].concat();
    [&jpeg[..2], &[0xff, 0xe1, 0, exif.len() as u8 + 2], &exif, &jpeg[2..]].concat()
}

/// A JPEG whose EXIF data says that it was taken at this hour.
fn taken_at(hour: u8, (width, height): (u32, u32)) -> Vec<u8> {
    let jpeg = Picture::from_rgb(width, height, |x, y| [x as u8, y as u8, 10 * hour]).to_jpeg();
    let date = format!("2026:07:01 {hour:02}:00:00\0");
    with_notes(&jpeg, &[&directory(0x9003, 2, 20, 44), date.as_bytes()].concat())
}

/// A library with one photo as format 2 kept it, and that photo's id.
fn from_format_2(original: &[u8]) -> (tempfile::TempDir, Quintet, String) {
    let (folder, quintet) = fresh();
    let earlier = import_at_working_size(original, Limits::DESKTOP).unwrap().to_jpeg();
    let id = photo_id(&earlier);
    quintet.library.write(&id, &earlier).unwrap();
    drop(quintet);
    let quintet = open(folder.path());
    (folder, quintet, id)
}

impl Quintet {
    fn place_pieces(&self, pieces: std::ops::Range<u32>) {
        let setup = self.seats.open(Seat::main(Kind::Jigsaw)).unwrap().unwrap().setup;
        let Design { pattern, .. } = serde_json::from_value(setup).unwrap();
        for piece in pieces.take_while(|&piece| piece < pattern.pieces()) {
            let (x, y) = (
                piece % pattern.columns * pattern.cell_width + pattern.cell_width / 2,
                piece / pattern.columns * 400 + 200,
            );
            self.play(Kind::Jigsaw, json!({"drop": {"piece": piece, "x": x, "y": y}}));
        }
    }

    fn wall(&self) -> Vec<store::Finished> {
        self.store.lock().wall(&[]).unwrap()
    }
}

#[test]
fn a_holiday_is_an_album_in_the_order_taken_and_ends_on_the_wall() {
    let ((folder, quintet), (_there, other)) = (fresh(), fresh());
    let album = NewAlbum::named("Lakes");
    let files = [("late", 15, (640, 360)), ("tiny", 12, (60, 60)), ("early", 9, (640, 360))];
    let source = |(name, hour, size): (&str, u8, _)| Source {
        file_name: name.into(),
        album: Some(album.clone()),
        read: Box::new(move || Ok(taken_at(hour, size))),
    };
    quintet.import(files.map(source).into());
    let photos = quintet.store.lock().photos_in(&Scope::Album(album.id.clone())).unwrap();
    assert_eq!(photos.iter().map(|photo| &photo.name).collect::<Vec<_>>(), ["early", "tiny", "late"]);
    assert_eq!(photos[0].crop, Crop { turns: 0, x: 0, y: 0, width: 640, height: 360 });
    assert_eq!(quintet.library.photo_after(&photos[0].id, 12).unwrap().as_ref(), Some(&photos[2].id));
    assert_eq!(quintet.deal_on(Kind::Swap, &photos[0].id).setup["width"], 5);

    let game = quintet.deal_on(Kind::Jigsaw, &photos[0].id).id;
    quintet.place_pieces(0..3);
    assert!(Picture::open(&quintet.image(&format!("table-{game}-3")).unwrap()).is_ok());
    quintet.place_pieces(3..99);
    other.merge(&quintet.backup());
    let albums = other.store.lock().albums().unwrap();
    assert_eq!((albums[0].name.as_str(), albums[0].done, albums[0].count), ("Lakes", 1, 3));
    assert!(other.finished_jigsaw(other.wall()[0].record, 4000).unwrap().size().0 > 630);

    let order = Order { skipped: vec!["built-in".into()], ..Order::default() };
    let surprise = quintet.seats.deal(Seat::main(Kind::Swap), &order).unwrap().setup["artwork"]["picture"].clone();
    assert!(photos.iter().any(|photo| surprise == photo.id));
    drop(quintet);
    assert!(!String::from_utf8_lossy(&std::fs::read(folder.path().join(FILE_NAME)).unwrap()).contains("2026:07"));
}

#[test]
fn the_original_of_a_photo_from_format_2_sharpens_it_in_place() {
    let original = taken_at(1, (2400, 1200));
    let ((_here, quintet, id), (_there, other)) = (from_format_2(&original), fresh());
    quintet.library.rename(&id, "Grandma").unwrap();
    let design: Design = serde_json::from_value(quintet.deal_on(Kind::Jigsaw, &id).setup).unwrap();
    for sharpened in [1, 0] {
        let report = import(&quintet, vec![("IMG_0001.jpg", original.clone())]);
        assert_eq!((report.known, report.sharpened), (vec![id.clone()], sharpened));
    }
    other.merge(&quintet.backup());
    let cut = json!(other.library.cut_jigsaw(&design).unwrap());
    let largest = other.image(cut["sizes"].as_array().unwrap().last().unwrap()["key"].as_str().unwrap()).unwrap();
    assert!(Picture::size_of(&largest).unwrap().0 > 2390 && other.photo_names() == ["Grandma"]);
    let detail = |index: u32| other.image(&format!("{}_{index}", cut["details"]["key"].as_str().unwrap()));
    assert_eq!(Picture::size_of(&detail(0).unwrap()).unwrap(), (272, 272));
    assert!(detail(49).is_ok() && detail(50).is_err());
}

#[test]
fn a_small_crop_of_a_sharp_photo_is_drawn_whole() {
    let (_folder, quintet) = fresh();
    let id = import(&quintet, vec![("a", taken_at(1, (2400, 1200)))]).added.remove(0);
    quintet.library.crop(&id, Crop { turns: 0, x: 0, y: 0, width: 252, height: 252 }).unwrap();
    let design: Design = serde_json::from_value(quintet.deal_on(Kind::Jigsaw, &id).setup).unwrap();
    assert!(json!(quintet.library.cut_jigsaw(&design).unwrap())["details"].is_null());
}

#[test]
fn an_adobe_rgb_original_sharpens_the_copy_that_format_2_took_for_srgb() {
    let plain = Picture::from_rgb(2400, 1200, |x, y| [x as u8, y as u8, 10]).to_jpeg();
    let (_folder, quintet, id) = from_format_2(&plain);
    let report = import(&quintet, vec![("a.jpg", with_notes(&plain, &directory(0xa001, 4, 1, 2)))]);
    assert_eq!((report.known, report.sharpened), (vec![id], 1));
}

#[test]
fn a_sharp_copy_stays_while_any_photo_has_it() {
    let original = taken_at(1, (3600, 1200));
    let ((folder, quintet, _), (_there, other)) = (from_format_2(&original), fresh());
    import(&quintet, vec![("a", original.clone())]);
    let twin = import(&other, vec![("a", original)]).added;
    quintet.merge(&other.backup());
    assert_eq!(photo_files(folder.path()), 2);
    quintet.store.lock().set_photos_deleted(&twin, true).unwrap();
    quintet.empty_deleted().unwrap();
    assert_eq!((photo_files(folder.path()), folder.path().join("sharp").read_dir().unwrap().count()), (1, 1));
}

#[test]
fn a_backup_keeps_a_photo_whose_file_is_also_the_sharp_copy_of_another() {
    let original = taken_at(1, (2600, 600));
    let ((_here, quintet, _), (_there, other), (new_folder, new)) = (from_format_2(&original), fresh(), fresh());
    import(&quintet, vec![("a", original.clone())]);
    import(&other, vec![("a", original)]);
    quintet.merge(&other.backup());
    new.merge(&quintet.backup());
    assert_eq!(photo_files(new_folder.path()), 2);
}

#[test]
fn a_damaged_backup_takes_no_sharp_copy_for_a_photo() {
    let ((_here, quintet), (_there, other)) = (fresh(), fresh());
    import(&quintet, vec![("a", taken_at(1, (2400, 1200)))]);
    let mut backup = quintet.backup();
    backup[100] ^= 0xff;
    other.merge(&backup);
    assert_eq!(other.photo_names().len(), 1);
}

#[test]
fn a_present_is_made_unplayed_and_its_message_and_picture_stay_on_the_wall() {
    let ((_here, sender), (there, friend)) = (fresh(), fresh());
    let id = import(&sender, vec![("a", taken_at(1, (640, 360)))]).added.remove(0);
    let order = Order { options: json!({"pieces": 6}), request: json!({"picture": {"id": id}}), ..Order::default() };
    let options =
        SendOptions { to: "Mei".into(), from: "Dad".into(), message: "生日快乐".into(), ..SendOptions::default() };
    let file = sender.puzzle_file(&Sent::Present { game: Kind::Jigsaw, order }, options).unwrap();
    assert!(sender.seats.open(Seat::main(Kind::Jigsaw)).unwrap().is_none());

    friend.resume(friend.receive_puzzle(&file).unwrap().entry.id);
    friend.place_pieces(0..99);
    (0..3).for_each(|_| drop(friend.deal(Kind::Jigsaw, Value::Null)));
    database(there.path()).execute("DELETE FROM replays", []).unwrap();
    drop(friend);
    let friend = open(there.path());
    let present = friend.wall().remove(0);
    assert_eq!(
        present.letter.map(|letter| [letter.to, letter.from, letter.message]).unwrap(),
        ["Mei", "Dad", "生日快乐"]
    );
    assert!(friend.library.read(&present.picture).is_ok());
}

#[test]
fn a_game_is_carried_to_another_device_and_finished_there() {
    let ((_here, phone), (_there, tablet)) = (fresh(), fresh());
    phone.deal(Kind::Jigsaw, json!({"pieces": 24}));
    phone.place_pieces(0..11);
    phone.undo(Kind::Jigsaw);
    let options = SendOptions { with_progress: true, ..SendOptions::default() };
    let entry = tablet
        .receive_puzzle(&phone.puzzle_file(&Sent::Seated(Seat::main(Kind::Jigsaw)), options).unwrap())
        .unwrap()
        .entry;
    assert_eq!((entry.moves, tablet.resume(entry.id).now.view), (10, phone.view(Kind::Jigsaw).view));
    tablet.place_pieces(10..99);
    assert_eq!(tablet.standings(Kind::Jigsaw)[0].won, 1);
}
