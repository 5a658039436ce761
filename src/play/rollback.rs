//! Gives a late key to the step that the player was looking at. The real game runs one round trip
//! behind the picture, so each key reaches it at the right step. The steps between the two are
//! open: they are shown, and played again whenever a turn comes. Without lag, no step is ever open.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::round::Round;
use crate::game::{Board, Events};
use crate::store::LagChoice;

/// A key is never taken to be older than this.
pub const MOST_COMPENSATED: Duration = Duration::from_millis(LagChoice::MOST_MS as u64);
/// A player's crash stays open this much longer, for a key that is slower than most.
const JITTER: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Rollback {
    /// The open steps, oldest first.
    open: VecDeque<OpenStep>,
    /// The board after the open steps, if there are any.
    forecast: Option<Board>,
}

struct OpenStep {
    shown_at: Instant,
    /// What happened when the step was last played.
    events: Events,
}

impl Rollback {
    /// The board to draw.
    pub fn shown<'a>(&'a self, round: &'a Round) -> &'a Board {
        self.forecast.as_ref().unwrap_or(round.board())
    }

    /// How long the next step takes.
    pub fn step_time(&self, round: &Round) -> Duration {
        Duration::from_millis(self.shown(round).step_ms().into())
    }

    pub fn open_step(&mut self, now: Instant) {
        self.open.push_back(OpenStep { shown_at: now, events: Events::default() });
    }

    /// Plays the oldest open step for good, if no key in flight can change it any more. `lag` is
    /// the age of a key that arrives now.
    pub fn settle_step(
        &mut self,
        round: &mut Round,
        now: Instant,
        lag: Duration,
    ) -> Option<Events> {
        if self.open.front()?.final_at(round, lag) > now {
            return None;
        }
        self.open.pop_front();
        Some(round.step())
    }

    /// Plays the open steps again, with the turns that have come. Returns the forecast that was
    /// shown until now, if there was one.
    pub fn replay(&mut self, round: &mut Round) -> Option<Board> {
        if round.board().outcome().is_some() {
            self.open.clear();
        }
        let before = self.forecast.take();
        if !self.open.is_empty() {
            let (board, events) = round.forecast(self.open.len());
            self.open.iter_mut().zip(events).for_each(|(step, events)| step.events = events);
            self.forecast = Some(board);
        }
        round.move_shadow(self.shown(round).steps());
        before
    }

    /// The next [`Self::replay`] goes back to the last step that is final.
    pub fn drop_open_steps(&mut self) {
        self.open.clear();
    }

    /// When the first open step with something to announce becomes final. The others can wait for a
    /// frame.
    pub fn deadline(&self, round: &Round, lag: Duration) -> Option<Instant> {
        let first = self.open.iter().position(OpenStep::has_news)?;
        self.open.range(..=first).map(|step| step.final_at(round, lag)).max()
    }
}

impl OpenStep {
    fn final_at(&self, round: &Round, lag: Duration) -> Instant {
        // A solo game's first step belongs to the key that started it.
        let is_start = round.board().steps() == 0 && round.board().rules().is_solo();
        if is_start || round.only_bots_are_left() {
            return self.shown_at;
        }
        let margin =
            if round.kills_player(&self.events) { JITTER.min(lag) } else { Duration::ZERO };
        self.shown_at + (lag + margin).min(MOST_COMPENSATED)
    }

    fn has_news(&self) -> bool {
        let Events { meals, died, changes, outcome, .. } = &self.events;
        !meals.is_empty() || died.contains(&true) || !changes.is_empty() || outcome.is_some()
    }
}
