//! Colours as they are shown: 8 bits a channel, in sRGB.

use serde::{Deserialize, Serialize};

use crate::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl From<Rgb> for String {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

impl TryFrom<String> for Rgb {
    type Error = Refusal;

    fn try_from(hex: String) -> Result<Self, Refusal> {
        // `palette` cuts the text by bytes, and would panic in the middle of a character.
        Refusal::require(hex.is_ascii(), "a colour is written in hex digits")?;
        Ok(Self(hex.parse::<palette::Srgb<u8>>().map_err(Refusal::malformed)?.into()))
    }
}

/// How much each corner (top left, top right, bottom left, bottom right) counts in each cell.
pub(super) fn corner_weights(width: u32, height: u32) -> impl Iterator<Item = [f64; 4]> {
    (0..width * height).map(move |cell| {
        let across = f64::from(cell % width) / f64::from(width - 1);
        let down = f64::from(cell / width) / f64::from(height - 1);
        [(1.0 - across) * (1.0 - down), across * (1.0 - down), (1.0 - across) * down, across * down]
    })
}

pub(super) fn mix(corners: &[[f64; 3]; 4], weights: [f64; 4]) -> [f64; 3] {
    [0, 1, 2].map(|channel| corners.iter().zip(weights).map(|(corner, weight)| corner[channel] * weight).sum())
}

/// The first round's gradient, blended channel by channel.
pub(super) fn first_gradient(width: u32, height: u32) -> Vec<Rgb> {
    let corners = [[143.0, 201.0, 200.0], [243.0, 229.0, 118.0], [23.0, 54.0, 211.0], [230.0, 97.0, 125.0]];
    corner_weights(width, height).map(|weights| Rgb(mix(&corners, weights).map(|value| value.round() as u8))).collect()
}
