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

/// In CIEDE2000.
pub(super) const PROMISED_GAP: f64 = 2.0;
/// A little more than the promise, to allow for other programs' rounding of the same published matrices.
pub(super) const LEAST_GAP: f64 = 2.1;
/// A subtle board is drawn together until it has about this gap.
const SUBTLE_GAP: f64 = 2.4;
const SKETCHES: usize = 8;
const NUDGES: usize = 140;

pub(super) struct Brief<'a> {
    pub gradient: Gradient,
    pub blend: &'a Blend,
    pub palette: Palette,
    pub visions: &'a [Vision],
    /// The gap to aim for. It gives way, down to the least, where the colours have no room.
    pub gap: f64,
    pub is_subtle: bool,
}

/// Greys are dull, and so are dark yellows and oranges.
fn mud([lightness, a, b]: [f64; 3]) -> f64 {
    let grey = (1.0 - libm::sqrt(a * a + b * b) / 0.055).max(0.0) * ((0.92 - lightness) * 6.0).clamp(0.0, 1.0);
    let yellowness = ((b - 0.8 * a.abs()) / 0.04).clamp(0.0, 1.0);
    grey + yellowness * ((0.78 - lightness) * 7.0).clamp(0.0, 1.5)
}

/// The sum, over pairs of tiles, of how far they fall short of the gap.
/// Unless `thorough`, pairs that are plainly far apart are not measured.
pub(super) fn shortfall(colours: &[Rgb], vision: Vision, gap: f64, thorough: bool) -> f64 {
    let seen: Vec<Lab> = colours.iter().map(|&colour| vision.sees(colour)).collect();
    let mut total = 0.0;
    for (index, one) in seen.iter().enumerate() {
        let chroma = libm::sqrt(one.a * one.a + one.b * one.b);
        let (lightness_scale, chroma_scale) = (1.05 + 0.015 * (one.l - 50.0).abs(), 1.3 + 0.055 * chroma);
        for other in &seen[..index] {
            let (dl, da, db) = (
                (one.l - other.l) / lightness_scale,
                (one.a - other.a) / chroma_scale,
                (one.b - other.b) / chroma_scale,
            );
            if thorough || dl * dl + da * da + db * db < gap * gap {
                total += (gap - one.difference(*other)).max(0.0);
            }
        }
    }
    total
}

#[derive(Clone)]
struct Trial {
    stops: Vec<Stop>,
    colours: Vec<Rgb>,
    /// Zero when the board is fair and within sRGB.
    faults: f64,
    cost: f64,
}

impl Brief<'_> {
    /// None if no fair colours turn up in so many attempts.
    pub(super) fn paint(&self, attempts: usize, chance: &mut Chance) -> Option<Vec<Rgb>> {
        (0..attempts).find_map(|attempt| {
            let gap = (self.gap * (1.0 - 0.08 * attempt as f64)).max(LEAST_GAP);
            let freedom = attempt.min(5) as f64 + f64::from(self.visions != [Vision::Typical]);
            let sketch = |_| self.try_stops(self.palette.sketch(self.gradient, freedom, chance), gap);
            let best = (0..SKETCHES).map(sketch).min_by(|a, b| a.cost.total_cmp(&b.cost))?;
            let fair = self.nudge_until_fair(best, gap, chance)?;
            let colours = if self.is_subtle { self.drawn_together(fair) } else { fair.colours };
            let holds = |&vision: &Vision| shortfall(&colours, vision, LEAST_GAP, true) == 0.0;
            self.visions.iter().all(holds).then_some(colours)
        })
    }

    fn nudge_until_fair(&self, mut best: Trial, gap: f64, chance: &mut Chance) -> Option<Trial> {
        let mut fair = None;
        for nudge in 0..=NUDGES {
            if best.faults == 0.0 {
                fair = Some(best.clone());
            }
            // A fair board gets a few more nudges against mud. One that is still far off is given up.
            let hopeless = nudge == NUDGES / 2 && best.faults > 0.2 * best.colours.len() as f64;
            if hopeless || (fair.is_some() && (nudge > 70 || best.cost < 0.5)) {
                break;
            }
            let mut stops = best.stops.clone();
            let moved = nudge % stops.len();
            stops[moved] = stops[moved].nudged(chance);
            best = Some(self.try_stops(stops, gap)).filter(|trial| trial.cost < best.cost).unwrap_or(best);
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
        let closest = (1..=7).map(closer).take_while(|trial| trial.faults == 0.0).last();
        closest.unwrap_or(fair).colours
    }

    fn try_stops(&self, stops: Vec<Stop>, gap: f64) -> Trial {
        let ends: Vec<[f64; 3]> = stops.iter().map(|stop| stop.oklab()).collect();
        let (mut faults, mut dullness) = (0.0, 0.0);
        let colour = |weights: &Vec<f64>| {
            let blend = mix(&ends, weights);
            let light = linear(blend);
            faults += 100.0 * (excess(light) - 0.001).max(0.0);
            dullness += mud(blend);
            Rgb::from_linear(light)
        };
        let colours: Vec<Rgb> = self.blend.0.iter().map(colour).collect();
        faults += self.visions.iter().map(|&vision| shortfall(&colours, vision, gap, false)).sum::<f64>();
        let cost = faults + 100.0 * dullness / colours.len() as f64;
        Trial { stops, colours, faults, cost }
    }
}
