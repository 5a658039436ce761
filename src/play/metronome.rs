//! When the next step is due.

use std::time::{Duration, Instant};

/// Playback that is faster than this takes several steps in each frame.
pub const SHORTEST_FRAME: Duration = Duration::from_millis(16);

/// Deadlines are absolute, so time does not drift. After a stall it goes on without catching up.
#[derive(Clone, Copy)]
pub struct Metronome {
    pub due: Instant,
}

impl Metronome {
    pub fn is_due(self, now: Instant) -> bool {
        self.due <= now
    }

    pub fn advance(&mut self, now: Instant, period: Duration) {
        let stalled = now > self.due + (period / 2).max(SHORTEST_FRAME / 4);
        self.due = if stalled { now } else { self.due } + period;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_wake_up_is_made_good_but_a_stall_is_not() {
        let start = Instant::now();
        let ms = Duration::from_millis;
        let mut metronome = Metronome { due: start };
        metronome.advance(start + ms(7), ms(100));
        assert_eq!(metronome.due, start + ms(100));
        metronome.advance(start + ms(3_000), ms(100));
        assert_eq!(metronome.due, start + ms(3_100));
    }
}
