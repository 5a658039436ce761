//! Gives a late key to the step that the player was looking at.
//!
//! The real game runs one round trip behind the picture, so it meets each key at the right step.
//! The steps between the two are open: they are shown, and played again whenever a turn comes.
//! Without lag none is ever open.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Context;
use super::lag::MOST_FORGIVEN;
use super::round::Round;
use crate::game::{Board, Events};

/// A player's crash stays open this much longer, for a key that is slower than most.
const JITTER: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Rollback {
    /// Oldest first.
    open: VecDeque<OpenStep>,
    /// After the open steps, if there are any.
    forecast: Option<Board>,
}

struct OpenStep {
    shown_at: Instant,
    /// As it was last played.
    events: Events,
}

impl Rollback {
    /// The board to draw.
    pub fn shown<'a>(&'a self, round: &'a Round) -> &'a Board {
        self.forecast.as_ref().unwrap_or(round.board())
    }

    pub fn open_step(&mut self, now: Instant) {
        self.open.push_back(OpenStep { shown_at: now, events: Events::default() });
    }

    /// Plays the oldest open step for good, if no key in flight can change it any more.
    pub fn settle_step(&mut self, round: &mut Round, context: &Context) -> Option<Events> {
        let is_final = self.open.front()?.final_at(round, context) <= context.now;
        is_final.then(|| {
            self.open.pop_front();
            round.step()
        })
    }

    /// Call after a turn, and after steps have been opened or settled.
    pub fn replay(&mut self, round: &mut Round) {
        if self.open.is_empty() || round.board().outcome().is_some() {
            return self.drop_open_steps();
        }
        let (board, events) = round.forecast(self.open.len());
        self.open.iter_mut().zip(events).for_each(|(step, events)| step.events = events);
        self.forecast = Some(board);
    }

    /// Goes back to what the player saw when they pressed the key that has just come.
    pub fn drop_open_steps(&mut self) {
        *self = Self::default();
    }

    /// When a step becomes final that has something to show. The others can wait for a frame.
    pub fn deadline(&self, round: &Round, context: &Context) -> Option<Instant> {
        let first = self.open.iter().position(OpenStep::has_news)?;
        self.open.range(..=first).map(|step| step.final_at(round, context)).max()
    }
}

impl OpenStep {
    fn final_at(&self, round: &Round, context: &Context) -> Instant {
        let lag = if round.only_bots_are_left() { Duration::ZERO } else { context.forgiven_lag() };
        let margin =
            if round.kills_player(&self.events) { JITTER.min(lag) } else { Duration::ZERO };
        self.shown_at + (lag + margin).min(MOST_FORGIVEN)
    }

    fn has_news(&self) -> bool {
        let Events { meals, died, outcome, .. } = &self.events;
        meals.iter().any(Option::is_some) || died.contains(&true) || outcome.is_some()
    }
}
