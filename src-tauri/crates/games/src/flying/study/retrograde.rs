//! Solves the game by retrograde analysis. Endless play counts as a draw, and there is no 50-turn rule.
//!
//! Positions are settled in order of their distance from the end, starting with those that have no turn. A position
//! with a turn into a lost one is won. A position is lost once all its turns lead to won ones, which is told by
//! counting them off. Whatever is left is drawn. The 1,024 positions on one set of points share their slides, so they
//! are handled together.

use super::index::{Index, OWNERS, owner_bit, owners};
use crate::flying::geometry::{GEOMETRY, Pattern, points_of, targets};
use crate::flying::position::PIECES;

/// The byte of a position that is not settled, and in the end of one that is drawn.
const UNSETTLED: u8 = 0;
/// Owners are looked up in two halves, because two short tables are quicker to make than one long one.
const HALF_THE_PIECES: usize = PIECES / 2;
const HALF_OWNERS: usize = 1 << HALF_THE_PIECES;

/// The byte of a position that ends in so many plies.
fn ending_in(plies: u8) -> u8 {
    plies + 1
}

/// The bytes of the table. After each ply, `progress` is told how many positions are settled, and of how many.
pub(super) fn solve(index: &Index, mut progress: impl FnMut(u8, usize, usize)) -> Vec<u8> {
    let mut analysis = Analysis::new(index);
    let mut settled = 0;
    let mut found = Vec::new();
    for plies in 0..u8::MAX - 1 {
        let settled_before = settled;
        for (family, &occupied) in index.sets.iter().enumerate() {
            let block = &analysis.bytes[family * OWNERS..][..OWNERS];
            if !block.contains(&ending_in(plies)) {
                continue;
            }
            found.clear();
            found.extend((0..OWNERS).filter(|&own| block[own] == ending_in(plies)));
            settled += found.len();
            analysis.step_back(occupied, &found, plies);
        }
        if settled == settled_before {
            break;
        }
        progress(plies, settled, analysis.bytes.len());
    }
    analysis.bytes
}

struct Analysis<'a> {
    index: &'a Index,
    bytes: Vec<u8>,
    /// For each position, the turns that are not yet known to lose.
    turns_left: Vec<u8>,
}

impl<'a> Analysis<'a> {
    fn new(index: &'a Index) -> Self {
        let mut turns_left = vec![0; index.places()];
        for (&occupied, counts) in index.sets.iter().zip(turns_left.chunks_mut(OWNERS)) {
            count_turns(occupied, counts);
        }
        let bytes = turns_left.iter().map(|&turns| if turns == 0 { ending_in(0) } else { UNSETTLED }).collect();
        Self { index, bytes, turns_left }
    }

    /// Tells every position that has a turn into one of these, which end in `plies`.
    fn step_back(&mut self, occupied: u32, found: &[usize], plies: u8) {
        let index = self.index;
        // A symmetric set stands for fewer real positions, and each real turn must be counted off exactly once.
        let distinct = index.distinct_symmetries(occupied);
        let mut movers = Vec::new();
        let mut captures = Vec::new();
        for to in points_of(occupied) {
            captures.clear();
            captures.extend(open_patterns(to, occupied).map(|pattern| Capture::new(pattern, to, occupied)));
            list_movers(found, owner_bit(to, occupied), &captures, &mut movers);
            if movers.is_empty() {
                continue;
            }
            for from in points_of(targets(to, occupied)) {
                let earlier_set = index.membership(occupied ^ (1 << to) ^ (1 << from));
                let family = earlier_set.family();
                for symmetry in points_of(earlier_set.symmetries() & distinct) {
                    // For each piece, its bit among the owners before the slide.
                    let image = &index.images[usize::from(symmetry)];
                    let mut bits = [0; PIECES];
                    for (bit, point) in bits.iter_mut().zip(points_of(occupied)) {
                        let earlier_point = if point == to { from } else { point };
                        *bit = owner_bit(image[usize::from(earlier_point)], index.sets[family]);
                    }
                    self.tell(places_of(&movers, family, &bits), plies);
                }
            }
        }
    }

