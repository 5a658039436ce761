//! Places and directions in a drawing.

use std::ops::{Add, Mul, Sub};

use crate::game::Direction;
use crate::ui::geometry::Point;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    pub x: f32,
    pub y: f32,
}

pub const fn spot(x: f32, y: f32) -> Spot {
    Spot { x, y }
}

/// The way toward the light, which is the same for all things.
pub const TO_LIGHT: Spot = spot(-0.55, -0.83);

impl Spot {
    pub fn toward(way: Direction) -> Self {
        let (dx, dy) = way.delta();
        spot(dx as f32, dy as f32)
    }

    /// Angles are in radians, clockwise from the right.
    pub fn at_angle(angle: f32) -> Self {
        spot(angle.cos(), angle.sin())
    }

    pub fn angle(self) -> f32 {
        self.y.atan2(self.x)
    }

    pub fn turned(self, angle: f32) -> Self {
        let ahead = Self::at_angle(angle);
        ahead * self.x + ahead.across() * self.y
    }

    /// A quarter turn clockwise.
    pub fn across(self) -> Self {
        spot(-self.y, self.x)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction with a length of 1, unless it has none.
    pub fn direction(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    /// Turns cells into units.
    pub fn in_cells_of(self, cell: Self) -> Self {
        spot(self.x * cell.x, self.y * cell.y)
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        spot(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        spot(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Spot {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        spot(self.x * factor, self.y * factor)
    }
}

/// Where a window's cells lie in its drawing.
#[derive(Clone, Copy)]
pub struct Grid {
    pub first: Point,
    /// A cell's size.
    pub cell: Spot,
    /// The pixels of a unit.
    pub unit: f32,
}

impl Grid {
    pub fn centre(self, at: Point) -> Spot {
        let cells = spot((at.x - self.first.x) as f32 + 0.5, (at.y - self.first.y) as f32 + 0.5);
        cells.in_cells_of(self.cell)
    }

    /// A cell's centre and size, once its edges are on those of pixels. What goes on in the next cell
    /// then shows no seam.
    pub fn snapped(self, at: Point) -> (Spot, Spot) {
        let edge = |row: i32| (row as f32 * self.cell.y * self.unit + 0.01).round() / self.unit;
        let (top, bottom) = (edge(at.y - self.first.y), edge(at.y - self.first.y + 1));
        let height = ((bottom - top) * self.unit).round() / self.unit;
        (spot(self.centre(at).x, top + height / 2.0), spot(self.cell.x, height))
    }

    /// One cell in this direction.
    pub fn step(self, way: Direction) -> Spot {
        Spot::toward(way).in_cells_of(self.cell)
    }
}

/// Rises from 0 to 1 between these values, gently at both ends.
pub fn ease(value: f32, from: f32, to: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
