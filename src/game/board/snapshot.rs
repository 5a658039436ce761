//! A board as plain data, and a checksum of it, for keeping a copy on another machine.

use serde::{Deserialize, Serialize};

use super::{Board, FullSnapshot, Spawns};
use crate::game::body::Body;
use crate::game::{Cell, Crash, Direction, Item, Snake};

/// What changes during a game that version 1 of the protocol can play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    steps: u32,
    snakes: Vec<SnakeSnapshot>,
    foods: Vec<Cell>,
    item: Option<Item>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SnakeSnapshot {
    cells: Vec<Cell>,
    heading: Direction,
    score: u32,
    ghost_steps: u16,
    crash: Option<Crash>,
}

impl Board {
    pub fn snapshot(&self) -> Snapshot {
        let saved = |snake: &Snake| SnakeSnapshot {
            cells: snake.body.cells().collect(),
            heading: snake.heading,
            score: snake.score,
            ghost_steps: snake.ghost_steps,
            crash: snake.crash,
        };
        let snakes = self.snakes.iter().map(saved).collect();
        Snapshot { steps: self.steps, snakes, foods: self.foods().collect(), item: self.item }
    }

    /// This board's field with the snapshot's contents. `None` if they do not belong on it.
    pub fn restored(&self, snapshot: &Snapshot) -> Option<Self> {
        let snake = |saved: &SnakeSnapshot| {
            let body = Body::through(&saved.cells)?;
            let &SnakeSnapshot { heading, score, ghost_steps, crash, .. } = saved;
            let moves = snapshot.steps - u32::from(crash.is_some() && snapshot.steps > 0);
            Some(Snake { score, ghost_steps, moves, crash, ..Snake::new(body, heading) })
        };
        let (steps, item, things) =
            (snapshot.steps, snapshot.item, Spawns::of_foods(&snapshot.foods, None).things);
        let snakes = snapshot.snakes.iter().map(snake).collect::<Option<_>>()?;
        self.fully_restored(&FullSnapshot {
            steps,
            snakes,
            things,
            item,
            slow_steps: 0,
            walls: Vec::new(),
        })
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
