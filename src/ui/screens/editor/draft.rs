//! A maze that is being changed, and its history.

use crate::game::{Cell, Field, Maze, Size};
use crate::ui::geometry::Point;
use crate::ui::text::{self, Text};

const UNDO_STEPS: usize = 200;

pub struct Draft {
    pub maze: Maze,
    /// The earlier states, oldest first.
    past: Vec<Maze>,
    undone: Vec<Maze>,
}

enum_table! {
    /// Which halves of the field repeat what is drawn.
    #[derive(Default)]
    pub enum Mirror {
        #[default]
        Off => text::HINT_MIRROR_OFF,
        LeftRight => text::HINT_MIRROR_ACROSS,
        UpDown => text::HINT_MIRROR_DOWN,
        Both => text::HINT_MIRROR_BOTH,
    }
    pub fn hint(self) -> Text;
}

impl Mirror {
    fn images(self, Point { x, y }: Point, size: Size) -> [Point; 4] {
        let across =
            if matches!(self, Self::LeftRight | Self::Both) { size.width() - 1 - x } else { x };
        let down =
            if matches!(self, Self::UpDown | Self::Both) { size.height() - 1 - y } else { y };
        [Point::new(x, y), Point::new(across, y), Point::new(x, down), Point::new(across, down)]
    }
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self { maze, past: Vec::new(), undone: Vec::new() }
    }

    /// Makes a change that is one step for undo. Returns whether anything changed.
    pub fn change(&mut self, change: impl FnOnce(&mut Maze)) -> bool {
        let before = self.maze.clone();
        change(&mut self.maze);
        let has_changed = before != self.maze;
        if has_changed {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(UNDO_STEPS));
            self.undone.clear();
        }
        has_changed
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.undone.push(std::mem::replace(&mut self.maze, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.past.push(std::mem::replace(&mut self.maze, later));
        }
    }
}

/// No wall goes on the start or a portal.
pub fn set_walls(maze: &mut Maze, points: &[Point], mirror: Mirror, is_wall: bool) {
    let size = maze.size;
    for Point { x, y } in points.iter().flat_map(|&at| mirror.images(at, size)) {
        if let Some(cell) = size.locate(x, y, false).filter(|&cell| !is_wall || maze.is_bare(cell))
        {
            maze.walls[cell.index()] = is_wall;
        }
    }
}

/// Removes the cell's wall, or both ends of its portal.
pub fn clear_cell(maze: &mut Maze, cell: Cell) {
    maze.walls[cell.index()] = false;
    maze.portals.retain(|ends| !ends.contains(&cell));
}

/// The top left corner stays where it is.
pub fn resize(maze: &mut Maze, size: Size) {
    let old = maze.size;
    let moved = |cell, from: Size, to: Size| to.locate(from.xy(cell).0, from.xy(cell).1, false);
    let is_wall = |cell| moved(cell, size, old).is_some_and(|cell| maze.walls[cell.index()]);
    let portal = |ends: &[Cell; 2]| Some([moved(ends[0], old, size)?, moved(ends[1], old, size)?]);
    let (x, y) = old.xy(maze.start);
    maze.walls = size.cells().map(is_wall).collect();
    maze.portals = maze.portals.iter().filter_map(portal).collect();
    maze.size = size;
    maze.start = size.at(x.min(size.width() - 1), y.min(size.height() - 1));
    clear_cell(maze, maze.start);
}

/// Open cells to which no way leads from the start.
pub fn unreachable(maze: &Maze, wraps: bool) -> Vec<Cell> {
    let field = Field::new(maze.size, wraps, maze.walls.clone(), &maze.portals, maze.start);
    let distances = field.distances(&[maze.start]);
    maze.size
        .cells()
        .filter(|&cell| !field.is_wall(cell) && distances[cell.index()].is_none())
        .collect()
}

pub fn line(from: Point, to: Point) -> Vec<Point> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let steps = dx.abs().max(dy.abs());
    let rounded = |span: i32, step: i32| (2 * span * step + steps).div_euclid(2 * steps.max(1));
    (0..=steps).map(|step| from.moved(rounded(dx, step), rounded(dy, step))).collect()
}
