//! The journey: chapters of eight rounds, each with a shape and a family of palettes.

use palette::color_difference::Ciede2000;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::anchors::Pattern;
use super::blend::Gradient::{self, Corners, Radial, Stops, Wheel};
use super::layout::{Layout, Painting, Subtlety};
use super::mosaic::distance;
use super::rounds::hue_of_round;
use super::sketch::{Palette, Tone};
use super::{Category, Deal, Tiling, Vision};
use crate::{Chance, Refusal};

pub(super) const ROUNDS_IN_A_CHAPTER: u32 = 8;
/// The map lists no more than the latest so many.
const MOST_CHAPTERS_LISTED: u32 = 120;
/// From this chapter on, counted from 0, the journey is as hard as it gets.
const SUMMIT: u32 = 11;

/// From this chapter on, one round of each is subtle. Both count from 0.
const FIRST_SUBTLE_CHAPTER: u32 = 2;
const SUBTLE_PLACE: u32 = 5;
/// How far along the list of tilings a theme moves each time that it comes round again.
const TILINGS_PER_LAP: usize = 3;
/// The height over the width that boards aim for.
const TALLNESS: f64 = 1.2;

/// A figure that grows along the journey. Each pair is its value in the first and the last round of a chapter.
struct Climb {
    at_first: [f64; 2],
    at_summit: [f64; 2],
}

const TILES: Climb = Climb { at_first: [25.0, 42.0], at_summit: [64.0, 120.0] };
const EFFORT: Climb = Climb { at_first: [1.8, 9.0], at_summit: [16.0, 110.0] };

/// The gradients of a chapter's rounds. Chapters take these in turn.
const PROGRAMMES: [[Gradient; ROUNDS_IN_A_CHAPTER as usize]; 3] = [
    [Corners, Corners, Corners, Radial, Corners, Stops, Wheel, Corners],
    [Corners, Radial, Corners, Stops, Corners, Radial, Corners, Stops],
    [Radial, Corners, Stops, Corners, Wheel, Corners, Stops, Radial],
];

#[derive(Debug, Clone, Copy, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaTheme")]
enum Theme {
    FirstLight,
    Honeycomb,
    Lagoon,
    Glacier,
    Bazaar,
    Blossom,
    Rainforest,
    Dusk,
    Embers,
    Reef,
    Heather,
    Aurora,
}

/// Each theme with its shape, its tone, and the part of the hues that it draws on.
const THEMES: [(Theme, Tiling, Tone, [f64; 2]); 12] = [
    (Theme::FirstLight, Tiling::Square, Tone::Full, [0.0, 1.0]),
    (Theme::Honeycomb, Tiling::Hexagon, Tone::Pale, [0.86, 1.04]),
    (Theme::Lagoon, Tiling::Scale, Tone::Full, [0.08, 0.36]),
    (Theme::Glacier, Tiling::Triangle, Tone::Pale, [0.28, 0.52]),
    (Theme::Bazaar, Tiling::Octagon, Tone::Deep, [0.3, 1.0]),
    (Theme::Blossom, Tiling::Diamond, Tone::Pale, [0.64, 0.88]),
    (Theme::Rainforest, Tiling::Cairo, Tone::Deep, [0.0, 0.2]),
    (Theme::Dusk, Tiling::Cube, Tone::Full, [0.5, 0.8]),
    (Theme::Embers, Tiling::Triangle, Tone::Deep, [0.8, 1.0]),
    (Theme::Reef, Tiling::Hexagon, Tone::Full, [0.0, 1.0]),
    (Theme::Heather, Tiling::Scale, Tone::Pale, [0.52, 0.74]),
    (Theme::Aurora, Tiling::Cairo, Tone::Deep, [0.1, 0.55]),
];

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaChapter")]
pub(crate) struct Chapter {
    /// From 1.
    number: u32,
    theme: Theme,
    pub(super) tiling: Tiling,
    first_round: u32,
    /// It is always open, and solving it opens the chapter after.
    last_round: u32,
}

impl Chapter {
    /// `index` counts from 0. When the themes come round again, each has another shape.
    fn new(index: u32) -> Self {
        let (lap, place) = (index as usize / THEMES.len(), index as usize % THEMES.len());
        let (theme, first_tiling, ..) = THEMES[place];
        let tiling = Tiling::ALL[(first_tiling as usize + TILINGS_PER_LAP * lap) % Tiling::ALL.len()];
        let first_round = index * ROUNDS_IN_A_CHAPTER + 1;
        Self {
            number: index + 1,
            theme,
            tiling,
            first_round,
            last_round: first_round.saturating_add(ROUNDS_IN_A_CHAPTER - 1),
        }
    }

    pub(super) fn of_round(round: u32) -> Self {
        Self::new(round.saturating_sub(1) / ROUNDS_IN_A_CHAPTER)
    }
}

/// The round that these solved categories have unlocked.
pub(super) fn round_reached(solved: &[Value]) -> u32 {
    let round_of = |category| match Category::deserialize(category) {
        Ok(Category::Round { number }) => number,
        _ => 0,
    };
    solved.iter().map(round_of).max().unwrap_or(0).saturating_add(1)
}

