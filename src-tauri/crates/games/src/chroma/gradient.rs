//! Makes a gradient that is good to look at and whose tiles can all be told apart.
//!
//! A sketch runs lightness one way across the board and hue the other. As painters do, it leans the light end towards
//! yellow and the dark end towards violet, which keeps shadows from going olive or brown. The best of a few sketches
//! is then nudged, one corner at a time, until no two tiles are too close. All the arithmetic goes through `libm`,
//! so a seed gives the same colours everywhere.

use palette::color_difference::Ciede2000;
use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Oklab, Srgb};

use super::colour::{Rgb, corner_weights, mix};
use super::vision::{Lab, Vision};
use crate::Chance;

/// The promise is 2 in CIEDE2000. The rest allows for other programs' rounding of the same published matrices.
pub(super) const LEAST_GAP: f64 = 2.1;
/// In Oklab. Beyond this, colours shout.
const MOST_CHROMA: f64 = 0.17;
const SKETCHES: usize = 8;
const NUDGES: usize = 140;
const ATTEMPTS: usize = 300;
/// The Oklab hue of yellow, in degrees. Violet is opposite.
const YELLOW: f64 = 100.0;

#[derive(Clone, Copy)]
struct Corner {
    lightness: f64,
    /// A share of the chroma that sRGB and good taste allow.
    strength: f64,
    hue: f64,
}

pub(super) struct Brief<'a> {
    pub width: u32,
    pub height: u32,
    pub visions: &'a [Vision],
    /// The gap to aim for. It gives way, down to the least, where the colours have no room.
    pub gap: f64,
    /// Where on the colour wheel the board is built, from 0 to 1.
    pub family: f64,
}

fn between(chance: &mut Chance, low: f64, high: f64) -> f64 {
    low + (high - low) * chance.below(1 << 20) as f64 / f64::from(1 << 20)
}

fn linear([l, a, b]: [f64; 3]) -> [f64; 3] {
    LinSrgb::from_color_unclamped(Oklab::new(l, a, b)).into()
}

/// How far a colour is outside sRGB.
fn excess(linear: [f64; 3]) -> f64 {
    linear.iter().map(|channel| (channel - channel.clamp(0.0, 1.0)).abs()).sum()
}

impl Corner {
    fn oklab(self) -> [f64; 3] {
        let (sin, cos) = libm::sincos(self.hue.to_radians());
        let at = |chroma: f64| [self.lightness, chroma * cos, chroma * sin];
        // Light greens and cyans turn neon long before other colours do.
        let neon = (-cos).max(0.0) * ((self.lightness - 0.65) * 5.0).clamp(0.0, 1.0);
        let most = (1..=8).fold(0.0, |chroma, halving| {
            let more = chroma + (MOST_CHROMA - 0.08 * neon) / f64::from(1 << halving);
            if excess(linear(at(more))) == 0.0 { more } else { chroma }
        });
        at(most * self.strength)
    }

    fn nudged(self, chance: &mut Chance) -> Self {
        Self {
            lightness: (self.lightness + between(chance, -0.045, 0.045)).clamp(0.3, 0.96),
            strength: (self.strength + between(chance, -0.15, 0.15)).clamp(0.35, 0.97),
            hue: self.hue + between(chance, -16.0, 16.0),
        }
    }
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

struct Trial {
    corners: [Corner; 4],
    colours: Vec<Rgb>,
    /// Zero when the board is fair and within sRGB.
    faults: f64,
    cost: f64,
}

impl Brief<'_> {
    /// `freedom` widens the choice of hues, for when the first ideas leave too little room.
    fn sketch(&self, freedom: f64, chance: &mut Chance) -> [Corner; 4] {
        // No board is built around yellow, whose darker tones are all mud. It comes in at the light end.
        let hue = 160.0 + 235.0 * self.family + between(chance, -1.0, 1.0) * (8.0 + 16.0 * freedom);
        let (sin, cos) = libm::sincos(between(chance, 0.0, std::f64::consts::TAU));
        let (yellow_sin, yellow_cos) = libm::sincos((YELLOW - hue).to_radians());
        let spread = between(chance, 32.0, 55.0 + 8.0 * freedom) * if chance.below(2) == 0 { 1.0 } else { -1.0 };
        let (light, dark) = (between(chance, 0.87, 0.94), between(chance, 0.36, 0.5) + 0.08 * yellow_cos.max(0.0));
        let twist = between(chance, 25.0, 55.0) * if yellow_sin < 0.0 { -1.0 } else { 1.0 };
        let (strength, reach) = (between(chance, 0.72, 0.95), sin.abs() + cos.abs());
        [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y): (f64, f64)| {
            let (along, across) = ((x * cos + y * sin) / reach, (y * cos - x * sin) / reach);
            let hue = hue + across * spread + along * twist;
            // Yellows are at their best when light, and blues when deep.
            let natural = 0.07 * libm::cos((hue - YELLOW).to_radians()) * (1.0 - along.abs());
            Corner {
                lightness: dark + (light - dark) * (along + 1.0) / 2.0 + natural + 0.04 * (1.0 - along.abs()),
                strength,
                hue,
            }
        })
    }

    fn try_corners(&self, corners: [Corner; 4], gap: f64) -> Trial {
        let ends = corners.map(Corner::oklab);
        let (mut faults, mut dullness) = (0.0, 0.0);
        let colour = |weights| {
            let blend = mix(&ends, weights);
            let light = linear(blend);
            faults += 100.0 * (excess(light) - 0.001).max(0.0);
            dullness += mud(blend);
            Rgb(Srgb::<f64>::from_linear(LinSrgb::from(light.map(|channel| channel.clamp(0.0, 1.0))))
                .into_format::<u8>()
                .into())
        };
        let colours: Vec<Rgb> = corner_weights(self.width, self.height).map(colour).collect();
        faults += self.visions.iter().map(|&vision| shortfall(&colours, vision, gap, false)).sum::<f64>();
        Trial { corners, colours, faults, cost: faults + 100.0 * dullness / f64::from(self.width * self.height) }
    }

    pub(super) fn paint(&self, chance: &mut Chance) -> Option<Vec<Rgb>> {
        (0..ATTEMPTS).find_map(|attempt| {
            let gap = (self.gap * (1.0 - 0.08 * attempt as f64)).max(LEAST_GAP);
            let freedom = attempt.min(5) as f64 + f64::from(self.visions != [Vision::Typical]);
            let sketches = (0..SKETCHES).map(|_| self.try_corners(self.sketch(freedom, chance), gap));
            let mut best = sketches.min_by(|a, b| a.cost.total_cmp(&b.cost))?;
            let mut fair: Option<Vec<Rgb>> = None;
            for nudge in 0..=NUDGES {
                if best.faults == 0.0 {
                    fair = Some(best.colours.clone());
                }
                // A fair board gets a few more nudges against mud. One that is still far off is given up.
                let hopeless = nudge == NUDGES / 2 && best.faults > 0.2 * best.colours.len() as f64;
                if hopeless || (fair.is_some() && (nudge > 70 || best.cost < 0.5)) {
                    break;
                }
                let mut corners = best.corners;
                corners[nudge % 4] = corners[nudge % 4].nudged(chance);
                best = Some(self.try_corners(corners, gap)).filter(|trial| trial.cost < best.cost).unwrap_or(best);
            }
            fair.filter(|colours| self.visions.iter().all(|&vision| shortfall(colours, vision, LEAST_GAP, true) == 0.0))
        })
    }
}
