//! Short solutions by beam search: at each depth only the most promising boards are kept.
//!
//! The aim is either every tile that is left or one line of them. In a line, the tiles aimed at count more, and ever
//! more as the search goes on, while the rest are tidied on the way.

use super::scoring::{Score, Scoring};
use super::{Region, keep, neighbours};
use crate::slide::board::Board;
use crate::{Budget, Chance};

/// The cost of each cell between the gap and the nearest tile that is aimed at.
const PULL: i32 = 16;
/// A beam that has come no nearer in this many moves is stuck.
const PATIENCE: usize = 40;
/// A search that has taken this long goes on with a quarter of its beam, so that a slow machine loses only a little.
const UNHURRIED_MILLIS: u64 = 600;
/// What is left of the beam once time is up.
const HURRIED_WIDTH: usize = 150;
/// How many ranks boards are sorted into. All that are worse share the last.
const RANKS: usize = 1024;

#[derive(Clone, Copy, Default)]
struct Node {
    hash: u64,
    score: Score,
    /// The place of the parent in the beam before.
    parent: u32,
    /// The score as one number.
    rating: i32,
    gap: u8,
    came_from: u8,
}

struct Beam {
    scoring: Scoring,
    is_line: bool,
    /// The cells beside each cell, within the region.
    around: Vec<Vec<usize>>,
    /// By tile and cell, the random bits that make up a board's hash.
    keys: Vec<u64>,
    /// Boards seen lately. A newer one overwrites an older, which at worst lets a repeat through.
    seen: Vec<u32>,
    nodes: Vec<Node>,
    /// The tiles of each node, one board after another.
    boards: Vec<u8>,
    /// For each depth, each node's parent and gap.
    trail: Vec<Vec<(u32, u8)>>,
    /// Room for the next depth.
    children: Vec<Node>,
    next_boards: Vec<u8>,
}

/// The cells to push, within the region, to bring the tiles of `aims` home or, if the beam gets stuck, nearest to it.
pub(super) fn search(board: &Board, region: Region, aims: &[usize], width: usize, budget: &Budget) -> Vec<u8> {
    let mut beam = Beam::new(board, region, aims, width);
    let unhurried = budget.within(UNHURRIED_MILLIS);
    let width_now = || match (budget.is_spent(), unhurried.is_spent()) {
        (true, _) => width.min(HURRIED_WIDTH),
        (_, true) => width.div_ceil(4),
        _ => width,
    };
    // How near the beam has come, at what depth, and with which node.
    let (mut least_cost, mut best_depth, mut best_place) = (i32::MAX, 0, 0);
    while let Some((place, score)) = beam.best() {
        let (depth, is_done) = (beam.trail.len(), score.astray == 0);
        if is_done || score.aimed < least_cost {
            (least_cost, best_depth, best_place) = (score.aimed, depth, place);
        }
        if is_done || depth > best_depth + PATIENCE {
            break;
        }
        beam.advance(width_now());
    }
    beam.path_to(best_depth, best_place)
}

impl Beam {
    fn new(board: &Board, region: Region, aims: &[usize], width: usize) -> Self {
        let cells = board.area();
        let around = |cell| neighbours(cell, board.width, board.height).filter(|&other| region.has(other)).collect();
        let tiles_in_region = (0..cells).filter(|&cell| region.has(cell)).count() - 1;
        let scoring = Scoring::new(board, aims);
        let score = scoring.start(&board.tiles);
        let mut chance = Chance::new(0);
        Self {
            scoring,
            is_line: aims.len() < tiles_in_region,
            around: (0..cells).map(around).collect(),
            keys: (0..cells * cells).map(|_| chance.bits()).collect(),
            seen: vec![0; (width * 8).next_power_of_two()],
            nodes: vec![Node { hash: u64::MAX, score, gap: board.gap as u8, came_from: u8::MAX, ..Node::default() }],
            boards: board.tiles.clone(),
            trail: Vec::new(),
            children: Vec::new(),
            next_boards: Vec::new(),
        }
    }

