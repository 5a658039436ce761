//! What each tool does to a maze.

use super::draft::{Mirror, clear_cell, line, set_walls};
use crate::game::Maze;
use crate::ui::geometry::{Point, Region};
use crate::ui::text::{self, Text};

enum_table! {
    /// These are in the order of their digits.
    pub enum Tool {
        Pen => (text::TOOL_PEN, text::TOOL_PEN_ABOUT),
        Line => (text::TOOL_LINE, text::TOOL_LINE_ABOUT),
        Box => (text::TOOL_BOX, text::TOOL_BOX_ABOUT),
        Erase => (text::TOOL_ERASE, text::TOOL_ERASE_ABOUT),
        Start => (text::TOOL_START, text::TOOL_START_ABOUT),
        Portal => (text::PORTAL, text::TOOL_PORTAL_ABOUT),
    }
    /// Its name, and how to use it.
    pub fn texts(self) -> (Text, Text);
}

impl Tool {
    /// Whether the tool needs a second cell after this one.
    pub fn begins_at(self, maze: &Maze, at: Point) -> bool {
        match self {
            Self::Pen | Self::Start => false,
            Self::Line | Self::Box | Self::Erase => true,
            Self::Portal => !maze.portals.as_flattened().contains(&at.cell(maze.size)),
        }
    }

    /// Why the tool cannot be used from one cell to the other, if it cannot.
    pub fn refusal(self, maze: &Maze, from: Point, to: Point) -> Option<Text> {
        let is_taken = |at: Point| {
            let cell = at.cell(maze.size);
            !maze.is_bare(cell) && !maze.walls[cell.index()]
        };
        match self {
            Self::Start if is_taken(to) && to.cell(maze.size) != maze.start => {
                Some(text::CELL_TAKEN)
            }
            Self::Portal if !self.begins_at(maze, from) => None,
            Self::Portal if maze.portals.len() == Maze::MOST_PORTALS => {
                Some(text::TOO_MANY_PORTALS)
            }
            Self::Portal if is_taken(from) || is_taken(to) => Some(text::CELL_TAKEN),
            _ => None,
        }
    }

    /// Uses the tool from one cell to another. For a tool that takes one cell, they are the same.
    pub fn apply(self, maze: &mut Maze, from: Point, to: Point, mirror: Mirror) {
        let ends = [from, to].map(|at| at.cell(maze.size));
        let region = Region::between(from, to);
        match self {
            _ if self.refusal(maze, from, to).is_some() => {}
            Self::Pen => set_walls(maze, &[to], mirror, !maze.walls[ends[1].index()]),
            Self::Line => set_walls(maze, &line(from, to), mirror, true),
            Self::Box => {
                let is_on_edge =
                    |at: &Point| [from.x, to.x].contains(&at.x) || [from.y, to.y].contains(&at.y);
                let outline = region.points().filter(is_on_edge);
                set_walls(maze, &Vec::from_iter(outline), mirror, true);
            }
            Self::Erase => {
                set_walls(maze, &Vec::from_iter(region.points()), mirror, false);
                region.points().for_each(|at| clear_cell(maze, at.cell(maze.size)));
            }
            Self::Start => {
                clear_cell(maze, ends[1]);
                maze.start = ends[1];
            }
            Self::Portal if from == to => maze.portals.retain(|other| !other.contains(&ends[0])),
            Self::Portal => {
                ends.iter().for_each(|&end| clear_cell(maze, end));
                maze.portals.push(ends);
            }
        }
    }
}
