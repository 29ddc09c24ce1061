//! Additive pattern tables (Korf and Felner, 2002), for boards of up to 16 cells.
//!
//! The tiles are split into groups. A group's table says, for each placing of its tiles, how many of their moves it
//! takes to bring them home, and the sum over the groups never overestimates. That count exceeds the group's
//! Manhattan distance by an even number, so a table stores half the excess, in two bits. The rare larger ones are
//! cut down to 3, which keeps the estimate safe and the two six-tile tables at 4 MiB each.

use super::neighbours;

/// Tiles are named here by their home cells.
pub(super) struct Patterns {
    groups: Vec<Vec<u8>>,
    /// Where each group's entries start, counted in entries.
    starts: Vec<usize>,
    excess: Vec<u8>,
}

/// Where a tile and its group are found. A placing holds every tile's cell in four bits, group after group, and a
/// byte holds every group's excess in two.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// The tile's bits in a placing, and its group's.
    pub(super) shift: u8,
    group_shift: u8,
    group_mask: u32,
    /// The group's first entry.
    start: u32,
    /// The group's bits among the excesses, and the mask of all the other bits.
    pub(super) excess_shift: u8,
    pub(super) others: u8,
}

impl Slot {
    /// The entry of the tile's group in this placing.
    #[inline]
    pub(super) fn entry(&self, placing: u64) -> u32 {
        self.start + ((placing >> self.group_shift) as u32 & self.group_mask)
    }
}

fn large_groups() -> Vec<Vec<u8>> {
    // Of the splits tried, this one searches the fewest nodes on Korf's boards.
    vec![vec![0, 4, 5, 8, 9, 12], vec![6, 7, 10, 11, 13, 14], vec![1, 2, 3]]
}

impl Patterns {
    fn empty(groups: Vec<Vec<u8>>) -> Self {
        let mut starts = vec![0];
        groups.iter().for_each(|group| starts.push(starts[starts.len() - 1] + (1 << (4 * group.len()))));
        Self { excess: vec![0; starts[groups.len()] / 4], groups, starts }
    }

    fn build(width: usize, height: usize, groups: Vec<Vec<u8>>) -> Self {
        let mut patterns = Self::empty(groups);
        for group in 0..patterns.groups.len() {
            patterns.fill(group, width, height);
        }
        patterns
    }

    /// Groups of four, which take milliseconds to make.
    pub(super) fn small(width: usize, height: usize) -> Self {
        let mut homes: Vec<u8> = (0..(width * height - 1) as u8).collect();
        homes.sort_by_key(|&home| (usize::from(home) / width / 2, usize::from(home) % width / 2));
        Self::build(width, height, homes.chunks(4).map(<[u8]>::to_vec).collect())
    }

    /// Groups of six, six and three for 4×4, which take seconds.
    pub(super) fn large() -> Self {
        Self::build(4, 4, large_groups())
    }

    /// The entries, then a checksum of the groups and the entries.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        [&self.excess[..], &self.checksum()].concat()
    }

    pub(super) fn large_from_bytes(mut bytes: Vec<u8>) -> Option<Self> {
        let empty = Self::empty(large_groups());
        let checksum = bytes.get(empty.excess.len()..)?.to_vec();
        bytes.truncate(empty.excess.len());
        Some(Self { excess: bytes, ..empty }).filter(|patterns| patterns.checksum()[..] == checksum)
    }

    fn checksum(&self) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.groups.concat());
        hasher.update(&self.excess);
        hasher.finalize().to_le_bytes()
    }

    /// The slot of the tile whose home this is.
    pub(super) fn slot(&self, home: usize) -> Slot {
        let Some(place) = self.groups.concat().iter().position(|&other| usize::from(other) == home) else {
            return Slot::default();
        };
        // Only the last group can be smaller than the first.
        let size = self.groups[0].len();
        let group = place / size;
        Slot {
            shift: 4 * place as u8,
            group_shift: (4 * size * group) as u8,
            group_mask: (1 << (4 * size)) - 1,
            start: self.starts[group] as u32,
            excess_shift: 2 * group as u8,
            others: !(3 << (2 * group)),
        }
    }

    #[inline]
    pub(super) fn excess(&self, entry: u32) -> u8 {
        self.excess[entry as usize / 4] >> (entry % 4 * 2) & 3
    }

    /// Searches outwards from the solved placing. The gap roams for free among the other tiles, so a state is a
    /// placing and the area that the gap can reach.
    fn fill(&mut self, group: usize, width: usize, height: usize) {
        let homes = &self.groups[group];
        let cells = width * height;
        let around: Vec<u16> =
            (0..cells).map(|cell| neighbours(cell, width, height).map(|other| 1 << other).sum()).collect();
        let spread =
            |set: u16| (0..cells).filter(|cell| set >> cell & 1 == 1).fold(set, |all, cell| all | around[cell]);
        let spreads: Vec<u16> = (0..1usize << cells).map(|set| spread(set as u16)).collect();
        let reach = |from: u16, taken: u16| {
            let mut area = from;
            while spreads[usize::from(area)] & !taken != area {
                area = spreads[usize::from(area)] & !taken;
            }
            area
        };
        let cell_of = |index: usize, slot: usize| index >> (4 * slot) & 15;
        let taken_by = |index: usize| (0..homes.len()).map(|slot| 1u16 << cell_of(index, slot)).sum::<u16>();

        let solved: usize = homes.iter().enumerate().map(|(slot, &home)| usize::from(home) << (4 * slot)).sum();
        let mut reached = vec![0u16; 1 << (4 * homes.len())];
        reached[solved] = reach(1 << (cells - 1), taken_by(solved));
        let mut level = vec![(solved as u32, reached[solved])];
        for moves in 1.. {
            let mut next = Vec::new();
            for (index, area) in level {
                let (index, taken) = (index as usize, taken_by(index as usize));
                for slot in 0..homes.len() {
                    let from = cell_of(index, slot);
                    let mut targets = around[from] & area;
                    while targets != 0 {
                        let to = targets.trailing_zeros() as usize;
                        targets &= targets - 1;
                        let moved = index ^ (from ^ to) << (4 * slot);
                        if reached[moved] >> from & 1 == 1 {
                            continue;
                        }
                        if reached[moved] == 0 {
                            let distances = homes
                                .iter()
                                .enumerate()
                                .map(|(slot, &home)| super::distance(cell_of(moved, slot), home.into(), width));
                            let entry = self.starts[group] + moved;
                            self.excess[entry / 4] |=
                                (((moves - distances.sum::<usize>()) / 2).min(3) as u8) << (entry % 4 * 2);
                        }
                        let area = reach(1 << from, taken ^ 1 << from ^ 1 << to);
                        reached[moved] |= area;
                        next.push((moved as u32, area));
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            // In order, the next level reads memory far more kindly.
            next.sort_unstable_by_key(|state| state.0);
            level = next;
        }
    }
}
