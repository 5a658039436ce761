//! A rival with a beginner's faults: it turns late, wanders, and never sees a trap.

use super::Bot;
use super::sight::{Sight, Way};
use crate::game::{Board, Dice, Direction, Seat};

/// Each is a chance in percent.
#[derive(Clone, Copy)]
pub struct Faults {
    /// How often it misses a turn.
    pub late: u32,
    /// How often a missed turn takes it into a wall or a body.
    pub blind: u32,
    pub wanders: u32,
}

pub struct Easy {
    faults: Faults,
    dice: Dice,
    sight: Sight,
}

impl Easy {
    pub fn new(faults: Faults, dice: Dice) -> Self {
        Self { faults, dice, sight: Sight::default() }
    }
}

impl Bot for Easy {
    fn choose(&mut self, board: &Board, seat: Seat) -> Direction {
        let heading = board.snakes()[seat].heading;
        let Faults { late, blind, wanders } = self.faults;
        self.sight.look(board, seat);
        let ways = self.sight.open_ways(board, seat);
        let ahead_is_open = ways.iter().any(|way| way.direction == heading);
        if ways.is_empty() || (self.dice.chance(late) && (ahead_is_open || self.dice.chance(blind)))
        {
            return heading;
        }
        if self.dice.chance(wanders) {
            return self.dice.pick(&ways).direction;
        }
        let to_meal =
            |&way: &Way| (way.is_harmful, self.sight.reach(board, way, 0).meal.unwrap_or(u16::MAX));
        ways.into_iter().min_by_key(to_meal).map_or(heading, |way| way.direction)
    }
}
