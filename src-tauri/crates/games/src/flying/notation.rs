//! A game as text: its start if that is not the usual one, and then turns such as `1. c1-c3 b5-b3xc3`.

use serde::Serialize;
use ts_rs::TS;

use super::geometry::points_of;
use super::history::History;
use super::position::{Position, Turn};
use super::view::Played;
use crate::Refusal;

const MOST_BYTES: usize = 200_000;

#[derive(Serialize, TS)]
#[ts(rename = "FlyingGame")]
pub struct WrittenGame {
    from: String,
    turns: Vec<Played>,
}

/// Columns are a to e, and rows count up from White's side.
fn name_of(point: u8) -> String {
    format!("{}{}", char::from(b'a' + point % 5), 5 - point / 5)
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
    let is_plain = start == Position::START && !words.is_empty();
    if is_plain { words.join(" ") } else { format!("{start}\n{}", words.join(" ")).trim_end().into() }
}

/// The points that a text names, each with whether an `x` marks it as captured. Numbers and punctuation are passed over.
fn points_in(text: &str) -> Result<Vec<(u8, bool)>, Refusal> {
    let mut letters = text.chars().map(|letter| letter.to_ascii_lowercase()).peekable();
    let (mut points, mut is_captured) = (Vec::new(), false);
    while let Some(letter) = letters.next() {
        let row = letters.peek().and_then(|next| next.to_digit(10));
        match (letter, row) {
            ('a'..='e', Some(row @ 1..=5)) => {
                points.push(((5 - row as u8) * 5 + (letter as u8 - b'a'), std::mem::take(&mut is_captured)))
            }
            ('x' | '×', _) => is_captured = true,
            _ if letter.is_alphabetic() => return Err(Refusal::NotAGame),
            _ => {}
        }
    }
    Ok(points)
}

/// A capture need not be written where the slide offers just one.
pub fn read_game(text: &str) -> Result<WrittenGame, Refusal> {
    if text.len() > MOST_BYTES {
        return Err(Refusal::TextTooLong { max: MOST_BYTES as u32 });
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let has_start =
        words.first().is_some_and(|first| first.len() > 9 && first.chars().all(|letter| "WBwb.".contains(letter)));
    let (start, rest) = words.split_at(if has_start { words.len().min(2) } else { 0 });
    let start = if has_start { start.join(" ").parse()? } else { Position::START };
    let mut points = points_in(&rest.join(" "))?.into_iter().peekable();
    if !has_start && points.peek().is_none() {
        return Err(Refusal::NotAGame);
    }

    let (mut history, mut turns) = (History::new(start), Vec::new());
    while let Some((from, _)) = points.next() {
        let illegal = Refusal::IllegalTurn { number: turns.len() as u32 / 2 + 1, from: name_of(from) };
        let Some((to, _)) = points.next() else { return Err(illegal) };
        let taken = std::iter::from_fn(|| points.next_if(|&(_, is_captured)| is_captured))
            .fold(0, |set, (point, _)| set | 1 << point);
        let mut fitting = history.position().turns();
        fitting.retain(|turn| (turn.from, turn.to) == (from, to) && turn.taken & taken == taken);
        let (&[turn], false) = (&fitting[..], history.is_over()) else { return Err(illegal) };
        turns.push(Played::new(history.position(), turn));
        history.push(turn);
    }
    Ok(WrittenGame { from: start.to_string(), turns })
}
