//! The game solved by retrograde analysis. Endless play counts as a draw, and there is no 50-turn rule.
//!
//! A position is a set of ten occupied points, taken up to symmetry, and ten bits that say which of those pieces
//! belong to the side to move. Positions are settled in order of their distance from the end: a move into a lost
//! position wins, and a position is lost once all its turns lead to won ones. Whatever is left is drawn.
//! The 1,024 positions on one set of points share their moves, so they are handled together.

use crate::Refusal;
use crate::flying::geometry::{GEOMETRY, POINTS, Pattern, image_of, points_of, targets};
use crate::flying::position::Position;

const OWNERS: usize = 1 << 10;
const SYMMETRIES: usize = 8;

/// For the side to move, with the plies to the end under best play.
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

/// Numbers the sets of ten points.
struct Index {
    /// By symmetry and point.
    images: [[u8; POINTS]; SYMMETRIES],
    /// The smallest of each family of symmetric sets, in order.
    sets: Vec<u32>,
    /// By set: its family's number, and in the low byte the symmetries that take it to the smallest.
    families: Vec<u32>,
}

impl Index {
    fn new() -> Self {
        let images = std::array::from_fn(|symmetry| std::array::from_fn(|point| image_of(symmetry, point)));
        let mut index = Self { images, sets: Vec::new(), families: vec![0; 1 << POINTS] };
        for set in (0..1u32 << POINTS).filter(|set| set.count_ones() == 10) {
            let images: [u32; SYMMETRIES] = std::array::from_fn(|symmetry| index.image(symmetry, set));
            let smallest = images.into_iter().fold(set, u32::min);
            if smallest == set {
                index.families[set as usize] = (index.sets.len() as u32) << 8;
                index.sets.push(set);
            }
            let symmetries: u32 =
                (0..SYMMETRIES).filter(|&symmetry| images[symmetry] == smallest).map(|symmetry| 1 << symmetry).sum();
            index.families[set as usize] = index.families[smallest as usize] & !0xff | symmetries;
        }
        index
    }

    fn image(&self, symmetry: usize, set: u32) -> u32 {
        points_of(set).map(|point| 1 << self.images[symmetry][usize::from(point)]).sum()
    }

    fn locate(&self, position: Position) -> usize {
        let entry = self.families[position.occupied() as usize];
        let family = entry as usize >> 8;
        family * OWNERS + owners(self.image(entry.trailing_zeros() as usize, position.own), self.sets[family])
    }

    /// Of the symmetries that give one and the same image of a set, just the first.
    fn distinct_symmetries(&self, set: u32) -> u32 {
        let is_first =
            |&symmetry: &usize| (0..symmetry).all(|earlier| self.image(earlier, set) != self.image(symmetry, set));
        if self.families[set as usize] & 0xff == 1 {
            0xff
        } else {
            (0..SYMMETRIES).filter(is_first).map(|symmetry| 1 << symmetry).sum()
        }
    }
}

fn owner_bit(point: u8, occupied: u32) -> usize {
    1 << (occupied & ((1 << point) - 1)).count_ones()
}

/// Some of the occupied points, as bits of their order among them all.
fn owners(points: u32, occupied: u32) -> usize {
    points_of(points).map(|point| owner_bit(point, occupied)).sum()
}

/// The sum of `parts` for every choice among them.
fn subset_sums<const COUNT: usize>(parts: &[usize]) -> [usize; COUNT] {
    let mut sums = [0; COUNT];
    for choice in 1..COUNT {
        sums[choice] = sums[choice & (choice - 1)] + parts[choice.trailing_zeros() as usize];
    }
    sums
}

/// The lines through `at` that hold exactly three pieces side by side.
fn open_patterns(at: u8, occupied: u32) -> impl Iterator<Item = &'static Pattern> + Clone {
    GEOMETRY[usize::from(at)].patterns.iter().filter(move |pattern| occupied & pattern.line == pattern.three)
}

fn count_turns(occupied: u32, counts: &mut [u8]) {
    let slides: Vec<usize> = points_of(occupied).map(|from| targets(from, occupied).count_ones() as usize).collect();
    counts.iter_mut().zip(subset_sums::<OWNERS>(&slides)).for_each(|(count, slides)| *count = slides as u8);
    for (from, to) in points_of(occupied).flat_map(|from| points_of(targets(from, occupied)).map(move |to| (from, to)))
    {
        let patterns = open_patterns(to, occupied ^ 1 << from ^ 1 << to);
        if patterns.clone().count() < 2 {
            continue;
        }
        let as_owners =
            |pattern: &Pattern| (owners(pattern.three ^ 1 << to, occupied), owners(pattern.taken, occupied));
        let (patterns, mover): (Vec<_>, _) = (patterns.map(as_owners).collect(), owner_bit(from, occupied));
        for own in (0..OWNERS).filter(|own| own & mover != 0) {
            counts[own] +=
                (patterns.iter().filter(|&&(pair, taken)| !own & pair == taken).count() as u8).saturating_sub(1);
        }
    }
}

