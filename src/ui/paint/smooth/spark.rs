//! The small pieces that effects are made of.

use super::pen::{Ink, Pen};
use super::spot::Spot;

#[derive(Clone, Copy, PartialEq)]
pub struct Spark {
    pub at: Spot,
    pub radius: f32,
    pub angle: f32,
    pub ink: Ink,
    pub shape: Shape,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Round,
    Twinkle,
    Paper,
}

impl Spark {
    pub fn round(at: Spot, radius: f32, ink: impl Into<Ink>) -> Self {
        Self { at, radius, angle: 0.0, ink: ink.into(), shape: Shape::Round }
    }

    pub fn draw(&self, pen: &mut Pen) {
        let pen = &mut pen.at(self.at).turned(self.angle).scaled(self.radius);
        match self.shape {
            Shape::Round => pen.disc((0.0, 0.0), 1.0, self.ink),
            Shape::Twinkle => pen.star(4, 1.0, 0.42, self.ink),
            Shape::Paper => {
                let flutter = 0.15 + 0.35 * (2.0 * self.angle).sin().abs();
                pen.slab((-0.85, -flutter), (0.85, flutter), [0.1; 4], self.ink);
            }
        }
    }
}
