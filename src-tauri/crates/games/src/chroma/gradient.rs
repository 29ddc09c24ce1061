//! Makes a gradient that is good to look at and whose tiles can all be told apart.
//!
//! The best of a few sketches is nudged, one stop at a time, until no two tiles are too close. All the arithmetic goes
//! through `libm`, so a seed gives the same colours everywhere.

use palette::color_difference::Ciede2000;

use super::blend::{Blend, Gradient};
use super::colour::{Rgb, mix};
use super::sketch::{Palette, Stop, excess, linear};
use super::vision::{Lab, Vision};
use crate::Chance;

/// The least difference between any two tiles that the player is promised, in CIEDE2000.
pub(super) const PROMISED_GAP: f64 = 2.0;
/// A little more than the promise, to allow for other programs' rounding of the same published matrices.
pub(super) const LEAST_GAP: f64 = 2.1;
/// A subtle board is drawn together until it has about this gap.
const SUBTLE_GAP: f64 = 2.4;
const SKETCHES: usize = 8;
const NUDGES: usize = 140;
/// The share of the wanted gap that each failed attempt gives up.
const GAP_GIVEN_UP: f64 = 0.08;
/// Each of the first so many failed attempts gives the sketches more freedom.
const FREEING_ATTEMPTS: usize = 5;
/// A board with more faults than this for each tile, after half its nudges, is given up.
const HOPELESS_FAULTS: f64 = 0.2;
/// A fair board is nudged against mud until it has had so many nudges in all, or its cost is this low.
const POLISHING_NUDGES: usize = 70;
const GOOD_COST: f64 = 0.5;
/// The stops of a subtle board go at most so many tenths of the way to their middle.
const MOST_TENTHS_CLOSER: u32 = 7;
/// How far a colour may be outside sRGB before that is a fault.
const ALLOWED_EXCESS: f64 = 0.001;
/// What light outside sRGB and mud each cost, beside a shortfall in the gap.
const EXCESS_WEIGHT: f64 = 100.0;
const MUD_WEIGHT: f64 = 100.0;

/// What is asked of the colours of a board.
pub(super) struct Brief<'a> {
    pub gradient: Gradient,
    pub blend: &'a Blend,
    pub palette: Palette,
    pub visions: &'a [Vision],
    /// The gap to aim for. It gives way, down to the least, where the colours have no room.
    pub gap: f64,
    pub is_subtle: bool,
}

/// How dull an Oklab colour is, from 0. Greys are dull, and so are dark yellows and oranges.
fn mud([lightness, a, b]: [f64; 3]) -> f64 {
    let chroma = libm::sqrt(a * a + b * b);
    let greyness = (1.0 - chroma / 0.055).max(0.0);
    let far_from_white = ((0.92 - lightness) * 6.0).clamp(0.0, 1.0);
    let yellowness = ((b - 0.8 * a.abs()) / 0.04).clamp(0.0, 1.0);
    let darkness = ((0.78 - lightness) * 7.0).clamp(0.0, 1.5);
    greyness * far_from_white + yellowness * darkness
}

/// The sum, over pairs of tiles, of how far they fall short of the gap.
///
/// CIEDE2000 is slow. So unless `thorough`, each pair is first given a rough distance in Lab, scaled much as CIEDE2000
/// scales it, and those that are plainly far apart are not measured.
pub(super) fn shortfall(colours: &[Rgb], vision: Vision, gap: f64, thorough: bool) -> f64 {
    let seen: Vec<Lab> = colours.iter().map(|&colour| vision.sees(colour)).collect();
    let mut total = 0.0;
    for (index, one) in seen.iter().enumerate() {
        let chroma = libm::sqrt(one.a * one.a + one.b * one.b);
        let lightness_scale = 1.05 + 0.015 * (one.l - 50.0).abs();
        let chroma_scale = 1.3 + 0.055 * chroma;
        for other in &seen[..index] {
            let dl = (one.l - other.l) / lightness_scale;
            let da = (one.a - other.a) / chroma_scale;
            let db = (one.b - other.b) / chroma_scale;
            if thorough || dl * dl + da * da + db * db < gap * gap {
                total += (gap - one.difference(*other)).max(0.0);
            }
        }
    }
    total
}

/// Some stops, the colours that they give the tiles, and how good those are.
#[derive(Clone)]
struct Trial {
    stops: Vec<Stop>,
    colours: Vec<Rgb>,
    /// Zero when the board is fair and within sRGB.
    faults: f64,
    /// The faults and the mud together.
    cost: f64,
}

