//! Boards and solutions as people write them: `1 2 3/4 5 6/7 0 8` and `U2RDL3`.

use super::board::{Board, Direction, GAP};
use crate::{Refusal, typed};

const MOST_BYTES: usize = 20_000;
/// The letter for each way that a tile can move.
const LETTERS: [(char, Direction); 4] =
    [('U', Direction::Up), ('D', Direction::Down), ('L', Direction::Left), ('R', Direction::Right)];

/// Other ways to write those letters.
const OTHER_WORDS: [(&str, &[&str]); 4] = [
    ("U", &["UP", "↑", "⬆", "上"]),
    ("D", &["DOWN", "↓", "⬇", "下"]),
    ("L", &["LEFT", "←", "⬅", "左"]),
    ("R", &["RIGHT", "→", "➡", "右"]),
];
/// A board of up to so many cells may be written without spaces, because each tile is one digit.
const MOST_DIGITS: usize = 10;

fn read_tile(word: &str) -> Result<u32, Refusal> {
    let is_gap = word.chars().all(|letter| "_-.xX*".contains(letter));
    if is_gap { Ok(GAP.into()) } else { word.parse().map_err(|_| Refusal::NotASlideBoard) }
}

fn words_of(row: &str) -> Vec<&str> {
    let is_divider = |letter: char| letter.is_whitespace() || ",、[]()|".contains(letter);
    row.split(is_divider).filter(|word| !word.is_empty()).collect()
}

fn read_digits(word: &str) -> Result<Vec<u32>, Refusal> {
    word.chars().map(|digit| read_tile(&digit.to_string())).collect()
}

fn read_row(row: &str) -> Result<Vec<u32>, Refusal> {
    // In a table, the gap may be an empty cell.
    if let Some(cells) = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')) {
        return cells.split('|').map(|cell| read_tile(cell.trim())).collect();
    }
    match words_of(row)[..] {
        [word] => read_digits(word),
        ref words => words.iter().copied().map(read_tile).collect(),
    }
}

fn read_rows(text: &str) -> Result<Vec<Vec<u32>>, Refusal> {
    // In a table of several lines, a bar parts the cells. In one line, it parts the rows.
    let dividers: &[char] = if text.contains('\n') { &['/', '\n', ';', ']'] } else { &['/', ';', ']', '|'] };
    // A line with no digit is a table's ruling.
    let rows: Vec<&str> =
        text.split(dividers).filter(|row| row.contains(|letter: char| letter.is_ascii_digit())).collect();
    if let [line] = rows[..] {
        let words = words_of(line);
        let are_rows = words.iter().all(|word| word.len() > 1) && words.concat().len() <= MOST_DIGITS;
        if are_rows {
            return words.into_iter().map(read_digits).collect();
        }
    }
    rows.into_iter().map(read_row).collect()
}

/// The width and height of these rows, none of which is empty. A single line is folded into a square.
fn size_of_rows(rows: &[Vec<u32>]) -> Result<(u32, u32), Refusal> {
    let length = rows.first().ok_or(Refusal::NotASlideBoard)?.len() as u32;
    if rows.len() > 1 {
        let are_even = rows.iter().all(|row| row.len() == length as usize);
        return are_even.then_some((length, rows.len() as u32)).ok_or(Refusal::NotASlideBoard);
    }
    let side = length.isqrt();
    if side * side == length {
        return Ok((side, side));
    }
    let fits_a_size = (2..=side).any(|height| length.is_multiple_of(height));
    Err(if fits_a_size { Refusal::AmbiguousBoard { tiles: length } } else { Refusal::NotASlideBoard })
}

pub(super) fn read_board(text: &str) -> Result<Board, Refusal> {
    Refusal::require_short(text, MOST_BYTES)?;
    let rows = read_rows(typed::bare(text).trim())?;
    let (width, height) = size_of_rows(&rows)?;
    // A wrong size is reported before a missing tile.
    Board::solved(width, height, false)?;
    // Some write the number after the last tile for the gap.
    let as_tile = |&number: &u32| if number == width * height { GAP } else { number.try_into().unwrap_or(u8::MAX) };
    let tiles: Vec<u8> = rows.iter().flatten().map(as_tile).collect();
    if let Some(missing) = (0..tiles.len() as u8).find(|tile| !tiles.contains(tile)) {
        return Err(Refusal::MissingTile { tile: missing });
    }
    let board = Board::new(width, height, false, &tiles)?;
    if board.is_solved() {
        return Err(Refusal::AlreadySolved);
    }
    let numbered: Vec<u8> = tiles.into_iter().filter(|&tile| tile != GAP).collect();
    match numbered[..] {
        [.., first, second] if !board.is_solvable() => Err(Refusal::Unsolvable { first, second }),
        _ => Ok(board),
    }
}

