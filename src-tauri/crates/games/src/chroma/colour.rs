//! Colours as they are shown: 8 bits a channel, in sRGB.

use palette::{LinSrgb, Srgb};
use serde::{Deserialize, Serialize};

use super::blend::ladder_weights;
use super::mosaic::Mosaic;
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
        Ok(Self(hex.parse::<Srgb<u8>>().map_err(Refusal::malformed)?.into()))
    }
}

impl Rgb {
    /// The colour that shows this light. Light that sRGB cannot show is clipped.
    pub(super) fn from_linear(light: [f64; 3]) -> Self {
        let clipped = LinSrgb::from(light.map(|channel| channel.clamp(0.0, 1.0)));
        Self(Srgb::<f64>::from_linear(clipped).into_format::<u8>().into())
    }
}

/// The weighted sum of some colours, channel by channel.
pub(super) fn mix(stops: &[[f64; 3]], weights: &[f64]) -> [f64; 3] {
    [0, 1, 2].map(|channel| stops.iter().zip(weights).map(|(stop, weight)| stop[channel] * weight).sum())
}

/// The first round's gradient, blended channel by channel.
pub(super) fn first_gradient(mosaic: &Mosaic) -> Vec<Rgb> {
    let corners = [[143.0, 201.0, 200.0], [243.0, 229.0, 118.0], [23.0, 54.0, 211.0], [230.0, 97.0, 125.0]];
    let colour_at = |place: [f64; 2]| {
        let blend = mix(&corners, &ladder_weights(place, 2));
        Rgb(blend.map(|value| value.round() as u8))
    };
    mosaic.places().into_iter().map(colour_at).collect()
}
