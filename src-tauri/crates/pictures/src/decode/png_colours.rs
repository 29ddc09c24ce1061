//! What a PNG says of its colours in chunks other than a profile.

use std::io::Cursor;

use moxcms::{Chromaticity, ColorPrimaries, ColorProfile, XyY, curve_from_gamma};
use png::{Info, ScaledFloat};

use crate::colour::ColourTags;

/// How far a primary may lie from sRGB's and still be meant as it.
const SAME_PRIMARY: f32 = 0.01;

pub(super) fn read_info(bytes: &[u8]) -> Option<Info<'static>> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    Some(reader.info().clone())
}

/// The `cICP` chunk, which overrules all the others.
pub(super) fn tags(info: &Info) -> Option<ColourTags> {
    let codes = info.coding_independent_code_points?;
    ColourTags::stated(codes.color_primaries.into(), codes.transfer_function.into())
}

/// A profile for the `cHRM` and `gAMA` chunks, if they tell of another gamut than sRGB's.
pub(super) fn profile(info: &Info) -> Option<Vec<u8>> {
    let point = |(x, y): (ScaledFloat, ScaledFloat)| Chromaticity::new(x.into_value(), y.into_value());
    let gamma = info.gamma().map(|gamma| 1.0 / gamma.into_value()).filter(|gamma| (0.5..5.0).contains(gamma));
    let is_near = |one: Chromaticity, other: Chromaticity| (one.x - other.x).hypot(one.y - other.y) < SAME_PRIMARY;
    let usual = ColorPrimaries::BT_709;
    let gamut = info
        .chromaticities()
        .filter(|gamut| !is_near(point(gamut.red), usual.red) || !is_near(point(gamut.green), usual.green))?;

    let mut profile = ColorProfile::new_srgb();
    let primaries = ColorPrimaries { red: point(gamut.red), green: point(gamut.green), blue: point(gamut.blue) };
    let white = point(gamut.white);
    profile.update_rgb_colorimetry(XyY::new(white.x.into(), white.y.into(), 1.0), primaries);
    if let Some(curve) = gamma.map(curve_from_gamma) {
        (profile.red_trc, profile.green_trc, profile.blue_trc) =
            (Some(curve.clone()), Some(curve.clone()), Some(curve));
    }
    profile.encode().ok()
}