/// A board as text. A parking cell is left out, because other programs have none.
pub(super) fn write_board(board: &Board) -> String {
    let write_row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.classic().tiles.chunks(board.width).map(write_row).collect::<Vec<_>>().join("/")
}

/// Reads a run such as `U` or `L3` from the start of a text. Returns its direction, its length and the text after it.
fn read_run(text: &str) -> Option<(Direction, u32, &str)> {
    let &(letter, direction) = LETTERS.iter().find(|&&(letter, _)| text.starts_with(letter))?;
    let after_letter = text.strip_prefix(letter)?;
    let digit_count = after_letter.bytes().take_while(u8::is_ascii_digit).count();
    let (digits, rest) = after_letter.split_at(digit_count);
    let length = if digits.is_empty() { 1 } else { digits.parse::<u32>().ok()? };
    Some((direction, length, rest))
}

/// Moves so many tiles one way, and notes their cells. None if the tiles run out.
fn push_run(direction: Direction, length: usize, board: &mut Board, cells: &mut Vec<u8>) -> Option<()> {
    for _ in 0..length {
        let cell = board.source(direction)?;
        board.step(cell);
        cells.push(cell as u8);
    }
    Some(())
}

/// Plays moves that name the way that the tiles go.
fn push_by_letters(letters: &str, board: &mut Board, cells: &mut Vec<u8>) -> Result<(), Refusal> {
    let mut rest = letters;
    let mut number = 0;
    while !rest.is_empty() {
        number += 1;
        let (direction, length, after_run) = read_run(rest).ok_or(Refusal::NotASolution)?;
        push_run(direction, length as usize, board, cells).ok_or(Refusal::NoTileToMove { number })?;
        rest = after_run;
    }
    Ok(())
}

/// Plays moves that name the tiles.
fn push_by_numbers(words: &[&str], board: &mut Board, cells: &mut Vec<u8>) -> Result<(), Refusal> {
    let tiles: Result<Vec<u32>, _> = if board.area() <= MOST_DIGITS {
        read_digits(&words.concat())
    } else {
        words.iter().copied().map(read_tile).collect()
    };
    for (tile, number) in tiles.map_err(|_| Refusal::NotASolution)?.into_iter().zip(1..) {
        let cell = board.tiles.iter().position(|&other| u32::from(other) == tile);
        let (direction, length) = cell.and_then(|cell| board.run_to(cell)).ok_or(Refusal::NoTileToMove { number })?;
        push_run(direction, length, board, cells).ok_or(Refusal::NoTileToMove { number })?;
    }
    Ok(())
}

/// The cells to push, one tile at a time, with the moves of a parking cell put in.
pub(super) fn read_solution(text: &str, start: &Board) -> Result<Vec<u8>, Refusal> {
    Refusal::require_short(text, MOST_BYTES)?;
    let mut text = typed::bare(text).to_uppercase();
    for (letter, words) in OTHER_WORDS {
        text = words.iter().fold(text, |text, word| text.replace(word, letter));
    }
    let is_divider = |letter: char| letter.is_whitespace() || ",、.;-[]()\u{fe0f}".contains(letter);
    let words: Vec<&str> = text.split(is_divider).filter(|word| !word.is_empty()).collect();
    let parking_cell = start.area();
    let mut board = start.classic();
    let mut cells = Vec::new();
    if start.gap == parking_cell {
        cells.push(board.gap as u8);
    }
    let letters = words.concat();
    if letters.bytes().all(|letter| letter.is_ascii_digit()) {
        push_by_numbers(&words, &mut board, &mut cells)?;
    } else {
        push_by_letters(&letters, &mut board, &mut cells)?;
    }
    if start.has_parking() && board.is_solved() {
        cells.push(parking_cell as u8);
    }
    Ok(cells)
}

/// The runs of pushes that take the gap to these cells, each with its length. Those of a parking cell are left out.
pub(super) fn runs(start: &Board, cells: &[u8]) -> Vec<(Direction, usize)> {
    let mut board = start.classic();
    let mut runs: Vec<(Direction, usize)> = Vec::new();
    for &cell in cells {
        let cell = usize::from(cell).min(board.area() - 1);
        let Some((direction, length)) = board.run_to(cell) else { continue };
        board.push(cell).expect("it is in line with the gap");
        match runs.last_mut() {
            Some((last, total)) if *last == direction => *total += length,
            _ => runs.push((direction, length)),
        }
    }
    runs
}

pub(super) fn write_solution(start: &Board, cells: &[u8]) -> String {
    let write = |(direction, length): (Direction, usize)| {
        let letter: String = LETTERS.iter().filter(|named| named.1 == direction).map(|named| named.0).collect();
        if length == 1 { letter } else { format!("{letter}{length}") }
    };
    runs(start, cells).into_iter().map(write).collect()
}
