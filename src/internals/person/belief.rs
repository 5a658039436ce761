//! What the model knows of a board: the walls that it has seen, and when each cell is free.

use crate::game::{Board, Cell, Direction, Seat, Thing, light_radius};

/// In the dark it knows only some.
pub struct KnownWalls(Vec<bool>);

impl KnownWalls {
    pub fn new(board: &Board) -> Self {
        Self(vec![false; board.field().size().area()])
    }

    pub fn look(&mut self, board: &Board, remembers: bool) {
        let field = board.field();
        let radius = light_radius(board, Seat::FIRST).map(|radius| radius as i32);
        if !remembers {
            self.0.fill(false);
        }
        for wall in field.walls() {
            let (dx, dy) = field.gap(board.snakes()[Seat::FIRST].head(), wall);
            if radius.is_none_or(|radius| dx * dx + dy * dy <= radius * radius) {
                self.0[wall.index()] = true;
            }
        }
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index()]
    }
}

pub struct Belief<'a> {
    pub board: &'a Board,
    walls: &'a KnownWalls,
    /// The first step on which each cell can be entered.
    opens_at: Vec<usize>,
}

impl<'a> Belief<'a> {
    pub fn new(board: &'a Board, walls: &'a KnownWalls) -> Self {
        let mut opens_at = vec![0; board.field().size().area()];
        for (_, snake) in board.living() {
            for (from_head, cell) in snake.body.cells().enumerate() {
                // Nobody follows a tail closer than this.
                let steps = snake.length() - from_head + 1;
                opens_at[cell.index()] = steps.max(opens_at[cell.index()]);
            }
        }
        Self { board, walls, opens_at }
    }

    /// The belief for the steps after the head has crawled along these cells.
    pub fn after_crawling(&self, cells: &[Cell]) -> Self {
        let length = self.board.snakes()[Seat::FIRST].length();
        let mut opens_at = self.opens_at.clone();
        for (cell, entered_at) in cells.iter().zip(1..) {
            opens_at[cell.index()] = entered_at + length + 1;
        }
        Self { opens_at, ..*self }
    }

    /// Where a move leads that is made on this step from now, unless it is known to kill.
    pub fn next(&self, from: Cell, way: Direction, step: usize) -> Option<Cell> {
        let field = self.board.field();
        let beside = || field.size().beside(from, way, field.wraps());
        let cell = field.exit(from, way).or_else(|| beside().filter(|&it| !self.walls.has(it)))?;
        let is_locked = self.board.thing_at(cell) == Some(Thing::Locked);
        (!is_locked && self.opens_at[cell.index()] <= step).then_some(cell)
    }

    /// How many cells it could go straight on, up to `most`.
    pub fn run(&self, mut from: Cell, way: Direction, step: usize, most: usize) -> usize {
        for length in 0..most {
            match self.next(from, way, step + length) {
                Some(cell) => from = cell,
                None => return length,
            }
        }
        most
    }

    /// Whether the snake has room for its whole length from `first`, which it enters on `step`.
    pub fn has_room(&self, first: Cell, step: usize) -> bool {
        let needed = self.board.snakes()[Seat::FIRST].length() + 4;
        let mut is_seen = vec![false; self.opens_at.len()];
        let mut found = vec![(first, step)];
        is_seen[first.index()] = true;
        let mut next = 0;
        while next < found.len() && found.len() < needed {
            let (cell, step) = found[next];
            next += 1;
            for beside in Direction::ALL.into_iter().filter_map(|it| self.next(cell, it, step + 1))
            {
                if !std::mem::replace(&mut is_seen[beside.index()], true) {
                    found.push((beside, step + 1));
                }
            }
        }
        found.len() >= needed
    }
}

/// Whether a rival's head is within this many steps of the cell.
pub fn is_near_rival(board: &Board, cell: Cell, steps: i32) -> bool {
    let mut rivals = board.living().filter(|&(seat, _)| seat != Seat::FIRST);
    rivals.any(|(_, rival)| board.field().steps_apart(rival.head(), cell) <= steps)
}
