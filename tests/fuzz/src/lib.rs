//! What `scripts/fuzz` feeds its inputs to. Any input may be refused, and none may panic. It is never shipped.
//!
//! Checksums would stop nearly every changed input at the door, so each target can also put good ones on them.

use std::cell::Cell;
use std::io::{Cursor, Read, Write};
use std::panic;
use std::sync::Once;

use quintet_games::flying::read_game;
use quintet_games::mines::{self, read_board_file, write_board_file};
use quintet_games::{
    Budget, Cancel, Dealer, Kind, Order, StoredMove, Table, Timeline, Window, read_code, spell, write_code,
};
use quintet_pictures::{Limits, import};
use rusqlite::Connection;
use rusqlite::types::Value as Field;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use quintet_core::app::Quintet;
use quintet_core::backup::Restore;
use quintet_core::error::Fault;
use quintet_core::store::{self, FILE_NAME, Seat};

pub type Target = fn(&[u8]);

/// Each has its seeds in the folder of its name in `tests/fuzz/inputs`.
pub const TARGETS: [(&str, Target); 8] = [
    ("code", code),
    ("typed", typed),
    ("board_file", board_file),
    ("saved_game", saved_game),
    ("backup", backup),
    ("database", database),
    ("puzzle", puzzle),
    ("picture", picture),
];

const BACKUP: &[u8] = include_bytes!("../../fixtures/version-1/backup.zip");

/// Asks of a game that was accepted all that the app would.
fn exercise(kind: Kind, mut table: Box<dyn Table>) {
    // Called off from the start, so that each job takes its shortest way out.
    let called_off = Cancel::default();
    called_off.cancel();
    let mut dealer = Dealer { budget: Budget::timed(called_off), ..Dealer::seeded(1) };
    let window = Some(Window { x: 1, y: 1, width: 9, height: 9 });
    drop((table.setup(), table.category(), table.status(), table.view(window)));
    if let Ok(code) = write_code(kind, &*table, &[]) {
        assert!(read_code(&code, &mut dealer).is_ok(), "the code of a game that loaded was refused");
    }
    assert!(kind.load(&table.stored_deal(), Timeline::default()).is_ok(), "a deal could not be stored");
    // Slide's solver sees only boards that were proven solvable, and would take up all the time.
    for name in ["rewind", "odds", "map", "hint"] {
        for argument in [Value::Null, json!(0)] {
            table.ask(name, &argument, window).and_then(|pending| (pending.job)(&mut dealer)).ok();
        }
    }
    if let Some(Ok(step)) = table.computer_move().map(|job| job(&mut dealer)) {
        table.play_for_computer(&step).expect("the computer's move is legal");
    }
    while table.undo().is_ok() {
        table.changed_view(window);
    }
    while table.status().can_redo {
        table.redo().expect("a move that was undone can be made again");
    }
}

/// The input is tried as the text that was pasted, and as the game and the board inside a code.
fn code(input: &[u8]) {
    let mut texts = vec![String::from_utf8_lossy(input).into_owned()];
    if let Some((start, board)) = input.split_first_chunk::<2>() {
        texts.push(spell(&[&[1], &start[..], &(board.len() as u16).to_be_bytes(), board].concat()));
    }
    for text in texts {
        if let Ok((kind, table)) = read_code(&text, &mut Dealer::seeded(1)) {
            exercise(kind, table);
        }
    }
}

/// The input is tried as each kind of board or game that is written as text. A Slide solution follows a `#`.
fn typed(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    read_game(&text).ok();
    mines::Grid::parse(&text).ok();
    mines::Position::parse(&text, 3).ok();

    let (board, solution) = text.split_once('#').unwrap_or((&text, ""));
    let mut dealer = Dealer::seeded(1);
    let order = Order { request: json!({"typed": board}), ..Order::default() };
    let Ok(table) = Kind::Slide.deal(&order, &mut dealer) else { return };
    let mut ask = |name, argument| table.ask(name, &argument, None).and_then(|pending| (pending.job)(&mut dealer));
    ask("solution", json!(solution)).ok();
    ask("method", Value::Null).expect("a board that was taken can be taught");
    exercise(Kind::Slide, table);
}

