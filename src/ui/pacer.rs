//! The pace of a game that nobody steers: whether it runs, and how fast.

use std::time::{Duration, Instant};

use super::Context;
use super::controls::Controls;
use super::metronome::{Metronome, SHORTEST_FRAME};
use super::view::View;
use crate::game::{Board, Direction};
use crate::term::Key;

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

    /// A board that does not fit on the screen stays paused.
    pub fn play(&mut self, board: &Board, context: &Context) {
        let fits = View::fits(board, context);
        self.metronome = fits.then(|| Metronome { due: context.now + self.frame(board).1 });
    }

    pub fn pause(&mut self) {
        self.metronome = None;
    }

    /// Delays the next step. A pause stays a pause.
    pub fn wait_until(&mut self, due: Instant) {
        self.metronome = self.metronome.and(Some(Metronome { due }));
    }

    /// Returns whether the key was one that changes the speed.
    pub fn key(&mut self, key: Key, keys: Controls) -> bool {
        let change = match (key, keys.direction(key)) {
            (Key::Char('+' | '='), _) | (_, Some(Direction::Up)) => 1,
            (Key::Char('-'), _) | (_, Some(Direction::Down)) => -1,
            _ => return false,
        };
        self.speed = Speed(self.speed.0 + change).clamp(SLOWEST, self.fastest);
        true
    }

    /// The steps to take now, if a frame is due.
    pub fn tick(&mut self, board: &Board, now: Instant) -> Option<u32> {
        let (steps, time) = self.frame(board);
        self.metronome.as_mut().filter(|metronome| metronome.is_due(now))?.advance(now, time);
        Some(steps)
    }

    /// Makes the view move at this pace. A pause stops it, but the end of a game plays out.
    pub fn pace(&self, view: &mut View, board: &Board, now: Instant) {
        view.follow(board, self.frame(board).1, now);
        if !self.is_running() && board.outcome().is_none() {
            view.stop();
        }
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
