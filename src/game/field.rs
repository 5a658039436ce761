//! The terrain: walls and fixed portals, and where each cell leads.

use super::{Cell, Direction, Size};

#[derive(Clone, Debug)]
pub struct Field {
    size: Size,
    wrap: bool,
    walls: Vec<bool>,
    wall_sum: u32,
    portals: Vec<[Cell; 2]>,
    exits: Vec<[Option<Cell>; 4]>,
    /// This list and the next are sorted, and hold no portal.
    through_cells: Vec<Cell>,
    dead_ends: Vec<Cell>,
    reachable_len: usize,
}

impl Field {
    /// The cells that can be reached from `start` are the ones in play.
    pub fn new(
        size: Size,
        wrap: bool,
        walls: Vec<bool>,
        portals: &[[Cell; 2]],
        start: Cell,
    ) -> Self {
        let mut field = Self {
            size,
            wrap,
            walls,
            wall_sum: 0,
            portals: portals.to_vec(),
            exits: Vec::new(),
            through_cells: Vec::new(),
            dead_ends: Vec::new(),
            reachable_len: 0,
        };
        field.wall_sum = field.walls().map(scrambled).fold(0, u32::wrapping_add);
        field.exits = size.cells().map(|cell| field.find_exits(cell)).collect();
        let distances = field.distances(&[start]);
        let dead = field.find_dead_ends();
        let reachable = size.cells().filter(|cell| distances[cell.index()].is_some());
        field.reachable_len = reachable.clone().count();
        (field.dead_ends, field.through_cells) =
            reachable.filter(|&cell| !field.is_portal(cell)).partition(|cell| dead[cell.index()]);
        field
    }

    /// The cell must be a through cell. The wall must seal nothing off, make no dead end and touch
    /// no portal.
    pub fn add_wall(&mut self, cell: Cell) {
        self.mark_wall(cell);
        self.through_cells.retain(|&other| other != cell);
        self.reachable_len -= 1;
        for side in self.neighbours(cell) {
            self.exits[side.index()] = self.find_exits(side);
        }
    }

    /// These walls may stand anywhere and seal cells off. Walling up a portal removes its pair too.
    pub fn add_walls(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.mark_wall(cell));
        let is_open = |cell: &Cell| !self.walls[cell.index()];
        self.portals.retain(|ends| ends.iter().all(is_open));
        self.through_cells.retain(is_open);
        self.dead_ends.retain(is_open);
        self.reachable_len =
            self.through_cells.len() + self.dead_ends.len() + 2 * self.portals.len();
        self.exits = self.size.cells().map(|cell| self.find_exits(cell)).collect();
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

    /// A number that stands for all the walls, in whichever order they came. It is kept up to date,
    /// so that a checksum need not look at every cell.
    pub(super) fn wall_sum(&self) -> u32 {
        self.wall_sum
    }

    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    pub fn is_portal(&self, cell: Cell) -> bool {
        self.portals.as_flattened().contains(&cell)
    }

    /// The cell that lies so far across and down, unless it is a wall or beyond the border.
    pub fn offset(&self, cell: Cell, (dx, dy): (i32, i32)) -> Option<Cell> {
        let (x, y) = self.size.xy(cell);
        self.size.locate(x + dx, y + dy, self.wrap).filter(|&other| !self.is_wall(other))
    }

    /// The columns and the rows between two cells, the short way round if the field wraps.
    pub fn gap(&self, one: Cell, other: Cell) -> (i32, i32) {
        let (x, y) = self.size.xy(one);
        let (other_x, other_y) = self.size.xy(other);
        let short =
            |gap: i32, side| if self.wrap { gap.abs().min(side - gap.abs()) } else { gap.abs() };
        (short(x - other_x, self.size.width()), short(y - other_y, self.size.height()))
    }

    /// The steps between two cells, if nothing were in the way.
    pub fn steps_apart(&self, one: Cell, other: Cell) -> i32 {
        let (across, down) = self.gap(one, other);
        across + down
    }

    /// Where a step leads, or `None` at a wall or the border. A step into a portal leads to its
    /// pair.
    pub fn exit(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        self.exits[cell.index()][direction as usize]
    }

