//! First ideas for the stops of a gradient.
//!
//! A sketch runs lightness one way across the board and hue the other. As painters do, it leans the light end towards
//! yellow and the dark end towards violet, which keeps shadows from going olive or brown.

use std::f64::consts::TAU;

use palette::convert::FromColorUnclamped;
use palette::{LinSrgb, Oklab};

use super::blend::{Gradient, STOPS_ROUND_THE_WHEEL};
use crate::Chance;

/// The most chroma of a stop, in Oklab. Beyond this, colours shout.
const MOST_CHROMA: f64 = 0.17;
/// The Oklab hue of yellow, in degrees. Violet is opposite.
const YELLOW: f64 = 100.0;
/// The hues whose dark tones are not mud: from green round to red.
const CLEAN_HUES: (f64, f64) = (160.0, 395.0);
/// The steps of the search for the most chroma that sRGB can show.
const CHROMA_HALVINGS: u32 = 8;
/// How many different numbers `between` can give.
const STEPS_IN_A_RANGE: usize = 1 << 20;

/// One of the colours that a gradient blends.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub lightness: f64,
    /// A share of the chroma that sRGB and good taste allow.
    pub strength: f64,
    pub hue: f64,
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Full,
    Pale,
    Deep,
}

#[derive(Clone, Copy)]
pub(super) struct Palette {
    /// Where among the clean hues the board is built, from 0 to 1.
    pub family: f64,
    pub tone: Tone,
}

/// The ranges of one sketch.
struct Ranges {
    hue: f64,
    /// How far hue changes from the middle to either side, and from the middle to the light end.
    spread: f64,
    twist: f64,
    light: f64,
    dark: f64,
    strength: f64,
}

fn between(chance: &mut Chance, low: f64, high: f64) -> f64 {
    low + (high - low) * chance.below(STEPS_IN_A_RANGE) as f64 / STEPS_IN_A_RANGE as f64
}

fn either_way(chance: &mut Chance) -> f64 {
    if chance.below(2) == 0 { 1.0 } else { -1.0 }
}

/// An Oklab colour in linear RGB. It may lie outside sRGB.
pub(super) fn linear([l, a, b]: [f64; 3]) -> [f64; 3] {
    LinSrgb::from_color_unclamped(Oklab::new(l, a, b)).into()
}

/// How far a colour is outside sRGB.
pub(super) fn excess(linear: [f64; 3]) -> f64 {
    linear.iter().map(|channel| (channel - channel.clamp(0.0, 1.0)).abs()).sum()
}

impl Stop {
    /// The colour in Oklab. The most chroma that sRGB has at this lightness and hue is found by bisection.
    pub(super) fn oklab(self) -> [f64; 3] {
        let (sin, cos) = libm::sincos(self.hue.to_radians());
        let at = |chroma: f64| [self.lightness, chroma * cos, chroma * sin];
        // Light greens and cyans turn neon long before other colours do.
        let neon = (-cos).max(0.0) * ((self.lightness - 0.65) * 5.0).clamp(0.0, 1.0);
        let tasteful = MOST_CHROMA - 0.08 * neon;
        let mut most: f64 = 0.0;
        for halving in 1..=CHROMA_HALVINGS {
            let more = most + tasteful / f64::from(1u32 << halving);
            if excess(linear(at(more))) == 0.0 {
                most = more;
            }
        }
        at(most * self.strength)
    }

    pub(super) fn nudged(self, chance: &mut Chance) -> Self {
        Self {
            lightness: (self.lightness + between(chance, -0.045, 0.045)).clamp(0.3, 0.96),
            strength: (self.strength + between(chance, -0.15, 0.15)).clamp(0.35, 0.97),
            hue: self.hue + between(chance, -16.0, 16.0),
        }
    }
}

impl Ranges {
    /// The stop at a place. `along` runs from dark to light and `across` from hue to hue, each from -1 to 1.
    fn stop(&self, along: f64, across: f64) -> Stop {
        let hue = self.hue + across * self.spread + along * self.twist;
        let midway = 1.0 - along.abs();
        // Yellows are at their best when light, and blues when deep.
        let natural = 0.07 * libm::cos((hue - YELLOW).to_radians()) * midway;
        let even = self.dark + (self.light - self.dark) * (along + 1.0) / 2.0;
        Stop { lightness: even + natural + 0.04 * midway, strength: self.strength, hue }
    }
}

/// The places of a ladder's stops in reading order, each across and down from -1 to 1.
fn ladder_places(rungs: usize) -> impl Iterator<Item = (f64, f64)> {
    (0..rungs).flat_map(move |rung| {
        let down = rung as f64 / (rungs - 1) as f64;
        let y = 2.0 * down - 1.0;
        [(-1.0, y), (1.0, y)]
    })
}

