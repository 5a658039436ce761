//! Places on the screen, in characters and in pixels.

use crate::term::{Extent, Frame, Style};

/// Where a character lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub column: i32,
    pub row: i32,
}

impl Position {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// Its upper pixel and its lower one.
    pub fn pixels(self) -> [Pixel; 2] {
        [self.top_pixel(), self.top_pixel().moved(0, 1)]
    }

    pub fn top_pixel(self) -> Pixel {
        Pixel::new(self.column, self.row * 2)
    }
}

/// Where a pixel lies. It is a column wide and half a row high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    /// The character that it is half of.
    pub fn position(self) -> Position {
        Position::new(self.x, self.y.div_euclid(2))
    }

    /// The pixels of the square that has this one at its top left, row by row.
    pub fn square(self, side: i32) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |dy| (0..side).map(move |dx| self.moved(dx, dy)))
    }
}

/// A rectangle of characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn row(left: i32, top: i32, width: i32) -> Self {
        Self { left, top, width, height: 1 }
    }

    pub fn corner(self) -> Position {
        Position::new(self.left, self.top)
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

    pub fn contains(self, at: Position) -> bool {
        (self.left..=self.right()).contains(&at.column)
            && (self.top..=self.bottom()).contains(&at.row)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left <= other.right()
            && other.left <= self.right()
            && self.top <= other.bottom()
            && other.top <= self.bottom()
    }

    /// The least rectangle that holds both.
    pub fn joined(self, other: Self) -> Self {
        let left = self.left.min(other.left);
        let top = self.top.min(other.top);
        let width = self.right().max(other.right()) - left + 1;
        let height = self.bottom().max(other.bottom()) - top + 1;
        Self { left, top, width, height }
    }

    /// The square of the distance between their nearest edges, in pixels.
    pub fn gap_squared(self, other: Self) -> i32 {
        let across = (self.left - other.right()).max(other.left - self.right()).max(1) - 1;
        let down = (self.top - other.bottom()).max(other.top - self.bottom()).max(1) - 1;
        across * across + 4 * down * down
    }

    /// Its characters, row by row.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.top..self.top + self.height).flat_map(move |row| {
            (self.left..self.left + self.width).map(move |column| Position { column, row })
        })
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
