//! The lines along which a picture is cut.
//!
//! The corners of the grid are nudged, and each line between two pieces gets a knob. Knobs come from a catalogue of
//! shapes that is shuffled and dealt without putting any back, so no two lines are alike, and neither are two pieces.

use serde::Serialize;
use ts_rs::TS;

use super::pattern::{CELL_HEIGHT, Pattern, PieceId};
use crate::Chance;

/// How far a corner may be nudged, as a share of a piece's short side. All lengths here are such shares.
const NUDGE: f32 = 0.035;
/// Most pieces have two knobs opposite each other. One knob in this many points the other way.
const ODD_KNOB: usize = 5;
/// How many straight steps stand in for one curve.
const STEPS: usize = 10;

/// The catalogue of knobs is every way of taking one from each of these.
const OFFSETS: [f32; 7] = [-0.06, -0.04, -0.02, 0.0, 0.02, 0.04, 0.06];
const RADII: [f32; 3] = [0.11, 0.122, 0.134];
const LEANS: [f32; 3] = [-0.022, 0.0, 0.022];
const LIFTS: [f32; 3] = [-0.016, 0.0, 0.016];
const BENDS: [f32; 4] = [-0.05, -0.02, 0.01, 0.04];
const KNOBS: usize = OFFSETS.len() * RADII.len() * LEANS.len() * LIFTS.len() * BENDS.len() * BENDS.len();

type Place = [f32; 2];
/// A start, and then two control points and an end for each cubic curve, in the table's units.
type Line = Vec<[i32; 2]>;

struct Knob {
    /// From the middle of the line.
    offset: f32,
    /// Of the head.
    radius: f32,
    /// Of the head, to one side of the neck.
    lean: f32,
    /// Of the whole knob, off the line.
    lift: f32,
    /// Of the shoulder on either side.
    bends: [f32; 2],
}

impl Knob {
    fn numbered(mut number: usize) -> Self {
        let mut take = |choices: &[f32]| {
            let choice = choices[number % choices.len()];
            number /= choices.len();
            choice
        };
        Self {
            offset: take(&OFFSETS),
            radius: take(&RADII),
            lean: take(&LEANS),
            lift: take(&LIFTS),
            bends: [take(&BENDS), take(&BENDS)],
        }
    }

    /// The points of a line of this length, each as its distance along the line and out from it.
    ///
    /// Each half of the line is three curves: the shoulder from the corner to the waist of the neck, from there out to
    /// the widest part of the head, and from there to its top.
    fn points(&self, length: f32) -> Vec<Place> {
        let Self { offset, radius, lean, lift, bends } = *self;
        let neck = length / 2.0 + offset;
        let head = neck + lean;
        let (neck_height, widest_height) = (0.045 + lift, 0.15 + lift);
        let top = widest_height + 0.85 * radius;
        // Control points this far along make a quarter of an ellipse.
        let round = 0.55;
        let half = |side: f32, corner: f32, bend: f32| {
            let waist = neck + side * 0.6 * radius;
            [
                [corner, 0.0],
                [corner + 0.5 * (neck - corner), bend],
                [waist - side * 0.04, neck_height - 0.12],
                [waist, neck_height],
                [waist + side * 0.013, neck_height + 0.039],
                [head + side * radius, widest_height - 0.045],
                [head + side * radius, widest_height],
                [head + side * radius, widest_height + round * (top - widest_height)],
                [head + side * round * radius, top],
            ]
        };
        let (rising, falling) = (half(-1.0, 0.0, bends[0]), half(1.0, length, bends[1]));
        rising.into_iter().chain([[head, top]]).chain(falling.into_iter().rev()).collect()
    }
}

/// The lines of a pattern, row by row. Those of the border are straight.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "JigsawOutlines")]
pub struct Outlines {
    #[serde(skip)]
    pattern: Pattern,
    /// From left to right. There is one more row of them than of pieces.
    across: Vec<Line>,
    /// From top to bottom. There is one more column of them than of pieces.
    down: Vec<Line>,
}

/// Draws the lines of a pattern one by one, and keeps the knobs that are still to be dealt.
struct Cutter {
    pattern: Pattern,
    short_side: f32,
    corners: Vec<Place>,
    knobs: Vec<usize>,
    chance: Chance,
}

