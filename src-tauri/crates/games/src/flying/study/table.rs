//! The solved game: the value of every position.

use super::index::{Index, OWNERS};
use super::retrograde;
use crate::Refusal;
use crate::flying::position::Position;

/// The result for the side to move, with the plies to the end under best play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Loss(u8),
    Draw,
}

impl std::fmt::Display for Value {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Win(plies) => write!(formatter, "W{plies}"),
            Self::Loss(plies) => write!(formatter, "L{plies}"),
            Self::Draw => write!(formatter, "D"),
        }
    }
}

impl Value {
    /// Orders values from worst to best: a quick win is best, and a slow loss beats a quick one.
    pub fn merit(self) -> i32 {
        match self {
            Self::Win(plies) => 1000 - i32::from(plies),
            Self::Loss(plies) => i32::from(plies) - 1000,
            Self::Draw => 0,
        }
    }
}

pub struct Table {
    index: Index,
    /// For each position, one more than the plies to the end, or 0 for a draw.
    bytes: Vec<u8>,
}

impl Table {
    /// Takes some minutes and 1 GB. After each ply, `progress` is told how many positions are settled, and of how many.
    pub fn solve(progress: impl FnMut(u8, usize, usize)) -> Self {
        let index = Index::new();
        let bytes = retrograde::solve(&index, progress);
        Self { index, bytes }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Refusal> {
        let index = Index::new();
        Refusal::require(bytes.len() == index.places(), "this is not a table written by flying-solve")?;
        Ok(Self { index, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn value(&self, position: Position) -> Value {
        match self.bytes[self.index.place_of(position)].checked_sub(1) {
            None => Value::Draw,
            Some(plies) if plies.is_multiple_of(2) => Value::Loss(plies),
            Some(plies) => Value::Win(plies),
        }
    }

    /// One family of sets in sixteen is never trained on, and is kept for measuring.
    pub fn is_held_out(&self, position: Position) -> bool {
        (self.index.place_of(position) / OWNERS).is_multiple_of(16)
    }

    /// Compares the table with 1,000 values from an independent analysis. Returns how many it checked.
    pub fn verify(&self) -> Result<usize, Refusal> {
        let rows: Vec<Vec<&str>> =
            include_str!("../values.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
        for row in &rows {
            let position = row[..2].join(" ").parse()?;
            let value = self.value(position).to_string();
            Refusal::require(value == row[2], &format!("{position} is {}, but the table says {value}", row[2]))?;
        }
        Ok(rows.len())
    }
}