    /// The place and the score of the node that is nearest to the aim. None if the beam has died out.
    fn best(&self) -> Option<(usize, Score)> {
        let scores = self.nodes.iter().map(|node| node.score).enumerate();
        scores.min_by_key(|(_, score)| (score.astray > 0, score.aimed, score.others))
    }

    /// Goes one move deeper, with the best `width` of the boards that are new.
    fn advance(&mut self, width: usize) {
        self.make_children();
        let last_slot = self.seen.len() - 1;
        let new = keep(&mut self.children, |child| {
            let mark = (child.hash >> 32) as u32;
            std::mem::replace(&mut self.seen[child.hash as usize & last_slot], mark) != mark
        });
        let kept = keep_best(new, width);
        let cells = self.around.len();
        self.next_boards.resize(kept.len() * cells, 0);
        for (child, tiles) in kept.iter().zip(self.next_boards.chunks_exact_mut(cells)) {
            tiles.copy_from_slice(&self.boards[child.parent as usize * cells..][..cells]);
            tiles.swap(child.gap.into(), child.came_from.into());
        }
        self.trail.push(kept.iter().map(|child| (child.parent, child.gap)).collect());
        let count = kept.len();
        self.children.truncate(count);
        std::mem::swap(&mut self.nodes, &mut self.children);
        std::mem::swap(&mut self.boards, &mut self.next_boards);
    }

    fn make_children(&mut self) {
        let cells = self.around.len();
        // In sixteenths. For a line: one and a half at first, and as much again for every hundred moves.
        let weight = if self.is_line { 24 + 24 * self.trail.len() as i32 / 100 } else { 16 };
        self.children.clear();
        for ((node, tiles), parent) in self.nodes.iter().zip(self.boards.chunks_exact(cells)).zip(0..) {
            let gap = usize::from(node.gap);
            let target = self.is_line.then(|| self.scoring.nearest_astray(tiles, gap));
            for &from in self.around[gap].iter().filter(|&&from| from != usize::from(node.came_from)) {
                let keys = &self.keys[usize::from(tiles[from]) * cells..];
                let score = self.scoring.after(node.score, tiles, from, gap);
                let reach = target.map_or(0, |target| self.scoring.distance(from, target));
                self.children.push(Node {
                    hash: node.hash ^ keys[from] ^ keys[gap],
                    score,
                    parent,
                    rating: (16 * score.others + weight * (score.aimed + PULL * i32::from(reach))) / 32,
                    gap: from as u8,
                    came_from: node.gap,
                });
            }
        }
    }

    fn path_to(&self, depth: usize, mut place: usize) -> Vec<u8> {
        let mut path = Vec::new();
        for level in self.trail[..depth].iter().rev() {
            let (parent, gap) = level[place];
            path.push(gap);
            place = parent as usize;
        }
        path.reverse();
        path
    }
}

/// Ratings are small whole numbers, so a tally finds the cut-off without sorting, and the nodes stay in memory order.
fn keep_best(nodes: &mut [Node], count: usize) -> &mut [Node] {
    let lowest = nodes.iter().map(|node| node.rating).min().unwrap_or(0);
    let rank = |node: &Node| match node.score.astray {
        0 => 0,
        _ => ((node.rating - lowest) as usize).min(RANKS - 1),
    };
    let mut tallies = [0; RANKS];
    for node in nodes.iter() {
        tallies[rank(node)] += 1;
    }
    // How many of each rank there is room for, the best first.
    let mut left = count;
    let mut room = tallies.map(|tally: usize| {
        let taken = tally.min(left);
        left -= taken;
        taken
    });
    keep(nodes, |node| {
        let room = &mut room[rank(node)];
        let fits = *room > 0;
        *room -= usize::from(fits);
        fits
    })
}