/// What the map shows.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ChromaJourney")]
pub struct Journey {
    chapters: Vec<Chapter>,
    round_reached: u32,
}

impl Journey {
    pub fn after(solved: &[Value]) -> Self {
        let round_reached = round_reached(solved);
        Self { chapters: chapters(round_reached), round_reached }
    }
}

/// The chapters of the map: every theme once, and at least one chapter beyond the round that has been reached.
pub(super) fn chapters(round_reached: u32) -> Vec<Chapter> {
    let beyond = Chapter::of_round(round_reached.saturating_add(ROUNDS_IN_A_CHAPTER));
    let count = beyond.number.max(THEMES.len() as u32);
    (count.saturating_sub(MOST_CHAPTERS_LISTED)..count).map(Chapter::new).collect()
}

/// The value of a figure in a round. It grows by even factors within a chapter and from chapter to chapter, and so
/// eases as each begins.
fn on_the_climb(climb: Climb, chapter: u32, place: u32) -> f64 {
    let between = |[from, to]: [f64; 2], share: f64| from * libm::pow(to / from, share);
    let through_chapter = f64::from(place) / f64::from(ROUNDS_IN_A_CHAPTER - 1);
    let through_journey = libm::pow(f64::from(chapter.min(SUMMIT)) / f64::from(SUMMIT), 0.8);
    let at_first = between(climb.at_first, through_chapter);
    let at_summit = between(climb.at_summit, through_chapter);
    between([at_first, at_summit], through_journey)
}

/// The mean difference between a tile and the one most like it.
pub(super) fn usual_gap(painting: &Painting, vision: Vision) -> f64 {
    let seen: Vec<_> = painting.colours.iter().map(|&colour| vision.sees(colour)).collect();
    let mut nearest = vec![f64::MAX; seen.len()];
    for one in 0..seen.len() {
        for other in 0..one {
            let difference = seen[one].difference(seen[other]);
            nearest[one] = nearest[one].min(difference);
            nearest[other] = nearest[other].min(difference);
        }
    }
    nearest.iter().sum::<f64>() / seen.len() as f64
}

/// The measure of difficulty: the sum, over the loose tiles, of the steps to the nearest fixed one, divided by the gap.
pub(super) fn effort(painting: &Painting, loose: &[u8], gap: f64) -> f64 {
    let centres = (0u8..).zip(&painting.mosaic.cells).map(|(index, cell)| (index, cell.centre));
    let (moving, fixed): (Vec<_>, Vec<_>) = centres.partition(|(index, _)| loose.contains(index));
    let to_nearest = |from| fixed.iter().map(|&(_, to)| distance(from, to)).fold(f64::MAX, f64::min);
    let total_distance: f64 = moving.iter().map(|&(_, centre)| to_nearest(centre)).sum();
    let steps = total_distance / painting.mosaic.step();
    steps / gap
}

/// The solved board of a round. Its colours depend on the round and the vision alone, so the map can show them again.
fn paint(round: u32, vision: Vision) -> Result<Painting, Refusal> {
    let Chapter { number, tiling, first_round, .. } = Chapter::of_round(round);
    let (chapter, place) = (number - 1, round - first_round);
    let (.., tone, [first_hue, last_hue]) = THEMES[chapter as usize % THEMES.len()];
    let tiles = on_the_climb(TILES, chapter, place);
    let width = (libm::sqrt(tiles / TALLNESS).round() as u32).clamp(5, 10);
    let height = ((tiles / f64::from(width)).round() as u32).clamp(width, 12);
    let gradient = PROGRAMMES[chapter as usize % PROGRAMMES.len()][place as usize];
    let is_subtle = chapter >= FIRST_SUBTLE_CHAPTER && place == SUBTLE_PLACE;
    let subtlety = if is_subtle { Subtlety::Subtle } else { Subtlety::Balanced };
    let layout = Layout { width, height, pattern: Pattern::Corners, tiling, gradient, subtlety };
    let palette = Palette { family: first_hue + (last_hue - first_hue) * hue_of_round(round), tone };
    layout.paint(palette, &[vision], &mut Chance::new(round.into()))
}

impl Deal {
    /// A round of the journey. Its pattern of fixed tiles is the one that comes nearest to the effort that is due.
    pub fn of_journey(round: u32, vision: Vision, chance: &mut Chance) -> Result<Self, Refusal> {
        if round <= 1 {
            return Self::of_round(round, Tiling::Square, vision, chance);
        }
        let painting = paint(round, vision)?;
        let chapter = Chapter::of_round(round);
        let due = on_the_climb(EFFORT, chapter.number - 1, round - chapter.first_round);
        let gap = usual_gap(&painting, vision);
        let miss = |pattern: Pattern| {
            let loose = painting.loose_cells(pattern).concat();
            libm::log(effort(&painting, &loose, gap) / due).abs()
        };
        let misses = Pattern::ALL.map(|pattern| (miss(pattern), pattern));
        let nearest = misses.into_iter().min_by(|one, other| one.0.total_cmp(&other.0));
        let pattern = nearest.map_or(Pattern::Border, |(_, pattern)| pattern);
        Ok(painting.deal(pattern, Some(round), chance))
    }
}
