//! The wall clock and the system's randomness, as records need them.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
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

    /// The player's time zone.
    fn zone(&self) -> &TimeZone;

    fn new_game_id(&self) -> GameId {
        GameId::new(self.since_1970().as_millis() as u64, self.random())
    }

    /// The date where the player is.
    fn today(&self) -> Date {
        self.zone().to_datetime(to_the_second(self.since_1970())).date()
    }

    /// The time in RFC 3339, in UTC and to the second.
    fn date_now(&self) -> String {
        to_the_second(self.since_1970()).to_string()
    }
}

pub struct RealSystem(pub TimeZone);

impl RealSystem {
    /// For those who need no date of the player's.
    pub const UTC: Self = Self(TimeZone::UTC);

    /// In the zone that `TZ` or the system names, or else in UTC.
    pub fn local() -> Self {
        Self(TimeZone::try_system().unwrap_or(TimeZone::UTC))
    }

    /// In the zone that a stranger names. Unlike `TZ`, the name is never taken for a file's.
    pub fn in_zone_named(name: &str) -> Self {
        Self(TimeZone::get(name).or_else(|_| TimeZone::posix(name)).unwrap_or(TimeZone::UTC))
    }
}

impl System for RealSystem {
    fn random(&self) -> u32 {
        random()
    }

    fn since_1970(&self) -> Duration {
        since_1970()
    }

    fn zone(&self) -> &TimeZone {
        &self.0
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

    struct Clock(Duration, RealSystem);

    impl System for Clock {
        fn random(&self) -> u32 {
            0
        }

        fn since_1970(&self) -> Duration {
            self.0
        }

        fn zone(&self) -> &TimeZone {
            self.1.zone()
        }
    }

    #[test]
    fn records_are_in_utc_and_today_is_local_however_wrong_the_clock_or_the_zone() {
        let leap_night = Duration::from_millis(1_835_481_599_999);
        for (zone, today) in [
            ("UTC", "2028-02-29"),
            ("asia/seoul", "2028-03-01"),
            ("KST-9", "2028-03-01"),
            ("/usr/share/zoneinfo/Asia/Seoul", "2028-02-29"),
        ] {
            let clock = Clock(leap_night, RealSystem::in_zone_named(zone));
            assert_eq!(clock.date_now(), "2028-02-29T23:59:59Z");
            assert_eq!(clock.today().to_string(), today, "{zone}");
            assert_eq!(Clock(Duration::MAX, clock.1).today().year(), 9999);
        }
    }
}
