//! What comes and goes: the three items, and the bonus creature.

use super::shadow::draw_shadow;
use crate::ui::look::true_colors::{Shades, WHITE, hex, shades};
use crate::ui::paint::smooth::pen::{Corner, Pen, faint};
use crate::ui::paint::smooth::spot::spot;

pub const GOLD: Shades = shades([0x6b4205, 0xeb9e14, 0xffd633, 0xfff8c4]);
const SHELL: Shades = shades([0x05303d, 0x0fa3c2, 0x33e6f2, 0xd6ffff]);

#[rustfmt::skip]
const HALF_GLASS: [Corner; 9] = [
    (-0.02, -0.46), (0.34, -0.46), (0.3, -0.14), (0.0, 0.0), (0.3, 0.14), (0.34, 0.46),
    (-0.02, 0.46), (-0.02, 0.46), (-0.02, -0.46),
];
#[rustfmt::skip]
const SHEET: [Corner; 12] = [
    (-0.42, -0.52), (0.42, -0.52), (0.42, 0.3), (0.44, 0.58), (0.24, 0.36), (0.14, 0.3),
    (0.0, 0.6), (-0.14, 0.3), (-0.24, 0.36), (-0.44, 0.58), (-0.42, 0.3), (-0.42, 0.3),
];

pub fn star(pen: &mut Pen) {
    pen.disc((0.0, 0.0), 0.62, faint(GOLD.body, 0.14));
    let pen = &mut pen.at(spot(0.0, 0.04));
    pen.star(5, 0.62, 0.56, GOLD.outline);
    pen.star(5, 0.52, 0.56, GOLD.shade);
    pen.at(spot(-0.02, -0.04)).star(5, 0.43, 0.56, GOLD.body);
    pen.disc((-0.08, -0.12), 0.08, GOLD.light);
}

pub fn hourglass(pen: &mut Pen) {
    draw_shadow(pen);
    for side in [-1.0, 1.0] {
        pen.at(spot(0.0, 0.0)).stretched(side, 1.0).blob(&HALF_GLASS, hex(0xcfeaff));
    }
    let sand = hex(0x2f8cf0);
    pen.polygon(&[(-0.21, -0.24), (0.21, -0.24), (0.0, 0.02)], sand);
    pen.polygon(&[(0.0, 0.14), (0.27, 0.4), (-0.27, 0.4)], sand);
    for y in [-0.43, 0.43] {
        pen.line(&[(-0.33, y), (0.33, y)], 0.14, hex(0x5fb0ff));
    }
}

pub fn ghost(pen: &mut Pen) {
    pen.blob(&SHEET, hex(0xaeb2e8));
    pen.at(spot(-0.04, -0.04)).scaled(0.88).blob(&SHEET, hex(0xf7f7ff));
    let dark = hex(0x26234d);
    for x in [-0.17, 0.13] {
        pen.oval((x, -0.14), (0.075, 0.11), dark);
    }
    pen.oval((-0.02, 0.11), (0.06, 0.07), dark);
}

pub fn beetle(pen: &mut Pen) {
    for side in [-1.0, 1.0] {
        for (y, slant) in [(-0.08, -0.14), (0.12, 0.02), (0.28, 0.18)] {
            pen.line(&[(0.0, y), (side * 0.4, y), (side * 0.52, y + slant)], 0.06, SHELL.shade);
        }
        pen.line(&[(0.0, -0.3), (side * 0.1, -0.56), (side * 0.26, -0.56)], 0.055, SHELL.body);
    }
    pen.disc((0.0, -0.29), 0.2, SHELL.shade);
    pen.oval((0.0, 0.12), (0.39, 0.41), SHELL.outline);
    pen.oval((0.0, 0.12), (0.34, 0.36), SHELL.shade);
    pen.oval((-0.03, 0.08), (0.29, 0.3), SHELL.body);
    pen.line(&[(0.0, -0.24), (0.0, 0.48)], 0.055, SHELL.outline);
    for side in [-1.0, 1.0] {
        pen.disc((side * 0.17, 0.02), 0.065, SHELL.outline);
        pen.disc((side * 0.15, 0.26), 0.055, SHELL.outline);
        pen.disc((side * 0.09, -0.37), 0.05, WHITE);
    }
}
