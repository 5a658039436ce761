//! What a server puts up with.

use super::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: u32,
    pub per_address: u32,
    pub rooms: u32,
    /// From one connection; twice as many may come in a burst.
    pub messages_a_second: u32,
    /// From one address: names that no room had, and tokens that no seat had.
    pub tries_a_minute: u32,
    /// Without a turn or a press in the lobby.
    pub idle_seconds: u32,
    /// Frees loopback from the limits for one address, since arcade visitors all come from there.
    pub trust_loopback: bool,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        connections: 4_096,
        per_address: 16,
        rooms: 1_024,
        messages_a_second: 30,
        tries_a_minute: 10,
        idle_seconds: 600,
        trust_loopback: false,
    };
}

/// Lets so many events through in a period, and regains that allowance evenly.
#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When all that has been spent is regained, in microseconds.
    whole_again: i64,
}

#[derive(Clone, Copy)]
pub struct Rate {
    pub events: u32,
    pub period: Millis,
}

impl Allowance {
    pub fn has_room(self, rate: Rate, now: Millis) -> bool {
        self.after_one_more(rate, now) <= (now + rate.period) * 1_000
    }

    /// Returns whether there was room.
    pub fn spend(&mut self, rate: Rate, now: Millis) -> bool {
        let has_room = self.has_room(rate, now);
        if has_room {
            self.whole_again = self.after_one_more(rate, now);
        }
        has_room
    }

    pub fn is_whole(self, now: Millis) -> bool {
        self.whole_again <= now * 1_000
    }

    fn after_one_more(self, rate: Rate, now: Millis) -> i64 {
        self.whole_again.max(now * 1_000) + rate.period * 1_000 / i64::from(rate.events.max(1))
    }
}