impl Brief<'_> {
    /// The colour of each cell, or None if no fair colours turn up in so many attempts.
    pub(super) fn paint(&self, attempts: usize, chance: &mut Chance) -> Option<Vec<Rgb>> {
        (0..attempts).find_map(|failures| self.attempt(failures, chance))
    }

    /// One attempt at fair colours. The more have failed, the less it asks for and the wider it looks.
    fn attempt(&self, failures: usize, chance: &mut Chance) -> Option<Vec<Rgb>> {
        let gap = (self.gap * (1.0 - GAP_GIVEN_UP * failures as f64)).max(LEAST_GAP);
        let is_for_deficiency = self.visions != [Vision::Typical];
        let freedom = failures.min(FREEING_ATTEMPTS) as f64 + f64::from(is_for_deficiency);

        let sketch = |_| self.try_stops(self.palette.sketch(self.gradient, freedom, chance), gap);
        let best = (0..SKETCHES).map(sketch).min_by(|a, b| a.cost.total_cmp(&b.cost))?;
        let fair = self.nudge_until_fair(best, gap, chance)?;
        let colours = if self.is_subtle { self.drawn_together(fair) } else { fair.colours };

        // The trials measured only the pairs that seemed close.
        let is_fair_to = |&vision: &Vision| shortfall(&colours, vision, LEAST_GAP, true) == 0.0;
        self.visions.iter().all(is_fair_to).then_some(colours)
    }

    /// Nudges each stop in turn, and keeps the nudges that lower the cost. Returns the last fair trial on the way.
    fn nudge_until_fair(&self, mut best: Trial, gap: f64, chance: &mut Chance) -> Option<Trial> {
        let mut fair = None;
        for nudge in 0..=NUDGES {
            if best.faults == 0.0 {
                fair = Some(best.clone());
            }
            let is_hopeless = nudge == NUDGES / 2 && best.faults > HOPELESS_FAULTS * best.colours.len() as f64;
            let is_polished = fair.is_some() && (nudge > POLISHING_NUDGES || best.cost < GOOD_COST);
            if is_hopeless || is_polished {
                break;
            }
            let mut stops = best.stops.clone();
            let moved = nudge % stops.len();
            stops[moved] = stops[moved].nudged(chance);
            let trial = self.try_stops(stops, gap);
            if trial.cost < best.cost {
                best = trial;
            }
        }
        fair
    }

    /// Moves all the stops towards their middle, for as long as the board stays fair.
    fn drawn_together(&self, fair: Trial) -> Vec<Rgb> {
        let mean = |part: fn(&Stop) -> f64| fair.stops.iter().map(part).sum::<f64>() / fair.stops.len() as f64;
        // Lighter than the mean, because soft colours turn to mud in the dark.
        let lightness = mean(|stop| stop.lightness) + 0.08;
        let hue = mean(|stop| stop.hue);
        let closer = |tenths: u32| {
            let towards = |from: f64, to: f64| from + (to - from) * f64::from(tenths) / 10.0;
            let moved = |stop: &Stop| {
                let lightness = towards(stop.lightness, lightness);
                match self.gradient {
                    Gradient::Wheel => Stop { lightness, strength: towards(stop.strength, 0.0), ..*stop },
                    _ => Stop { lightness, hue: towards(stop.hue, hue), ..*stop },
                }
            };
            self.try_stops(fair.stops.iter().map(moved).collect(), SUBTLE_GAP)
        };
        let closest = (1..=MOST_TENTHS_CLOSER).map(closer).take_while(|trial| trial.faults == 0.0).last();
        closest.unwrap_or(fair).colours
    }

    fn try_stops(&self, stops: Vec<Stop>, gap: f64) -> Trial {
        let ends: Vec<[f64; 3]> = stops.iter().map(|stop| stop.oklab()).collect();
        let mut faults: f64 = 0.0;
        let mut dullness: f64 = 0.0;
        let mut colours: Vec<Rgb> = Vec::with_capacity(self.blend.0.len());
        for weights in &self.blend.0 {
            let blend = mix(&ends, weights);
            let light = linear(blend);
            faults += EXCESS_WEIGHT * (excess(light) - ALLOWED_EXCESS).max(0.0);
            dullness += mud(blend);
            colours.push(Rgb::from_linear(light));
        }
        faults += self.visions.iter().map(|&vision| shortfall(&colours, vision, gap, false)).sum::<f64>();
        let cost = faults + MUD_WEIGHT * dullness / colours.len() as f64;
        Trial { stops, colours, faults, cost }
    }
}