    /// Tells the positions at these places that one of their turns leads to a position that ends in `plies`.
    fn tell(&mut self, places: impl Iterator<Item = usize>, plies: u8) {
        let one_ply_more = ending_in(plies + 1);
        let turn_wins = plies.is_multiple_of(2);
        if turn_wins {
            for place in places {
                let known = self.bytes[place];
                self.bytes[place] = if known == UNSETTLED { one_ply_more } else { known };
            }
            return;
        }
        for place in places {
            self.turns_left[place] -= 1;
            if self.turns_left[place] == 0 {
                self.bytes[place] = one_ply_more;
            }
        }
    }
}

/// A way for a piece that lands to capture, in bits of the owners.
struct Capture {
    /// The two pieces that it lines up with.
    pair: usize,
    taken: usize,
}

impl Capture {
    fn new(pattern: &Pattern, to: u8, occupied: u32) -> Self {
        Self { pair: owners(pattern.three ^ (1 << to), occupied), taken: owners(pattern.taken, occupied) }
    }

    fn is_open_against(&self, opponents: usize) -> bool {
        opponents & self.pair == self.taken
    }
}

/// Fills `movers` with each set of pieces that the other side could have had before it reached one of `found` by
/// sliding the piece `slid`. `captures` are those of the point where that piece stands.
fn list_movers(found: &[usize], slid: usize, captures: &[Capture], movers: &mut Vec<usize>) {
    movers.clear();
    for &own in found.iter().filter(|&own| own & slid == 0) {
        let mover = own ^ (OWNERS - 1);
        // A capture cannot be declined, so a slide that offered one was not a quiet one.
        if !captures.iter().any(|capture| capture.is_open_against(own)) {
            movers.push(mover);
        }
        // After a capture, all three pieces are the mover's.
        let possible = captures.iter().filter(|capture| own & capture.pair == 0);
        movers.extend(possible.map(|capture| mover ^ capture.taken));
    }
}

/// The places in a family's block of some sets of pieces, when each piece stands for its entry of `bits`.
fn places_of(movers: &[usize], family: usize, bits: &[usize; PIECES]) -> impl Iterator<Item = usize> {
    let low = subset_sums::<HALF_OWNERS>(&bits[..HALF_THE_PIECES]);
    let high = subset_sums::<HALF_OWNERS>(&bits[HALF_THE_PIECES..]);
    movers.iter().map(move |mover| family * OWNERS + low[mover % HALF_OWNERS] + high[mover / HALF_OWNERS % HALF_OWNERS])
}

/// Fills a block with the number of turns of each position on a set of points.
fn count_turns(occupied: u32, counts: &mut [u8]) {
    let slides: Vec<usize> = points_of(occupied).map(|from| targets(from, occupied).count_ones() as usize).collect();
    for (count, slides) in counts.iter_mut().zip(subset_sums::<OWNERS>(&slides)) {
        *count = slides as u8;
    }
    for from in points_of(occupied) {
        for to in points_of(targets(from, occupied)) {
            count_choices(occupied, from, to, counts);
        }
    }
}

/// Adds a turn for each capture beyond the first that a slide offers.
fn count_choices(occupied: u32, from: u8, to: u8, counts: &mut [u8]) {
    let patterns = open_patterns(to, occupied ^ (1 << from) ^ (1 << to));
    if patterns.clone().count() < 2 {
        return;
    }
    let captures: Vec<Capture> = patterns.map(|pattern| Capture::new(pattern, to, occupied)).collect();
    let slid = owner_bit(from, occupied);
    for own in (0..OWNERS).filter(|own| own & slid != 0) {
        let choices = captures.iter().filter(|capture| capture.is_open_against(!own)).count() as u8;
        counts[own] += choices.saturating_sub(1);
    }
}

/// The lines through `at` that hold exactly three pieces side by side.
fn open_patterns(at: u8, occupied: u32) -> impl Iterator<Item = &'static Pattern> + Clone {
    GEOMETRY[usize::from(at)].patterns.iter().filter(move |pattern| occupied & pattern.line == pattern.three)
}

/// The sum of `parts` for every choice among them. A choice has a bit for each part.
fn subset_sums<const COUNT: usize>(parts: &[usize]) -> [usize; COUNT] {
    let mut sums = [0; COUNT];
    for choice in 1..COUNT {
        let lowest = choice.trailing_zeros() as usize;
        let without_lowest = choice & (choice - 1);
        sums[choice] = sums[without_lowest] + parts[lowest];
    }
    sums
}
