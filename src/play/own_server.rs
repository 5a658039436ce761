//! The offline arena is a server inside this program, on a clock that can be stopped.

use std::time::{Duration, Instant};

use crate::net::{Client, LocalNetwork, Millis};

/// A longer wait means that the program was held up. The arena does not catch up on it.
const LONGEST_WAIT: Duration = Duration::from_millis(250);

pub struct OwnServer {
    network: LocalNetwork,
    started: Instant,
    last_run: Instant,
    /// How far its clock is behind the real one.
    behind: Duration,
}

impl OwnServer {
    pub fn new(network: LocalNetwork, now: Instant) -> Self {
        Self { network, started: now, last_run: now, behind: Duration::ZERO }
    }

    /// The time on its clock.
    pub fn now(&self) -> Instant {
        self.last_run - self.behind
    }

    /// Plays the steps that are due.
    pub fn run_to(&mut self, now: Instant, is_stopped: bool) {
        let waited = now - std::mem::replace(&mut self.last_run, now);
        self.behind += if is_stopped { waited } else { waited.saturating_sub(LONGEST_WAIT) };
        self.network.run_to((self.now() - self.started).into());
    }

    /// When the server or its client next has work, on the real clock.
    pub fn deadline(&self, client: &Client) -> Option<Instant> {
        let own = self.network.deadline().map(Millis::to_duration);
        let deadlines = [own.map(|since| self.started + since), client.deadline(self.now())];
        Some(deadlines.into_iter().flatten().min()? + self.behind)
    }
}
