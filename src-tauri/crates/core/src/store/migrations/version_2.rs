//! The migration from format version 1 to 2. It is frozen, so it has its own SQL and its own parsers.
//!
//! It leaves a game's category, its count of moves and whether it is over to version 3, which marks every game as stale.

use rusqlite::Connection;
use sha2::{Digest, Sha256};

pub(super) fn migrate(db: &Connection) -> rusqlite::Result<()> {
    type_categories(db)?;
    db.execute_batch(include_str!("schema-2.sql"))?;
    db.execute_batch(include_str!("games-2.sql"))?;
    identify_games(db)?;
    db.execute_batch("ALTER TABLE games DROP COLUMN recorded")
}

/// The category that version 1 gave this name, as JSON.
fn category(name: &str) -> String {
    let numbers: Vec<u32> = name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect();
    let words: Vec<&str> =
        name.split(|letter: char| !letter.is_ascii_lowercase()).filter(|word| !word.is_empty()).collect();
    let fields = match (&words[..], &numbers[..]) {
        (["x"], [width, height]) => format!(r#""size","width":{width},"height":{height}"#),
        (["x", frame, shuffle], [width, height]) => {
            let (parking, gentle) = (*frame == "parking", *shuffle == "gentle");
            format!(r#""slide","width":{width},"height":{height},"parking":{parking},"gentle":{gentle}"#)
        }
        (["x", dealing], [width, height, mines]) => {
            format!(r#""mines","width":{width},"height":{height},"mines":{mines},"fair":{}"#, *dealing == "fair")
        }
        (["two", "players"], []) => r#""twoPlayers""#.into(),
        (["shared"], []) => r#""shared""#.into(),
        ([level @ ("beginner" | "casual" | "strong" | "master")], []) => format!(r#""level","level":"{level}""#),
        ([series @ ("lesson" | "challenge" | "round")], [number]) => format!(r#""{series}","number":{number}"#),
        _ => format!(r#""other","name":{}"#, serde_json::Value::from(name)),
    };
    format!(r#"{{"type":{fields}}}"#)
}

/// Turns the records' categories from names into JSON.
fn type_categories(db: &Connection) -> rusqlite::Result<()> {
    let mut query = db.prepare("SELECT DISTINCT category FROM records")?;
    let names: Vec<String> = query.query_map([], |row| row.get(0))?.flatten().collect();
    for name in names {
        db.execute("UPDATE records SET category = ? WHERE category = ?", (category(&name), &name))?;
    }
    Ok(())
}

fn digest(content: &str) -> String {
    format!("{:.32x}", Sha256::digest(content))
}

/// Gives each game that has been played a uid, and ties it to its record so that it is not counted again.
///
/// The uid is the same for a game and for a backup of it. The opening tells apart two devices' games with one number and deal.
fn identify_games(db: &Connection) -> rusqlite::Result<()> {
    let played = "SELECT id, coalesce(deal, ''),
            (SELECT coalesce(group_concat(move, '' ORDER BY number), '') FROM moves WHERE game = id AND number <= 2)
        FROM games LEFT JOIN deals ON game = id WHERE moves_made > 0 ORDER BY id DESC";
    let claim = "UPDATE OR IGNORE records SET game = ?2 WHERE id = (
        SELECT records.id FROM games JOIN records ON records.kind = games.kind
        WHERE games.id = ?1 AND records.game IS NULL AND records.outcome = games.recorded AND records.day IS games.day
        ORDER BY records.elapsed_ms = games.elapsed_ms DESC, records.id DESC LIMIT 1)";
    let games: Vec<(i64, String, String)> =
        db.prepare(played)?.query_map([], |row| row.try_into())?.flatten().collect();
    for (id, deal, opening) in games {
        let uid = digest(&format!("{id} {} {opening}", digest(&deal)));
        db.execute("UPDATE games SET uid = ?2 WHERE id = ?1", (id, &uid))?;
        db.execute(claim, (id, &uid))?;
    }
    Ok(())
}

#[test]
fn every_name_that_version_1_wrote_becomes_a_category_of_its_game() {
    use quintet_games::{Kind, Origin};
    for (kind, names) in [
        (Kind::Slide, &["3x4 parking gentle", "4x4 classic full"][..]),
        (Kind::Swap, &["4x4"]),
        (Kind::Mines, &["30x16/99 fair", "9x9/10 plain"]),
        (Kind::Flying, &["casual", "two players", "shared", "lesson 2", "challenge 0"]),
        (Kind::Chroma, &["5x7", "round 12"]),
    ] {
        for name in names {
            assert!(kind.scoring(&category(name), Origin::Dealt).is_some(), "{name}");
        }
    }
    assert_eq!(category("9x8/10 plain"), r#"{"type":"mines","width":9,"height":8,"mines":10,"fair":false}"#);
}
