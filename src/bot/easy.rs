//! A rival with a beginner's faults: it turns late, wanders, and never sees a trap.

use super::Bot;
use super::sight::{Sight, Way};
use crate::game::{Board, Dice, Direction, Seat};

/// Of a hundred steps, those on which it misses its turn, and of those, the ones on which it
/// misses even the wall ahead.
const LATE: u32 = 22;
const BLIND: u32 = 15;
const WANDERS: u32 = 4;

pub struct Easy {
    dice: Dice,
    sight: Sight,
}

impl Easy {
    pub fn new(dice: Dice) -> Self {
        Self { dice, sight: Sight::default() }
    }

    fn chance(&mut self, percent: u32) -> bool {
        self.dice.below(100) < percent
    }
}

impl Bot for Easy {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let heading = board.snakes()[seat].heading;
        self.sight.look(board, seat);
        let ways = self.sight.open_ways(board, seat);
        let ahead_is_open = ways.iter().any(|way| way.direction == heading);
        if ways.is_empty() || (self.chance(LATE) && (ahead_is_open || self.chance(BLIND))) {
            return heading;
        }
        if self.chance(WANDERS) {
            return self.dice.pick(&ways).direction;
        }
        let to_meal =
            |&way: &Way| (way.is_harmful, self.sight.reach(board, way, 0).meal.unwrap_or(u16::MAX));
        ways.into_iter().min_by_key(to_meal).map_or(heading, |way| way.direction)
    }
}
