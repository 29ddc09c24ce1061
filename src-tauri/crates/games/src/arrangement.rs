//! Tiles that change places two at a time: the board of Swap and of Chroma.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::at_once;
use crate::{Chance, Job, Par, Refusal};

/// For each cell, the home cell of the tile on it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Arrangement(Vec<u8>);

/// Two cells whose tiles change places.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct Exchange {
    pub from: u8,
    pub to: u8,
}

#[derive(Serialize, TS)]
#[ts(rename = "ExchangeHint")]
pub(crate) struct Hint {
    /// A misplaced tile, and its home.
    next: Exchange,
    /// The fewest exchanges from here.
    left: u32,
    misplaced: u32,
}

pub(crate) fn is_permutation(tiles: &[u8], cells: usize) -> bool {
    let mut sorted = tiles.to_vec();
    sorted.sort_unstable();
    sorted.into_iter().map(usize::from).eq(0..cells)
}

impl Arrangement {
    pub(crate) fn new(tiles: &[u8], cells: usize) -> Result<Self, Refusal> {
        Refusal::require(is_permutation(tiles, cells), "the board must hold each tile once")?;
        Ok(Self(tiles.to_vec()))
    }

    pub(crate) fn solved(cells: usize) -> Self {
        Self((0..cells).map(|cell| cell as u8).collect())
    }

    /// Shuffles the tiles on `free`, of which there must be two or more, so that none stays at home.
    pub(crate) fn deranged(cells: usize, free: &[u8], chance: &mut Chance) -> Self {
        let mut board = Self::solved(cells);
        board.derange(free, chance);
        board
    }

    /// Shuffles the tiles on `free`, which must still be at home, again and again until none of them is.
    pub(crate) fn derange(&mut self, free: &[u8], chance: &mut Chance) {
        let mut order = free.to_vec();
        while order.iter().zip(free).any(|(tile, cell)| tile == cell) {
            chance.shuffle(&mut order);
        }
        for (&cell, tile) in free.iter().zip(order) {
            self.0[usize::from(cell)] = tile;
        }
    }

    pub(crate) fn tiles(&self) -> &[u8] {
        &self.0
    }

    /// Exchanges two tiles. Doing so again undoes it.
    pub(crate) fn exchange(&mut self, Exchange { from, to }: Exchange) -> Result<(), Refusal> {
        if from == to || usize::from(from.max(to)) >= self.0.len() {
            return Err(Refusal::IllegalMove);
        }
        self.0.swap(from.into(), to.into());
        Ok(())
    }

    /// For each misplaced tile, the exchange that takes it home.
    pub(crate) fn ways_home(&self) -> impl Iterator<Item = Exchange> {
        let ways = self.0.iter().enumerate().map(|(cell, &to)| Exchange { from: cell as u8, to });
        ways.filter(|way| way.from != way.to)
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.ways_home().next().is_none()
    }

    /// The exchange that fills the first wrong cell, so that the picture grows in one piece.
    pub(crate) fn hint(&self) -> Result<Job<Hint>, Refusal> {
        let next = self.ways_home().min_by_key(|way| way.to).ok_or(Refusal::GameOver)?;
        let hint = Hint { next, left: self.par(), misplaced: self.ways_home().count() as u32 };
        at_once(hint)
    }

    /// The par of a deal that has been checked.
    pub(crate) fn par_of(tiles: &[u8]) -> Option<Job<Par>> {
        let moves = Self(tiles.to_vec()).par();
        Some(Box::new(move |_| Ok(Par { moves, proven: true })))
    }

    /// The fewest exchanges that solve the board.
    ///
    /// The tiles form cycles, each lying on the home of the next, and the board is solved when every cycle is one tile.
    /// An exchange can split at most one cycle. Sending a tile home always does, so nothing is quicker.
    pub(crate) fn par(&self) -> u32 {
        let mut board = self.clone();
        let mut exchanges = 0;
        loop {
            let next = board.ways_home().next();
            let Some(way) = next else { return exchanges };
            board.0.swap(way.from.into(), way.to.into());
            exchanges += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use proptest::prelude::*;

    use super::*;

    #[test]
    fn par_equals_breadth_first_search_on_six_tiles() {
        let mut distances = HashMap::from([(Arrangement::solved(6).0, 0)]);
        let mut queue = VecDeque::from([Arrangement::solved(6)]);
        while let Some(board) = queue.pop_front() {
            let distance = distances[&board.0];
            assert_eq!(board.par(), distance);
            for (from, to) in (0..6).flat_map(|from| (0..from).map(move |to| (from, to))) {
                let mut next = board.clone();
                next.exchange(Exchange { from, to }).unwrap();
                distances.entry(next.0.clone()).or_insert_with(|| {
                    queue.push_back(next);
                    distance + 1
                });
            }
        }
        assert_eq!(distances.len(), 720);
    }

    proptest! {
        #![proptest_config(crate::play::testing::cases(256))]

        #[test]
        fn a_shuffle_moves_exactly_the_free_tiles(seed: u64, free in proptest::sample::subsequence((0..30u8).collect::<Vec<_>>(), 2..30)) {
            let board = Arrangement::deranged(30, &free, &mut Chance::new(seed));
            prop_assert!(is_permutation(board.tiles(), 30));
            prop_assert_eq!(board.ways_home().map(|way| way.from).collect::<Vec<_>>(), free);
        }
    }
}
