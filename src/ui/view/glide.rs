//! Moves heads and tails between cells, a pixel at a time.
//!
//! A head enters its new cell at the very moment of the step, so a turn shows as soon as it would
//! without gliding.

use std::time::{Duration, Instant};

use crate::game::{Board, Cell, Seat};

/// A glide takes at most this long. In a slower game the snake arrives, and then waits.
const LONGEST: Duration = Duration::from_millis(250);

/// A frame lasts at least this long, and longer for each snake, since each adds to what it costs
/// us and the terminal.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);
const FOR_EACH_SNAKE: Duration = Duration::from_millis(4);

#[derive(Default)]
pub struct Glide {
    step: u32,
    /// Each snake's head and tail, now and a step ago.
    ends: Vec<[Cell; 2]>,
    ends_before: Vec<[Cell; 2]>,
    /// When it began, and how long it takes.
    timing: Option<(Instant, Duration)>,
    most_frames: u32,
}

impl Glide {
    /// Begins a glide if `board` is one step on from the last.
    pub fn follow(&mut self, board: &Board, now: Instant, step_time: Duration) {
        let ends = board.snakes().iter().map(|snake| [snake.head(), snake.body.tail()]).collect();
        let before = std::mem::replace(&mut self.ends, ends);
        if board.steps() != self.step {
            let is_next = board.steps() == self.step + 1 && board.outcome().is_none();
            let time = step_time.min(LONGEST);
            let frame = SHORTEST_FRAME + FOR_EACH_SNAKE * board.living().count() as u32;
            self.timing = is_next.then_some((now, time));
            self.most_frames = (time.as_millis() / frame.as_millis()) as u32;
            self.step = board.steps();
            self.ends_before = before;
        }
    }

    pub fn stop(&mut self) {
        self.timing = None;
    }

    /// Where a snake's head and tail come from.
    pub fn origins(&self, seat: Seat) -> Option<[Cell; 2]> {
        self.ends_before.get(seat.index()).copied()
    }

    /// The pixels that are left to go in a cell of this side, and when the next one is taken.
    pub fn progress(&self, now: Instant, side: i32) -> Option<(i32, Instant)> {
        let (began, time) = self.timing?;
        let frames = self.most_frames.clamp(1, side as u32);
        let frame_time = time / frames;
        let shown = 1 + now.duration_since(began).as_nanos().checked_div(frame_time.as_nanos())?;
        let shown = u32::try_from(shown).ok().filter(|&shown| shown < frames)?;
        Some((side - side * shown as i32 / frames as i32, began + frame_time * shown))
    }
}
