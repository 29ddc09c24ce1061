use quintet_games::{Crop, Kind};
use quintet_pictures::{Picture, PictureError};

use super::{fresh, photo_files};
use crate::app::Quintet;
use crate::error::Fault;
use crate::library::{ImportReport, Source};

pub(super) fn photo(shade: u8) -> Vec<u8> {
    Picture::from_rgb(120, 90, |x, y| [x as u8 * 2, y as u8 * 2, shade]).to_jpeg()
}

fn source(name: &str, bytes: Vec<u8>) -> Source {
    Source { file_name: name.into(), album: None, read: Box::new(|| Ok(bytes)) }
}

pub(super) fn import(quintet: &Quintet, files: Vec<(&str, Vec<u8>)>) -> ImportReport {
    quintet.import(files.into_iter().map(|(name, bytes)| source(name, bytes)).collect())
}

fn own_names(quintet: &Quintet) -> Vec<String> {
    quintet
        .library
        .entries(None)
        .unwrap()
        .into_iter()
        .filter(|entry| entry.credit.is_none())
        .map(|entry| entry.name)
        .collect()
}

#[test]
fn one_bad_file_stops_no_other_and_the_same_photo_twice_is_one_entry() {
    let (folder, quintet) = fresh();
    let hostile = "'); DROP TABLE photos; -- <b>.jpg";
    let report =
        import(&quintet, vec![("a.jpg", photo(0)), ("b.jpg", vec![]), (hostile, photo(99)), ("copy.png", photo(0))]);
    assert_eq!((report.added.len(), &report.known[..]), (2, &report.added[..1]));
    assert_eq!(
        (report.failures[0].name.as_str(), &report.failures[0].error),
        ("b.jpg", &PictureError::EmptyFile.into())
    );
    assert_eq!(own_names(&quintet), ["'); DROP TABLE photos; -- <b>", "a"]);
    assert_eq!(photo_files(folder.path()), 2);
}

#[test]
fn cancelling_keeps_what_is_in_and_leaves_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    let quintet = std::sync::Arc::new(Quintet::open(folder.path(), 1).unwrap());
    let watcher = quintet.clone();
    let cancel_meanwhile = move || {
        assert_eq!(watcher.importer.progress().map(|report| (report.added.len(), report.total)), Some((1, 3)));
        watcher.importer.cancel();
        Ok(photo(50))
    };
    let second = Source { file_name: "b".into(), album: None, read: Box::new(cancel_meanwhile) };
    quintet.import(vec![source("a", photo(0)), second, source("c", photo(99))]);
    assert_eq!(own_names(&quintet), ["a"]);
    assert!(quintet.importer.progress().is_none());
}

#[test]
fn a_photo_that_cannot_be_written_leaves_no_entry() {
    let (folder, quintet) = fresh();
    std::fs::write(folder.path().join("photos"), "in the way").unwrap();
    assert_eq!(import(&quintet, vec![("a.jpg", photo(0))]).failures.len(), 1);
    assert!(own_names(&quintet).is_empty());
}

#[test]
fn a_deleted_photo_stays_for_as_long_as_a_game_shows_it() {
    let (folder, quintet) = fresh();
    let ids = import(&quintet, vec![("a", photo(0)), ("b", photo(99))]).added;
    let game = quintet.deal_on(Kind::Swap, &ids[0]);
    ids.iter().for_each(|id| quintet.store.lock().set_photos_deleted(&[id], true).unwrap());
    quintet.empty_deleted().unwrap();
    drop(quintet);

    let quintet = Quintet::open(folder.path(), 1).unwrap();
    assert_eq!((own_names(&quintet).len(), photo_files(folder.path())), (0, 1));
    let cut = quintet.library.cut(&serde_json::from_value(game.setup["artwork"].clone()).unwrap(), 4, 4).unwrap();
    assert_eq!(Picture::open(&quintet.library.image(&cut.tiles[15]).unwrap()).unwrap().size(), (180, 135));
}

