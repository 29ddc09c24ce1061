//! Finding codes in text as people send it: in any case, among other words, and wrapped over quoted lines.
//!
//! A chat or mail program may put something before each line of a wrapped code: `Bob> `, `&gt; `, a time. There is no
//! telling that from the code's own letters, so each usual kind of margin is tried in turn, and the checksum decides.

use super::{Code, PREFIX, decode_checked};
use crate::Refusal;

/// What ends a name or a time before the words of a message.
const MARGIN_ENDS: [char; 5] = ['>', ':', '：', ']', '|'];
/// The most words in a margin, as in `27/12/2026, 9:41 PM - Bob Smith:`.
const MOST_MARGIN_WORDS: usize = 8;
/// How every code of version 1 begins.
const VERSION_1_START: &[u8] = b"QT04";

/// A guess at how much of the start of each line is not part of the code.
#[derive(Clone, Copy)]
enum Margin {
    Words(usize),
    ToFirstEnd,
    ToLastEnd,
    AllButLastWord,
}

impl Margin {
    fn all() -> impl Iterator<Item = Self> {
        (0..=MOST_MARGIN_WORDS).map(Self::Words).chain([Self::ToFirstEnd, Self::ToLastEnd, Self::AllButLastWord])
    }

    /// The letters of a line that come after this margin.
    fn letters_after(self, line: &str) -> Vec<u8> {
        match self {
            Self::Words(count) => line.split_whitespace().skip(count).flat_map(letters_of).collect(),
            Self::ToFirstEnd => letters_of(line.split_once(MARGIN_ENDS).map_or(line, |(_, rest)| rest)),
            Self::ToLastEnd => letters_of(line.rsplit_once(MARGIN_ENDS).map_or(line, |(_, rest)| rest)),
            Self::AllButLastWord => letters_of(line.split_whitespace().last().unwrap_or_default()),
        }
    }
}

/// The letters and digits of a text, in capitals, with each look-alike taken for the digit that was meant.
fn letters_of(text: &str) -> Vec<u8> {
    let as_meant = |letter: u8| match letter.to_ascii_uppercase() {
        b'O' => b'0',
        b'I' | b'L' => b'1',
        other => other,
    };
    text.bytes().filter(u8::is_ascii_alphanumeric).map(as_meant).collect()
}

/// The different sound codes in a text, in order. There is at least one.
pub(super) fn find_codes(text: &str) -> Result<Vec<Code>, Refusal> {
    let unescaped = html_escape::decode_html_entities(text).replace("<br>", "\n");
    let lines: Vec<&str> = unescaped.split(['\n', '\r']).collect();
    let mut found: Vec<(usize, Code)> = Margin::all().flat_map(|margin| codes_within(margin, &lines)).collect();
    found.sort_by_key(|&(line, _)| line);
    let mut codes = Vec::new();
    for (_, code) in found {
        if !codes.contains(&code) {
            codes.push(code);
        }
    }
    if codes.is_empty() {
        return Err(if resembles_code(text) { Refusal::DamagedCode } else { Refusal::NoCode });
    }
    Ok(codes)
}

/// Each code with the line that it starts on. It may start anywhere there, and goes on after the next lines' margins.
fn codes_within(margin: Margin, lines: &[&str]) -> Vec<(usize, Code)> {
    let mut without_margins: Vec<u8> = Vec::new();
    let mut line_ends: Vec<usize> = Vec::new();
    for line in lines {
        without_margins.extend(margin.letters_after(line));
        line_ends.push(without_margins.len());
    }
    let mut codes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let letters = letters_of(line);
        let later_lines = &without_margins[line_ends[index]..];
        // Every prefix is tried, because other words may hold one too.
        for start in 0..letters.len() {
            let onwards = letters[start..].iter().chain(later_lines).copied();
            let has_prefix = onwards.clone().take(PREFIX.len()).eq(PREFIX.bytes());
            if has_prefix && let Some(code) = decode_checked(onwards.skip(PREFIX.len())) {
                codes.push((index, code));
            }
        }
    }
    codes
}

/// Whether the text holds something that was meant as a code, and not just a Q before a T.
fn resembles_code(text: &str) -> bool {
    let is_garbled_start = |word: &str| {
        let has_digit = word.bytes().any(|letter| letter.is_ascii_digit());
        word.len() >= VERSION_1_START.len() && has_digit && letters_of(word).starts_with(PREFIX.as_bytes())
    };
    let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    if words.any(is_garbled_start) {
        return true;
    }
    letters_of(text).windows(VERSION_1_START.len()).any(|start| start == VERSION_1_START)
}
