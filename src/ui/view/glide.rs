//! Moves heads and tails between cells.
//!
//! A head enters its new cell at the very moment of the step, so a turn shows as soon as it would
//! without gliding.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::game::{Board, Cell, Seat, Snake};
use crate::ui::look::Look;

/// A glide takes at most this long. In a slower game the snake arrives, and then waits.
const LONGEST: Duration = Duration::from_millis(250);

/// A frame lasts at least this long, and longer for each snake, since each adds to what it costs
/// us and the terminal.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
const FOR_EACH_SNAKE: Duration = Duration::from_millis(4);

/// The smooth look has 60 frames a second, and counts its way through a cell in this many parts.
const SMOOTH_FRAME: Duration = Duration::from_micros(16_667);
const SMOOTH_PARTS: i32 = 720;
/// This many meals show as swellings in the smooth look.
const MOST_MEALS: usize = 64;

#[derive(Default)]
pub struct Glide {
    step: u32,
    /// Each snake's, now and a step ago.
    ends: Vec<Ends>,
    ends_before: Vec<Ends>,
    /// When it began, and how long it takes.
    timing: Option<(Instant, Duration)>,
    snakes: u32,
    /// Who has grown lately, and with which move.
    meals: VecDeque<(Seat, u32)>,
}

#[derive(Clone, Copy)]
pub struct Ends {
    pub head: Cell,
    pub tail: Cell,
    /// The cell that the tail has last left.
    trail: Option<Cell>,
    length: usize,
}

/// How far the ends are from their cells.
#[derive(Clone, Copy)]
pub struct Progress {
    /// They have `behind` of a cell's `parts` to go. In characters, a part is a pixel.
    pub behind: i32,
    pub parts: i32,
    /// When they next move.
    pub due: Instant,
}

impl Glide {
    /// Begins a glide if `board` is one step on from the last.
    pub fn follow(&mut self, board: &Board, now: Instant, step_time: Duration) {
        let ends = |(seat, snake): (usize, &Snake)| {
            let tail = snake.body.tail();
            let trail = |old: &Ends| if old.tail == tail { old.trail } else { Some(old.tail) };
            let trail = self.ends.get(seat).and_then(trail);
            Ends { head: snake.head(), tail, trail, length: snake.length() }
        };
        let ends = board.snakes().iter().enumerate().map(ends).collect();
        let before = std::mem::replace(&mut self.ends, ends);
        if board.steps() != self.step {
            let is_next = board.steps() == self.step + 1 && board.outcome().is_none();
            self.timing = is_next.then_some((now, step_time.min(LONGEST)));
            self.snakes = board.living().count() as u32;
            self.step = board.steps();
            self.ends_before = before;
            self.note_meals(board, is_next);
        }
    }

    fn note_meals(&mut self, board: &Board, is_next_step: bool) {
        if !is_next_step {
            return self.meals.clear();
        }
        for (seat, snake) in board.living() {
            if self.origins(seat).is_some_and(|before| before.length < snake.length()) {
                self.meals.push_back((seat, snake.moves));
            }
        }
        self.meals.drain(..self.meals.len().saturating_sub(MOST_MEALS));
    }

    /// The moves with which a snake has lately grown.
    pub fn meals(&self, seat: Seat) -> impl Iterator<Item = u32> {
        self.meals.iter().filter(move |&&(eater, _)| eater == seat).map(|&(_, moves)| moves)
    }

    pub fn stop(&mut self) {
        self.timing = None;
    }

    /// Where a snake's head and tail come from.
    pub fn origins(&self, seat: Seat) -> Option<Ends> {
        self.ends_before.get(seat.index()).copied()
    }

    pub fn trail(&self, seat: Seat) -> Option<Cell> {
        self.ends.get(seat.index())?.trail
    }

    /// `None` if all is at rest. `side` is a cell's width in pixels.
    pub fn progress(&self, now: Instant, side: i32, look: &Look) -> Option<Progress> {
        if !look.animation.glides {
            return None;
        }
        let (began, time) = self.timing?;
        let (parts, frames) = if look.smooth.is_some() {
            (SMOOTH_PARTS, time.as_micros().div_ceil(SMOOTH_FRAME.as_micros()) as u32)
        } else {
            let frame = SHORTEST_FRAME + FOR_EACH_SNAKE * self.snakes;
            (side, (time.as_millis() / frame.as_millis()) as u32)
        };
        let frames = frames.clamp(1, parts as u32);
        let frame_time = time / frames;
        let shown = 1 + now.duration_since(began).as_nanos().checked_div(frame_time.as_nanos())?;
        let shown = u32::try_from(shown).ok().filter(|&shown| shown < frames)?;
        let behind = parts - parts * shown as i32 / frames as i32;
        Some(Progress { behind, parts, due: began + frame_time * shown })
    }
}
