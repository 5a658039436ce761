//! Time as the state machines know it. Only the socket drivers read a clock.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, Rem, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// The step of an arena.
pub const ARENA_STEP: Millis = Millis(100);
/// How long a seat waits for a player who has dropped.
pub const RECONNECT_TIME: Millis = Millis(15_000);

/// Milliseconds: a span, or a moment counted from the start of the server or of a client. The gap
/// between two such clocks can be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub i64);

impl Millis {
    pub const ZERO: Self = Self(0);
    pub const SECOND: Self = Self(1_000);

    /// A negative span becomes none.
    pub fn to_duration(self) -> Duration {
        Duration::from_millis(self.0.max(0) as u64)
    }

    /// Holds a time from the other side within bounds, so that no sum with it overflows.
    pub(super) fn bounded(self) -> Self {
        const BOUND: i64 = 1 << 48;
        Self(self.0.clamp(-BOUND, BOUND))
    }
}

impl From<Duration> for Millis {
    fn from(duration: Duration) -> Self {
        Self(duration.as_millis() as i64)
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<u32> for Millis {
    type Output = Self;

    fn mul(self, times: u32) -> Self {
        Self(self.0 * i64::from(times))
    }
}

/// How many whole spans fit.
impl Div for Millis {
    type Output = i64;

    fn div(self, span: Self) -> i64 {
        self.0 / span.0
    }
}

/// The time since the last whole span, which is never negative.
impl Rem for Millis {
    type Output = Self;

    fn rem(self, span: Self) -> Self {
        Self(self.0.rem_euclid(span.0))
    }
}

/// The bare number.
impl fmt::Display for Millis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
