//! The rules of a turn: sliding, and the two ways to capture.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::geometry::{GEOMETRY, POINTS, Pattern, image_of, points_of, targets};
use crate::Refusal;

/// The pieces of both sides together. A capture converts pieces, so their number never changes.
pub(super) const PIECES: usize = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub(super) fn other(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }

    fn letter(self) -> char {
        if self == Self::White { 'W' } else { 'B' }
    }
}

/// A slide, with the pieces that it converts. Each choice of capture is its own turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Turn {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) taken: u32,
}

/// Written as 25 of `W`, `B` and `.`, a space, and the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Position {
    /// The pieces of the side to move.
    pub(super) own: u32,
    pub(super) other: u32,
    pub(super) side: Side,
}

impl Position {
    pub const START: Self = Self { own: 0b11111 << 20, other: 0b11111, side: Side::White };

    pub(super) fn occupied(self) -> u32 {
        self.own | self.other
    }

    /// The captures that a slide offers, each as the pieces that it converts.
    pub(super) fn captures(self, from: u8, to: u8) -> impl Iterator<Item = u32> {
        let occupied_after = self.occupied() ^ (1 << from) ^ (1 << to);
        let is_formed = move |pattern: &&Pattern| {
            occupied_after & pattern.line == pattern.three && self.other & pattern.three == pattern.taken
        };
        let patterns = &GEOMETRY[usize::from(to)].patterns;
        patterns.iter().filter(is_formed).map(|pattern| pattern.taken)
    }

    pub(super) fn for_each_turn(self, mut visit: impl FnMut(Turn)) {
        for from in points_of(self.own) {
            for to in points_of(targets(from, self.occupied())) {
                let mut quiet = true;
                for taken in self.captures(from, to) {
                    quiet = false;
                    visit(Turn { from, to, taken });
                }
                if quiet {
                    visit(Turn { from, to, taken: 0 });
                }
            }
        }
    }

    /// Visits the turns that capture, by working back from the points on which a piece would do so.
    ///
    /// That is quicker than sifting all turns, because few empty points lie between or beside the right two pieces.
    pub(super) fn for_each_capture(self, visit: &mut impl FnMut(Turn)) {
        let occupied = self.occupied();
        let beside_theirs = points_of(self.other).fold(0, |set, point| set | GEOMETRY[usize::from(point)].neighbours);
        for to in points_of(beside_theirs & !occupied) {
            let point = &GEOMETRY[usize::from(to)];
            let may_capture =
                |pattern: &Pattern| self.other & pattern.line == pattern.taken && pattern.three & !occupied == 1 << to;
            if !point.patterns.iter().any(may_capture) {
                continue;
            }
            let nearest = point.rays.iter().filter_map(|ray| ray.iter().find(|&&at| occupied & 1 << at != 0));
            for &from in nearest.filter(|&&from| self.own & 1 << from != 0) {
                self.captures(from, to).for_each(|taken| visit(Turn { from, to, taken }));
            }
        }
    }

    /// The same board with the other side to move.
    pub(super) fn passed(self) -> Self {
        Self { own: self.other, other: self.own, side: self.side.other() }
    }

    pub fn can_capture(self) -> bool {
        let mut found = false;
        self.for_each_capture(&mut |_| found = true);
        found
    }

    pub(super) fn image(self, symmetry: usize) -> Self {
        let image = |set| points_of(set).map(|point| 1 << image_of(symmetry, point.into())).sum();
        Self { own: image(self.own), other: image(self.other), ..self }
    }

    /// How many pieces the side to move has.
    pub fn pieces(self) -> u32 {
        self.own.count_ones()
    }

    pub fn turns(self) -> Vec<Turn> {
        let mut turns = Vec::with_capacity(48);
        self.for_each_turn(|turn| turns.push(turn));
        turns
    }

    /// The position after a turn, which must be one of `turns`.
    pub fn after(self, Turn { from, to, taken }: Turn) -> Self {
        let slid = self.own ^ (1 << from) ^ (1 << to);
        Self { own: self.other ^ taken, other: slid | taken, side: self.side.other() }
    }

    /// The side to move has no pieces or no move, and so has lost.
    pub fn is_lost(self) -> bool {
        points_of(self.own).all(|point| GEOMETRY[usize::from(point)].neighbours & !self.occupied() == 0)
    }

    /// The 25 points, without the side to move.
    pub fn board(self) -> String {
        let letter = |point: usize| match (self.own >> point & 1, self.other >> point & 1) {
            (1, _) => self.side.letter(),
            (_, 1) => self.side.other().letter(),
            _ => '.',
        };
        (0..POINTS).map(letter).collect()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.board(), self.side.letter())
    }
}

impl FromStr for Position {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = text.to_ascii_uppercase();
        let (board, side) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [board, "W"] => (board, Side::White),
            [board, "B"] => (board, Side::Black),
            _ => return Err(Refusal::malformed("a position is a board, a space, and W or B to move")),
        };
        let well_formed = board.len() == POINTS && board.chars().all(|letter| "WB.".contains(letter));
        Refusal::require(well_formed, "a board is 25 characters, each W, B or a dot")?;
        let pieces = |side: Side| board.match_indices(side.letter()).fold(0, |set, (point, _)| set | 1 << point);
        let position = Self { own: pieces(side), other: pieces(side.other()), side };
        Refusal::require(position.occupied().count_ones() as usize == PIECES, "a board holds ten pieces")?;
        Ok(position)
    }
}

impl From<Position> for String {
    fn from(position: Position) -> Self {
        position.to_string()
    }
}

impl TryFrom<String> for Position {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}
