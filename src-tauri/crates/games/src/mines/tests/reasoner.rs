//! A plain solver by trial, which shares no code with the dealer or the advice.

use std::collections::BTreeSet;

/// A number: the unknown cells around it, and how many of them are mines.
type Clue = (Vec<usize>, usize);

pub(super) struct Reasoner {
    pub width: usize,
    pub is_mine: Vec<bool>,
    /// Opened if it is safe, and flagged if it is a mine.
    pub is_known: Vec<bool>,
}

impl Reasoner {
    fn around(&self, cell: usize) -> Vec<usize> {
        let touches = |&other: &usize| other != cell && (other % self.width).abs_diff(cell % self.width) <= 1;
        let row = cell / self.width;
        (row.saturating_sub(1) * self.width..((row + 2) * self.width).min(self.is_mine.len())).filter(touches).collect()
    }

    fn unknown(&self) -> Vec<usize> {
        (0..self.is_mine.len()).filter(|&cell| !self.is_known[cell]).collect()
    }

    fn mines_among(&self, cells: &[usize]) -> usize {
        cells.iter().filter(|&&cell| self.is_mine[cell]).count()
    }

    pub(super) fn clue(&self, cell: usize) -> Clue {
        let cells: Vec<usize> = self.around(cell).into_iter().filter(|&other| !self.is_known[other]).collect();
        let need = self.mines_among(&cells);
        (cells, need)
    }

    fn clues(&self) -> Vec<Clue> {
        let open = (0..self.is_mine.len()).filter(|&cell| self.is_known[cell] && !self.is_mine[cell]);
        open.map(|cell| self.clue(cell)).filter(|(cells, _)| !cells.is_empty()).collect()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.unknown().iter().all(|&cell| self.is_mine[cell])
    }

    pub(super) fn by_one(&self) -> Vec<usize> {
        self.clues()
            .into_iter()
            .filter(|(cells, need)| [0, cells.len()].contains(need))
            .flat_map(|(cells, _)| cells)
            .collect()
    }

    pub(super) fn by_two(&self) -> Vec<usize> {
        let clues = self.clues();
        let pairs =
            clues.iter().enumerate().flat_map(|(index, one)| clues[..index].iter().map(move |other| (one, other)));
        let overlapping = pairs.filter(|(one, other)| one.0.iter().any(|cell| other.0.contains(cell)));
        overlapping.flat_map(|(one, other)| self.by_trial(&[one.clone(), other.clone()], false)).collect()
    }

    /// When no mine is left, all the rest is safe.
    pub(super) fn by_none_left(&self) -> Vec<usize> {
        Some(self.unknown()).filter(|unknown| self.mines_among(unknown) == 0).unwrap_or_default()
    }

    pub(super) fn by_all(&self, with_total: bool) -> Vec<usize> {
        self.by_trial(&self.clues(), with_total)
    }

    /// The cells that are the same in every layout which fits the clues, found by trying each.
    pub(super) fn by_trial(&self, clues: &[Clue], with_total: bool) -> Vec<usize> {
        let mut frontier: Vec<usize> = Vec::new();
        let mut waiting: Vec<&Clue> = clues.iter().collect();
        // Clues that share cells come together, so that a wrong trial fails soon.
        while !waiting.is_empty() {
            let next =
                waiting.iter().position(|(cells, _)| cells.iter().any(|cell| frontier.contains(cell))).unwrap_or(0);
            let new: Vec<usize> =
                waiting.remove(next).0.iter().copied().filter(|cell| !frontier.contains(cell)).collect();
            frontier.extend(new);
        }
        let unknown = self.unknown();
        let beyond: Vec<usize> =
            unknown.iter().copied().filter(|cell| with_total && !frontier.contains(cell)).collect();
        let mut seen = BTreeSet::new();
        try_layouts(clues, &frontier, &mut vec![None; self.is_mine.len()], &mut |layout| {
            let used = frontier.iter().filter(|&&cell| layout[cell] == Some(true)).count();
            let left = self.mines_among(&unknown).checked_sub(used).filter(|&left| left <= beyond.len());
            if with_total && left.is_none() {
                return;
            }
            seen.extend(frontier.iter().map(|&cell| (cell, layout[cell] == Some(true))));
            let possible = [(true, left > Some(0)), (false, left < Some(beyond.len()))];
            for (is_mine, _) in possible.into_iter().filter(|&(_, is_possible)| is_possible) {
                seen.extend(beyond.iter().map(|&cell| (cell, is_mine)));
            }
        });
        frontier.into_iter().chain(beyond).filter(|&cell| !seen.contains(&(cell, !self.is_mine[cell]))).collect()
    }

    /// Learns what a rule finds, and says whether it found anything.
    pub(super) fn apply(&mut self, rule: impl Fn(&Self) -> Vec<usize>) -> bool {
        let cells = rule(self);
        cells.iter().for_each(|&cell| self.is_known[cell] = true);
        !cells.is_empty()
    }
}

fn try_layouts(
    clues: &[Clue],
    untried: &[usize],
    layout: &mut [Option<bool>],
    found: &mut impl FnMut(&[Option<bool>]),
) {
    let Some((&cell, rest)) = untried.split_first() else { return found(layout) };
    for is_mine in [false, true] {
        layout[cell] = Some(is_mine);
        let can_hold = |(cells, need): &Clue| {
            let count = |wanted| cells.iter().filter(|&&cell| layout[cell] == wanted).count();
            (count(Some(true))..=count(Some(true)) + count(None)).contains(need)
        };
        if clues.iter().filter(|(cells, _)| cells.contains(&cell)).all(can_hold) {
            try_layouts(clues, rest, layout, found);
        }
    }
    layout[cell] = None;
}