    /// The exit in each direction, at that direction's number.
    #[inline]
    pub fn exits(&self, cell: Cell) -> [Option<Cell>; 4] {
        self.exits[cell.index()]
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.exits[cell.index()].into_iter().flatten()
    }

    /// The cells straight ahead, as far as a wall. Along an open row that wraps, they never end.
    pub fn ray(&self, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.exit(from, direction), move |&cell| self.exit(cell, direction))
    }

    /// The reachable cells that a snake can enter and leave again.
    pub fn through_cells(&self) -> &[Cell] {
        &self.through_cells
    }

    pub fn is_through(&self, cell: Cell) -> bool {
        self.through_cells.binary_search(&cell).is_ok()
    }

    /// The other reachable cells: blind alleys, along their whole length.
    pub fn dead_ends(&self) -> &[Cell] {
        &self.dead_ends
    }

    pub fn reachable_len(&self) -> usize {
        self.reachable_len
    }

    /// Steps from the nearest of `sources` to each cell, bodies ignored.
    pub fn distances(&self, sources: &[Cell]) -> Vec<Option<u16>> {
        self.distances_by(sources, |cell, way| self.exit(cell, way))
    }

    /// Like [`Self::distances`], but `step` says where each step leads.
    pub fn distances_by(
        &self,
        sources: &[Cell],
        step: impl Fn(Cell, Direction) -> Option<Cell>,
    ) -> Vec<Option<u16>> {
        let mut distances = vec![None; self.size.area()];
        let mut queue: Vec<_> = sources.iter().map(|&cell| (cell, 0)).collect();
        sources.iter().for_each(|cell| distances[cell.index()] = Some(0));
        let mut next = 0;
        while let Some(&(cell, distance)) = queue.get(next) {
            next += 1;
            for neighbour in Direction::ALL.into_iter().filter_map(|way| step(cell, way)) {
                if distances[neighbour.index()].is_none() {
                    distances[neighbour.index()] = Some(distance + 1);
                    queue.push((neighbour, distance + 1));
                }
            }
        }
        distances
    }

    fn mark_wall(&mut self, cell: Cell) {
        if !self.is_wall(cell) {
            self.walls[cell.index()] = true;
            self.wall_sum = self.wall_sum.wrapping_add(scrambled(cell));
        }
    }

    fn find_exits(&self, cell: Cell) -> [Option<Cell>; 4] {
        let ends = self.portals.as_flattened();
        let beyond =
            |next| ends.iter().position(|&end| end == next).map_or(next, |end| ends[end ^ 1]);
        Direction::ALL
            .map(|way| self.offset(cell, way.delta()).map(beyond).filter(|&to| to != cell))
    }

    fn find_dead_ends(&self) -> Vec<bool> {
        let mut dead = self.walls.clone();
        let mut suspects: Vec<Cell> = self.size.cells().collect();
        while let Some(cell) = suspects.pop() {
            let ways_out = self.neighbours(cell).filter(|next| !dead[next.index()]).count();
            if !dead[cell.index()] && ways_out < 2 - usize::from(self.is_portal(cell)) {
                dead[cell.index()] = true;
                suspects.extend(self.neighbours(cell));
            }
        }
        dead
    }
}

/// Plain cell numbers would give walls on 1 and 4 the same sum as walls on 2 and 3.
fn scrambled(cell: Cell) -> u32 {
    let spread = (u32::from(cell.0) + 1).wrapping_mul(0x9e37_79b9);
    (spread ^ spread >> 15).wrapping_mul(0x85eb_ca6b)
}

/// Whether the open sides of a cell stay joined through the eight cells around it. If so, blocking
/// it seals nothing off. `is_open` is asked about offsets across and down from it.
pub fn has_bypass(is_open: impl Fn((i32, i32)) -> bool) -> bool {
    let ends_an_arc = |side: &Direction| {
        let this = side.delta();
        let next = side.clockwise().delta();
        is_open(this) && !(is_open(next) && is_open((this.0 + next.0, this.1 + next.1)))
    };
    Direction::ALL.into_iter().filter(ends_an_arc).count() <= 1
}
