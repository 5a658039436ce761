//! Measures the terminal's round trip, which is the time for a frame to reach the player plus the
//! time for their key to come back.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::preferences::Preferences;
use crate::store::LagChoice;

/// A terminal that answers sooner than this has no lag worth correcting.
const QUICK: Duration = Duration::from_millis(20);
/// Without SSH, a round trip below this may only mean that the terminal draws slowly.
const SLUGGISH: Duration = Duration::from_millis(40);

const SAMPLES: usize = 8;
/// The first samples are taken without a gap, so that the first turn is already fair.
const FIRST_SAMPLES: usize = 3;
/// The time from an answer to the next question, on a slow link and on a quick one.
const SLOW_GAP: Duration = Duration::from_millis(200);
const QUICK_GAP: Duration = Duration::from_secs(1);
/// Questions follow a key only for this long. OpenSSH takes each answer for a key, and hides the
/// timing of keys among fifty packets a second.
const AFTER_KEY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct LagMeter {
    samples: VecDeque<Duration>,
    next_question: Option<Instant>,
    last_key: Option<Instant>,
}

impl LagMeter {
    pub fn add(&mut self, round_trip: Duration, now: Instant) {
        self.samples.push_back(round_trip);
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES));
        let gap = if round_trip < QUICK { QUICK_GAP } else { SLOW_GAP };
        self.next_question = (self.samples.len() >= FIRST_SAMPLES).then_some(now + gap);
    }

    pub fn note_key(&mut self, now: Instant) {
        self.last_key = Some(now);
    }

    pub fn wants_sample(&self, preferences: &Preferences, now: Instant) -> bool {
        // Asked in the key's own frame, the answer would always wait for OpenSSH's next packet.
        let follows_key = self.last_key.is_some_and(|key| key < now && now < key + AFTER_KEY);
        // A local terminal is not measured again, so a busy moment never changes how the game plays.
        let may_ask = follows_key && (preferences.flags.remote || !self.was_quick());
        preferences.lag() == LagChoice::Auto
            && (may_ask || self.samples.is_empty())
            && self.next_question.is_none_or(|due| due <= now)
    }

    /// The lag as chosen or measured, or zero where it is too small to matter.
    pub fn lag(&self, preferences: &Preferences) -> Duration {
        let matters = |&lag: &Duration| {
            preferences.flags.remote || (lag >= SLUGGISH && self.samples.len() >= FIRST_SAMPLES)
        };
        match preferences.lag() {
            LagChoice::Fixed { ms } => Duration::from_millis(ms.into()),
            LagChoice::Auto if self.was_quick() => Duration::ZERO,
            LagChoice::Auto => self.typical().filter(matters).unwrap_or_default(),
        }
    }

    /// One quick answer shows a quick link. The others have waited for the terminal or for OpenSSH.
    fn was_quick(&self) -> bool {
        self.samples.iter().any(|&sample| sample < QUICK)
    }

    /// The mean of the middle samples: jitter evens out, and a lost packet or two does not count.
    fn typical(&self) -> Option<Duration> {
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_unstable();
        let outliers = sorted.len() / 3;
        let middle = &sorted[outliers..sorted.len() - outliers];
        middle.iter().sum::<Duration>().checked_div(middle.len() as u32)
    }
}
