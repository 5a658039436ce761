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

    /// It covers only each snake's ends, so that it costs the same at any length.
    pub fn checksum(&self) -> u16 {
        let snakes = self.living().flat_map(|(seat, snake)| {
            let ends = u32::from(snake.head().0) << 16 | u32::from(snake.body.tail().0);
            [seat as u32, ends, snake.length() as u32, snake.score, snake.ghost_steps.into()]
        });
        let things = self.things.iter().map(|placed| placed.cell);
        let meals = things.chain(self.item.map(|item| item.cell));
        let words = snakes.chain(meals.map(|cell| cell.0.into())).chain([self.steps]);
        let mix = |hash: u32, word: u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9);
        (words.fold(0, mix) >> 16) as u16
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        cell.index() < self.tiles.len()
    }
}
