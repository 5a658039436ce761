//! What a private room may choose beyond the `Options` of version 1.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Options, STEP_MS};
use crate::bot::Skill;
use crate::game::{Cell, Maze, Name, Pace, Rules, Size, Standings, Twists};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras {
    pub step_ms: u16,
    pub wins_needed: u8,
    pub skill: Skill,
    pub twists: Twists,
    pub closing_walls: bool,
    /// A player's own maze, which replaces the built-in one.
    pub own_maze: Option<PackedMaze>,
}

impl Default for Extras {
    fn default() -> Self {
        Self {
            step_ms: STEP_MS as u16,
            wins_needed: Standings::USUAL_WINS,
            skill: Skill::Normal,
            twists: Twists::NONE,
            closing_walls: false,
            own_maze: None,
        }
    }
}

impl Extras {
    /// The step times on offer.
    pub const SPEEDS: [u16; 6] = [50, 75, 100, 120, 150, 200];

    /// The rules, or `None` for choices that no room can have. The snakes may still not fit.
    pub fn rules(&self, options: Options) -> Option<Rules> {
        let is_offered = Self::SPEEDS.contains(&self.step_ms)
            && (1..=Standings::MOST_WINS).contains(&self.wins_needed)
            && self.twists.are_all_known();
        let mut rules = options.rules().filter(|_| is_offered)?;
        if let Some(own) = &self.own_maze {
            let maze = own.unpack()?;
            (rules.size, rules.wrap) = (maze.size, options.wrap || maze.wrap);
            (rules.twists, rules.maze) = (maze.twists, Some(Arc::new(maze)));
        }
        Some(Rules {
            pace: Pace::Constant { step_ms: self.step_ms },
            twists: rules.twists.union(self.twists),
            closing_walls: self.closing_walls,
            ..rules
        })
    }

    /// Whether a client of version 1 can play with these. The bots' skill makes no difference to
    /// it.
    pub fn suit_version_1(&self) -> bool {
        *self == Self { skill: self.skill, ..Self::default() }
    }
}

/// A player's maze, small enough for one frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedMaze {
    pub name: Name,
    size: (u8, u8),
    /// A bit for each cell, the lowest first.
    walls: Vec<u8>,
    start: Cell,
    portals: Vec<[Cell; 2]>,
    wrap: bool,
    twists: Twists,
}

impl PackedMaze {
    /// The limit in columns and rows, which bounds the work of a step and of a bot.
    pub const LARGEST: (u8, u8) = (60, 30);

    /// `None` if it is too large.
    pub fn pack(maze: &Maze) -> Option<Self> {
        let byte = |cells: &[bool]| cells.iter().rfold(0, |byte, &it| byte << 1 | u8::from(it));
        let packed = Self {
            name: Name::from(maze.name.clone()),
            size: (maze.size.width() as u8, maze.size.height() as u8),
            walls: maze.walls.chunks(8).map(byte).collect(),
            start: maze.start,
            portals: maze.portals.clone(),
            wrap: maze.wrap,
            twists: maze.twists,
        };
        packed.unpack().map(|_| packed)
    }

    /// `None` unless a maze file could describe the same maze.
    fn unpack(&self) -> Option<Maze> {
        let (width, height) = self.size;
        let size = Size::new(width.into(), height.into()).ok()?;
        let is_sound = width <= Self::LARGEST.0
            && height <= Self::LARGEST.1
            && self.walls.len() == size.area().div_ceil(8)
            && self.portals.len() <= Maze::MOST_PORTALS
            && self.twists.are_all_known();
        let is_wall = |cell: usize| self.walls[cell / 8] >> (cell % 8) & 1 == 1;
        let mut maze = is_sound.then(|| Maze {
            name: self.name.to_string(),
            walls: (0..size.area()).map(is_wall).collect(),
            start: self.start,
            wrap: self.wrap,
            twists: self.twists,
            ..Maze::empty(size)
        })?;
        for &[one, other] in &self.portals {
            let is_bare = |end: Cell| end.index() < size.area() && maze.is_bare(end);
            (one != other && is_bare(one) && is_bare(other)).then_some(())?;
            maze.portals.push([one, other]);
        }
        (maze.walls.get(maze.start.index()) == Some(&false)).then_some(maze)
    }
}
