//! A rival that goes for the nearest food, but avoids dead ends and longer snakes' heads.

use std::cmp::Reverse;

use super::Bot;
use super::sight::{Sight, Way, is_contested};
use crate::game::{Board, Direction, Seat};

/// After this many steps without food, plus its length, the bot may be going in circles.
const STUCK_STEPS: usize = 200;

#[derive(Default)]
pub struct Normal {
    sight: Sight,
}

impl Bot for Normal {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes()[seat];
        let room_needed = if board.rules().is_peaceful() { 0 } else { snake.length() + 2 };
        self.sight.look(board, seat);
        let ways = self.sight.open_ways(board, seat);
        // With twists, food often lies inside the snake's own coils. So a stuck bot ignores the
        // food for a while, and uncoils.
        let hunger = (board.steps() - snake.fed_at_step) as usize;
        let uncoils = !board.rules().twists.is_empty()
            && hunger % (STUCK_STEPS + 2 * snake.length()) > STUCK_STEPS + snake.length();
        let badness = |&way: &Way| {
            let reach = self.sight.reach(board, way, room_needed);
            let to_meal = reach.meal.filter(|_| !uncoils).unwrap_or(u16::MAX);
            let room = Reverse(reach.cells.min(room_needed));
            (room, is_contested(board, seat, way.cell), way.is_harmful, to_meal)
        };
        ways.into_iter().min_by_key(badness).map_or(snake.heading, |way| way.direction)
    }
}
