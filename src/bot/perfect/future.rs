//! A solo snake as it would lie after some more steps, and where it can get to from there.

use std::collections::VecDeque;

use crate::game::{Board, Cell, Seat, Thing};

#[derive(Clone)]
pub struct Future<'a> {
    board: &'a Board,
    /// Head first.
    body: VecDeque<Cell>,
    /// Where a reversal would lead.
    behind: Option<Cell>,
    foods_eaten: u32,
}

/// A cell that a search has come to.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    steps: usize,
    /// How many of those steps moved the tail.
    tail_steps: usize,
    /// The index of the visit before this one.
    previous: Option<usize>,
    /// Whether the body covered the cell at the start of the search.
    on_trail: bool,
}

impl<'a> Future<'a> {
    pub fn now(board: &'a Board) -> Self {
        let snake = &board.snakes()[0];
        let back = snake.heading.opposite();
        let may_turn_back = board.allows(Seat::FIRST, back);
        let behind = if may_turn_back { None } else { board.field().exit(snake.head(), back) };
        Self { board, body: snake.body.cells().collect(), behind, foods_eaten: snake.foods_eaten }
    }

    pub fn after(&self, route: &[Cell]) -> Self {
        let mut then = self.clone();
        for &cell in route {
            then.behind = Some(then.body[0]);
            then.body.push_front(cell);
            then.foods_eaten += u32::from(self.board.thing_at(cell) == Some(Thing::Food));
            if !grows(self.board, cell) {
                then.body.pop_back();
            }
        }
        then
    }

    pub fn has_won(&self) -> bool {
        let goal_met = self.board.rules().goal.is_some_and(|goal| self.foods_eaten >= goal.into());
        goal_met || self.body.len() >= self.board.field().reachable_len()
    }

    /// The cells that the head can take next.
    pub fn ways(&self) -> impl Iterator<Item = Cell> {
        let stays = |cell| self.body.iter().rev().skip(1).any(|&part| part == cell);
        let neighbours = self.board.field().neighbours(self.body[0]);
        neighbours.filter(move |&cell| Some(cell) != self.behind && !stays(cell))
    }

    pub fn route_to_food(&self, first: Cell) -> Option<Vec<Cell>> {
        let has_food = |visit: &Visit| self.board.thing_at(visit.cell) == Some(Thing::Food);
        let visits = self.spread([first], has_food);
        let last = visits.last().copied().filter(has_food)?;
        let back = std::iter::successors(Some(last), |visit| Some(visits[visit.previous?]));
        let mut route: Vec<_> = back.map(|visit| visit.cell).collect();
        route.reverse();
        Some(route)
    }

    /// Steps to the nearest cell that the body has left by then. From there the head can follow the
    /// tail for ever.
    pub fn steps_to_safety(&self) -> Option<usize> {
        // A snake this short has no trail worth following, and only needs room to turn.
        if self.body.len() <= 2 {
            let through = self.board.field().through_cells();
            return through.binary_search(&self.body[0]).is_ok().then_some(0);
        }
        let visits = self.spread(self.ways(), |visit| visit.on_trail);
        visits.last().filter(|visit| visit.on_trail).map(|visit| visit.steps)
    }

    /// How many cells the head can get to.
    pub fn room(&self) -> usize {
        self.spread(self.ways(), |_| false).len()
    }

    /// Searches breadth first from the head by way of `firsts`, through cells that are empty by the
    /// time the head arrives. It stops at the first visit that is `wanted`.
    fn spread(
        &self,
        firsts: impl IntoIterator<Item = Cell>,
        wanted: impl Fn(&Visit) -> bool,
    ) -> Vec<Visit> {
        const VISITED: usize = usize::MAX;
        let field = self.board.field();
        // How many steps the tail must take before each cell is empty.
        let mut opens_after = vec![0; field.size().area()];
        (1..)
            .zip(self.body.iter().rev())
            .for_each(|(steps, cell)| opens_after[cell.index()] = steps);
        // Turning back into the head's cell would be a reversal, however short the body.
        opens_after[self.body[0].index()] = self.body.len().max(3);

        let mut enter = |cell: Cell, previous: Option<(usize, Visit)>| {
            let (steps, tail_steps) =
                previous.map_or((0, 0), |(_, from)| (from.steps, from.tail_steps));
            let opens_after = &mut opens_after[cell.index()];
            let on_trail = *opens_after > 0;
            let tail_steps = tail_steps + usize::from(on_trail || !grows(self.board, cell));
            (*opens_after <= tail_steps).then(|| {
                *opens_after = VISITED;
                let previous = previous.map(|(place, _)| place);
                Visit { cell, steps: steps + 1, tail_steps, previous, on_trail }
            })
        };
        let mut visits: Vec<_> = firsts.into_iter().filter_map(|cell| enter(cell, None)).collect();
        let mut next = 0;
        while let Some(&visit) = visits.get(next) {
            if wanted(&visit) {
                visits.truncate(next + 1);
                break;
            }
            let onward = field.neighbours(visit.cell);
            visits.extend(onward.filter_map(|cell| enter(cell, Some((next, visit)))));
            next += 1;
        }
        visits
    }
}

pub fn grows(board: &Board, cell: Cell) -> bool {
    board.thing_at(cell).is_some_and(Thing::grows)
}
