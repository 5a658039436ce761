//! The wall clock and the system's randomness, as records need them.

use std::hash::{BuildHasher, RandomState};

use jiff::Timestamp;
use jiff::tz::Offset;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::game::{GameId, Setup};

/// Good for seeds and ids. Secrets need a source that may fail instead.
pub fn random() -> u32 {
    SysRng.try_next_u32().unwrap_or_else(|_| RandomState::new().hash_one(Timestamp::now()) as u32)
}

pub fn new_game_id() -> GameId {
    GameId::new(Timestamp::now().as_millisecond().unsigned_abs(), random())
}

pub fn todays_daily() -> Setup {
    let today = Offset::UTC.to_datetime(Timestamp::now());
    Setup::daily(today.year() as u16, today.month() as u8, today.day() as u8)
}

/// RFC 3339 in UTC, to the second.
pub fn date_now() -> String {
    format!("{:.0}", Timestamp::now())
}
