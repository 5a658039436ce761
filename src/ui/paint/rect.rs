//! A rectangle of characters, pixels or cells.

use super::Point;
use crate::term::{Extent, Frame, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// A rectangle of this size at (0, 0).
    pub fn of((width, height): Point) -> Self {
        Self { left: 0, top: 0, width, height }
    }

    pub fn row(left: i32, top: i32, width: i32) -> Self {
        Self { left, top, width, height: 1 }
    }

    pub fn right(self) -> i32 {
        self.left + self.width - 1
    }

    pub fn bottom(self) -> i32 {
        self.top + self.height - 1
    }

    pub fn extent(self) -> Extent {
        Extent { columns: self.width, rows: self.height }
    }

    /// Grows it on every side.
    pub fn grown(self, by: i32) -> Self {
        let Self { left, top, width, height } = self;
        Self { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by }
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.left..=self.right()).contains(&x) && (self.top..=self.bottom()).contains(&y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left <= other.right()
            && other.left <= self.right()
            && self.top <= other.bottom()
            && other.top <= self.bottom()
    }

    /// Its points, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.top + self.height)
            .flat_map(move |y| (self.left..self.left + self.width).map(move |x| (x, y)))
    }

    pub fn fill(self, frame: &mut Frame, style: Style) {
        (self.top..=self.bottom())
            .for_each(|row| frame.fill(self.left..self.left + self.width, row, style));
    }

    /// Draws its outermost characters as a line, and clears the rest to the line's paper.
    pub fn draw_box(self, frame: &mut Frame, style: Style) {
        let line = "─".repeat((self.width - 2).max(0) as usize);
        self.fill(frame, Style::PLAIN.on(style.paper));
        frame.text(self.left, self.top, &format!("┌{line}┐"), style);
        for row in self.top + 1..self.bottom() {
            frame.text(self.left, row, "│", style);
            frame.text(self.right(), row, "│", style);
        }
        frame.text(self.left, self.bottom(), &format!("└{line}┘"), style);
    }
}
