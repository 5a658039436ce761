//! One-way lanes over a field with two even sides.
//!
//! Rows run left and right by turns, and columns up and down. The lanes close into *rings*: the
//! 2×2 blocks that tile the field, the 2×2 squares where four blocks meet, and the border. Each
//! cell lies on two rings, and each of its exits follows one of them.

use crate::game::{Cell, Direction, Size};

pub type Ring = usize;

/// All ways along the lanes between two given cells are equally long, modulo this.
pub const LAP: u32 = 4;

const BORDER: Ring = 0;

/// One step along a lane.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: Cell,
    pub to: Cell,
    /// The cell before `to` on the ring that this step joins; `from` if it joins none.
    pub merges_with: Cell,
    joins: u16,
}

impl Link {
    pub fn joins(self) -> Ring {
        self.joins.into()
    }
}

/// The one or two links on one side of a cell.
#[derive(Clone, Copy)]
struct Fork {
    links: [Link; 2],
    count: u8,
}

impl Fork {
    fn of(links: &[Link]) -> Self {
        Self { links: [links[0], links[links.len() - 1]], count: links.len() as u8 }
    }

    fn links(&self) -> &[Link] {
        &self.links[..self.count.into()]
    }
}

pub struct Lanes {
    size: Size,
    rings: Vec<[u16; 2]>,
    exits: Vec<Fork>,
    entries: Vec<Fork>,
}

impl Lanes {
    /// Of the two ways to lay lanes, the one in which a lane runs through `cell` along `heading`.
    pub fn along(size: Size, cell: Cell, heading: Direction) -> Option<Self> {
        if size.width() % 2 == 1 || size.height() % 2 == 1 {
            return None;
        }
        let clockwise = clockwise_ways(size, cell).contains(&heading);
        let beside = |cell, forward: bool| {
            let turn = |way: Direction| if forward == clockwise { way } else { way.opposite() };
            let ways = clockwise_ways(size, cell).map(turn);
            ways.into_iter().filter_map(move |way| size.beside(cell, way, false))
        };
        let rings: Vec<_> = size.cells().map(|cell| rings_through(size, cell)).collect();
        let link = |from: Cell, to: Cell| {
            let (old, new) = (rings[from.index()], rings[to.index()]);
            let joins = if old[0] == new[0] { new[1] } else { new[0] };
            let on_ring = |cell: &Cell| rings[cell.index()].contains(&joins);
            let merges_with = beside(to, false).find(on_ring).unwrap_or(from);
            Link { from, to, merges_with, joins }
        };
        let exits = |from| Fork::of(&Vec::from_iter(beside(from, true).map(|to| link(from, to))));
        let entries = |to| Fork::of(&Vec::from_iter(beside(to, false).map(|from| link(from, to))));
        let exits = size.cells().map(exits).collect();
        let entries = size.cells().map(entries).collect();
        Some(Self { size, rings, exits, entries })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A number greater than that of every ring.
    pub fn ring_limit(&self) -> Ring {
        self.size.area()
    }

    /// The cell's block, and its other ring.
    pub fn rings(&self, cell: Cell) -> [Ring; 2] {
        self.rings[cell.index()].map(Ring::from)
    }

    pub fn exits(&self, cell: Cell) -> &[Link] {
        self.exits[cell.index()].links()
    }

    pub fn entries(&self, cell: Cell) -> &[Link] {
        self.entries[cell.index()].links()
    }

    pub fn link(&self, from: Cell, to: Cell) -> Option<Link> {
        self.exits(from).iter().copied().find(|link| link.to == to)
    }
}

/// The ways of a cell's row and column, if the lanes go clockwise round the blocks.
fn clockwise_ways(size: Size, cell: Cell) -> [Direction; 2] {
    let (x, y) = size.xy(cell);
    let row = if y % 2 == 0 { Direction::Right } else { Direction::Left };
    let column = if x % 2 == 0 { Direction::Up } else { Direction::Down };
    [row, column]
}

/// A block has the number of its top right cell, and a square that of its top left one.
fn rings_through(size: Size, cell: Cell) -> [u16; 2] {
    let (x, y) = size.xy(cell);
    let inland = (1..size.width() - 1).contains(&x) && (1..size.height() - 1).contains(&y);
    let other = if inland { size.at((x - 1) | 1, (y - 1) | 1).0 } else { BORDER as u16 };
    [size.at(x | 1, y & !1).0, other]
}
