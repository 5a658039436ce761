//! All that changes in any game, as plain data. Version 1's `Snapshot` lacks twists and arenas.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Board;
use crate::game::{Cell, Item, Placed, Rules, Snake};

/// This is about six years of an arena, and low enough that no sum of steps overflows.
const MOST_STEPS: u32 = u32::MAX / 2;

/// This type and those in it are part of version 2 of the protocol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FullSnapshot {
    pub(super) steps: u32,
    pub(super) snakes: Vec<Snake>,
    pub(super) things: Vec<Placed>,
    pub(super) item: Option<Item>,
    pub(super) slow_steps: u16,
    pub(super) walls: Vec<Cell>,
}

impl Board {
    pub fn full_snapshot(&self) -> FullSnapshot {
        // An arena never shows dead bodies again, and they could make the snapshot too large for a
        // frame.
        let shown = |snake: &Snake| match self.rules.is_arena && !snake.is_alive() {
            true => Snake { body: snake.body.cut_to(1), ..*snake },
            false => snake.clone(),
        };
        FullSnapshot {
            steps: self.steps,
            snakes: self.snakes.iter().map(shown).collect(),
            things: self.things.clone(),
            item: self.item,
            slow_steps: self.slow_steps,
            walls: self.field.walls().collect(),
        }
    }

    /// This board's field with the snapshot's contents. `None` if they do not belong on it.
    pub fn fully_restored(&self, snapshot: &FullSnapshot) -> Option<Self> {
        let FullSnapshot { steps, snakes, things, item, slow_steps, walls } = snapshot;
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
        let mut field = fits.then(|| Arc::clone(&self.field))?;
        if walls.iter().any(|&cell| !field.is_wall(cell)) {
            Arc::make_mut(&mut field).add_walls(walls.iter().copied());
        }
        let mut board = Self::assemble(Arc::clone(&self.rules), field, snakes.clone());
        (board.steps, board.slow_steps) = (*steps, *slow_steps);
        board.accept(things.iter().copied(), *item)?;
        board.outcome = board.judge();
        Some(board)
    }
}
