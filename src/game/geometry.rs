//! Directions, cells and field sizes.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise, in the order of the discriminants.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// This direction, then the turn clockwise, the turn anticlockwise and the reversal.
    pub fn straight_first(self) -> [Self; 4] {
        [self, self.clockwise(), self.clockwise().opposite(), self.opposite()]
    }

    /// The change in x and y; y grows downward.
    pub fn delta(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// A cell of a field, numbered row by row from the top left.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct Cell(pub u16);

impl Cell {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// The field inside the border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is WIDTHxHEIGHT, from 4x4 to 250x250")]
pub struct SizeError;

impl Size {
    pub const STANDARD: Self = Self { width: 38, height: 18 };
    pub const POCKET: Self = Self { width: 16, height: 16 };
    pub const ARENA: Self = Self { width: 192, height: 112 };
    pub const SIDES: RangeInclusive<usize> = 4..=250;

    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let valid = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        valid.then_some(Self { width: width as u8, height: height as u8 }).ok_or(SizeError)
    }

    pub fn width(self) -> i32 {
        i32::from(self.width)
    }

    pub fn height(self) -> i32 {
        i32::from(self.height)
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area() as u16).map(Cell)
    }

    /// The cell at a point that is known to lie on the field.
    pub fn at(self, x: i32, y: i32) -> Cell {
        Cell((y * self.width() + x) as u16)
    }

    /// The cell at any point: beyond an edge there is none, unless the field wraps.
    pub fn locate(self, x: i32, y: i32, wrap: bool) -> Option<Cell> {
        let (across, down) = (x.rem_euclid(self.width()), y.rem_euclid(self.height()));
        (wrap || (across, down) == (x, y)).then(|| self.at(across, down))
    }

    pub fn xy(self, cell: Cell) -> (i32, i32) {
        (i32::from(cell.0) % self.width(), i32::from(cell.0) / self.width())
    }

    pub fn beside(self, cell: Cell, direction: Direction, wrap: bool) -> Option<Cell> {
        let ((x, y), (dx, dy)) = (self.xy(cell), direction.delta());
        self.locate(x + dx, y + dy, wrap)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError)?;
        let side = |text: &str| text.trim().parse().map_err(|_| SizeError);
        Self::new(side(width)?, side(height)?)
    }
}
