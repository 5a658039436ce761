//! The two kinds of portal, each in the colour of its pair.

use std::f32::consts::TAU;

use crate::term::Rgb;
use crate::ui::look::true_colors::{BLACK, WHITE, mix};
use crate::ui::paint::smooth::pen::{Pen, faint};
use crate::ui::paint::smooth::spot::spot;

/// A food that is a portal.
pub fn swirl(pen: &mut Pen, color: Rgb) {
    pen.disc((0.0, 0.0), 0.6, faint(color, 0.2));
    pen.disc((0.0, 0.0), 0.47, mix(color, BLACK, 0.6));
    for arm in 0..3 {
        let pen = &mut pen.at(spot(0.0, 0.0)).turned(TAU * arm as f32 / 3.0);
        pen.line(&[(0.0, 0.0), (0.2, -0.2), (0.46, 0.04), (0.28, 0.33)], 0.14, color);
    }
    pen.disc((0.0, 0.0), 0.13, mix(color, WHITE, 0.8));
}

/// A maze's portal.
pub fn doorway(pen: &mut Pen, color: Rgb) {
    let arch = |radius| [radius, radius, 0.06, 0.06];
    pen.slab((-0.5, -0.52), (0.5, 0.5), arch(0.5), mix(color, BLACK, 0.65));
    pen.slab((-0.44, -0.46), (0.44, 0.46), arch(0.44), color);
    pen.slab((-0.3, -0.32), (0.3, 0.46), arch(0.3), mix(color, BLACK, 0.6));
    pen.slab((-0.2, -0.2), (0.2, 0.46), arch(0.2), mix(color, BLACK, 0.88));
    pen.at(spot(0.0, 0.12)).star(4, 0.17, 0.35, mix(color, WHITE, 0.7));
}
