//! Boards and solutions as people write them: `1 2 3/4 5 6/7 0 8` and `U2RDL3`.

use super::board::{Board, Direction, GAP};
use crate::Refusal;

const MOST_BYTES: usize = 20_000;
/// The letter for each way that a tile can move.
const LETTERS: [(char, Direction); 4] =
    [('U', Direction::Up), ('D', Direction::Down), ('L', Direction::Left), ('R', Direction::Right)];

fn read_tile(word: &str) -> Result<u8, Refusal> {
    let is_gap = word.chars().all(|letter| "_-.xX*".contains(letter));
    if is_gap { Ok(GAP) } else { word.parse().map_err(|_| Refusal::NotASlideBoard) }
}

fn read_row(row: &str) -> Result<Vec<u8>, Refusal> {
    let is_divider = |letter: char| letter.is_whitespace() || ",、[]()`\"'".contains(letter);
    let words: Vec<&str> = row.split(is_divider).filter(|word| !word.is_empty()).collect();
    // Small boards are often written without spaces.
    if let [word] = words[..]
        && word.chars().count() > 1
    {
        return word.chars().map(|digit| read_tile(&digit.to_string())).collect();
    }
    words.into_iter().map(read_tile).collect()
}

/// The width and height of these rows, none of which is empty. A single line is folded into a square, or into as many
/// rows as the largest square that it could fill.
fn size_of_rows(rows: &[Vec<u8>]) -> Option<(u32, u32)> {
    let length = rows.first()?.len();
    if rows.len() == 1 {
        let height = length.isqrt();
        let width = length / height;
        return (width * height == length).then_some((width as u32, height as u32));
    }
    let are_even = rows.iter().all(|row| row.len() == length);
    are_even.then_some((length as u32, rows.len() as u32))
}

pub(super) fn read_board(text: &str) -> Result<Board, Refusal> {
    Refusal::require_short(text, MOST_BYTES)?;
    let mut rows: Vec<Vec<u8>> = text.split(['/', '\n', ';', '|', ']']).map(read_row).collect::<Result<_, _>>()?;
    rows.retain(|row| !row.is_empty());
    let tiles = rows.concat();
    let (width, height) = size_of_rows(&rows).ok_or(Refusal::NotASlideBoard)?;
    // A wrong size is reported before a missing tile.
    Board::solved(width, height, false)?;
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

/// The cells to push, one tile at a time, with the moves of a parking cell put in.
pub(super) fn read_solution(text: &str, start: &Board) -> Result<Vec<u8>, Refusal> {
    Refusal::require_short(text, MOST_BYTES)?;
    let is_noise = |letter: char| letter.is_whitespace() || ",.-`\"'".contains(letter);
    let letters = text.replace(is_noise, "").to_uppercase();
    let parking_cell = start.area();
    let mut board = start.classic();
    let mut cells = Vec::new();
    if start.gap == parking_cell {
        cells.push(board.gap as u8);
    }
    let mut rest = letters.as_str();
    let mut number = 0;
    while !rest.is_empty() {
        number += 1;
        let (direction, length, after_run) = read_run(rest).ok_or(Refusal::NotASolution)?;
        for _ in 0..length {
            let cell = board.source(direction).ok_or(Refusal::NoTileToMove { number })?;
            board.step(cell);
            cells.push(cell as u8);
        }
        rest = after_run;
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
