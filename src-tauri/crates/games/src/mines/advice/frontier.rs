//! The frontier: the covered cells that touch a number.
//!
//! Numbers that share a cell belong to one part, and only the total of mines ties one part to another. Within a part,
//! cells that touch the same numbers are interchangeable, and form a group.

use super::position::Constraint;

pub(super) struct Group {
    pub cells: Vec<usize>,
    /// Indices into the part's needs.
    pub numbers: Vec<usize>,
}

pub(super) struct Part {
    pub groups: Vec<Group>,
    /// The mines that each number has yet to find.
    pub needs: Vec<i32>,
}

/// Splits the frontier of a board of so many cells into its parts.
pub(super) fn parts(constraints: &[Constraint], cell_count: usize) -> Vec<Part> {
    let mut splitter = Splitter::new(constraints, cell_count);
    let mut parts = Vec::new();
    for first in 0..constraints.len() {
        if splitter.places[first].is_none() {
            parts.push(splitter.grow_part(first));
        }
    }
    parts
}

struct Splitter<'a> {
    constraints: &'a [Constraint],
    /// Each cell with each number that it touches, sorted by cell.
    links: Vec<(usize, usize)>,
    /// For each number that has been reached, its place in its part.
    places: Vec<Option<usize>>,
    is_grouped: Vec<bool>,
}

impl<'a> Splitter<'a> {
    fn new(constraints: &'a [Constraint], cell_count: usize) -> Self {
        let mut links = Vec::new();
        for (number, constraint) in constraints.iter().enumerate() {
            links.extend(constraint.cells().map(|cell| (cell, number)));
        }
        links.sort_unstable();
        Self { constraints, links, places: vec![None; constraints.len()], is_grouped: vec![false; cell_count] }
    }

    /// The part that holds a number, found breadth first.
    fn grow_part(&mut self, first: usize) -> Part {
        let constraints = self.constraints;
        self.places[first] = Some(0);
        let mut members = vec![first];
        let mut groups: Vec<Group> = Vec::new();
        let mut visited = 0;
        while let Some(&member) = members.get(visited) {
            visited += 1;
            // The cells of a group share their numbers, so they are all met here together.
            let first_new_group = groups.len();
            for cell in constraints[member].cells() {
                if self.is_grouped[cell] {
                    continue;
                }
                self.is_grouped[cell] = true;
                let numbers = self.enrol_numbers_of(cell, &mut members);
                match groups[first_new_group..].iter_mut().find(|group| group.numbers == numbers) {
                    Some(group) => group.cells.push(cell),
                    None => groups.push(Group { cells: vec![cell], numbers }),
                }
            }
        }
        // The last group reached is at a far end, which is the cheapest place to start counting.
        groups.reverse();
        Part { groups, needs: members.iter().map(|&member| constraints[member].need).collect() }
    }

    /// Makes members of the numbers that a cell touches, and returns their places.
    fn enrol_numbers_of(&mut self, cell: usize, members: &mut Vec<usize>) -> Vec<usize> {
        let first_link = self.links.partition_point(|&(linked, _)| linked < cell);
        let links = self.links[first_link..].iter().take_while(|&&(linked, _)| linked == cell);
        let mut places = Vec::new();
        for &(_, number) in links {
            let place = *self.places[number].get_or_insert(members.len());
            let is_new = place == members.len();
            if is_new {
                members.push(number);
            }
            places.push(place);
        }
        places
    }
}

impl Part {
    /// For each number, the indices of the groups that touch it.
    pub(super) fn groups_by_number(&self) -> Vec<Vec<usize>> {
        let mut groups_of = vec![Vec::new(); self.needs.len()];
        for (index, group) in self.groups.iter().enumerate() {
            for &number in &group.numbers {
                groups_of[number].push(index);
            }
        }
        groups_of
    }

    /// An order of the groups that keeps few numbers half-filled.
    ///
    /// Next comes the group that opens the fewest new numbers and closes the most, or of equals, the one that has
    /// waited longest.
    pub(super) fn visiting_order(&self) -> Vec<usize> {
        let groups_of = self.groups_by_number();
        let mut unvisited: Vec<usize> = groups_of.iter().map(Vec::len).collect();
        let mut is_reached = vec![false; self.groups.len()];
        is_reached[0] = true;
        let mut waiting = vec![0];
        let mut order = Vec::new();
        loop {
            let growth_at = |&number: &usize| {
                let opens = unvisited[number] == groups_of[number].len();
                let closes = unvisited[number] == 1;
                i32::from(opens) - i32::from(closes)
            };
            let growth = |&place: &usize| self.groups[waiting[place]].numbers.iter().map(growth_at).sum::<i32>();
            let Some(best) = (0..waiting.len()).min_by_key(growth) else { return order };
            let group = waiting.remove(best);
            order.push(group);
            for &number in &self.groups[group].numbers {
                unvisited[number] -= 1;
                for &other in &groups_of[number] {
                    if !is_reached[other] {
                        is_reached[other] = true;
                        waiting.push(other);
                    }
                }
            }
        }
    }
}
