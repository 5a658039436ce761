//! The client's idea of when a message sent now would reach the server.

use std::collections::VecDeque;

use super::Millis;

const SAMPLES: usize = 16;
/// With fewer, each sample is taken as it is.
const SETTLED: usize = 6;
/// For jitter that the samples have not shown yet.
const MARGIN: Millis = 30;
/// Bigger corrections would be felt as an uneven step.
const LARGEST_NUDGE: Millis = 20;
/// A clock this wrong is set, not nudged.
const HOPELESS: Millis = 150;
/// Keeps the arithmetic safe whatever a server claims.
pub const LATEST_TIME: Millis = 1 << 48;

#[derive(Default)]
pub struct Clock {
    /// The server's time at arrival, less ours at sending.
    samples: VecDeque<Millis>,
    lead: Option<Millis>,
    /// The server is in this very thread, so there is no jitter.
    pub is_exact: bool,
}

impl Clock {
    pub fn is_settled(&self) -> bool {
        self.samples.len() >= SETTLED
    }

    /// Add it to our time to get the server's, by when a message will have arrived.
    pub fn lead(&self) -> Option<Millis> {
        self.lead
    }

    pub fn observe(&mut self, sent: Millis, arrived: Millis) {
        self.samples.push_back(arrived.clamp(0, LATEST_TIME) - sent.clamp(0, LATEST_TIME));
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES));
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_unstable();
        // The very slowest may be one lost packet, which is no reason to run further ahead.
        let slow = sorted[sorted.len() - 1 - usize::from(self.is_settled())];
        let target = slow + if self.is_exact { 0 } else { MARGIN };
        self.lead = Some(match self.lead {
            Some(lead) if self.is_settled() && (target - lead).abs() < HOPELESS => {
                lead + (target - lead).clamp(-LARGEST_NUDGE, LARGEST_NUDGE)
            }
            _ => target,
        });
    }
}
