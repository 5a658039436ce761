//! Closed walks through every cell. A snake whose body lies in a tour's order can follow that tour
//! for ever: the next cell is free, or else the tail is just leaving it.

use std::iter::successors;

use super::lanes::{Lanes, Ring};
use crate::game::{Board, Cell, Size};

pub struct Tour {
    cells: Vec<Cell>,
    /// Each cell's place in `cells`.
    places: Vec<usize>,
}

impl Tour {
    pub fn new(size: Size, cells: Vec<Cell>) -> Self {
        let mut places = vec![0; size.area()];
        cells.iter().enumerate().for_each(|(place, cell)| places[cell.index()] = place);
        Self { cells, places }
    }

    /// A tour along the lanes of which `body`, head first, is a stretch. It goes round a spanning
    /// tree of the blocks, which has every crossing between blocks that the body makes and none
    /// that the body turns away from.
    pub fn along_lanes(lanes: &Lanes, body: &[Cell]) -> Option<Self> {
        let size = lanes.size();
        let block = |cell| lanes.rings(cell)[0];
        let mut next = vec![None; size.area()];
        let mut forest = Forest::new(lanes.ring_limit());
        for pair in body.windows(2) {
            next[pair[1].index()] = Some(lanes.link(pair[1], pair[0])?.to);
            forest.join(block(pair[0]), block(pair[1]));
        }
        for cell in size.cells() {
            let exit = |crosses| {
                lanes.exits(cell).iter().find(|link| (block(link.to) != block(cell)) == crosses)
            };
            let crossing = exit(true).filter(|link| {
                match (next[cell.index()], next[link.merges_with.index()]) {
                    (Some(to), _) => to == link.to,
                    // The two lanes between two blocks are both taken, or neither.
                    (None, Some(other)) => other != link.to,
                    (None, None) => forest.join(block(cell), block(link.to)),
                }
            });
            next[cell.index()] = Some(crossing.or(exit(false))?.to);
        }
        Self::traced(size, &next, body[0]).filter(|tour| tour.carries(body))
    }

    /// The tour that `next` describes, if it leads from `start` through every cell and back.
    fn traced(size: Size, next: &[Option<Cell>], start: Cell) -> Option<Self> {
        let onward = |cell: &Cell| next[cell.index()].filter(|&to| to != start);
        let cells: Vec<_> = successors(Some(start), onward).take(size.area() + 1).collect();
        (cells.len() == size.area()).then(|| Self::new(size, cells))
    }

    /// The cells after the head, up to the first food.
    pub fn follow_to_food(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let head = board.snakes()[0].head();
        let to_food = board.foods().map(|food| self.steps(head, food)).min();
        (1..=to_food.unwrap_or(1)).map(move |steps| self.after(head, steps))
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Lets a cell that is not on the tour count as lying where `twin` does.
    pub fn share_place(&mut self, spare: Cell, twin: Cell) {
        self.places[spare.index()] = self.places[twin.index()];
    }

    /// Takes `spare` in place of its twin.
    pub fn go_through(&mut self, spare: Cell) {
        self.cells[self.places[spare.index()]] = spare;
    }

    /// Whether `body`, head first, lies in order within one lap.
    pub fn carries(&self, body: &[Cell]) -> bool {
        body.iter().map(|&cell| self.steps(cell, body[0])).is_sorted_by(|near, far| near < far)
    }

    pub fn steps(&self, from: Cell, to: Cell) -> usize {
        (self.places[to.index()] + self.cells.len() - self.places[from.index()]) % self.cells.len()
    }

    pub fn after(&self, cell: Cell, steps: usize) -> Cell {
        self.cells[(self.places[cell.index()] + steps) % self.cells.len()]
    }
}

/// Which blocks are connected so far.
struct Forest {
    parents: Vec<Ring>,
}

impl Forest {
    fn new(limit: Ring) -> Self {
        Self { parents: (0..limit).collect() }
    }

    /// Connects two blocks, and returns whether they were apart until now.
    fn join(&mut self, one: Ring, other: Ring) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[other] = one;
        one != other
    }

    fn root(&mut self, mut block: Ring) -> Ring {
        while self.parents[block] != block {
            self.parents[block] = self.parents[self.parents[block]];
            block = self.parents[block];
        }
        block
    }
}
