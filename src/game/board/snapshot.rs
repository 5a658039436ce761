//! A board as plain data, for keeping a copy on another machine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::game::{Cell, Item, Placed, Rules, Snake};

/// This is about six years of an arena, and low enough that no sum of steps overflows.
const MOST_STEPS: u32 = u32::MAX / 2;

/// All that changes during a game. The protocol sends this type and those in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    steps: u32,
    snakes: Vec<Snake>,
    things: Vec<Placed>,
    item: Option<Item>,
    slow_steps: u16,
    walls: Vec<Cell>,
}

impl Board {
    pub fn snapshot(&self) -> Snapshot {
        let saved =
            |snake: &Snake| Snake { body: snake.body.cut_to(self.shown_length(snake)), ..*snake };
        Snapshot {
            steps: self.steps,
            snakes: self.snakes.iter().map(saved).collect(),
            things: self.things.clone(),
            item: self.item,
            slow_steps: self.slow_steps,
            walls: self.field.walls().collect(),
        }
    }

    /// This board's field with the snapshot's contents. `None` if they do not belong on it.
    pub fn restored(&self, snapshot: &Snapshot) -> Option<Self> {
        let Snapshot { steps, snakes, things, item, slow_steps, walls } = snapshot;
        let is_possible = |snake: &Snake| {
            snake.body.cells().all(|cell| self.holds(cell))
                && snake.fed_at_step <= *steps
                && snake.crash.is_none_or(|crash| crash.step <= *steps)
        };
        let most_steps = if self.rules.is_arena { MOST_STEPS } else { Rules::ROUND_STEPS };
        let fits = snakes.len() == self.snakes.len()
            && *steps <= most_steps
            && snakes.iter().all(is_possible)
            && walls.iter().all(|&cell| self.holds(cell));
        if !fits {
            return None;
        }
        let mut field = Arc::clone(&self.field);
        if walls.iter().any(|&cell| !field.is_wall(cell)) {
            Arc::make_mut(&mut field).add_walls(walls.iter().copied());
        }
        let mut board = Self::assemble(Arc::clone(&self.rules), field, snakes.clone());
        board.steps = *steps;
        board.slow_steps = *slow_steps;
        board.accept(things.iter().copied(), *item)?;
        board.outcome = board.judge();
        Some(board)
    }

    /// How much of a snake a copy needs. An arena never shows dead bodies again, and they could
    /// make the snapshot too large for a frame.
    pub(super) fn shown_length(&self, snake: &Snake) -> usize {
        if self.rules.is_arena && !snake.is_alive() { 1 } else { snake.length() }
    }
}
