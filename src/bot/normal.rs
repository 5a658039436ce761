//! A rival that takes the nearest food, but not into a pocket or a stronger head's way.

use std::cmp::Reverse;

use super::Bot;
use super::sight::{Sight, is_contested};
use crate::game::{Board, Direction, Seat};

#[derive(Default)]
pub struct Normal {
    sight: Sight,
}

impl Bot for Normal {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes()[seat];
        let room_needed = snake.length() + 2;
        self.sight.look(board);
        let ways = self.sight.open_ways(board, seat);
        let badness = |&(_, cell): &(Direction, _)| {
            let reach = self.sight.reach(board, cell, room_needed);
            let room = Reverse(reach.cells.min(room_needed));
            (room, is_contested(board, seat, cell), reach.meal.unwrap_or(u16::MAX))
        };
        ways.into_iter().min_by_key(badness).map_or(snake.heading, |(way, _)| way)
    }
}
