//! The requests for the cursor's position that the terminal has yet to answer.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::term::Event;

/// How long after a question we wait for a terminal that may answer none.
const FIRST_PATIENCE: Duration = Duration::from_millis(500);
/// The longest wait for one that has answered before.
const LONGEST_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// Follows a half block that was printed in the first column.
    BlockWidth,
    RoundTrip,
}

#[derive(Default)]
pub struct Questions {
    /// Each with when it was asked. Answers come in the same order.
    open: VecDeque<(Question, Instant)>,
    last_round_trip: Option<Duration>,
}

impl Questions {
    pub fn add(&mut self, question: Question, now: Instant) {
        self.open.push_back((question, now));
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    /// Reports what an answer with this column, counted from 1, tells us.
    pub fn answer(&mut self, column: u16, now: Instant, events: &mut impl Extend<Event>) {
        let Some((question, asked)) = self.open.pop_front() else { return };
        self.last_round_trip = Some(now - asked);
        let is_wide = question == Question::BlockWidth && column == 3;
        events.extend(is_wide.then_some(Event::WideBlocks));
        events.extend([Event::RoundTrip(now - asked)]);
    }

    /// Until when an unfinished sequence may be the start of an answer, whose rest must not be
    /// taken for keys. This delays no Esc for long, since the answer that follows one ends it.
    pub fn piece_deadline(&self, last_byte: Instant) -> Option<Instant> {
        self.open.front().and(self.last_round_trip).map(|_| last_byte + LONGEST_PATIENCE)
    }

    /// Until when the shell must wait for the open answers, if we leave `now`.
    pub fn exit_deadline(&self, now: Instant) -> Option<Instant> {
        let &(_, asked) = self.open.back()?;
        Some(match self.last_round_trip {
            Some(time) => now + (FIRST_PATIENCE + time).min(LONGEST_PATIENCE),
            None => asked + FIRST_PATIENCE,
        })
    }
}
