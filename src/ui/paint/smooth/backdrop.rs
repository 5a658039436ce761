//! What lies under all figures: a drawing's size, and its chequered ground.

use tiny_skia::Pixmap;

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
}

/// `corner` is where the pixmap begins in the pattern, in pixels.
pub fn draw_ground(pixmap: &mut Pixmap, corner: Spot, backdrop: &Backdrop) {
    let width = pixmap.width() as usize;
    let cell = backdrop.cell * backdrop.unit;
    let parity =
        |pixel: usize, start: f32, side: f32| ((start + pixel as f32 + 0.49) / side) as usize % 2;
    let line = |row_parity: usize| {
        let pixel = |x| {
            let [red, green, blue] = backdrop.ground[parity(x, corner.x, cell.x) ^ row_parity];
            [red, green, blue, u8::MAX]
        };
        Vec::from_iter((0..width).map(pixel))
    };
    let lines = [line(0), line(1)];
    for (y, pixels) in pixmap.data_mut().chunks_mut(4 * width).enumerate() {
        pixels.copy_from_slice(lines[parity(y, corner.y, cell.y)].as_flattened());
    }
}
