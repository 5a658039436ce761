//! The requests for the cursor's position that the terminal has yet to answer.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::term::images::ImageAnswer;
use crate::term::{Answer, Event};

/// How long after a question we wait for a terminal that may answer none.
const FIRST_ANSWER_TIMEOUT: Duration = Duration::from_millis(500);
/// After this long an answer is taken to be lost, as when a session is detached.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub enum Question {
    /// These follow a half block and an emoji that were printed in the first column.
    BlockWidth,
    EmojiWidth,
    RoundTrip,
    /// These follow the questions about images, and a frame of them.
    Images,
    Frame,
}

#[derive(Default)]
pub struct Questions {
    /// Each with when it was asked. Answers come in the same order.
    open: VecDeque<(Question, Instant)>,
    has_ever_answered: bool,
    /// This is cleared when an answer is lost.
    last_round_trip: Option<Duration>,
}

impl Questions {
    pub fn add(&mut self, question: Question, now: Instant) {
        self.open.push_back((question, now));
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn has(&self, question: Question) -> bool {
        self.open.iter().any(|&(open, _)| open == question)
    }

    /// Gives up on overdue answers, so that we can ask again. A terminal that has never answered is
    /// not asked again.
    pub fn forget_lost(&mut self, now: Instant) {
        let is_lost = self.open.back().is_some_and(|&(_, asked)| asked + ANSWER_TIMEOUT < now);
        if is_lost && self.has_ever_answered {
            self.open.clear();
            self.last_round_trip = None;
        }
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    /// Reports the round trip, and returns what else this column, counted from 1, tells us.
    pub fn answer(
        &mut self,
        column: u16,
        now: Instant,
        events: &mut impl Extend<Event>,
    ) -> Option<Answer> {
        let (question, asked) = self.open.pop_front()?;
        self.has_ever_answered = true;
        self.last_round_trip = Some(now - asked);
        if question != Question::Frame {
            events.extend([Event::RoundTrip(now - asked)]);
        }
        match (question, column) {
            (Question::BlockWidth, 3) => Some(Answer::BlockIsWide),
            (Question::EmojiWidth, 3) => Some(Answer::EmojiIsWide),
            (Question::Images, _) => Some(Answer::Images(ImageAnswer::End)),
            (Question::Frame, _) => Some(Answer::Frame),
            _ => None,
        }
    }

    /// Until when an unfinished sequence may be the start of an answer, whose rest must not be
    /// taken for keys. A lone Esc waits only if an answer is sure to follow.
    pub fn piece_deadline(&self, is_lone_escape: bool) -> Option<Instant> {
        let may_wait = !is_lone_escape || self.last_round_trip.is_some();
        self.open.back().filter(|_| may_wait).map(|&(_, asked)| asked + ANSWER_TIMEOUT)
    }

    /// Until when the shell must wait for the open answers, if we leave `now`.
    pub fn exit_deadline(&self, now: Instant) -> Option<Instant> {
        let &(_, asked) = self.open.back()?;
        let usual = match self.last_round_trip {
            Some(time) => now + (FIRST_ANSWER_TIMEOUT + time).min(ANSWER_TIMEOUT),
            None => asked + FIRST_ANSWER_TIMEOUT,
        };
        // Images can take much longer than the last answer did.
        Some(if self.has(Question::Frame) { usual.max(asked + ANSWER_TIMEOUT) } else { usual })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exit_waits_longer_for_the_answer_to_images() {
        let now = Instant::now();
        let wait = |question| {
            let mut questions = Questions::default();
            questions.add(question, now);
            questions.exit_deadline(now).unwrap() - now
        };
        assert_eq!(
            [Question::RoundTrip, Question::Frame].map(wait),
            [FIRST_ANSWER_TIMEOUT, ANSWER_TIMEOUT]
        );
    }

    #[test]
    fn a_lost_answer_is_given_up_and_then_delays_no_escape() {
        let (mut questions, start) = (Questions::default(), Instant::now());
        let at = |seconds| start + Duration::from_secs(seconds);
        questions.add(Question::RoundTrip, at(0));
        questions.forget_lost(at(9));
        assert!(!questions.is_empty(), "a mute terminal is not asked again");
        questions.answer(1, at(9), &mut Vec::new());
        questions.add(Question::RoundTrip, at(10));
        assert_eq!(questions.piece_deadline(true), Some(at(13)));
        questions.forget_lost(at(14));
        assert!(questions.is_empty());
        questions.add(Question::RoundTrip, at(14));
        assert_eq!([true, false].map(|lone| questions.piece_deadline(lone)), [None, Some(at(17))]);
    }
}
