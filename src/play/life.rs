//! One life in an arena.

use super::environment::Environment;
use crate::game::{Board, Mode, Name, Seat};
use crate::store::{Fact, ScoreRow};

#[derive(Clone, Copy)]
pub struct Life {
    first_step: u32,
    steps: u32,
    foods: u32,
    pub kills: u32,
    pub longest: u32,
    /// Whether its snake has been the arena's longest.
    pub has_led: bool,
}

impl Life {
    pub fn begin(board: &Board) -> Self {
        Self { first_step: board.steps(), steps: 0, foods: 0, kills: 0, longest: 0, has_led: false }
    }

    pub fn follow(&mut self, board: &Board, seat: Seat) {
        let snake = &board.snakes()[seat];
        self.steps = board.steps().saturating_sub(self.first_step);
        self.foods = snake.foods_eaten;
        self.kills = snake.kills;
        self.longest = self.longest.max(snake.length() as u32);
    }

    pub fn played_ms(&self) -> u64 {
        u64::from(self.steps) * u64::from(Mode::Arena.rules().pace.step_ms(0))
    }

    /// The life's fact, or `None` if it has yet to take a step.
    pub fn fact(&self, table: &str, name: Name, environment: Environment) -> Option<Fact> {
        let Environment { store, system } = environment;
        let mut row =
            ScoreRow::of_arena(system.new_game_id(), table, name, self.longest, system.date_now());
        row.played_ms = self.played_ms();
        store.sign(&mut row);
        (self.steps > 0).then(|| Fact::of_arena(row, self.steps, self.foods))
    }
}
