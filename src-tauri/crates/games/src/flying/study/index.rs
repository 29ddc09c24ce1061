//! Gives each position a place in the table.
//!
//! A position is a set of ten occupied points, and its owners: ten bits that say which of those pieces belong to the
//! side to move. The sets that are images of each other make a family, for which the smallest of them stands. Each
//! family has a block of the table, with a place for each value of the owners.

use crate::flying::geometry::{POINTS, SYMMETRIES, image_of, points_of};
use crate::flying::position::{PIECES, Position};

/// The ways to share the pieces between the sides, and so the length of a block.
pub(super) const OWNERS: usize = 1 << PIECES;
/// Sets of symmetries, at a bit for each.
const ALL_SYMMETRIES: u32 = (1 << SYMMETRIES) - 1;
const ONLY_IDENTITY: u32 = 1;

/// Where a set belongs. There is one for each of 2^25 sets, so both fields share a word.
#[derive(Clone, Copy)]
pub(super) struct Membership(u32);

impl Membership {
    fn new(family: usize, symmetries: u32) -> Self {
        Self((family as u32) << SYMMETRIES | symmetries)
    }

    pub(super) fn family(self) -> usize {
        self.0 as usize >> SYMMETRIES
    }

    /// The symmetries that take the set to the smallest of its family.
    pub(super) fn symmetries(self) -> u32 {
        self.0 & ALL_SYMMETRIES
    }
}

pub(super) struct Index {
    /// The image of each point, by symmetry and then point.
    pub images: [[u8; POINTS]; SYMMETRIES],
    /// The smallest set of each family, in order.
    pub sets: Vec<u32>,
    memberships: Vec<Membership>,
}

impl Index {
    pub(super) fn new() -> Self {
        let images = std::array::from_fn(|symmetry| std::array::from_fn(|point| image_of(symmetry, point)));
        let mut index = Self { images, sets: Vec::new(), memberships: vec![Membership(0); 1 << POINTS] };
        // The sets come in rising order, so the smallest of a family is met first.
        for set in (0..1u32 << POINTS).filter(|set| set.count_ones() as usize == PIECES) {
            let images: [u32; SYMMETRIES] = std::array::from_fn(|symmetry| index.image(symmetry, set));
            let smallest = images.into_iter().fold(set, u32::min);
            let family = if smallest == set { index.sets.len() } else { index.membership(smallest).family() };
            if smallest == set {
                index.sets.push(set);
            }
            let symmetries = symmetries_where(|symmetry| images[symmetry] == smallest);
            index.memberships[set as usize] = Membership::new(family, symmetries);
        }
        index
    }

    /// The length of the table.
    pub(super) fn places(&self) -> usize {
        self.sets.len() * OWNERS
    }

    pub(super) fn membership(&self, set: u32) -> Membership {
        self.memberships[set as usize]
    }

    pub(super) fn place_of(&self, position: Position) -> usize {
        let membership = self.membership(position.occupied());
        let family = membership.family();
        let symmetry = membership.symmetries().trailing_zeros() as usize;
        let own = self.image(symmetry, position.own);
        family * OWNERS + owners(own, self.sets[family])
    }

    /// The symmetries, leaving out each that gives the same image of a family's smallest set as an earlier one.
    pub(super) fn distinct_symmetries(&self, set: u32) -> u32 {
        if self.membership(set).symmetries() == ONLY_IDENTITY {
            return ALL_SYMMETRIES;
        }
        symmetries_where(|symmetry| (0..symmetry).all(|earlier| self.image(earlier, set) != self.image(symmetry, set)))
    }

    fn image(&self, symmetry: usize, set: u32) -> u32 {
        points_of(set).map(|point| 1 << self.images[symmetry][usize::from(point)]).sum()
    }
}

fn symmetries_where(holds: impl Fn(usize) -> bool) -> u32 {
    (0..SYMMETRIES).filter(|&symmetry| holds(symmetry)).map(|symmetry| 1 << symmetry).sum()
}

/// The bit of the owners that stands for the piece on a point.
pub(super) fn owner_bit(point: u8, occupied: u32) -> usize {
    let lower_points = (1 << point) - 1;
    1 << (occupied & lower_points).count_ones()
}

/// The bits of the owners that stand for the pieces on some points.
pub(super) fn owners(points: u32, occupied: u32) -> usize {
    points_of(points).map(|point| owner_bit(point, occupied)).sum()
}
