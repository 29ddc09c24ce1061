//! Tone mapping: from an HDR picture (PQ or HLG) to ordinary sRGB.
//!
//! Samples become linear light in sRGB's primaries, where 1 is the white of paper: 203 nits, by ITU-R BT.2408. Light
//! below a knee is kept as it is. Light above it is compressed by an extended Reinhard curve, which leaves the knee at
//! the same slope and reaches 1 at the picture's own peak. A picture with nothing brighter than paper is therefore
//! unchanged. The three channels are scaled together, so that highlights keep their hue.

use moxcms::ColorProfile;

use crate::colour::ColourTags;

const PAPER_NITS: f32 = 203.0;
const KNEE: f32 = 0.5;
/// The peak leaves out the brightest pixel in this many, so that a few glints do not dim the rest.
const GLINTS: usize = 200;
/// About how many pixels are looked at to find the peak.
const PEAK_SAMPLES: usize = 50_000;
/// Enough steps of linear light to reach every dark sRGB value.
const LIGHT_STEPS: u16 = 8191;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Hdr {
    curve: Curve,
    /// From the picture's primaries to sRGB's.
    to_srgb: [[f32; 3]; 3],
}

/// The two transfer functions of ITU-R BT.2100.
#[derive(Debug, Clone, Copy)]
enum Curve {
    Pq,
    Hlg,
}

impl Hdr {
    /// `None` for the tags of an ordinary picture.
    pub(crate) fn from_tags(tags: ColourTags) -> Option<Self> {
        let curve = match tags.transfer {
            ColourTags::PQ => Curve::Pq,
            ColourTags::HLG => Curve::Hlg,
            _ => return None,
        };
        let gamut = match tags.primaries {
            ColourTags::BT_709 => ColorProfile::new_srgb(),
            ColourTags::DCI_P3 | ColourTags::DISPLAY_P3 => ColorProfile::new_display_p3(),
            _ => ColorProfile::new_bt2020(),
        };
        let matrix = gamut.transform_matrix(&ColorProfile::new_srgb());
        Some(Self { curve, to_srgb: matrix.v.map(|row| row.map(|weight| weight as f32)) })
    }

    /// Turns RGB or RGBA samples that run up to `max` into 8-bit sRGB. Alpha is only rescaled.
    pub(crate) fn tone_map<const CHANNELS: usize>(self, samples: &[u16], max: u16) -> Vec<u8> {
        let linear = table(max, |signal| self.curve.to_linear(signal));
        let encoded = table(LIGHT_STEPS, encode_srgb);
        let light_of = |pixel: &[u16; CHANNELS]| {
            let channels = [pixel[0], pixel[1], pixel[2]].map(|sample| linear[usize::from(sample.min(max))]);
            let displayed = self.curve.displayed(channels);
            self.to_srgb.map(|row| dot(row, displayed).max(0.0))
        };

        let pixels = samples.as_chunks::<CHANNELS>().0;
        // An odd step is never zero, and seldom keeps to the same columns.
        let step = (pixels.len() / PEAK_SAMPLES) | 1;
        let sampled = pixels.iter().step_by(step);
        let peak = peak(sampled.map(|pixel| brightest(light_of(pixel))).collect());

        let mut srgb = Vec::with_capacity(samples.len());
        for pixel in pixels {
            let light = light_of(pixel);
            let scale = dimming(brightest(light), peak) * f32::from(LIGHT_STEPS);
            let steps = light.map(|channel| ((channel * scale + 0.5) as u16).min(LIGHT_STEPS));
            srgb.extend(steps.map(|step| encoded[usize::from(step)]));
            srgb.extend(pixel.get(3).map(|&alpha| (u32::from(alpha) * 255 / u32::from(max)) as u8));
        }
        srgb
    }
}

impl Curve {
    /// For PQ, the light on the display. For HLG, the light in the scene, from 0 to 1. The numbers are the standard's.
    fn to_linear(self, signal: f32) -> f32 {
        match self {
            Self::Pq => {
                let root = signal.powf(1.0 / 78.843_75);
                let ratio = (root - 0.835_937_5).max(0.0) / (18.851_563 - 18.6875 * root);
                ratio.powf(1.0 / 0.159_301_76) * 10_000.0 / PAPER_NITS
            }
            Self::Hlg if signal <= 0.5 => signal * signal / 3.0,
            Self::Hlg => (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0,
        }
    }

    /// HLG leaves the contrast to the display. This is the reference display, of 1000 nits and a gamma of 1.2.
    fn displayed(self, linear: [f32; 3]) -> [f32; 3] {
        let Self::Hlg = self else { return linear };
        let luminance = dot([0.2627, 0.678, 0.0593], linear);
        let gain = luminance.powf(0.2) * 1000.0 / PAPER_NITS;
        linear.map(|channel| channel * gain)
    }
}

/// The brightness that is to become white, which is never less than paper's.
fn peak(mut brightnesses: Vec<f32>) -> f32 {
    brightnesses.sort_unstable_by(|a, b| b.total_cmp(a));
    brightnesses.get(brightnesses.len() / GLINTS).map_or(1.0, |peak| peak.max(1.0))
}

/// What a pixel's light is multiplied by.
fn dimming(brightness: f32, peak: f32) -> f32 {
    if brightness <= KNEE {
        return 1.0;
    }
    let room = 1.0 - KNEE;
    let excess = (brightness.min(peak) - KNEE) / room;
    let peak_excess = (peak - KNEE) / room;
    let compressed = excess * (1.0 + excess / (peak_excess * peak_excess)) / (1.0 + excess);
    (KNEE + room * compressed) / brightness
}

fn encode_srgb(light: f32) -> u8 {
    let signal = if light <= 0.003_130_8 { light * 12.92 } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 };
    (signal * 255.0).round() as u8
}

/// The values of `function` from 0 to 1, in `steps` equal steps.
fn table<T>(steps: u16, function: impl Fn(f32) -> T) -> Vec<T> {
    (0..=steps).map(|step| function(f32::from(step) / f32::from(steps))).collect()
}

fn brightest([red, green, blue]: [f32; 3]) -> f32 {
    red.max(green).max(blue)
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