/// A board of Mines as an `.mbf` file.
fn board_file(input: &[u8]) {
    let Ok(table) = read_board_file(input) else { return };
    let written = write_board_file(&table.stored_deal()).expect("a board that was read can be written");
    assert_eq!(written.len(), input.len(), "the board lost or gained mines");
    exercise(Kind::Mines, table);
}

/// The lines are the game's name, how many moves are on the board, the deal, and the moves.
fn saved_game(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let [name, played, deal, ref moves @ ..] = text.lines().collect::<Vec<_>>()[..] else { return };
    let (Ok(kind), Ok(played)) = (serde_json::from_value::<Kind>(json!(name)), played.parse()) else { return };
    let moves = moves.iter().map(|&step| StoredMove { json: step.into(), at_ms: None }).collect();
    if let Ok(table) = kind.load(deal, Timeline { moves, played, ..Timeline::default() }) {
        exercise(kind, table);
    }
}

/// The version 1 backup with its database changed. Each line is a byte that picks a column, and its new value.
fn edited_backup(edits: &[u8]) -> std::result::Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (mut original, mut edited) = (ZipArchive::new(Cursor::new(BACKUP))?, ZipWriter::new(Cursor::new(Vec::new())));
    for index in 0..original.len() {
        let (mut entry, mut bytes) = (original.by_index(index)?, Vec::new());
        entry.read_to_end(&mut bytes)?;
        let name = entry.name()?.to_string();
        if name == FILE_NAME {
            let file = tempfile::NamedTempFile::new()?;
            std::fs::write(&file, bytes)?;
            edit_database(&Connection::open(&file)?, edits)?;
            bytes = std::fs::read(&file)?;
        }
        edited.start_file(name, SimpleFileOptions::default())?;
        edited.write_all(&bytes)?;
    }
    Ok(edited.finish()?.into_inner())
}

fn edit_database(db: &Connection, edits: &[u8]) -> rusqlite::Result<()> {
    let sql = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite*' ORDER BY 1, 2";
    let columns: Vec<(String, String)> =
        db.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    for line in edits.split(|&byte| byte == b'\n').take(4) {
        let Some((&[column], value)) = line.split_first_chunk() else { continue };
        let (table, column) = &columns[usize::from(column) % columns.len()];
        let value = match *value {
            [] => Field::Null,
            [b'#', shift, sign] => Field::Integer(i64::from(sign as i8) << (shift % 57)),
            _ => Field::Text(String::from_utf8_lossy(value).into()),
        };
        db.execute(&format!("UPDATE OR IGNORE {table} SET {column} = ?"), [value]).ok();
    }
    Ok(())
}

/// A ZIP file as it is, or else edits to a real backup. What is restored must then be usable.
fn backup(input: &[u8]) {
    let backup =
        if input.starts_with(b"PK") { input.to_vec() } else { edited_backup(input).expect("the fixture is whole") };
    let folder = tempfile::tempdir().expect("there is room for a folder");
    let quintet = Quintet::open(folder.path(), 1).expect("an empty folder opens");
    if quintet.restore(&backup[..], Restore::Merge).is_err() {
        assert!(!folder.path().join("photos").exists(), "a refused backup left photos behind");
        return;
    }
    let replaced = quintet.restore(&backup[..], Restore::Replace).err();
    assert!(replaced.is_none_or(|error| error == Fault::DamagedBackup.into()), "a backup that merged was refused");
    quintet.empty_deleted().expect("what was deleted can go");
    quintet.store.lock().shelf().expect("the shelf can be listed");
    // Decoding the photos would take up all the time. The tile protocol gets wrong crops in tests/commands.
    quintet.store.lock().photos().expect("the photos can be listed");
    quintet.store.lock().settings().expect("the settings can be read");
    quintet.store.lock().daily_progress(20_000).expect("the dailies can be read");
    for &kind in Kind::ALL {
        let trouble = quintet.seats.open(Seat::main(kind)).err();
        assert!(
            trouble.is_none_or(|error| error == Fault::DamagedGame.into()),
            "a game neither opens nor is set aside"
        );
        let standings = kind.standings(store::records(&quintet.store, kind).expect("the records can be read"));
        for record in standings.iter().flat_map(|standing| &standing.recent).filter(|record| record.has_replay) {
            quintet.seats.open_replay(kind, record.id).ok();
        }
        quintet.seats.deal(Seat::main(kind), &Order::default()).expect("a new game can be saved");
    }
}

