//! The colour that a person would call a piece, for sorting and for screen readers.

use image::Rgb;
use palette::{IntoColor, Oklch, Srgb};
use serde::Serialize;
use ts_rs::TS;

/// In the order in which pieces are sorted.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "JigsawTint")]
pub enum Tint {
    White,
    Grey,
    Black,
    Brown,
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
}

/// The tint of a piece, and its lightness from 0 to 1.
pub(super) fn of(pixels: impl Iterator<Item = Rgb<u8>>) -> (Tint, f32) {
    let mut sums = [0.0; 3];
    let mut count = 0.0f32;
    for pixel in pixels {
        sums = std::array::from_fn(|channel| sums[channel] + f32::from(pixel[channel]));
        count += 1.0;
    }
    let [red, green, blue] = sums.map(|sum| sum / count.max(1.0) / 255.0);
    let Oklch { l: lightness, chroma, hue } = Srgb::new(red, green, blue).into_linear::<f32>().into_color();
    let tint = match hue.into_positive_degrees() {
        _ if lightness < 0.27 => Tint::Black,
        _ if chroma < 0.025 && lightness > 0.8 => Tint::White,
        _ if chroma < 0.025 => Tint::Grey,
        38.0..100.0 if lightness < 0.6 => Tint::Brown,
        ..38.0 | 345.0.. => Tint::Red,
        ..75.0 => Tint::Orange,
        ..110.0 => Tint::Yellow,
        ..190.0 => Tint::Green,
        ..285.0 => Tint::Blue,
        _ => Tint::Purple,
    };
    (tint, lightness)
}
