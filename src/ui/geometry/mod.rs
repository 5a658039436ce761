//! Places and sizes, with a type for each unit: a field's cells, and the screen's characters and
//! pixels. A `Placement` leads from one to the other.

mod field;
mod screen;

pub use field::{Cells, Point, Region, Shift};
pub use screen::{Pixel, Position, Rect};
