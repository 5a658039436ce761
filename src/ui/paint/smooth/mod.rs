//! The smooth look. A picture becomes a `Drawing`, which lists its figures from the bottom up, and a
//! `Sheet` paints the parts in which those have changed.
//!
//! Lengths are in units, and a unit is the shorter side of a cell. So what is round stays round,
//! whatever the shape of a character.

mod backdrop;
mod block;
mod drawing;
mod figure;
mod flourishes;
mod gate;
mod head;
mod light;
mod markings;
mod pen;
mod recent;
mod sheet;
mod signs;
mod snakes;
mod spark;
mod spot;
mod stamp;
mod stretch;
#[cfg(test)]
mod tests;
mod things;
mod tube;
mod walls;

pub use drawing::Drawing;
pub use sheet::Sheet;

use crate::term::{ColorDepth, Frame};
use crate::ui::geometry::Rect;
use crate::ui::look::palette::{self, Paint};
use crate::ui::look::{Look, true_colors};

/// Fills these characters of a panel with digits or stars.
pub fn draw_numeral(frame: &mut Frame, rect: Rect, text: &str, paint: Paint, look: &Look) {
    let Some(character) = look.smooth else { return };
    let paper =
        if look.depth == ColorDepth::Full { palette::GROUND[0].rgb() } else { true_colors::BLACK };
    let layer = frame.reserve(rect.left, rect.top, rect.extent());
    let drawing = Drawing::of_numeral(text, paint.rgb(), paper, rect.extent(), character);
    Sheet::default().paint(drawing, frame, layer, rect.corner());
}
