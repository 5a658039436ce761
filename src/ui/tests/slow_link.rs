//! A player at the far end of a link, on the rig's clock.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::rig::{Rig, cell_in};
use crate::game::{Dice, Stream};
use crate::term::{Event, Key};

enum Upward {
    Key(char),
    Answer { asked: Instant },
}

pub struct SlowLink {
    pub rig: Rig,
    pub round_trip_ms: u32,
    /// In each direction.
    pub jitter_ms: u32,
    pub answers: bool,
    pub questions: u32,
    /// What the terminal shows.
    pub screen: String,
    is_question_open: bool,
    dice: Dice,
    /// Frames, each with when the question after it was asked.
    down: VecDeque<(Instant, (String, Option<Instant>))>,
    up: VecDeque<(Instant, Upward)>,
}

impl SlowLink {
    /// The game is taken to run behind sshd.
    pub fn new(mut rig: Rig, round_trip_ms: u32) -> Self {
        rig.preferences().flags.remote = true;
        let mut link = Self {
            rig,
            round_trip_ms,
            jitter_ms: 0,
            answers: true,
            questions: 0,
            screen: String::new(),
            is_question_open: false,
            dice: Dice::new(5, Stream::Bot, 0),
            down: VecDeque::new(),
            up: VecDeque::new(),
        };
        link.handle(Event::Wake);
        link
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|key| self.send(Upward::Key(key)));
        self
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        (0..ms).for_each(|_| self.tick());
        self
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let give_up = self.rig.now + Duration::from_secs(60);
        while !holds(self) {
            assert!(self.rig.now < give_up, "it never happened on\n{}", self.screen);
            self.tick();
        }
        self
    }

    /// Of the first player, as the terminal shows it.
    pub fn head(&self) -> (usize, usize) {
        cell_in(&self.screen, '@').unwrap_or_else(|| panic!("no head on\n{}", self.screen))
    }

    /// Returns as soon as the head is seen on another cell.
    pub fn see_step(&mut self) -> &mut Self {
        let head = self.head();
        self.until(|link| link.head() != head)
    }

    fn tick(&mut self) {
        self.rig.now += Duration::from_millis(1);
        let now = self.rig.now;
        if self.rig.deadline().is_some_and(|due| due <= now) {
            self.handle(Event::Wake);
        }
        while let Some((screen, question)) = arrived(&mut self.down, now) {
            self.screen = screen;
            if let Some(asked) = question
                && self.answers
            {
                self.send(Upward::Answer { asked });
            }
        }
        while let Some(upward) = arrived(&mut self.up, now) {
            let event = match upward {
                Upward::Key(key) => Event::Key(Key::Char(key)),
                Upward::Answer { asked } => {
                    self.is_question_open = false;
                    Event::RoundTrip(now - asked)
                }
            };
            self.handle(event);
        }
    }

    /// As the loop in `ui::drive` does.
    fn handle(&mut self, event: Event) {
        self.rig.event(event);
        let asks = self.rig.app.wants_round_trip() && !self.is_question_open;
        self.is_question_open |= asks;
        self.questions += u32::from(asks);
        let arrival = self.arrival();
        self.down.push_back((arrival, (self.rig.screen(), asks.then_some(self.rig.now))));
    }

    fn send(&mut self, upward: Upward) {
        let arrival = self.arrival();
        self.up.push_back((arrival, upward));
    }

    fn arrival(&mut self) -> Instant {
        let ms = self.round_trip_ms / 2 - self.jitter_ms + self.dice.below(2 * self.jitter_ms + 1);
        self.rig.now + Duration::from_millis(ms.into())
    }
}

/// Like TCP, a link keeps the order, so a slow packet holds up those behind it.
fn arrived<T>(link: &mut VecDeque<(Instant, T)>, now: Instant) -> Option<T> {
    link.front().filter(|(at, _)| *at <= now)?;
    link.pop_front().map(|(_, load)| load)
}
