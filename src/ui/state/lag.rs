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

#[derive(Default)]
pub struct LagMeter {
    samples: VecDeque<Duration>,
    next_question: Option<Instant>,
}

impl LagMeter {
    pub fn add(&mut self, round_trip: Duration, now: Instant) {
        self.samples.push_back(round_trip);
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES));
        let gap = if round_trip < QUICK { QUICK_GAP } else { SLOW_GAP };
        self.next_question = (self.samples.len() >= FIRST_SAMPLES).then_some(now + gap);
    }

    pub fn wants_sample(&self, preferences: &Preferences, now: Instant) -> bool {
        preferences.lag() == LagChoice::Auto
            && !self.is_local(preferences)
            && self.next_question.is_none_or(|due| due <= now)
    }

    /// The lag as chosen or measured, or zero where it is too small to matter.
    pub fn lag(&self, preferences: &Preferences) -> Duration {
        let matters = |&lag: &Duration| match preferences.flags.remote {
            true => lag >= QUICK,
            false => lag >= SLUGGISH && self.samples.len() >= FIRST_SAMPLES,
        };
        match preferences.lag() {
            LagChoice::Fixed { ms } => Duration::from_millis(ms.into()),
            LagChoice::Auto if self.is_local(preferences) => Duration::ZERO,
            LagChoice::Auto => self.typical().filter(matters).unwrap_or_default(),
        }
    }

    /// Whether the terminal is on this machine. It is then not measured again, so that a busy
    /// moment never changes how the game plays.
    fn is_local(&self, preferences: &Preferences) -> bool {
        !preferences.flags.remote && self.samples.iter().any(|&sample| sample < QUICK)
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
