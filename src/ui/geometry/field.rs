//! Places and sizes in a field's cells.

use crate::game::{Cell, Direction, Size};

/// A cell's x and y. Unlike a [`Cell`], it may lie beyond the field's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn of(cell: Cell, size: Size) -> Self {
        let (x, y) = size.xy(cell);
        Self { x, y }
    }

    /// The point must lie on the field.
    pub fn cell(self, size: Size) -> Cell {
        size.at(self.x, self.y)
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy }
    }

    pub fn beside(self, way: Direction) -> Self {
        let (dx, dy) = way.delta();
        self.moved(dx, dy)
    }

    /// The same cell of a field that wraps, within its edges.
    pub fn wrapped(self, field: Cells) -> Self {
        Self { x: self.x.rem_euclid(field.width), y: self.y.rem_euclid(field.height) }
    }

    /// The nearest cell of the field.
    pub fn clamped(self, field: Cells) -> Self {
        Self { x: self.x.clamp(0, field.width - 1), y: self.y.clamp(0, field.height - 1) }
    }
}

/// A size in cells. Unlike a [`Size`], it need not be one that can be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub width: i32,
    pub height: i32,
}

impl Cells {
    pub const ONE: Self = Self::new(1, 1);

    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn of(size: Size) -> Self {
        Self { width: size.width(), height: size.height() }
    }

    pub fn at_most(self, most: Self) -> Self {
        Self { width: self.width.min(most.width), height: self.height.min(most.height) }
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its top left cell.
    pub first: Point,
    pub cells: Cells,
}

impl Region {
    pub fn whole(cells: Cells) -> Self {
        Self { first: Point::default(), cells }
    }

    /// The region with these opposite corners.
    pub fn between(one: Point, other: Point) -> Self {
        Self {
            first: Point::new(one.x.min(other.x), one.y.min(other.y)),
            cells: Cells::new((one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1),
        }
    }

    /// Its bottom right cell.
    pub fn last(self) -> Point {
        self.first.moved(self.cells.width - 1, self.cells.height - 1)
    }

    pub fn contains(self, at: Point) -> bool {
        let last = self.last();
        (self.first.x..=last.x).contains(&at.x) && (self.first.y..=last.y).contains(&at.y)
    }

    /// Its cells, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |dy| (0..self.cells.width).map(move |dx| self.first.moved(dx, dy));
        (0..self.cells.height).flat_map(row)
    }

    /// The cell that comes at this place among [`Self::points`].
    pub fn point_at(self, index: usize) -> Point {
        self.first.moved(index as i32 % self.cells.width, index as i32 / self.cells.width)
    }

    /// Where a cell comes among [`Self::points`].
    pub fn index_of(self, at: Point) -> Option<usize> {
        let index = (at.y - self.first.y) * self.cells.width + at.x - self.first.x;
        self.contains(at).then_some(index as usize)
    }
}

/// How far a camera has moved a field that wraps round its edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shift {
    pub across: i32,
    pub down: i32,
}

impl Shift {
    /// Where a cell is shown.
    pub fn apply(self, cell: Cell, size: Size) -> Point {
        Point::of(cell, size).moved(self.across, self.down).wrapped(Cells::of(size))
    }

    /// What is shown at a point. The result may lie beyond the field's edges.
    pub fn undo(self, at: Point) -> Point {
        at.moved(-self.across, -self.down)
    }
}
