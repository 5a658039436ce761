//! The board, which holds all that a player can see.

mod advance;
mod arena;
mod checksum;
mod closing;
mod events;
mod moves;
mod snapshot;
mod spawns;
mod things;

use std::sync::Arc;

pub use events::{Change, Events};
pub use snapshot::Snapshot;
pub use spawns::Spawns;

use super::{
    BySeat, Cell, Direction, Field, Item, Placed, Rules, RulesError, Seat, Snake, Stop, layout,
};
use crate::game::Seated;

/// What a seat asks of one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Order {
    #[default]
    Ahead,
    Turn(Direction),
    Forfeit,
    /// Straight on, and twice as fast for some steps. Only an arena obeys it.
    Dash,
}

impl From<Option<Direction>> for Order {
    fn from(turn: Option<Direction>) -> Self {
        turn.map_or(Self::Ahead, Self::Turn)
    }
}

pub type Orders = BySeat<Order>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A solo snake filled the field or ate its goal, or one of several won the round.
    Won(Seat),
    Died,
    Draw,
}

/// Who is on a cell. Only a snake that crosses itself or is still unrolling has several segments there.
#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    segments: u32,
    seat: Seat,
    /// The index in `Board::things` of what lies here.
    thing: Option<u16>,
}

#[derive(Clone, Debug)]
pub struct Board {
    rules: Arc<Rules>,
    field: Arc<Field>,
    snakes: Vec<Snake>,
    tiles: Vec<Tile>,
    covered_cells: usize,
    things: Vec<Placed>,
    item: Option<Item>,
    slow_steps: u16,
    steps: u32,
    played_ms: u64,
    outcome: Option<Outcome>,
}

impl Board {
    /// The start of a game, before any food. The seed places obstacles and a random start.
    pub fn new(rules: &Rules, seed: u64) -> Result<Self, RulesError> {
        let (field, snakes) = layout::lay_out(rules, seed)?;
        Ok(Self::assemble(Arc::new(rules.clone()), Arc::new(field), snakes))
    }

    pub(super) fn assemble(rules: Arc<Rules>, field: Arc<Field>, snakes: Vec<Snake>) -> Self {
        let mut board = Self {
            tiles: vec![Tile::default(); field.size().area()],
            covered_cells: 0,
            things: Vec::with_capacity(rules.foods.into()),
            item: None,
            slow_steps: 0,
            steps: 0,
            played_ms: 0,
            outcome: None,
            snakes: Vec::new(),
            rules,
            field,
        };
        for (seat, snake) in snakes.iter().seated().filter(|(_, snake)| snake.is_alive()) {
            snake.body.cells().for_each(|cell| board.enter(cell, seat));
        }
        board.snakes = snakes;
        board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn living(&self) -> impl Iterator<Item = (Seat, &Snake)> {
        self.snakes.iter().seated().filter(|(_, snake)| snake.is_alive())
    }

    /// The snakes that died on the last step.
    pub fn just_fallen(&self) -> impl Iterator<Item = (Seat, &Snake)> {
        let just_died = |snake: &Snake| snake.crash.is_some_and(|crash| crash.step == self.steps);
        self.snakes.iter().seated().filter(move |(_, snake)| just_died(snake))
    }

    pub fn scores(&self) -> Vec<u32> {
        self.snakes.iter().map(|snake| snake.score).collect()
    }

    pub fn slow_steps(&self) -> u16 {
        self.slow_steps
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The sum of all step times so far, so pauses do not count.
    pub fn played_ms(&self) -> u64 {
        self.played_ms
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn occupant(&self, cell: Cell) -> Option<Seat> {
        let tile = self.tiles[cell.index()];
        (tile.segments > 0).then_some(tile.seat)
    }

    /// The most foods that any one snake has eaten, which sets everybody's pace.
    pub fn foods_eaten(&self) -> u32 {
        self.snakes.iter().map(|snake| snake.foods_eaten).max().unwrap_or(0)
    }

    /// `None` in a game without levels.
    pub fn level(&self) -> Option<u32> {
        self.rules.pace.level(self.foods_eaten())
    }

    /// How long the next step takes.
    pub fn step_ms(&self) -> u32 {
        let foods = if self.rules.is_peaceful() { 0 } else { self.foods_eaten() };
        let plain = self.rules.pace.step_ms(foods);
        if self.slow_steps > 0 { plain + plain / 2 } else { plain }
    }

    /// Whether a snake may turn this way. A reversal is refused, unless a lone head starts with one
    /// or the head has just come out of a portal.
    pub fn allows(&self, seat: Seat, direction: Direction) -> bool {
        let snake = &self.snakes[seat];
        match snake.stop {
            Some(Stop::Resting { neck, .. }) => direction != neck,
            Some(Stop::Blocked) => true,
            None if snake.body.has_jumped() && self.landing(snake.head(), direction).is_some() => {
                true
            }
            None => {
                direction != snake.heading.opposite() || (self.steps == 0 && snake.length() == 1)
            }
        }
    }

    /// The caller must not change which cells the snake covers, because the board counts them.
    pub(super) fn snake_mut(&mut self, seat: Seat) -> &mut Snake {
        &mut self.snakes[seat]
    }

    /// Removes segments from the tail. The head always stays.
    pub(super) fn shorten(&mut self, seat: Seat, segments: usize) {
        let shorter =
            self.snakes[seat].body.cut_to(self.snakes[seat].length().saturating_sub(segments));
        let body = std::mem::replace(&mut self.snakes[seat].body, shorter);
        body.cells().skip(self.snakes[seat].length()).for_each(|cell| self.leave(cell));
    }

    /// Copies of the board keep the field as it was.
    pub(super) fn add_wall(&mut self, cell: Cell) {
        Arc::make_mut(&mut self.field).add_wall(cell);
    }

    #[cfg(test)]
    pub fn skip_to_step(&mut self, step: u32) {
        self.steps = step;
    }

    pub(super) fn undo_outcome(&mut self) {
        self.outcome = None;
    }

    /// Puts the snakes that crashed after `step` back on the field, alive.
    pub(super) fn undo_crashes_after(&mut self, step: u32) {
        for seat in Seat::all(self.snakes.len()) {
            if self.snakes[seat].crash.take_if(|crash| crash.step > step).is_some() {
                self.snakes[seat].body.clone().cells().for_each(|cell| self.enter(cell, seat));
            }
        }
    }

    fn holds(&self, cell: Cell) -> bool {
        cell.index() < self.tiles.len()
    }

    fn leave(&mut self, cell: Cell) {
        let tile = &mut self.tiles[cell.index()];
        tile.segments -= 1;
        self.covered_cells -= usize::from(tile.segments == 0);
    }

    fn enter(&mut self, cell: Cell, seat: Seat) {
        let tile = &mut self.tiles[cell.index()];
        self.covered_cells += usize::from(tile.segments == 0);
        tile.segments += 1;
        tile.seat = seat;
    }
}
