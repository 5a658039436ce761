//! The client's estimate of when a message sent now would reach the server.

use std::collections::VecDeque;

use super::time::Millis;

const SAMPLES: usize = 16;
/// With fewer samples than this, the estimate is not smoothed.
const SETTLED: usize = 6;
/// This is added for jitter that the samples have not shown yet.
const MARGIN: Millis = Millis(30);
/// Bigger corrections would be felt as an uneven step.
const LARGEST_NUDGE: Millis = Millis(20);
/// A clock that is wrong by this much is set at once, and not nudged.
const RESET_THRESHOLD: Millis = Millis(150);

#[derive(Default)]
pub struct Clock {
    /// Each is the server's time at arrival minus our time at sending.
    samples: VecDeque<Millis>,
    lead: Option<Millis>,
    /// The server runs in this thread, so there is no jitter.
    pub is_exact: bool,
}

impl Clock {
    pub fn is_settled(&self) -> bool {
        self.samples.len() >= SETTLED
    }

    /// Our time plus this is the server's time at which a message sent now will have arrived.
    pub fn lead(&self) -> Option<Millis> {
        self.lead
    }

    pub fn observe(&mut self, sent: Millis, arrived: Millis) {
        self.samples.push_back(arrived.bounded() - sent.bounded());
        self.samples.drain(..self.samples.len().saturating_sub(SAMPLES));
        let mut sorted = Vec::from(self.samples.clone());
        sorted.sort_unstable();
        // The very slowest may be one lost packet, which is no reason to run further ahead.
        let slow = sorted[sorted.len() - 1 - usize::from(self.is_settled())];
        let target = if self.is_exact { slow } else { slow + MARGIN };
        let is_near = |lead: Millis| target.max(lead) - target.min(lead) < RESET_THRESHOLD;
        self.lead = Some(match self.lead {
            Some(lead) if self.is_settled() && is_near(lead) => {
                target.clamp(lead - LARGEST_NUDGE, lead + LARGEST_NUDGE)
            }
            _ => target,
        });
    }
}