pub struct Table {
    index: Index,
    /// One more than the plies to the end, or 0 for a draw.
    bytes: Vec<u8>,
}

impl Table {
    /// Takes some minutes and 1 GB. After each ply, `progress` is told how many positions are settled, and of how many.
    pub fn solve(mut progress: impl FnMut(u8, usize, usize)) -> Self {
        let index = Index::new();
        let mut turns_left = vec![0; index.sets.len() * OWNERS];
        index.sets.iter().zip(turns_left.chunks_mut(OWNERS)).for_each(|(&set, counts)| count_turns(set, counts));
        let mut table = Self { bytes: turns_left.iter().map(|&turns| u8::from(turns == 0)).collect(), index };
        let (mut settled, mut found) = (0, Vec::new());
        for plies in 0..u8::MAX - 1 {
            let before = settled;
            for family in 0..table.index.sets.len() {
                let block = &table.bytes[family * OWNERS..][..OWNERS];
                if block.contains(&(plies + 1)) {
                    found.clear();
                    found.extend((0..OWNERS).filter(|&own| block[own] == plies + 1));
                    settled += found.len();
                    table.step_back(table.index.sets[family], &found, plies, &mut turns_left);
                }
            }
            if settled == before {
                break;
            }
            progress(plies, settled, table.bytes.len());
        }
        table
    }

    /// Tells every position that has a turn into one of these, which end in `plies`.
    fn step_back(&mut self, occupied: u32, found: &[usize], plies: u8, turns_left: &mut [u8]) {
        // A symmetric set stands for fewer real positions, and each real turn must be counted off exactly once.
        let distinct = self.index.distinct_symmetries(occupied);
        let (mut movers, mut patterns) = (Vec::new(), Vec::new());
        for to in points_of(occupied) {
            let moved = owner_bit(to, occupied);
            patterns.clear();
            patterns.extend(
                open_patterns(to, occupied)
                    .map(|pattern| (owners(pattern.three, occupied), owners(pattern.taken, occupied))),
            );
            movers.clear();
            for &own in found.iter().filter(|&own| own & moved == 0) {
                let mover = own ^ (OWNERS - 1);
                // A capture cannot be declined, so a slide that offered one was not a quiet one.
                if patterns.iter().all(|&(three, taken)| own & three != taken) {
                    movers.push(mover);
                }
                movers.extend(patterns.iter().filter(|&&(three, _)| own & three == 0).map(|&(_, taken)| mover ^ taken));
            }
            for from in points_of(if movers.is_empty() { 0 } else { targets(to, occupied) }) {
                let entry = self.index.families[(occupied ^ 1 << to ^ 1 << from) as usize];
                let family = entry as usize >> 8;
                for symmetry in points_of(entry & distinct) {
                    let (image, mut bits) = (&self.index.images[usize::from(symmetry)], [0; 10]);
                    for (bit, point) in bits.iter_mut().zip(points_of(occupied)) {
                        *bit = owner_bit(
                            image[usize::from(if point == to { from } else { point })],
                            self.index.sets[family],
                        );
                    }
                    let (low, high) = (subset_sums::<32>(&bits[..5]), subset_sums::<32>(&bits[5..]));
                    let earlier = movers.iter().map(|mover| family * OWNERS + low[mover % 32] + high[mover / 32 % 32]);
                    if plies.is_multiple_of(2) {
                        earlier.for_each(|at| {
                            self.bytes[at] = if self.bytes[at] == 0 { plies + 2 } else { self.bytes[at] }
                        });
                        continue;
                    }
                    for at in earlier {
                        turns_left[at] -= 1;
                        if turns_left[at] == 0 {
                            self.bytes[at] = plies + 2;
                        }
                    }
                }
            }
        }
    }

    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, Refusal> {
        let index = Index::new();
        Refusal::require(bytes.len() == index.sets.len() * OWNERS, "this is not a table written by flying-solve")?;
        Ok(Self { index, bytes })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn value(&self, position: Position) -> Value {
        match self.bytes[self.index.locate(position)].checked_sub(1) {
            None => Value::Draw,
            Some(plies) if plies.is_multiple_of(2) => Value::Loss(plies),
            Some(plies) => Value::Win(plies),
        }
    }

    /// One family of sets in sixteen is never trained on, and is kept for measuring.
    pub fn is_held_out(&self, position: Position) -> bool {
        (self.index.locate(position) / OWNERS).is_multiple_of(16)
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
