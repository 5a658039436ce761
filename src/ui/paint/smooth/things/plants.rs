//! What grows in an arena. It keeps close to the ground's colour, so that it passes for no food.

use crate::term::Rgb;
use crate::ui::look::true_colors::{hex, mix};
use crate::ui::paint::Plant;
use crate::ui::paint::smooth::pen::Pen;
use crate::ui::paint::smooth::spot::spot;

pub fn draw(pen: &mut Pen, plant: Plant, ground: Rgb) {
    let green = mix(ground, hex(0x55c47a), 0.28);
    match plant {
        Plant::Moss => {
            for (at, radius) in [((-0.18, 0.1), 0.11), ((0.1, 0.2), 0.08), ((0.14, -0.08), 0.06)] {
                pen.disc(at, radius, mix(ground, green, 0.6));
            }
        }
        Plant::Grass => draw_blades(pen, 0.45, green),
        Plant::Reeds => draw_blades(pen, 0.7, green),
        Plant::Bluebell => draw_flower(pen, mix(ground, hex(0x8ca0ff), 0.42), green),
        Plant::Buttercup => draw_flower(pen, mix(ground, hex(0xffe066), 0.36), green),
    }
}

fn draw_blades(pen: &mut Pen, height: f32, color: Rgb) {
    for (lean, share) in [(-0.26, 0.7), (0.03, 1.0), (0.28, 0.8)] {
        let foot = lean * 0.4;
        pen.polygon(&[(foot - 0.07, 0.3), (lean, 0.3 - height * share), (foot + 0.07, 0.3)], color);
    }
}

fn draw_flower(pen: &mut Pen, color: Rgb, green: Rgb) {
    pen.polygon(&[(-0.03, 0.0), (0.03, 0.0), (0.05, 0.34), (-0.02, 0.34)], green);
    pen.at(spot(0.0, -0.06)).star(5, 0.2, 0.62, color);
}