/// Each four bytes name a place in a real database, a length and the byte to write there. The app must open and play.
fn database(input: &[u8]) {
    const SOUND: &[u8] = include_bytes!("../../fixtures/version-2/data/quintet.sqlite");
    let mut damaged = SOUND.to_vec();
    for &[high, low, length, byte] in input.as_chunks().0.iter().take(8) {
        let start = usize::from(u16::from_be_bytes([high, low])) * SOUND.len() / (1 << 16);
        damaged[start..].iter_mut().take(1 << (length % 13)).for_each(|place| *place = byte);
    }
    let folder = tempfile::tempdir().expect("there is room for a folder");
    for (name, bytes) in [(FILE_NAME, &damaged[..]), ("snapshot.sqlite", SOUND)] {
        std::fs::write(folder.path().join(name), bytes).expect("there is room for a database");
    }
    let quintet = Quintet::open(folder.path(), 1).expect("a damaged folder opens");
    for &kind in Kind::ALL {
        quintet.seats.open(Seat::main(kind)).ok();
    }
}

/// A `.quintet` file as it is, or else its contents, which are given a good checksum. What is taken in must then play.
fn puzzle(input: &[u8]) {
    use quintet_core::sending::file::{has_signature, seal};
    let file = if has_signature(input) { input.to_vec() } else { seal(input) };
    let folder = tempfile::tempdir().expect("there is room for a folder");
    let quintet = Quintet::open(folder.path(), 1).expect("an empty folder opens");
    let Ok(arrival) = quintet.receive_puzzle(&file) else {
        assert!(!folder.path().join("photos").exists(), "a refused puzzle left a photo behind");
        return;
    };
    if arrival.letter.result.is_some() {
        quintet.seats.open_senders_game(arrival.entry.id).expect("the sender's game replays");
    }
    quintet.seats.resume(arrival.entry.id).expect("the puzzle opens");
}

thread_local! {
    static IS_IMPORTING: Cell<bool> = const { Cell::new(false) };
    static OWN_CODE_PANICKED: Cell<bool> = const { Cell::new(false) };
}

/// Importing turns a panic into a refusal. That excuses the libraries' decoders but not our parsers, so this notes whose
/// panic it was. It also keeps the fuzzer's own hook from ending the run.
fn watch_panics_of_imports() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        if !IS_IMPORTING.get() {
            return usual_hook(details);
        }
        let is_own = details.location().is_some_and(|place| place.file().contains("pictures"));
        if is_own {
            eprintln!("{details}");
            OWN_CODE_PANICKED.set(true);
        }
    }));
}

/// A picture file of any format.
fn picture(input: &[u8]) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(watch_panics_of_imports);
    IS_IMPORTING.set(true);
    import(input, Limits::FUZZING).ok();
    IS_IMPORTING.set(false);
    assert!(!OWN_CODE_PANICKED.take(), "a parser of ours panicked");
}

#[test]
fn the_seeds_and_everything_that_fuzzing_found_pass() {
    let inputs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("inputs");
    for (name, target) in TARGETS {
        for file in inputs.join(name).read_dir().unwrap().map(|file| file.unwrap().path()) {
            println!("{}", file.display());
            target(&std::fs::read(file).unwrap());
        }
    }
}
