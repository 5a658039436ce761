//! The soft light of a dark game.

use super::spot::{Spot, ease, spot};
use crate::term::Rgb;

/// Light fades between these distances from its radius, in cells. The last cells that it shows are
/// still easy to see.
const FULL_WITHIN: f32 = -1.8;
const DARK_BEYOND: f32 = 1.15;
/// Each level is one more colour to send.
const LEVELS: f32 = 14.0;
/// What is left of a colour in the dark, out of 256.
const GLOOM: f32 = 24.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Glow {
    pub at: Spot,
    /// In cells.
    pub radius: f32,
    pub cell: Spot,
}

impl Glow {
    pub fn reach(&self) -> Spot {
        self.cell * (self.radius + DARK_BEYOND)
    }

    fn brightness(&self, at: Spot) -> f32 {
        let offset = at - self.at;
        let cells = spot(offset.x / self.cell.x, offset.y / self.cell.y).length();
        1.0 - ease(cells - self.radius, FULL_WITHIN, DARK_BEYOND)
    }
}

/// Darkens all but what these glows light.
pub fn shade(pixels: &mut [Rgb], width: usize, unit: f32, glows: &[Glow]) {
    let height = pixels.len() / width;
    let place = |x: usize, y: usize| spot(x as f32 + 0.5, y as f32 + 0.5) * (1.0 / unit);
    let corners = [(0, 0), (width, 0), (0, height), (width, height)].map(|(x, y)| place(x, y));
    if glows.iter().any(|glow| corners.iter().all(|&at| glow.brightness(at) == 1.0)) {
        return;
    }
    for (y, line) in pixels.chunks_mut(width).enumerate() {
        for (x, pixel) in line.iter_mut().enumerate() {
            let brightness =
                glows.iter().map(|glow| glow.brightness(place(x, y))).fold(0.0, f32::max);
            let level = f32::from((brightness * LEVELS + 0.5) as u8) / LEVELS;
            let share = (GLOOM + (256.0 - GLOOM) * level) as u16;
            for channel in pixel {
                *channel = (u16::from(*channel) * share / 256) as u8;
            }
        }
    }
}
