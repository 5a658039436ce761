//! The rules. Nothing here uses a clock, a file or a terminal, so a game is fully determined by its
//! rules, its seed and its turns.

mod board;
mod body;
mod builtin_mazes;
mod dice;
mod field;
mod forecast;
mod free_cells;
mod geometry;
mod item;
mod layout;
mod maze;
mod maze_key;
mod maze_rewrite;
mod maze_text;
mod mode;
mod name;
mod playback;
mod recording;
mod recording_text;
mod rules;
mod seats;
mod setup;
mod snake;
mod spawn;
mod standings;
mod steering;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod thing;
mod twists;

pub use board::{Board, Change, Events, Order, Orders, Outcome, Snapshot, Spawns};
pub use body::Segment;
pub use builtin_mazes::{
    FILES as MAZE_FILES, builtin_fingerprints, builtin_index, builtin_maze, builtin_mazes,
};
pub use dice::{Dice, Stream};
pub use field::Field;
pub use forecast::Forecast;
pub use geometry::{Cell, Direction, Size};
pub use item::{Item, ItemKind};
pub use maze::{Maze, MazeWarning, Pacing};
pub use maze_key::MazeRules;
pub use mode::Mode;
pub use name::{Name, printable, told_apart};
pub use playback::Playback;
pub use recording::{GameId, Recording};
pub use recording_text::RecordingError;
pub use rules::{Items, Pace, Rule, Rules, RulesError};
pub use seats::{ARENA_CROWD, ARENA_SEATS, BySeat, MAX_SNAKES, Seat, Seated};
pub use setup::{Setup, Tweaks};
pub use snake::{Cause, Crash, Snake, Stop};
use spawn::Spawner;
pub use standings::Standings;
pub use steering::TurnQueue;
pub use thing::{Placed, Thing, Touch};
pub use twists::{Definition, Twist, Twists, light_radius, pushes_to_marks};

/// A [`Board`], which anyone may see, and the source of its food, which stays hidden from bots.
#[derive(Clone)]
pub struct Game {
    board: Board,
    spawner: Spawner,
}

impl Game {
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, RulesError> {
        Ok(Self::from_board(Board::new(rules, seed)?, seed))
    }

    /// Continues from any board, after topping up its food.
    pub fn from_board(mut board: Board, seed: u64) -> Self {
        let mut spawner = Spawner::new(seed);
        spawner.spawn(&mut board, &mut Events::default());
        Self { board, spawner }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Plays one step. A game that is over stays as it is.
    pub fn step(&mut self, orders: &Orders) -> Events {
        let mut events = self.board.advance(orders);
        self.spawn(&mut events);
        events
    }

    /// Plays one step, and also returns what a copy of the board needs in order to follow it.
    pub fn step_for_copies(&mut self, orders: &Orders) -> (Events, Spawns) {
        let mut events = self.board.advance(orders);
        let things = self.board.things().to_vec();
        let changes = events.changes.len();
        self.spawn(&mut events);
        let spawns = Spawns::since(&things, changes, &self.board, &events);
        (events, spawns)
    }

    /// Gives a dead seat of an arena a new snake, after the step that has made these `spawns`.
    /// Returns whether a safe entrance was found.
    pub fn admit(&mut self, seat: Seat, landmark: Option<Cell>, spawns: &mut Spawns) -> bool {
        let entrance = self.board.find_entrance(landmark, &mut self.spawner.next_arrival_dice());
        let Some((head, heading)) = entrance else { return false };
        if self.board.admit(seat, head, heading).is_none() {
            return false;
        }
        spawns.changes.push((Change::Arrival(seat, heading), head));
        true
    }

    fn spawn(&mut self, events: &mut Events) {
        if self.board.outcome().is_none() {
            self.spawner.spawn(&mut self.board, events);
        }
    }
}
