//! Boards and solutions as people write them: `1 2 3/4 5 6/7 0 8` and `U2RDL3`.

use super::board::{Board, Direction, GAP};
use crate::Refusal;

const MOST_BYTES: usize = 20_000;
/// The way that the tiles move.
const LETTERS: [(char, Direction); 4] =
    [('U', Direction::Up), ('D', Direction::Down), ('L', Direction::Left), ('R', Direction::Right)];

fn require_short(text: &str) -> Result<(), Refusal> {
    if text.len() > MOST_BYTES { Err(Refusal::TextTooLong { max: MOST_BYTES as u32 }) } else { Ok(()) }
}

fn read_tile(word: &str) -> Result<u8, Refusal> {
    let is_gap = word.chars().all(|letter| "_-.xX*".contains(letter));
    if is_gap { Ok(GAP) } else { word.parse().map_err(|_| Refusal::NotASlideBoard) }
}

fn read_row(row: &str) -> Result<Vec<u8>, Refusal> {
    let is_divider = |letter: char| letter.is_whitespace() || ",、[]()`\"'".contains(letter);
    match row.split(is_divider).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        // Small boards are often written without spaces.
        [word] if word.chars().count() > 1 => word.chars().map(|digit| read_tile(&digit.to_string())).collect(),
        ref words => words.iter().copied().map(read_tile).collect(),
    }
}

pub(super) fn read_board(text: &str) -> Result<Board, Refusal> {
    require_short(text)?;
    let mut rows: Vec<_> = text.split(['/', '\n', ';', '|', ']']).map(read_row).collect::<Result<_, _>>()?;
    rows.retain(|row| !row.is_empty());
    let tiles = rows.concat();
    // A single line is a square.
    let height = if rows.len() == 1 { tiles.len().isqrt() } else { rows.len() };
    let width = tiles.len() / height.max(1);
    if tiles.is_empty()
        || (rows.len() > 1 && rows.iter().any(|row| row.len() != width))
        || width * height != tiles.len()
    {
        return Err(Refusal::NotASlideBoard);
    }
    Board::solved(width as u32, height as u32, false)?;
    if let Some(missing) = (0..tiles.len() as u8).find(|tile| !tiles.contains(tile)) {
        return Err(Refusal::MissingTile { tile: missing });
    }
    let board = Board::new(width as u32, height as u32, false, &tiles)?;
    if board.is_solved() {
        return Err(Refusal::AlreadySolved);
    }
    let numbered: Vec<u8> = tiles.into_iter().filter(|&tile| tile != GAP).collect();
    match numbered[..] {
        [.., first, second] if !board.is_solvable() => Err(Refusal::Unsolvable { first, second }),
        _ => Ok(board),
    }
}

/// A parking cell is left out, because other programs have none.
pub(super) fn write_board(board: &Board) -> String {
    let write_row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
    board.classic().tiles.chunks(board.width).map(write_row).collect::<Vec<_>>().join("/")
}

/// The cells to push, one tile at a time, with the moves of a parking cell put in.
pub(super) fn read_solution(text: &str, start: &Board) -> Result<Vec<u8>, Refusal> {
    require_short(text)?;
    let is_noise = |letter: char| letter.is_whitespace() || ",.-`\"'".contains(letter);
    let mut rest = text.replace(is_noise, "").to_uppercase();
    let mut board = start.classic();
    let mut cells = Vec::from_iter((start.gap == start.area()).then_some(board.gap as u8));
    for number in 1.. {
        let Some(letter) = rest.chars().next() else { break };
        let &(_, direction) = LETTERS.iter().find(|named| named.0 == letter).ok_or(Refusal::NotASolution)?;
        let digits = rest[1..].chars().take_while(char::is_ascii_digit).count();
        let count = if digits == 0 { Ok(1) } else { rest[1..=digits].parse::<u32>() };
        for _ in 0..count.map_err(|_| Refusal::NotASolution)? {
            board.step(board.source(direction).ok_or(Refusal::NoTileToMove { number })?);
            cells.push(board.gap as u8);
        }
        rest.drain(..=digits);
    }
    cells.extend((start.has_parking() && board.is_solved()).then_some(start.area() as u8));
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
