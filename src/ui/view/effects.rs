//! Which effects are running, and how far each has come. `sparks` draws them.

use std::time::{Duration, Instant};

use crate::game::{Board, Cell, Change, Direction, Events, Placed, Seat};

/// More effects than this are only noise, as when bots are watched at speed.
const MOST_AT_ONCE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Meal {
        seat: Seat,
        meal: Placed,
    },
    Change(Change, Cell),
    Death(Seat),
    /// A snake was shown on this cell, but had turned off before it.
    Correction {
        seat: Seat,
        cell: Cell,
        heading: Direction,
    },
    Level,
    /// The best score has just been passed.
    NewBest,
    /// A win, or a game that ends at the top of its table.
    Win,
}

impl Effect {
    /// The effects of a step, whoever is watching.
    pub fn all_of(events: &Events) -> Vec<Self> {
        let meals = events.meals.iter().map(|&(seat, meal)| Self::Meal { seat, meal });
        let changes = events.changes.iter().filter(|(change, _)| *change != Change::BoxMoved);
        let changes = changes.map(|&(change, cell)| Self::Change(change, cell));
        let level = events.new_level.map(|_| Self::Level);
        meals.chain(changes).chain(events.deaths().map(Self::Death)).chain(level).collect()
    }

    /// How long it lasts. Even with the wait for the frame that clears it, that is under a second.
    fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Correction { .. } => 160,
            Self::Meal { .. } | Self::Change(..) => 380,
            Self::Death(_) => 600,
            Self::Level | Self::NewBest | Self::Win => 880,
        })
    }
}

#[derive(Default)]
pub struct Effects(Vec<(Effect, Instant)>);

impl Effects {
    /// Starts an effect. One that is already running is not restarted, so that nothing flashes
    /// however fast the game is.
    pub fn begin(&mut self, effect: Effect, now: Instant) {
        self.0.retain(|&(running, began)| now < began + running.time());
        // A snake's last meal gives way to its next, or a fast game would be all sparks.
        if let Effect::Meal { seat, .. } = effect {
            self.0.retain(
                |(old, _)| !matches!(*old, Effect::Meal { seat: eater, .. } if eater == seat),
            );
        }
        let is_crowd = self.0.len() >= MOST_AT_ONCE
            && matches!(effect, Effect::Meal { .. } | Effect::Change(..));
        if !is_crowd && self.0.iter().all(|&(running, _)| running != effect) {
            self.0.push((effect, now));
        }
    }

    /// Call when `board` replaces a prediction that was `shown`. The way that a snake had only
    /// seemed to take fades, so that the eye can follow its head to the new place.
    pub fn correct(&mut self, shown: &Board, board: &Board, now: Instant) {
        if board.steps() > shown.steps() {
            return;
        }
        for (seat, snake) in shown.living().filter(|&(seat, _)| board.snakes()[seat].is_alive()) {
            for cell in snake.body.cells().take_while(|&cell| board.occupant(cell) != Some(seat)) {
                self.begin(Effect::Correction { seat, cell, heading: snake.heading }, now);
            }
        }
    }

    pub fn stop(&mut self) {
        self.0.clear();
    }

    pub fn at(&self, now: Instant) -> Moment {
        let progress = |&(effect, began): &(Effect, Instant)| {
            (effect, now.duration_since(began).div_duration_f32(effect.time()))
        };
        Moment(self.0.iter().map(progress).filter(|&(_, progress)| progress < 1.0).collect())
    }
}

/// The effects of one frame, each with its progress from 0 to 1.
#[derive(Default)]
pub struct Moment(Vec<(Effect, f32)>);

impl Moment {
    pub fn effects(&self) -> impl Iterator<Item = (Effect, f32)> {
        self.0.iter().copied()
    }

    pub fn progress(&self, wanted: Effect) -> Option<f32> {
        self.effects().find(|&(effect, _)| effect == wanted).map(|(_, progress)| progress)
    }

    pub fn is_still(&self) -> bool {
        self.0.is_empty()
    }
}
