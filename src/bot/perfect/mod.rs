//! The solo autopilot. `docs/bots.md` explains how it works and why it cannot lose.

mod forager;
mod future;
mod lanes;
mod outlook;
mod planner;
mod router;
#[cfg(test)]
mod tests;
mod tour;
mod trail;
mod zigzag;

use forager::Forager;
use planner::Planner;
use zigzag::Zigzag;

use super::Bot;
use super::hard::Hard;
use crate::game::{Board, Cell, Direction, Seat, Twist};

#[derive(Default)]
pub struct Perfect {
    method: Option<Method>,
    route: Vec<Cell>,
    /// How many cells of the route the head has passed.
    taken: usize,
    /// The step and the head's cell at the last choice.
    last_seen: Option<(u32, Cell)>,
    forager: Forager,
    rival: Hard,
}

/// A way to win for certain.
enum Method {
    Lanes(Box<Planner>),
    Zigzag(Zigzag),
}

impl Method {
    fn fitting(board: &Board) -> Option<Self> {
        if board.field().reachable_len() < board.field().size().area() {
            return None;
        }
        let lanes = Planner::fitting(board).map(|planner| Self::Lanes(Box::new(planner)));
        lanes.or_else(|| Zigzag::fitting(board).map(Self::Zigzag))
    }
}

impl Bot for Perfect {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        // The tours assume plain food, no portals, and a body that only follows its head.
        let is_plain = board.rules().twists.iter().all(|twist| twist == Twist::Dark)
            && board.field().portals().is_empty();
        if !board.rules().is_solo() || !is_plain {
            return self.rival.choose(board, seat);
        }
        self.catch_up(board);
        if self.plan().is_empty() {
            self.route = self.next_route(board);
            self.taken = 0;
        }
        let snake = &board.snakes()[seat];
        let next = self.plan().first().copied();
        let leads_there = |&way: &Direction| board.field().exit(snake.head(), way) == next;
        Direction::ALL.into_iter().find(leads_there).unwrap_or(snake.heading)
    }

    fn plan(&self) -> &[Cell] {
        &self.route[self.taken..]
    }
}

impl Perfect {
    /// Advances along the route, or starts afresh if somebody else has steered.
    fn catch_up(&mut self, board: &Board) {
        let (step, head) = (board.steps(), board.snakes()[0].head());
        let expected = self.last_seen.zip(self.plan().first());
        if expected.is_some_and(|((last_step, _), &next)| (last_step + 1, next) == (step, head)) {
            self.taken += 1;
        } else if self.last_seen != Some((step, head)) {
            *self = Self::default();
        }
        self.last_seen = Some((step, head));
        if self.method.is_none() && Forager::is_route_blocked(board, self.plan()) {
            self.taken = self.route.len();
        }
    }

    fn next_route(&mut self, board: &Board) -> Vec<Cell> {
        if self.method.is_none() {
            self.method = Method::fitting(board);
        }
        match &mut self.method {
            Some(Method::Lanes(planner)) => planner.route(board),
            Some(Method::Zigzag(zigzag)) => zigzag.route(board),
            None => self.forager.route(board),
        }
    }
}
