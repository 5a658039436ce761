//! What never changes during a game: the walls, and where each cell leads.

use super::{Cell, Direction, Size};

#[derive(Debug)]
pub struct Field {
    size: Size,
    wrap: bool,
    walls: Vec<bool>,
    exits: Vec<[Option<Cell>; 4]>,
    through_cells: Vec<Cell>,
    dead_ends: Vec<Cell>,
}

impl Field {
    /// The arena is what can be reached from `start`.
    pub fn new(size: Size, wrap: bool, walls: Vec<bool>, start: Cell) -> Self {
        let exit = |cell, way| size.beside(cell, way, wrap).filter(|next| !walls[next.index()]);
        let exits = size.cells().map(|cell| Direction::ALL.map(|way| exit(cell, way))).collect();
        let mut field =
            Self { size, wrap, walls, exits, through_cells: Vec::new(), dead_ends: Vec::new() };
        let distances = field.distances(&[start]);
        let dead = field.find_dead_ends();
        (field.dead_ends, field.through_cells) = size
            .cells()
            .filter(|cell| distances[cell.index()].is_some())
            .partition(|cell| dead[cell.index()]);
        field
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn wraps(&self) -> bool {
        self.wrap
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls[cell.index()]
    }

    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_wall(cell))
    }

    /// Where a step leads, unless into a wall or the border.
    pub fn exit(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.exits[cell.index()][direction as usize]
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.exits[cell.index()].into_iter().flatten()
    }

    /// The cells straight ahead, as far as a wall; endless along an open row that wraps.
    pub fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.exit(from, direction), move |&cell| self.exit(cell, direction))
    }

    /// The arena cells that a snake can enter and leave again.
    pub fn through_cells(&self) -> &[Cell] {
        &self.through_cells
    }

    /// The rest of the arena: blind alleys, along their whole length.
    pub fn dead_ends(&self) -> &[Cell] {
        &self.dead_ends
    }

    pub fn arena_len(&self) -> usize {
        self.through_cells.len() + self.dead_ends.len()
    }

    /// Steps from the nearest of `sources` to each cell, bodies ignored.
    pub fn distances(&self, sources: &[Cell]) -> Vec<Option<u16>> {
        let mut distances = vec![None; self.size.area()];
        let mut queue: Vec<_> = sources.iter().map(|&cell| (cell, 0)).collect();
        sources.iter().for_each(|cell| distances[cell.index()] = Some(0));
        let mut next = 0;
        while let Some(&(cell, distance)) = queue.get(next) {
            next += 1;
            for neighbour in self.neighbours(cell) {
                if distances[neighbour.index()].is_none() {
                    distances[neighbour.index()] = Some(distance + 1);
                    queue.push((neighbour, distance + 1));
                }
            }
        }
        distances
    }

    fn find_dead_ends(&self) -> Vec<bool> {
        let mut dead = self.walls.clone();
        let mut suspects: Vec<Cell> = self.size.cells().collect();
        while let Some(cell) = suspects.pop() {
            let ways_out = self.neighbours(cell).filter(|next| !dead[next.index()]).count();
            if !dead[cell.index()] && ways_out < 2 {
                dead[cell.index()] = true;
                suspects.extend(self.neighbours(cell));
            }
        }
        dead
    }
}
