//! What lies under all figures: a drawing's size, and its chequered ground.

use super::spot::{Spot, spot};
use crate::term::{CharacterSize, Extent, Rgb};
use crate::ui::paint::Scale;

/// If any of this changes, everything is painted again.
#[derive(Clone, Copy, PartialEq)]
pub struct Backdrop {
    pub extent: Extent,
    pub character: CharacterSize,
    /// The pixels of a unit.
    pub unit: f32,
    pub cell: Spot,
    pub scale: Scale,
    /// The squares stay where they are on the screen, so a camera that jumps leaves them alone.
    pub ground: [Rgb; 2],
}

impl Backdrop {
    /// The size of this many characters.
    pub fn units(&self, columns: i32, rows: i32) -> Spot {
        let width = columns * i32::from(self.character.width);
        let height = rows * i32::from(self.character.height);
        spot(width as f32, height as f32) * (1.0 / self.unit)
    }

    pub fn size(&self) -> Spot {
        self.units(self.extent.columns, self.extent.rows)
    }

    /// The ground under these characters, which begin this many pixels into its pattern.
    pub fn ground_pixels(&self, extent: Extent, (left, top): (i32, i32)) -> Vec<Rgb> {
        let (width, height) = self.character.pixels_of(extent);
        let cell = self.cell * self.unit;
        let parity = |pixel: usize, start: i32, side: f32| {
            (((start + pixel as i32) as f32 + 0.49) / side) as usize % 2
        };
        let lines = [0, 1].map(|row_parity| {
            Vec::from_iter((0..width).map(|x| self.ground[parity(x, left, cell.x) ^ row_parity]))
        });
        let mut pixels = Vec::with_capacity(width * height);
        (0..height).for_each(|y| pixels.extend_from_slice(&lines[parity(y, top, cell.y)]));
        pixels
    }
}
