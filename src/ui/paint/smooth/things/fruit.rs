//! Apples: fresh, flying and rotten.

use super::shadow::draw_shadow;
use crate::ui::look::true_colors::{Shades, WHITE, hex, shades};
use crate::ui::paint::smooth::pen::{Corner, Pen};
use crate::ui::paint::smooth::spot::spot;

#[rustfmt::skip]
const APPLE: [Corner; 10] = [
    (0.0, -0.3), (0.2, -0.46), (0.5, -0.28), (0.5, 0.24), (0.22, 0.54),
    (0.0, 0.44), (-0.22, 0.54), (-0.5, 0.24), (-0.5, -0.28), (-0.2, -0.46),
];
const LEAF: [Corner; 6] =
    [(0.04, -0.36), (0.04, -0.36), (0.1, -0.62), (0.42, -0.56), (0.42, -0.56), (0.32, -0.3)];
const WING: [Corner; 7] = [
    (0.2, 0.12),
    (0.24, -0.24),
    (0.86, -0.3),
    (0.86, -0.3),
    (0.74, 0.0),
    (0.58, 0.04),
    (0.5, 0.24),
];
const ROT: Shades = shades([0x26260c, 0x5c5c1f, 0x8f9433, 0xc6cc70]);

fn draw_flesh(pen: &mut Pen, colors: Shades) {
    pen.blob(&APPLE, colors.outline);
    pen.at(spot(0.0, 0.005)).scaled(0.88).blob(&APPLE, colors.shade);
    pen.at(spot(-0.045, -0.05)).scaled(0.76).blob(&APPLE, colors.body);
    pen.line(&[(0.0, -0.27), (0.0, -0.42), (-0.07, -0.53)], 0.085, hex(0x9c6b3c));
}

fn draw_fresh(pen: &mut Pen, colors: Shades) {
    draw_flesh(pen, colors);
    pen.at(spot(-0.22, -0.1)).turned(0.45).oval((0.0, 0.0), (0.07, 0.13), colors.light);
    pen.blob(&LEAF, hex(0x6fdb5a));
}

pub fn apple(pen: &mut Pen, colors: Shades) {
    draw_shadow(pen);
    draw_fresh(&mut pen.at(spot(0.0, 0.03)).scaled(0.95), colors);
}

pub fn winged(pen: &mut Pen, colors: Shades, is_up: bool) {
    for side in [-1.0, 1.0] {
        let mut wing =
            pen.at(spot(0.0, 0.0)).stretched(side, 1.0).turned(if is_up { -0.3 } else { 0.5 });
        wing.at(spot(0.0, 0.06)).blob(&WING, hex(0x8fa3c9));
        wing.blob(&WING, WHITE);
    }
    draw_fresh(&mut pen.at(spot(0.0, 0.0)).scaled(0.82), colors);
}

pub fn rotten(pen: &mut Pen) {
    draw_shadow(pen);
    draw_flesh(&mut pen.at(spot(0.0, 0.05)).stretched(1.04, 0.9), ROT);
    for x in [-0.18, 0.18] {
        for slant in [-0.075, 0.075] {
            pen.line(&[(x - 0.075, -0.02 + slant), (x + 0.075, -0.02 - slant)], 0.075, ROT.outline);
        }
    }
    pen.line(&[(-0.15, 0.29), (0.0, 0.13), (0.15, 0.29)], 0.075, ROT.outline);
    let fumes = hex(0xc78cf2);
    for x in [-0.32, 0.3] {
        pen.line(&[(x, -0.34), (x - 0.11, -0.43), (x + 0.11, -0.5), (x, -0.59)], 0.07, fumes);
    }
}
