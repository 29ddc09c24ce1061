//! How a colour looks to each kind of vision.

use palette::white_point::D65;
use palette::{FromColor, LinSrgb, Srgb};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::colour::{Rgb, mix};

pub(super) type Lab = palette::Lab<D65, f64>;
type Matrix = [[f64; 3]; 3];

/// Machado, Oliveira and Fernandes (2009), on linear RGB.
const PROTAN: Matrix =
    [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]];
const DEUTAN: Matrix =
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]];
/// The severity of a mild deficiency, and the same authors' matrices for it.
const MILD: f64 = 0.6;
const MILD_PROTAN: Matrix =
    [[0.385450, 0.769005, -0.154455], [0.100526, 0.829802, 0.069673], [-0.007442, -0.022190, 1.029632]];
const MILD_DEUTAN: Matrix =
    [[0.498864, 0.674741, -0.173604], [0.205199, 0.754872, 0.039929], [-0.011131, 0.030969, 0.980162]];
/// Brettel, Viénot and Mollon (1997), on linear RGB: a projection for each side of a plane.
const TRITAN: [Matrix; 2] = [
    [[1.01277, 0.13548, -0.14826], [-0.01243, 0.86812, 0.14431], [0.07589, 0.80500, 0.11911]],
    [[0.93678, 0.18979, -0.12657], [0.06154, 0.81526, 0.12320], [-0.37562, 1.12767, 0.24796]],
];
const TRITAN_PLANE: [f64; 3] = [0.03901, -0.02788, -0.01113];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Vision {
    #[default]
    Typical,
    Protan,
    Deutan,
    Tritan,
    MildProtan,
    MildDeutan,
    MildTritan,
}

impl Vision {
    /// Those that a daily is fair to.
    pub const MAIN: [Self; 4] = [Self::Typical, Self::Protan, Self::Deutan, Self::Tritan];
    pub const ALL: [Self; 7] =
        [Self::Typical, Self::Protan, Self::Deutan, Self::Tritan, Self::MildProtan, Self::MildDeutan, Self::MildTritan];

    /// The change of linear RGB, of length 1, that this vision sees least. Typical vision has none.
    ///
    /// A deficiency's matrix flattens colour onto a plane. What it loses is at right angles to its rows, and so is the
    /// cross product of two of them.
    pub(super) fn blind_direction(self) -> Option<[f64; 3]> {
        let [one, other, _] = match self {
            Self::Typical => return None,
            Self::Protan | Self::MildProtan => PROTAN,
            Self::Deutan | Self::MildDeutan => DEUTAN,
            Self::Tritan | Self::MildTritan => TRITAN[0],
        };
        let cross = [(1, 2), (2, 0), (0, 1)].map(|(a, b)| one[a] * other[b] - one[b] * other[a]);
        let length = libm::sqrt(cross.iter().map(|part| part * part).sum());
        Some(cross.map(|part| part / length))
    }

    /// How a colour looks to this vision. The simulated colour is clipped, and not rounded again.
    pub(super) fn sees(self, Rgb(shown): Rgb) -> Lab {
        let linear: [f64; 3] = Srgb::<u8>::from(shown).into_linear().into();
        let dot = |row: [f64; 3]| row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2];
        let tritan = || TRITAN[usize::from(dot(TRITAN_PLANE) < 0.0)].map(dot);
        let seen = match self {
            Self::Typical => linear,
            Self::Protan => PROTAN.map(dot),
            Self::Deutan => DEUTAN.map(dot),
            Self::Tritan => tritan(),
            Self::MildProtan => MILD_PROTAN.map(dot),
            Self::MildDeutan => MILD_DEUTAN.map(dot),
            Self::MildTritan => mix(&[tritan(), linear], &[MILD, 1.0 - MILD]),
        };
        Lab::from_color(LinSrgb::from(seen.map(|channel| channel.clamp(0.0, 1.0))))
    }
}