impl Cutter {
    fn new(pattern: Pattern) -> Self {
        let mut chance = Chance::new(pattern.seed.into());
        let short_side = pattern.cell_width.min(CELL_HEIGHT) as f32;
        let mut place = |index: u32, last: u32, side: u32| {
            let is_on_border = index == 0 || index == last;
            // The share of a full nudge runs from -1 to 1, in hundredths.
            let share = if is_on_border { 0.0 } else { chance.below(201) as f32 / 100.0 - 1.0 };
            (index * side) as f32 + (share * NUDGE * short_side).round()
        };
        let mut corners = Vec::new();
        for row in 0..=pattern.rows {
            for column in 0..=pattern.columns {
                let x = place(column, pattern.columns, pattern.cell_width);
                let y = place(row, pattern.rows, CELL_HEIGHT);
                corners.push([x, y]);
            }
        }
        let mut knobs: Vec<usize> = (0..KNOBS).collect();
        chance.shuffle(&mut knobs);
        Self { pattern, short_side, corners, knobs, chance }
    }

    /// The line between two corners, each given by its column and row.
    fn line(&mut self, from: (u32, u32), to: (u32, u32), is_border: bool) -> Line {
        let corner = |(column, row): (u32, u32)| self.corners[(row * (self.pattern.columns + 1) + column) as usize];
        let (start, end) = (corner(from), corner(to));
        let places = if is_border { vec![start, start, end, end] } else { self.knobbed(start, end, from.0 + from.1) };
        places.into_iter().map(|place| place.map(|length| length.round() as i32)).collect()
    }

    /// A line with the next knob on it. Knobs change sides from one diagonal of the grid to the next.
    fn knobbed(&mut self, start: Place, end: Place, diagonal: u32) -> Vec<Place> {
        let knob = Knob::numbered(self.knobs.pop().expect("there are more knobs than lines"));
        let is_odd = self.chance.below(ODD_KNOB) == 0;
        let side = if diagonal.is_multiple_of(2) == is_odd { 1.0 } else { -1.0 };
        let (dx, dy) = (end[0] - start[0], end[1] - start[1]);
        let length = (dx * dx + dy * dy).sqrt() / self.short_side;
        let (unit_x, unit_y) = (dx / length, dy / length);
        let place = |[along, out]: Place| {
            let x = start[0] + along * unit_x - side * out * unit_y;
            let y = start[1] + along * unit_y + side * out * unit_x;
            [x, y]
        };
        knob.points(length).into_iter().map(place).collect()
    }
}

/// Straight steps along a line, from its start to its end.
fn flatten(line: &Line) -> Vec<Place> {
    let mut places = vec![line[0].map(|length| length as f32)];
    for curve in line.windows(4).step_by(3) {
        for step in 1..=STEPS {
            let part = step as f64 / STEPS as f64;
            let rest = 1.0 - part;
            // These are the weights of the four points of a cubic Bézier curve.
            let weights = [rest * rest * rest, 3.0 * rest * rest * part, 3.0 * rest * part * part, part * part * part];
            let blend = |axis: usize| {
                curve.iter().zip(weights).map(|(point, weight)| f64::from(point[axis]) * weight).sum::<f64>()
            };
            places.push([blend(0) as f32, blend(1) as f32]);
        }
    }
    places
}

impl Outlines {
    /// Cuts a pattern, which must have been checked.
    pub fn new(pattern: Pattern) -> Self {
        let Pattern { columns, rows, .. } = pattern;
        let mut cutter = Cutter::new(pattern);
        let (mut across, mut down) = (Vec::new(), Vec::new());
        for row in 0..=rows {
            for column in 0..columns {
                across.push(cutter.line((column, row), (column + 1, row), row == 0 || row == rows));
            }
        }
        for row in 0..rows {
            for column in 0..=columns {
                down.push(cutter.line((column, row), (column, row + 1), column == 0 || column == columns));
            }
        }
        Self { pattern, across, down }
    }

    /// Each piece as a clockwise polygon, on a picture of this size in pixels. Neighbours share their points exactly.
    pub fn polygons(&self, (width, height): (u32, u32)) -> Vec<Vec<[f32; 2]>> {
        let (units_wide, units_high) = self.pattern.size();
        let scale =
            |length: f32, pixels: u32, units: u32| (f64::from(length) * f64::from(pixels) / f64::from(units)) as f32;
        let to_pixels = |[x, y]: Place| [scale(x, width, units_wide), scale(y, height, units_high)];
        self.pattern.ids().map(|piece| self.polygon(piece).map(to_pixels).collect()).collect()
    }

    fn polygon(&self, piece: PieceId) -> impl Iterator<Item = Place> {
        let (_, row) = self.pattern.column_and_row(piece);
        let top = usize::from(piece);
        let bottom = top + self.pattern.columns as usize;
        // Each row above has one more line down than it has pieces.
        let left = usize::from(piece) + row as usize;
        let right = left + 1;
        let forwards = |line: &Line| flatten(line).into_iter().skip(1);
        let backwards = |line: &Line| flatten(line).into_iter().rev().skip(1);
        let first_half = forwards(&self.across[top]).chain(forwards(&self.down[right]));
        first_half.chain(backwards(&self.across[bottom])).chain(backwards(&self.down[left]))
    }
}
