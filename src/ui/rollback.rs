//! Gives a late key to the step that the player was looking at. The real game runs one round trip
//! behind the picture, so each key reaches it at the right step. The steps between the two are
//! open: they are shown, and played again whenever a turn comes. Without lag, no step is ever open.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Context;
use super::lag::MOST_COMPENSATED;
use super::round::Round;
use super::view::View;
use crate::game::{Board, Events};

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

    /// Makes final the steps that no key in flight can change, and shows the rest.
    pub fn settle(&mut self, round: &mut Round, view: &mut View, context: &mut Context) {
        while self.open.front().is_some_and(|step| step.final_at(round, context) <= context.now) {
            self.open.pop_front();
            view.observe(&round.step(), round.board(), context);
        }
        if round.board().outcome().is_some() {
            self.open.clear();
        }
        self.replay(round, view, context);
    }

    /// Plays the open steps again, with the turns that have come.
    fn replay(&mut self, round: &mut Round, view: &mut View, context: &Context) {
        let before = self.forecast.take();
        if !self.open.is_empty() {
            let (board, events) = round.forecast(self.open.len());
            self.open.iter_mut().zip(events).for_each(|(step, events)| step.events = events);
            self.forecast = Some(board);
        }
        round.move_shadow(self.shown(round).steps());
        view.follow(self.shown(round), self.step_time(round), context.now);
        if let Some(before) = before {
            view.correct(&before, self.shown(round), context);
        }
    }

    /// Goes back to the last step that is final.
    pub fn rewind(&mut self, round: &mut Round, view: &mut View, context: &Context) {
        self.open.clear();
        self.replay(round, view, context);
    }

    /// When the first open step with something to announce becomes final. The others can wait for a
    /// frame.
    pub fn deadline(&self, round: &Round, context: &Context) -> Option<Instant> {
        let first = self.open.iter().position(OpenStep::has_news)?;
        self.open.range(..=first).map(|step| step.final_at(round, context)).max()
    }
}

impl OpenStep {
    fn final_at(&self, round: &Round, context: &Context) -> Instant {
        // A solo game's first step belongs to the key that started it.
        let is_start = round.board().steps() == 0 && round.board().rules().is_solo();
        if is_start || round.only_bots_are_left() {
            return self.shown_at;
        }
        let lag = context.compensated_lag();
        let margin =
            if round.kills_player(&self.events) { JITTER.min(lag) } else { Duration::ZERO };
        self.shown_at + (lag + margin).min(MOST_COMPENSATED)
    }

    fn has_news(&self) -> bool {
        let Events { meals, died, changes, outcome, .. } = &self.events;
        !meals.is_empty() || died.contains(&true) || !changes.is_empty() || outcome.is_some()
    }
}
