//! The autopilot's fallback where no tour exists. It takes the shortest way to a food if it can
//! still reach its tail afterwards, and otherwise stalls near its tail.

use super::future::{Future, grows};
use crate::game::{Board, Cell, Dice, Stream};

/// After this many steps without food for each cell of the field, it risks an unsafe meal.
const HUNGRY_STEPS_A_CELL: usize = 6;
/// One stalling step in this many is random, so that the snake does not repeat one loop for ever.
const SHAKE: u32 = 8;

pub struct Forager {
    dice: Dice,
    foods_eaten: u32,
    /// The step on which the snake ate the last of them.
    fed_at: u32,
}

impl Default for Forager {
    fn default() -> Self {
        Self { dice: Dice::new(0, Stream::Bot, 0), foods_eaten: 0, fed_at: 0 }
    }
}

impl Forager {
    pub fn route(&mut self, board: &Board) -> Vec<Cell> {
        let now = Future::now(board);
        let starving = self.is_starving(board);
        let mut routes: Vec<_> = now.ways().filter_map(|first| now.route_to_food(first)).collect();
        routes.sort_by_key(Vec::len);
        let safe = |route: &Vec<Cell>| {
            let then = now.after(route);
            then.has_won() || then.steps_to_safety().is_some()
        };
        let reckless = routes.first().filter(|_| starving).cloned();
        routes.into_iter().find(safe).or(reckless).unwrap_or_else(|| self.stall(&now))
    }

    /// Whether a golden apple has landed on the route's next cell. Eating it would delay the tail.
    pub fn is_route_blocked(board: &Board, route: &[Cell]) -> bool {
        matches!(route, [next, _, ..] if grows(board, *next))
    }

    fn is_starving(&mut self, board: &Board) -> bool {
        if board.foods_eaten() != self.foods_eaten {
            (self.foods_eaten, self.fed_at) = (board.foods_eaten(), board.steps());
        }
        (board.steps() - self.fed_at) as usize > HUNGRY_STEPS_A_CELL * board.field().size().area()
    }

    /// The long way round to the tail packs the body tightly, and so frees room elsewhere.
    fn stall(&mut self, now: &Future) -> Vec<Cell> {
        let shaken = self.dice.below(SHAKE) == 0;
        let merit = |&cell: &Cell| {
            let then = now.after(&[cell]);
            match then.steps_to_safety() {
                Some(_) if shaken => (true, self.dice.below(SHAKE) as usize),
                Some(steps) => (true, steps),
                None => (false, then.room()),
            }
        };
        now.ways().max_by_key(merit).into_iter().collect()
    }
}
