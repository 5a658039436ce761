//! A maze. `maze_text` reads and writes its file.

use super::name::shortened;
use super::{Cell, Size, Twists};

#[derive(Clone, Debug, Eq)]
pub struct Maze {
    pub name: String,
    pub author: String,
    pub goal: Option<u16>,
    pub wrap: bool,
    pub twists: Twists,
    pub pacing: Pacing,
    pub size: Size,
    pub walls: Vec<bool>,
    /// Pairs of open cells. A head that enters one comes out of the other.
    pub portals: Vec<[Cell; 2]>,
    pub start: Cell,
    pub warning: Option<MazeWarning>,
}

/// How fast a maze is played, and with how much. `None` keeps the mode's own rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pacing {
    pub step_ms: Option<u16>,
    pub foods: Option<u16>,
    pub length: Option<u16>,
}

impl Pacing {
    /// Those that are set, each with its word in a maze's file and in its key.
    pub(super) fn entries(self) -> impl Iterator<Item = (&'static str, u16)> {
        let all = [("speed", self.step_ms), ("foods", self.foods), ("length", self.length)];
        all.into_iter().filter_map(|(word, value)| Some((word, value?)))
    }
}

/// Something in a file that is allowed, but probably does not do what was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeWarning {
    /// A symbol that looks like a wall, but is empty ground.
    FalseWall(char),
    /// A key that is ignored, because the file does not ask for this version, which has it.
    NeedsVersion(u32),
}

/// The warning is left out, because the same maze read from a recording has none.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.author) == (&other.name, &other.author) && self.plays_like(other)
    }
}

impl Maze {
    /// The limit counts pairs, and lets the editor mark each with one digit.
    pub const MOST_PORTALS: usize = 9;
    pub const LONGEST_LABEL: usize = 40;

    /// A maze without a name or a wall, with its start in the middle.
    pub fn empty(size: Size) -> Self {
        Self {
            name: String::new(),
            author: String::new(),
            goal: None,
            wrap: false,
            twists: Twists::NONE,
            pacing: Pacing::default(),
            size,
            walls: vec![false; size.area()],
            portals: Vec::new(),
            start: size.at(size.width() / 2, size.height() / 2),
            warning: None,
        }
    }

    /// Whether both have the same map and the same rules.
    pub fn plays_like(&self, other: &Self) -> bool {
        let Self {
            goal,
            wrap,
            twists,
            pacing,
            size,
            walls,
            portals,
            start,
            name: _,
            author: _,
            warning: _,
        } = self;
        (goal, wrap, twists, pacing) == (&other.goal, &other.wrap, &other.twists, &other.pacing)
            && (size, walls, portals, start)
                == (&other.size, &other.walls, &other.portals, &other.start)
    }

    /// Whether a wall or a portal could go here.
    pub fn is_bare(&self, cell: Cell) -> bool {
        cell != self.start
            && !self.walls[cell.index()]
            && !self.portals.as_flattened().contains(&cell)
    }

    /// FNV-1a of the map. Table keys and progress hold it, so it never changes.
    pub fn fingerprint(&self) -> String {
        let cells = self.size.cells().map(|cell| self.symbol(cell) as u8);
        let portals = self.portals.as_flattened().iter().flat_map(|end| end.0.to_le_bytes());
        let hash = cells
            .chain([self.size.width() as u8])
            .chain(portals)
            .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3_u64)
            });
        format!("{hash:016x}")
    }

    /// A name or an author in the form that a recording gives back unchanged.
    pub fn label(text: &str) -> String {
        shortened(text, |label| label.chars().count() <= Self::LONGEST_LABEL)
    }

    /// Whether a player who types `name` means this maze: case, spaces and dashes do not count.
    pub fn is_called(&self, name: &str) -> bool {
        let letters = |text: &str| text.to_lowercase().replace([' ', '-', '_'], "");
        letters(&self.name) == letters(name)
    }

    pub(super) fn symbol(&self, cell: Cell) -> char {
        match (cell == self.start, self.walls[cell.index()]) {
            (true, _) => '@',
            (_, true) => '#',
            _ => '.',
        }
    }
}
