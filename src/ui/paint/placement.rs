//! How large cells are, and where they lie on the screen.

use crate::game::Size;
use crate::term::Extent;
use crate::ui::geometry::{Cells, Pixel, Point, Position, Rect, Region};
use crate::ui::look::{Look, Medium};

/// A field's border, and the status line above it.
pub const FIELD_MARGINS: Extent = Extent { columns: 2, rows: 3 };

pub fn room_for_field(screen: Extent) -> Extent {
    Extent {
        columns: screen.columns - FIELD_MARGINS.columns,
        rows: screen.rows - FIELD_MARGINS.rows,
    }
}

/// A cell's size in pixels, which are a column wide and half a row high.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub across: i32,
    pub down: i32,
}

const fn square(side: i32) -> Scale {
    Scale { across: side, down: side }
}

impl Scale {
    /// Two columns of one row, which is the least that holds a face.
    pub const ONE_ROW: Self = square(2);
    const NARROW: Self = Self { across: 1, down: 2 };

    /// The scales of a medium, largest first.
    fn all(medium: Medium) -> &'static [Self] {
        const PIXELS: [Scale; 6] =
            [square(6), square(5), square(4), square(3), square(2), square(1)];
        const LINES: [Scale; 4] = [square(6), square(4), square(2), Scale::NARROW];
        match medium {
            Medium::Pixels => &PIXELS,
            Medium::Lines => &LINES,
            Medium::Ascii => &LINES[2..],
        }
    }

    pub fn smallest(medium: Medium) -> Self {
        let all = Self::all(medium);
        all[all.len() - 1]
    }

    /// The largest scale at which this many cells fit the room.
    pub fn fitting(medium: Medium, cells: Cells, room: Extent) -> Option<Self> {
        let fits = |scale: &Self| {
            scale.extent(cells).columns <= room.columns && scale.extent(cells).rows <= room.rows
        };
        Self::all(medium).iter().copied().find(fits)
    }

    /// The scale of the standard field on this screen, which the pictures of menus keep to.
    pub fn usual(medium: Medium, screen: Extent) -> Self {
        let cells = Cells::of(Size::STANDARD);
        Self::fitting(medium, cells, room_for_field(screen)).unwrap_or(Self::smallest(medium))
    }

    /// The columns and rows that this many cells take.
    pub fn extent(self, Cells { width, height }: Cells) -> Extent {
        Extent { columns: width * self.across, rows: (height * self.down + 1) / 2 }
    }

    /// How many cells there is room for.
    pub fn cells(self, room: Extent) -> Cells {
        Cells::new(room.columns / self.across, room.rows * 2 / self.down)
    }

    /// The look as it is at this scale.
    pub fn suit(self, look: &Look) -> Look {
        if self.coils_touch() { look.without_shapes() } else { *look }
    }

    /// Whether no ground shows between a body's coils.
    pub fn coils_touch(self) -> bool {
        self == square(1)
    }
}

/// Where a window of cells lies on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The characters that the cells cover, without a border.
    pub rect: Rect,
    pub window: Region,
    pub scale: Scale,
}

impl Placement {
    pub fn new(window: Region, scale: Scale, corner: Position) -> Self {
        let Extent { columns, rows } = scale.extent(window.cells);
        Self {
            rect: Rect { left: corner.column, top: corner.row, width: columns, height: rows },
            window,
            scale,
        }
    }

    pub fn centred(window: Region, scale: Scale, room: Rect) -> Self {
        let Extent { columns, rows } = scale.extent(window.cells);
        let left = room.left + (room.width - columns) / 2;
        let top = room.top + (room.height - rows) / 2;
        Self::new(window, scale, Position::new(left, top))
    }

    pub fn border(&self) -> Rect {
        self.rect.grown(1)
    }

    /// A cell's top left pixel on the screen.
    pub fn pixel(&self, at: Point) -> Pixel {
        let first = self.window.first;
        let corner = self.rect.corner().top_pixel();
        corner.moved((at.x - first.x) * self.scale.across, (at.y - first.y) * self.scale.down)
    }

    /// The cell under a pixel of the screen.
    pub fn cell(&self, pixel: Pixel) -> Point {
        let corner = self.rect.corner().top_pixel();
        self.window.first.moved(
            (pixel.x - corner.x).div_euclid(self.scale.across),
            (pixel.y - corner.y).div_euclid(self.scale.down),
        )
    }

    /// The characters that a cell touches. A cell outside the window gets those of the nearest
    /// border.
    pub fn characters(&self, at: Point) -> Rect {
        let border = self.border();
        let start = self.pixel(at).position();
        let end = self.pixel(at.moved(1, 1)).moved(-1, -1).position();
        let (left, right) = match at.x {
            x if x < self.window.first.x => (border.left, border.left),
            x if x > self.window.last().x => (border.right(), border.right()),
            _ => (start.column, end.column),
        };
        let (top, bottom) = match at.y {
            y if y < self.window.first.y => (border.top, border.top),
            y if y > self.window.last().y => (border.bottom(), border.bottom()),
            _ => (start.row, end.row),
        };
        Rect { left, top, width: right - left + 1, height: bottom - top + 1 }
    }
}
