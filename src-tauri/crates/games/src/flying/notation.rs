//! A game as text: its start if that is not the usual one, and then turns such as `1. c1-c3 b5-b3xc3`.

use serde::Serialize;
use ts_rs::TS;

use super::geometry::{ACROSS, points_of};
use super::history::History;
use super::position::{Position, Turn};
use super::view::Played;
use crate::Refusal;

const MOST_BYTES: usize = 200_000;
/// A first word of so many `W`s, `B`s and dots was meant as a board, even if it is not a whole one.
const SHORTEST_BOARD_WORD: usize = 10;

#[derive(Serialize, TS)]
#[ts(rename = "FlyingGame")]
pub struct WrittenGame {
    from: String,
    turns: Vec<Played>,
}

/// The name of a point. Columns are a to e, and rows count up from White's side.
fn name_of(point: u8) -> String {
    let column = char::from(b'a' + point % ACROSS);
    let row = ACROSS - point / ACROSS;
    format!("{column}{row}")
}

fn point_named(column: char, row: u32) -> u8 {
    (ACROSS - row as u8) * ACROSS + (column as u8 - b'a')
}

pub(super) fn write(history: &History) -> String {
    let start = history.positions[0];
    let mut words = Vec::new();
    for (index, &Turn { from, to, taken }) in history.turns.iter().enumerate() {
        if index % 2 == 0 {
            words.push(format!("{}.", index / 2 + 1));
        }
        let captures: String = points_of(taken).map(|point| format!("x{}", name_of(point))).collect();
        words.push(format!("{}-{}{captures}", name_of(from), name_of(to)));
    }
    if words.is_empty() {
        return start.to_string();
    }
    let turns = words.join(" ");
    if start == Position::START { turns } else { format!("{start}\n{turns}") }
}

/// A point that a text names.
struct Mention {
    point: u8,
    /// An `x` comes before it.
    is_captured: bool,
}

/// The points that a text names, in order. Numbers and punctuation are passed over.
fn mentions_in(text: &str) -> Result<Vec<Mention>, Refusal> {
    let mut letters = text.chars().map(|letter| letter.to_ascii_lowercase()).peekable();
    let mut mentions = Vec::new();
    let mut is_captured = false;
    while let Some(letter) = letters.next() {
        let row = letters.peek().and_then(|next| next.to_digit(10));
        match (letter, row) {
            ('a'..='e', Some(row @ 1..=5)) => {
                mentions.push(Mention { point: point_named(letter, row), is_captured });
                is_captured = false;
            }
            ('x' | '×', _) => is_captured = true,
            _ if letter.is_alphabetic() => return Err(Refusal::NotAGame),
            _ => {}
        }
    }
    Ok(mentions)
}

/// The start, if a text begins with one, and the rest of the text.
fn split_start(text: &str) -> Result<(Option<Position>, String), Refusal> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_board =
        |word: &&str| word.len() >= SHORTEST_BOARD_WORD && word.chars().all(|letter| "WBwb.".contains(letter));
    if !words.first().is_some_and(is_board) {
        return Ok((None, words.join(" ")));
    }
    let (board_and_side, rest) = words.split_at(words.len().min(2));
    let start = board_and_side.join(" ").parse()?;
    Ok((Some(start), rest.join(" ")))
}

/// The legal turn that a written one stands for, if there is just one.
fn meant_turn(history: &History, written: Turn) -> Option<Turn> {
    if history.is_over() {
        return None;
    }
    let mut fitting = history.position().turns();
    fitting.retain(|turn| (turn.from, turn.to) == (written.from, written.to));
    fitting.retain(|turn| turn.taken & written.taken == written.taken);
    let [turn] = fitting[..] else { return None };
    Some(turn)
}

/// Reads a game and checks each turn. A capture need not be written where the slide offers just one.
pub fn read_game(text: &str) -> Result<WrittenGame, Refusal> {
    Refusal::require_short(text, MOST_BYTES)?;
    let (start, rest) = split_start(&crate::typed::bare(text))?;
    let mentions = mentions_in(&rest)?;
    if start.is_none() && mentions.is_empty() {
        return Err(Refusal::NotAGame);
    }

    let start = start.unwrap_or(Position::START);
    let mut history = History::new(start);
    let mut turns = Vec::new();
    let mut mentions = mentions.into_iter().peekable();
    while let Some(Mention { point: from, .. }) = mentions.next() {
        let illegal = Refusal::IllegalTurn { number: turns.len() as u32 / 2 + 1, from: name_of(from) };
        let Some(Mention { point: to, .. }) = mentions.next() else { return Err(illegal) };
        let mut taken = 0;
        while let Some(captured) = mentions.next_if(|mention| mention.is_captured) {
            taken |= 1 << captured.point;
        }
        let turn = meant_turn(&history, Turn { from, to, taken }).ok_or(illegal)?;
        turns.push(Played::new(history.position(), turn));
        history.push(turn);
    }
    Ok(WrittenGame { from: start.to_string(), turns })
}
