//! The body as it will be along a route, and the rule that keeps a tour through it.
//!
//! **The merging rule:** the head joins a ring that holds part of the body only right behind the
//! cell where the body last left that ring. A body on the lanes lies on a tour of the whole field
//! exactly if it keeps this rule from tail to head.
//!
//! Times count in steps from now.

use super::lanes::{Lanes, Link};
use crate::game::{Board, Cell};

pub struct Trail {
    pub lanes: Lanes,
    /// The first step on which each cell can be entered, and on which the tail leaves it.
    opens_at: Vec<u32>,
    /// For each ring, the latest of its cells' times.
    clears_at: Vec<u32>,
    /// For how many steps the body covers a cell.
    span: u32,
    length: usize,
    start: Cell,
    route: Vec<Cell>,
    /// What each step of the route overwrote: its cell's time and its two rings' times.
    overwritten: Vec<[u32; 3]>,
}

impl Trail {
    pub fn new(lanes: Lanes) -> Self {
        Self {
            opens_at: vec![0; lanes.size().area()],
            clears_at: vec![0; lanes.ring_limit()],
            span: 0,
            length: 0,
            start: Cell(0),
            route: Vec::new(),
            overwritten: Vec::new(),
            lanes,
        }
    }

    pub fn look(&mut self, board: &Board) {
        let snake = &board.snakes()[0];
        // A golden apple may land on the route at any time, so the tail cannot be relied on.
        let may_grow = !board.rules().items.kinds().is_empty();
        let delay = if may_grow { self.opens_at.len() } else { 0 };
        self.length = snake.length();
        self.span = (self.length + delay) as u32;
        self.start = snake.head();
        self.route.clear();
        self.overwritten.clear();
        self.opens_at.fill(0);
        self.clears_at.fill(0);
        for (from_head, cell) in (0..).zip(snake.body.cells()) {
            self.cover(cell, self.span - from_head);
        }
    }

    pub fn head(&self) -> Cell {
        self.route.last().copied().unwrap_or(self.start)
    }

    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    pub fn now(&self) -> u32 {
        self.route.len() as u32
    }

    pub fn longest_after_meal(&self) -> usize {
        self.span as usize + 1
    }

    /// How many cells are free once the route, if there is one, has ended in its meal.
    pub fn free_cells(&self) -> u32 {
        (self.opens_at.len() - self.length) as u32 - u32::from(!self.route.is_empty())
    }

    pub fn opens_at(&self, cell: Cell) -> u32 {
        self.opens_at[cell.index()]
    }

    /// The first step on which a route through `link` can end and keep the merging rule.
    pub fn merges_at(&self, link: Link) -> u32 {
        let clears_at = self.clears_at[link.joins()];
        let right_behind = self.opens_at(link.merges_with) == clears_at;
        if right_behind || link.merges_with == link.from { 0 } else { clears_at + 1 }
    }

    pub fn advance(&mut self, cell: Cell) {
        let [block, other] = self.lanes.rings(cell);
        self.overwritten.push([self.opens_at(cell), self.clears_at[block], self.clears_at[other]]);
        self.route.push(cell);
        self.cover(cell, self.now() + self.span);
    }

    /// Takes back the steps after `time`.
    pub fn rewind(&mut self, time: u32) {
        let steps = self.route.drain(time as usize..).zip(self.overwritten.drain(time as usize..));
        for (cell, times) in steps.rev() {
            let [block, other] = self.lanes.rings(cell);
            [self.opens_at[cell.index()], self.clears_at[block], self.clears_at[other]] = times;
        }
    }

    fn cover(&mut self, cell: Cell, until: u32) {
        self.opens_at[cell.index()] = until;
        for ring in self.lanes.rings(cell) {
            self.clears_at[ring] = self.clears_at[ring].max(until);
        }
    }
}
