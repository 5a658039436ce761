//! The wall clock and the system's randomness, as records need them.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::{GameId, Setup};

/// The end of the year 9999, the last that RFC 3339 can name.
const LATEST: Duration = Duration::from_secs(253_402_300_799);

/// Good for seeds and ids. Secrets need a source that may fail instead.
pub fn random() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| RandomState::new().hash_one(since_1970()) as u32)
}

/// Where seeds, ids and dates come from. Tests bring their own, so that a run repeats.
pub trait Stamps {
    fn random(&self) -> u32;

    fn since_1970(&self) -> Duration;

    fn new_game_id(&self) -> GameId {
        GameId::new(self.since_1970().as_millis() as u64, self.random())
    }

    fn todays_daily(&self) -> Setup {
        daily_of(&self.date_now())
    }

    /// RFC 3339 in UTC, to the second.
    fn date_now(&self) -> String {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + self.since_1970()).to_string()
    }
}

pub struct SystemStamps;

impl Stamps for SystemStamps {
    fn random(&self) -> u32 {
        random()
    }

    fn since_1970(&self) -> Duration {
        since_1970()
    }
}

fn daily_of(date: &str) -> Setup {
    let [year, month, day] = [0..4, 5..7, 8..10].map(|digits| date[digits].parse().unwrap_or(0));
    Setup::daily(year, month as u8, day as u8)
}

/// A clock that is badly wrong gives a wrong date, and no panic.
fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().min(LATEST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_game_is_that_of_the_date() {
        assert_eq!(daily_of("2028-02-29T23:59:59Z"), Setup::daily(2028, 2, 29));
    }
}
