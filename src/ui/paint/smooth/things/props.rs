//! Keys, locks, boxes, and what is marked on the ground.

use super::items::GOLD;
use super::shadow::draw_shadow;
use crate::ui::look::true_colors::{BLACK, Shades, WHITE, hex, shades};
use crate::ui::paint::smooth::pen::{Pen, faint};
use crate::ui::paint::smooth::spot::spot;

const STEEL: Shades = shades([0x22262e, 0x7b8494, 0xb9c1cf, 0xeef2f7]);
const WOOD: Shades = shades([0x45260d, 0xa3662b, 0xd99a4e, 0xf5c885]);

pub fn key(pen: &mut Pen) {
    let pen = &mut pen.at(spot(0.0, 0.0)).turned(0.75);
    for (extra, color) in [(0.11, GOLD.outline), (0.0, GOLD.body)] {
        pen.ring((-0.3, 0.0), 0.2, 0.14 + extra, color);
        pen.line(&[(-0.08, 0.0), (0.54, 0.0)], 0.14 + extra, color);
        for x in [0.28, 0.5] {
            pen.line(&[(x, 0.0), (x, 0.2)], 0.12 + extra, color);
        }
    }
}

/// Its keyhole has the colour of the food that is locked in.
pub fn lock(pen: &mut Pen, food: Shades) {
    draw_shadow(pen);
    let shackle = [(-0.23, 0.0), (-0.25, -0.45), (0.25, -0.45), (0.23, 0.0)];
    pen.line(&shackle, 0.22, STEEL.outline);
    pen.line(&shackle, 0.12, STEEL.light);
    pen.slab((-0.46, -0.16), (0.46, 0.5), [0.18; 4], STEEL.outline);
    pen.slab((-0.4, -0.1), (0.4, 0.44), [0.13; 4], STEEL.shade);
    pen.slab((-0.4, -0.1), (0.35, 0.35), [0.13; 4], STEEL.body);
    pen.disc((0.0, 0.09), 0.12, food.shade);
    pen.line(&[(0.0, 0.1), (0.0, 0.29)], 0.11, food.shade);
}

pub fn wooden_box(pen: &mut Pen) {
    pen.slab((-0.44, -0.3), (0.52, 0.57), [0.12; 4], faint(BLACK, 0.3));
    pen.slab((-0.48, -0.48), (0.48, 0.48), [0.12; 4], WOOD.outline);
    pen.slab((-0.42, -0.42), (0.42, 0.42), [0.07; 4], WOOD.body);
    pen.slab((-0.29, -0.29), (0.29, 0.29), [0.0; 4], WOOD.shade);
    for slant in [-0.27, 0.27] {
        pen.line(&[(-0.27, slant), (0.27, -slant)], 0.12, WOOD.body);
    }
    pen.line(&[(-0.35, -0.38), (0.35, -0.38)], 0.06, WOOD.light);
}

/// Where a box belongs.
pub fn target(pen: &mut Pen) {
    for quarter in 0..4 {
        let pen = &mut pen.at(spot(0.0, 0.0)).turned(std::f32::consts::FRAC_PI_2 * quarter as f32);
        pen.line(&[(0.18, 0.42), (0.42, 0.42), (0.42, 0.42), (0.42, 0.18)], 0.11, WOOD.light);
    }
    pen.disc((0.0, 0.0), 0.2, WOOD.shade);
    pen.disc((0.0, 0.0), 0.1, WOOD.light);
}

/// Where a wall is about to close.
pub fn hatching(pen: &mut Pen) {
    let amber = faint(hex(0xf2a01f), 0.6);
    pen.polygon(&[(-0.5, -0.5), (0.0, -0.5), (-0.5, 0.0)], amber);
    pen.polygon(&[(0.5, -0.5), (0.5, 0.0), (0.0, 0.5), (-0.5, 0.5)], amber);
}

/// Stands for the light of a dark game.
pub fn lantern(pen: &mut Pen) {
    for radius in [0.48, 0.37, 0.26, 0.15] {
        pen.disc((0.0, 0.0), radius, faint(GOLD.light, 0.25));
    }
}

/// What a snake has hit.
pub fn bang(pen: &mut Pen) {
    pen.star(8, 0.62, 0.58, hex(0xff7a24));
    pen.star(8, 0.48, 0.55, GOLD.body);
    pen.star(8, 0.26, 0.55, WHITE);
}