#[test]
fn a_deleted_photo_that_is_added_again_is_the_newest_and_has_its_name_and_crop() {
    let (_folder, quintet) = fresh();
    let id = &import(&quintet, vec![("a", photo(0)), ("b", photo(99))]).added[0];
    let crop = Crop { turns: 1, x: 0, y: 0, width: 90, height: 120 };
    quintet.library.rename(id, "Grandma").unwrap();
    quintet.library.crop(id, crop).unwrap();
    quintet.store.lock().set_photos_deleted(&[id], true).unwrap();
    assert_eq!(import(&quintet, vec![("a", photo(0))]).added.len(), 1);
    assert_eq!(own_names(&quintet), ["Grandma", "b"]);
    assert_eq!(quintet.library.entries(None).unwrap()[0].artwork.crop, crop);
}

#[test]
fn names_crops_and_tile_keys_are_checked() {
    let (_folder, quintet) = fresh();
    let library = &quintet.library;
    let id = &import(&quintet, vec![("a", photo(0))]).added[0];
    assert_eq!(library.rename(id, " "), Err(Fault::NameLength { max: 120 }.into()));
    library.rename(id, " 西湖 2024 ").unwrap();
    assert_eq!(own_names(&quintet), ["西湖 2024"]);
    let upright = Crop { turns: 1, x: 0, y: 0, width: 90, height: 120 };
    assert_eq!(library.crop(id, Crop { turns: 0, ..upright }), Err(PictureError::BadCrop.into()));
    library.crop(id, upright).unwrap();
    let thumbnail = library.image(&library.entries(None).unwrap()[0].thumbnail).unwrap();
    assert_eq!(Picture::open(&thumbnail).unwrap().size(), (90, 120));
    for key in [
        "",
        "../quintet.sqlite",
        "crab_",
        "crab_9_0_0_9_9",
        "crab_0_0_0_9_9_0_0",
        "crab_0_0_0_9_9_2_2_4",
        "crab_0_4294967295_0_9_9",
    ] {
        assert!(library.image(key).is_err(), "{key}");
    }
}

#[test]
fn a_folder_gives_its_pictures_by_name_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(crate::library::pictures_in(folder.path()), Err(Fault::EmptyFolder.into()));
    for name in
        ["b.JPG", "a/c.heic", "a/._c.heic", ".hidden/d.png", "film.mov", "Thumbs.db", "@eaDir/b.JPG/small.jpg", "e.PEF"]
    {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "").unwrap();
    }
    let found = crate::library::pictures_in(folder.path()).unwrap();
    assert_eq!(found.pictures, ["a/c.heic", "b.JPG", "e.PEF"].map(|name| folder.path().join(name)));
    assert_eq!(found.left, ["@eaDir", "Thumbs.db", "film.mov"]);
}

#[test]
fn a_jigsaws_picture_comes_in_sizes_that_double_up_to_the_whole() {
    let folder = tempfile::tempdir().unwrap();
    let library = Quintet::open(folder.path(), 1).unwrap().library.clone();
    let artwork = crate::library::built_in_artworks().remove(0);
    let size = (artwork.crop.width, artwork.crop.height);
    let pattern = quintet_games::jigsaw::Pattern::deal(100, size, &mut quintet_games::Chance::new(1)).unwrap();
    for artwork in [None, Some(artwork)] {
        let full_width = artwork.as_ref().map_or(160, |artwork| artwork.crop.width);
        let cut = serde_json::json!(library.cut_jigsaw(&crate::library::Design { artwork, pattern }).unwrap());
        let width_of = |image: &serde_json::Value| {
            let (width, _) = Picture::size_of(&library.image(image["key"].as_str().unwrap()).unwrap()).unwrap();
            assert!(image["width"].as_u64().unwrap().abs_diff(width.into()) <= 2);
            width
        };
        let widths: Vec<u32> = cut["sizes"].as_array().unwrap().iter().map(width_of).collect();
        assert!(widths.windows(2).all(|pair| pair[1].abs_diff(2 * pair[0]) <= 4), "{widths:?}");
        assert!(widths[0] <= 320 && widths[widths.len() - 1] * 100 >= full_width * 99, "{widths:?}");
    }
}
