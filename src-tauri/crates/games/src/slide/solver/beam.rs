//! Short solutions by beam search: at each depth only the most promising boards are kept.
//!
//! A board scores the squared distance of each tile from home, which favours moving the farthest tiles, plus a
//! penalty for each pair that is in its home row or column but in the wrong order. When the aim is one line, its
//! tiles count more, and ever more as the search goes on, while the rest are tidied on the way.

use super::{Region, neighbours};
use crate::slide::board::Board;
use crate::{Budget, Chance};

/// The penalty of a pair in the wrong order.
const CONFLICT: i16 = 3;
/// The weight of each cell between the gap and the nearest tile that is aimed at.
const PULL: i32 = 2;
/// A beam that has come no nearer in this many moves is stuck.
const PATIENCE: usize = 40;
/// A search that has taken this long goes on with a quarter of its beam, so that a slow machine loses only a little.
const UNHURRIED_MILLIS: u64 = 600;
/// What is left of the beam once time is up.
const HURRIED_WIDTH: usize = 150;

#[derive(Clone, Copy, Default)]
struct Node {
    hash: u64,
    /// The place of the parent in the previous beam.
    parent: u32,
    /// The scores of the tiles aimed at and of the others, relative to the first board.
    aimed: i16,
    others: i16,
    gap: u8,
    came_from: u8,
    /// How many of the tiles aimed at are not home, and how far the gap is from the nearest.
    astray: u8,
    reach: u8,
}

struct Scoring {
    width: usize,
    height: usize,
    /// The column and row of each cell.
    places: Vec<[u8; 2]>,
    /// By tile and cell.
    costs: Vec<i16>,
    keys: Vec<u64>,
    /// By tile.
    aimed_at: [bool; 256],
}

impl Scoring {
    fn new(board: &Board, aims: &[usize]) -> Self {
        let (cells, width) = (board.area(), board.width);
        let places: Vec<_> = (0..cells).map(|cell| [(cell % width) as u8, (cell / width) as u8]).collect();
        let cost = |at: usize| {
            let (here, home) = (places[at % cells], places[(at / cells).saturating_sub(1)]);
            here.into_iter().zip(home).map(|(a, b)| i16::from(a.abs_diff(b)).pow(2)).sum()
        };
        let mut chance = Chance::new(0);
        Self {
            width,
            height: board.height,
            costs: (0..cells * cells).map(cost).collect(),
            keys: (0..cells * cells).map(|_| chance.bits()).collect(),
            aimed_at: std::array::from_fn(|tile| tile > 0 && aims.contains(&(tile - 1))),
            places,
        }
    }

    fn distance(&self, a: usize, b: usize) -> u8 {
        self.places[a][0].abs_diff(self.places[b][0]) + self.places[a][1].abs_diff(self.places[b][1])
    }

    fn nearest_astray(&self, tiles: &[u8], gap: usize) -> usize {
        let astray = tiles
            .iter()
            .enumerate()
            .filter(|&(cell, &tile)| self.aimed_at[usize::from(tile)] && usize::from(tile) != cell + 1);
        astray.map(|(cell, _)| cell).min_by_key(|&cell| self.distance(cell, gap)).unwrap_or(gap)
    }

    /// Adds `sign` times the penalties that `tile` earns on `cell`, in its column (axis 0) or row (axis 1).
    #[inline]
    fn add_conflicts(&self, node: &mut Node, tiles: &[u8], (tile, cell): (u8, usize), axis: usize, sign: i16) {
        let line = self.places[cell][axis];
        let belongs = |tile: u8| tile != 0 && self.places[usize::from(tile) - 1][axis] == line;
        if !belongs(tile) {
            return;
        }
        let (first, step, count) = if axis == 0 {
            (usize::from(line), self.width, self.height)
        } else {
            (usize::from(line) * self.width, 1, self.width)
        };
        for at in (0..count).map(|index| first + index * step) {
            if at != cell && belongs(tiles[at]) && (at < cell) != (tiles[at] < tile) {
                let both_aimed = self.aimed_at[usize::from(tile)] && self.aimed_at[usize::from(tiles[at])];
                *if both_aimed { &mut node.aimed } else { &mut node.others } += sign * CONFLICT;
            }
        }
    }

    #[inline]
    fn moved(&self, node: &Node, tiles: &[u8], from: usize) -> Node {
        let (tile, to) = (tiles[from], usize::from(node.gap));
        let mut child = Node { gap: from as u8, came_from: node.gap, ..*node };
        let costs = &self.costs[usize::from(tile) * tiles.len()..];
        if self.aimed_at[usize::from(tile)] {
            child.aimed += costs[to] - costs[from];
            child.astray = child.astray + u8::from(costs[from] == 0) - u8::from(costs[to] == 0);
        } else {
            child.others += costs[to] - costs[from];
        }
        let axis = usize::from(from.abs_diff(to) != 1);
        self.add_conflicts(&mut child, tiles, (tile, to), axis, 1);
        self.add_conflicts(&mut child, tiles, (tile, from), axis, -1);
        child
    }
}

