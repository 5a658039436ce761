//! Digits and the few other signs that stand in an image, in a round hand.

use super::pen::{Corner, Ink, Pen};
use super::spot::Spot;
use crate::term::Rgb;
use crate::ui::look::true_colors::{BLACK, hex, mix};

/// From the middle of a digit to that of the next, as a share of their height.
const ADVANCE: f32 = 0.86;

#[derive(Clone, Copy, PartialEq)]
pub struct Sign {
    pub at: Spot,
    /// A digit, `+`, `−` or `.`. A `*` is a star, and a `-` one that is missing.
    pub sign: char,
    pub height: f32,
    pub ink: Ink,
    /// The colour of a disc behind it.
    pub badge: Option<Rgb>,
}

impl Sign {
    pub fn reach(&self) -> f32 {
        self.height * if self.badge.is_some() { 0.9 } else { 0.66 }
    }

    pub fn draw(&self, pen: &mut Pen) {
        let pen = &mut pen.at(self.at).scaled(self.height);
        if let Some(color) = self.badge {
            pen.disc((0.0, 0.0), 0.9, mix(color, BLACK, 0.7));
            pen.disc((0.0, 0.0), 0.8, color);
        }
        match self.sign {
            '*' => pen.star(5, 0.64, 0.5, self.ink),
            '-' => pen.star(5, 0.64, 0.5, hex(0x3a3a3a)),
            '.' => pen.disc((0.0, 0.46), 0.14, self.ink),
            sign => strokes(sign).iter().for_each(|stroke| pen.line(stroke, 0.21, self.ink)),
        }
    }
}

/// A sign reaches from -0.5 to 0.5.
#[rustfmt::skip]
fn strokes(sign: char) -> &'static [&'static [Corner]] {
    match sign {
        '0' => &[&[(0.0, -0.5), (0.28, -0.5), (0.28, 0.5), (-0.28, 0.5), (-0.28, -0.5), (0.0, -0.5)]],
        '1' => &[&[(-0.18, -0.3), (0.06, -0.5)], &[(0.06, -0.5), (0.06, 0.5)]],
        '2' => &[
            &[(-0.26, -0.3), (-0.2, -0.5), (0.28, -0.5), (0.28, -0.05), (-0.26, 0.5)],
            &[(-0.26, 0.5), (0.28, 0.5)],
        ],
        '3' => &[
            &[(-0.25, -0.38), (-0.14, -0.5), (0.25, -0.5), (0.25, -0.04), (-0.06, -0.03)],
            &[(-0.06, -0.03), (0.29, -0.02), (0.29, 0.5), (-0.14, 0.5), (-0.27, 0.36)],
        ],
        '4' => &[&[(0.14, 0.5), (0.14, -0.5)], &[(0.14, -0.5), (-0.3, 0.22)], &[(-0.3, 0.22), (0.3, 0.22)]],
        '5' => &[
            &[(0.24, -0.5), (-0.2, -0.5)],
            &[(-0.2, -0.5), (-0.24, -0.06)],
            &[(-0.24, -0.06), (-0.1, -0.13), (0.29, -0.13), (0.29, 0.5), (-0.14, 0.5), (-0.27, 0.38)],
        ],
        '6' => &[&[(0.18, -0.5), (-0.29, -0.46), (-0.29, 0.5), (0.29, 0.5), (0.29, -0.09), (-0.2, -0.09), (-0.27, 0.14)]],
        '7' => &[&[(-0.27, -0.5), (0.28, -0.5)], &[(0.28, -0.5), (-0.08, 0.5)]],
        '8' => &[
            &[(0.0, -0.04), (0.24, -0.04), (0.24, -0.5), (-0.24, -0.5), (-0.24, -0.04), (0.0, -0.04)],
            &[(0.0, -0.04), (0.29, -0.04), (0.29, 0.5), (-0.29, 0.5), (-0.29, -0.04), (0.0, -0.04)],
        ],
        '9' => &[&[(-0.18, 0.5), (0.29, 0.46), (0.29, -0.5), (-0.29, -0.5), (-0.29, 0.09), (0.2, 0.09), (0.27, -0.14)]],
        '+' => &[&[(-0.25, 0.0), (0.25, 0.0)], &[(0.0, -0.25), (0.0, 0.25)]],
        _ => &[&[(-0.22, 0.0), (0.22, 0.0)]],
    }
}

/// A row of signs round its `middle`.
pub fn row_of(text: &str, middle: Spot, height: f32, ink: Ink) -> impl Iterator<Item = Sign> {
    let mut left = middle.x - height * width_of(text) / 2.0;
    text.chars().map(move |sign| {
        let at = Spot { x: left + height * advance(sign) / 2.0, ..middle };
        left += height * advance(sign);
        Sign { at, sign, height, ink, badge: None }
    })
}

/// As a multiple of its height.
pub fn width_of(text: &str) -> f32 {
    text.chars().map(advance).sum()
}

fn advance(sign: char) -> f32 {
    match sign {
        '*' | '-' => 1.4,
        '.' => 0.4,
        _ => ADVANCE,
    }
}
