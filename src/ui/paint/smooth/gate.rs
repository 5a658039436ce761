//! The ring where a body goes into a portal, or comes out of one.

use super::pen::Pen;
use super::spot::Spot;
use crate::game::Direction;
use crate::term::Rgb;
use crate::ui::look::true_colors::{BLACK, WHITE, mix};

#[derive(Clone, Copy, PartialEq)]
pub struct Gate {
    pub at: Spot,
    /// The way from the body into the ring.
    pub way: Direction,
    /// It is the same at both ends of a jump.
    pub color: Rgb,
}

impl Gate {
    pub const REACH: f32 = 0.56;

    pub fn draw(&self, pen: &mut Pen) {
        let mut pen = pen.at(self.at).turned(Spot::toward(self.way).angle());
        pen.oval((0.0, 0.0), (0.22, 0.54), mix(self.color, WHITE, 0.55));
        pen.oval((0.02, 0.0), (0.15, 0.46), self.color);
        pen.oval((0.05, 0.0), (0.09, 0.36), mix(self.color, BLACK, 0.8));
    }
}