impl Palette {
    /// A first idea for the stops. `freedom` widens the choice, for when the first ideas leave too little room.
    pub(super) fn sketch(self, gradient: Gradient, freedom: f64, chance: &mut Chance) -> Vec<Stop> {
        let (first_hue, last_hue) = CLEAN_HUES;
        let family_hue = first_hue + (last_hue - first_hue) * self.family;
        let hue = family_hue + between(chance, -1.0, 1.0) * (8.0 + 16.0 * freedom);
        // The direction in which the board gets lighter.
        let (sin, cos) = libm::sincos(between(chance, 0.0, TAU));
        let mut ranges = self.ranges(hue, freedom, chance);
        let ladder = ladder_places(gradient.rungs());
        match gradient {
            Gradient::Corners => {
                let reach = sin.abs() + cos.abs();
                let turned = |(x, y): (f64, f64)| {
                    let along = (x * cos + y * sin) / reach;
                    let across = (y * cos - x * sin) / reach;
                    ranges.stop(along, across)
                };
                ladder.map(turned).collect()
            }
            Gradient::Radial => {
                ranges.twist *= 1.4;
                ranges.spread *= 0.8;
                // Near the sun colours are pale, so there one side is a little darker as well.
                ladder.map(|(x, y)| ranges.stop(-0.88 * y + 0.12 * x * sin.signum(), x)).collect()
            }
            Gradient::Stops => {
                // The hues swing from side to side on their way from light to dark, which draws bands.
                let swing = between(chance, 14.0, 26.0) * either_way(chance);
                let upwards = sin.signum();
                ranges.twist *= 1.7;
                let banded = |(index, (x, y)): (usize, (f64, f64))| {
                    let stop = ranges.stop(0.88 * y * upwards + 0.12 * x * cos.signum(), 0.75 * x);
                    let rung = index / 2;
                    let shift = if rung.is_multiple_of(2) { swing } else { -swing };
                    Stop { hue: stop.hue + shift, ..stop }
                };
                ladder.enumerate().map(banded).collect()
            }
            Gradient::Wheel => wheel(&ranges, freedom, chance),
        }
    }

    fn ranges(self, hue: f64, freedom: f64, chance: &mut Chance) -> Ranges {
        let (yellow_sin, yellow_cos) = libm::sincos((YELLOW - hue).to_radians());
        let spread = between(chance, 32.0, 55.0 + 8.0 * freedom) * either_way(chance);
        let light = between(chance, 0.87, 0.94);
        let dark = between(chance, 0.36, 0.5) + 0.08 * yellow_cos.max(0.0);
        let towards_yellow = if yellow_sin < 0.0 { -1.0 } else { 1.0 };
        let twist = between(chance, 25.0, 55.0) * towards_yellow;
        let strength = between(chance, 0.72, 0.95);
        // A tone narrows the range of lightness, so it gives way when room is short.
        let toning = 1.0 / (1.0 + freedom);
        let (lighter, less_dark) = match self.tone {
            Tone::Full => (0.0, 0.0),
            Tone::Pale => (0.02 * toning, 0.17 * toning),
            Tone::Deep => (-0.08 * toning, -0.1 * toning),
        };
        Ranges { hue, spread, twist, light: light + lighter, dark: dark + less_dark, strength }
    }
}

/// The stops of a wheel: those round its rim, and then its hub.
///
/// With no freedom, every hue has its natural lightness, round a white hub. With some, the wheel is tilted so that
/// lightness can tell apart the hues that an eye confuses.
fn wheel(ranges: &Ranges, freedom: f64, chance: &mut Chance) -> Vec<Stop> {
    let first_hue = between(chance, 0.0, 360.0);
    let step = either_way(chance) * 360.0 / STOPS_ROUND_THE_WHEEL as f64;
    let (lightest_hue, dark, hub) = if freedom == 0.0 {
        (YELLOW, ranges.dark + 0.04, 0.96)
    } else {
        (YELLOW + between(chance, -100.0, 100.0), ranges.dark - 0.08, between(chance, 0.66, 0.84))
    };
    let on_rim = |index: usize| {
        let hue = first_hue + step * index as f64;
        let lightness = (1.0 + libm::cos((hue - lightest_hue).to_radians())) / 2.0;
        Stop { lightness: dark + (ranges.light - dark) * lightness, strength: 0.95, hue }
    };
    let hub = Stop { lightness: hub, strength: 0.35, hue: ranges.hue };
    (0..STOPS_ROUND_THE_WHEEL).map(on_rim).chain([hub]).collect()
}
