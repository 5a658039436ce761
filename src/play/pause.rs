//! Holds a game still, and lets it go on after a count of three.

use std::time::{Duration, Instant};

const FIRST_COUNT: u8 = 3;
/// The time for each count. Before a round the players have yet to find their snakes.
const ROUND_BEAT: Duration = Duration::from_millis(700);
const RESUME_BEAT: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    UntilKey,
    Countdown { count: u8, beat: Duration, due: Instant },
}

impl Pause {
    pub fn before_round(now: Instant) -> Self {
        Self::Countdown { count: FIRST_COUNT, beat: ROUND_BEAT, due: now + ROUND_BEAT }
    }

    pub fn before_resuming(now: Instant) -> Self {
        Self::Countdown { count: FIRST_COUNT, beat: RESUME_BEAT, due: now + RESUME_BEAT }
    }

    pub fn deadline(self) -> Option<Instant> {
        match self {
            Self::UntilKey => None,
            Self::Countdown { due, .. } => Some(due),
        }
    }

    /// What is left of it at `now`, or `None` if the game goes on. Each count is shown for a whole
    /// beat, also after a stall.
    pub fn at(self, now: Instant) -> Option<Self> {
        match self {
            Self::Countdown { count: 1, due, .. } if due <= now => None,
            Self::Countdown { count, beat, due } if due <= now => {
                Some(Self::Countdown { count: count - 1, beat, due: now + beat })
            }
            _ => Some(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_skips_no_count() {
        let start = Instant::now();
        let late = start + Duration::from_secs(60);
        let two = Pause::before_resuming(start).at(late).unwrap();
        assert!(matches!(two, Pause::Countdown { count: 2, .. }));
        assert_eq!(two.at(late), Some(two));
        let one = two.at(late + RESUME_BEAT).unwrap();
        assert_eq!(one.at(late + 2 * RESUME_BEAT), None);
    }
}
