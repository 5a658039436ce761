//! When the next step is due.

use std::time::{Duration, Instant};

use crate::game::Board;

/// Faster playback takes several steps a frame instead.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

/// Deadlines are absolute, so time does not drift; after a stall it goes on without racing.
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

/// How fast a game that nobody steers is shown: 2 to this power.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Speed(i32);

impl Speed {
    const SLOWEST: i32 = -2;
    pub const FASTEST_REPLAY: Self = Self(4);

    pub const FASTEST_SHOW: Self = Self(9);

    pub fn faster(self, most: Self) -> Self {
        Self((self.0 + 1).min(most.0))
    }

    pub fn slower(self) -> Self {
        Self((self.0 - 1).max(Self::SLOWEST))
    }

    /// The steps in the next frame, and the time they take together.
    pub fn frame(self, board: &Board) -> (u32, Duration) {
        let step = (Duration::from_millis(board.step_ms().into()) * 4) / (1 << (self.0 + 2));
        let steps =
            if self.0 > 0 { SHORTEST_FRAME.as_nanos().div_ceil(step.as_nanos()) } else { 1 };
        (steps as u32, step * steps as u32)
    }

    pub fn label(self) -> String {
        if self.0 < 0 { format!("1/{}x", 1 << -self.0) } else { format!("{}x", 1 << self.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_late_wake_up_is_made_good_but_a_stall_is_not() {
        let (start, ms) = (Instant::now(), Duration::from_millis);
        let mut metronome = Metronome { due: start };
        metronome.advance(start + ms(7), ms(100));
        assert_eq!(metronome.due, start + ms(100));
        metronome.advance(start + ms(3_000), ms(100));
        assert_eq!(metronome.due, start + ms(3_100));
    }
}
