//! What a thing that stands on the ground casts.

use crate::ui::look::true_colors::BLACK;
use crate::ui::paint::smooth::pen::{Pen, faint};

pub fn draw_shadow(pen: &mut Pen) {
    pen.oval((0.04, 0.42), (0.42, 0.15), faint(BLACK, 0.3));
}
