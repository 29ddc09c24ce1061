//! The textures of the jigsaw's tables. Each is made from noise that repeats, so it tiles with no visible join.

use std::f32::consts::TAU;

use crate::Picture;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cloth {
    Felt,
    Walnut,
    Linen,
}

/// How many threads of linen, and how many planks of walnut, one tile has.
const THREADS: i32 = 96;
const PLANKS: i32 = 4;

impl Cloth {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "felt" => Some(Self::Felt),
            "walnut" => Some(Self::Walnut),
            "linen" => Some(Self::Linen),
            _ => None,
        }
    }

    /// One square tile. The stylesheet has each cloth's colour too.
    pub fn weave(self) -> Picture {
        type Shading = fn(f32, f32) -> f32;
        let (side, colour, shade_at): (u32, [f32; 3], Shading) = match self {
            Self::Felt => (512, [47.0, 92.0, 72.0], felt),
            Self::Walnut => (1024, [91.0, 65.0, 48.0], walnut),
            Self::Linen => (512, [221.0, 211.0, 191.0], linen),
        };
        Picture::from_rgb(side, side, |x, y| {
            let shade = shade_at(x as f32 / side as f32, y as f32 / side as f32);
            colour.map(|channel| (channel * (1.0 + shade)) as u8)
        })
    }
}

/// A number from -1 to 1 that depends only on its arguments.
fn scatter(column: i32, row: i32, salt: i32) -> f32 {
    let mix = |sum: u32, part: i32| {
        let mixed = (sum ^ part as u32).wrapping_mul(0x9e37_79b1);
        mixed ^ (mixed >> 15)
    };
    let bits = [salt, column, row, 0].into_iter().fold(0x2545_f491, mix);
    f32::from(bits as u16) / f32::from(u16::MAX) * 2.0 - 1.0
}

/// Smooth noise from -1 to 1, with so many bumps across and down a tile. It repeats when `x` or `y` grows by 1.
/// Inlined, it divides by constants, which is several times quicker.
#[inline(always)]
fn noise(x: f32, y: f32, (across, down): (i32, i32), salt: i32) -> f32 {
    let ((left, right, rightwards), (top, bottom, downwards)) = (between_bumps(x, across), between_bumps(y, down));
    let blend = |from: f32, to: f32, part: f32| from + (to - from) * part;
    let along = |row| blend(scatter(left, row, salt), scatter(right, row, salt), rightwards);
    blend(along(top), along(bottom), downwards)
}

/// Of a ring of `count` bumps, the two on either side of a place, and how far it has eased from the first to the second.
#[inline(always)]
fn between_bumps(place: f32, count: i32) -> (i32, i32, f32) {
    // No place is below -1, so a cast rounds this down, at a fraction of the cost of `floor`.
    let scaled = (place + 1.0) * count as f32;
    let whole = scaled as i32;
    let part = scaled - whole as f32;
    (whole % count, (whole + 1) % count, part * part * (3.0 - 2.0 * part))
}

/// Short fibres that lie in four directions, over a faint cloudiness. Like the others, it gives how much lighter a place is.
fn felt(x: f32, y: f32) -> f32 {
    let straight = noise(x, y, (256, 56), 1) + noise(x, y, (56, 256), 2);
    let slanting = noise(x + y, x - y, (160, 36), 3) + noise(x + y, x - y, (36, 160), 4);
    0.036 * (straight + slanting) + 0.022 * noise(x, y, (20, 20), 5)
}

/// Threads that pass over and under each other, each a little thicker here and thinner there.
fn linen(x: f32, y: f32) -> f32 {
    let (across, down) = (x * THREADS as f32, y * THREADS as f32);
    let is_warp_on_top = (across as i32 + down as i32) % 2 == 0;
    let roundness = -(TAU * if is_warp_on_top { across } else { down }).cos();
    let slubs = noise(x, y, (2 * THREADS, 7), 6) + noise(x, y, (7, 2 * THREADS), 7);
    0.02 * roundness + 0.026 * slubs + 0.012 * noise(x, y, (256, 256), 8)
}

/// Planks with a grain that wanders, fine pores along it, and a dark joint between them.
fn walnut(x: f32, y: f32) -> f32 {
    let down_planks = y * PLANKS as f32;
    let plank = down_planks as i32;
    let salt = 10 * (plank + 1);
    let wander = 0.03 * noise(x, y, (2, 7), salt) + 0.005 * noise(x, y, (7, 22), salt + 1);
    let grain = 0.1 * noise(x, y + wander, (2, 44), salt + 2) + 0.07 * noise(x, y + wander, (3, 170), salt + 3);
    let pores = 0.06 * noise(x, y + wander, (48, 480), salt + 4);
    let from_joint = (down_planks - down_planks.round()).abs();
    let joint = -0.28 * (1.0 - from_joint * 160.0).max(0.0);
    0.05 * scatter(plank, 0, 9) + grain + pores + joint
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_cloth_has_a_texture_that_is_no_rougher_where_two_tiles_meet() {
        for cloth in [Cloth::Felt, Cloth::Walnut, Cloth::Linen] {
            let image = cloth.weave().0;
            let side = image.width();
            let step = |left: u32| -> u32 {
                let right = (left + 1) % side;
                (0..side).map(|y| u32::from(image[(left, y)][1].abs_diff(image[(right, y)][1]))).sum()
            };
            let roughest_inside = (0..side - 1).map(step).max().unwrap();
            assert!(roughest_inside > side / 8 && step(side - 1) <= roughest_inside, "{cloth:?}");
        }
    }
}
