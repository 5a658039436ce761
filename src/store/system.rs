//! The wall clock and the system's randomness, as records need them.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::GameId;

/// This is good for seeds and ids, but not for secrets, because it falls back on the time.
pub fn random() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| RandomState::new().hash_one(since_1970()) as u32)
}

/// The wall clock and the source of seeds and ids. Tests bring their own, so that a run repeats.
pub trait System {
    fn random(&self) -> u32;

    fn since_1970(&self) -> Duration;

    fn new_game_id(&self) -> GameId {
        GameId::new(self.since_1970().as_millis() as u64, self.random())
    }

    /// Today's date in UTC.
    fn today(&self) -> Date {
        Offset::UTC.to_datetime(to_the_second(self.since_1970())).date()
    }

    /// The time in RFC 3339, in UTC and to the second.
    fn date_now(&self) -> String {
        to_the_second(self.since_1970()).to_string()
    }
}

pub struct RealSystem;

impl System for RealSystem {
    fn random(&self) -> u32 {
        random()
    }

    fn since_1970(&self) -> Duration {
        since_1970()
    }
}

/// When the game began, unless somebody has given it an id of their own.
pub fn date_of(id: &GameId) -> Option<Timestamp> {
    id.unix_ms().map(|ms| to_the_second(Duration::from_millis(ms)))
}

/// A clock that is badly wrong gives a wrong date, and no panic.
fn to_the_second(since_1970: Duration) -> Timestamp {
    let seconds = since_1970.as_secs().min(Timestamp::MAX.as_second() as u64);
    Timestamp::from_second(seconds as i64).unwrap_or_default()
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    impl System for Duration {
        fn random(&self) -> u32 {
            0
        }

        fn since_1970(&self) -> Duration {
            *self
        }
    }

    #[test]
    fn the_date_is_that_in_utc_however_wrong_the_clock() {
        let leap_night = Duration::from_millis(1_835_481_599_999);
        assert_eq!(leap_night.date_now(), "2028-02-29T23:59:59Z");
        assert_eq!(leap_night.today(), jiff::civil::date(2028, 2, 29));
        assert_eq!(Duration::MAX.today(), jiff::civil::date(9999, 12, 30));
    }
}