/// The cells to push, within the region, to bring the tiles of `aims` home or, if the beam gets stuck, nearest to it.
pub(super) fn search(board: &Board, region: Region, aims: &[usize], width: usize, budget: &Budget) -> Vec<u8> {
    let (scoring, cells) = (Scoring::new(board, aims), board.area());
    let is_line = aims.len() + 1 < (0..cells).filter(|&cell| region.has(cell)).count();
    let around: Vec<Vec<usize>> = (0..cells)
        .map(|cell| neighbours(cell, board.width, board.height).filter(|&other| region.has(other)).collect())
        .collect();
    let astray = aims.iter().filter(|&&cell| usize::from(board.tiles[cell]) != cell + 1).count() as u8;
    let mut beam = vec![Node { hash: u64::MAX, gap: board.gap as u8, came_from: u8::MAX, astray, ..Node::default() }];
    let (mut boards, mut next_boards, mut children) = (board.tiles.clone(), Vec::new(), Vec::new());
    let mut trail: Vec<Vec<(u32, u8)>> = Vec::new();
    // Boards seen lately. A newer one overwrites an older, which at worst lets a repeat through.
    let mut seen = vec![0u32; (width * 8).next_power_of_two()];
    // How near the beam has come, at what depth, and with which node.
    let mut nearest = (i16::MAX, 0, 0);
    let unhurried = budget.within(UNHURRIED_MILLIS);
    let width_now = || match (budget.is_spent(), unhurried.is_spent()) {
        (true, _) => width.min(HURRIED_WIDTH),
        (_, true) => width.div_ceil(4),
        _ => width,
    };
    while let Some((at, best)) =
        beam.iter().enumerate().min_by_key(|(_, node)| (node.astray > 0, node.aimed, node.others))
    {
        if best.astray == 0 || best.aimed < nearest.0 {
            nearest = (best.aimed, trail.len(), at);
        }
        if best.astray == 0 || trail.len() > nearest.1 + PATIENCE {
            break;
        }
        children.clear();
        for (parent, (node, tiles)) in beam.iter().zip(boards.chunks_exact(cells)).enumerate() {
            let gap = usize::from(node.gap);
            let target = is_line.then(|| scoring.nearest_astray(tiles, gap));
            for &from in around[gap].iter().filter(|&&from| from != usize::from(node.came_from)) {
                let keys = &scoring.keys[usize::from(tiles[from]) * cells..];
                let hash = node.hash ^ keys[from] ^ keys[gap];
                let slot = hash as usize & (seen.len() - 1);
                if std::mem::replace(&mut seen[slot], (hash >> 32) as u32) != (hash >> 32) as u32 {
                    let reach = target.map_or(0, |target| scoring.distance(from, target));
                    children.push(Node { hash, parent: parent as u32, reach, ..scoring.moved(node, tiles, from) });
                }
            }
        }
        // In sixteenths: one and a half at first, and as much again for every hundred moves.
        let weight = if is_line { 24 + 24 * trail.len() as i32 / 100 } else { 16 };
        let score = |node: &Node| {
            (16 * i32::from(node.others) + weight * (i32::from(node.aimed) + PULL * i32::from(node.reach))) / 8
        };
        keep_best(&mut children, score, width_now());
        next_boards.clear();
        for child in &children {
            let start = next_boards.len();
            next_boards.extend_from_slice(&boards[child.parent as usize * cells..][..cells]);
            next_boards.swap(start + usize::from(child.gap), start + usize::from(child.came_from));
        }
        trail.push(children.iter().map(|child| (child.parent, child.gap)).collect());
        std::mem::swap(&mut beam, &mut children);
        std::mem::swap(&mut boards, &mut next_boards);
    }
    let (_, depth, mut at) = nearest;
    let mut path = vec![0; depth];
    for (cell, level) in path.iter_mut().zip(&trail[..depth]).rev() {
        (at, *cell) = (level[at].0 as usize, level[at].1);
    }
    path
}

/// Scores are small whole numbers, so a tally finds the cut-off without sorting, and the nodes stay in memory order.
fn keep_best(nodes: &mut Vec<Node>, score: impl Fn(&Node) -> i32, count: usize) {
    let lowest = nodes.iter().map(&score).min().unwrap_or(0);
    let rank = |node: &Node| if node.astray == 0 { 0 } else { ((score(node) - lowest) as usize).min(255) };
    let mut room = [0; 256];
    nodes.iter().for_each(|node| room[rank(node)] += 1);
    let mut left = count;
    for tally in &mut room {
        *tally = left.min(*tally);
        left -= *tally;
    }
    nodes.retain(|node| room[rank(node)].checked_sub(1).map(|less| room[rank(node)] = less).is_some());
}
