//! The pace of a game that nobody steers: whether it runs, and how fast.

use std::time::{Duration, Instant};

use super::metronome::{Metronome, SHORTEST_FRAME};
use crate::game::Board;

/// The game's own speed times 2 to this power.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub i32);

const SLOWEST: Speed = Speed(-2);

pub struct Pacer {
    speed: Speed,
    fastest: Speed,
    /// `None` while paused.
    metronome: Option<Metronome>,
}

impl Pacer {
    pub fn paused(fastest: Speed) -> Self {
        Self { speed: Speed::default(), fastest, metronome: None }
    }

    pub fn is_running(&self) -> bool {
        self.metronome.is_some()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.metronome.map(|metronome| metronome.due)
    }

    pub fn play(&mut self, board: &Board, now: Instant) {
        self.metronome = Some(Metronome { due: now + self.frame_time(board) });
    }

    pub fn pause(&mut self) {
        self.metronome = None;
    }

    /// Delays the next step. A pause stays a pause.
    pub fn wait_until(&mut self, due: Instant) {
        self.metronome = self.metronome.and(Some(Metronome { due }));
    }

    /// Doubles the speed this many times. A negative number halves it.
    pub fn speed_up(&mut self, doublings: i32) {
        self.speed = Speed(self.speed.0 + doublings).clamp(SLOWEST, self.fastest);
    }

    /// The steps to take now, if a frame is due.
    pub fn tick(&mut self, board: &Board, now: Instant) -> Option<u32> {
        let (steps, time) = self.frame(board);
        self.metronome.as_mut().filter(|metronome| metronome.is_due(now))?.advance(now, time);
        Some(steps)
    }

    /// How long each picture of the board stays.
    pub fn frame_time(&self, board: &Board) -> Duration {
        self.frame(board).1
    }

    pub fn label(&self) -> String {
        let Speed(power) = self.speed;
        if power < 0 { format!("1/{}x", 1 << -power) } else { format!("{}x", 1 << power) }
    }

    /// The steps in the next frame, and the time they take together.
    fn frame(&self, board: &Board) -> (u32, Duration) {
        let Speed(power) = self.speed;
        let step = (Duration::from_millis(board.step_ms().into()) * 4) / (1 << (power + 2));
        let steps = if power > 0 { SHORTEST_FRAME.as_nanos().div_ceil(step.as_nanos()) } else { 1 };
        (steps as u32, step * steps as u32)
    }
}
