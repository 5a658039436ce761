//! The places in a game, and a value for each.

use std::ops::{Deref, DerefMut};

/// A place in a game, counted from 0.
pub type Seat = usize;

/// The most snakes in a round.
pub const MAX_SNAKES: usize = 8;
/// The most snakes in an arena.
pub const ARENA_SEATS: usize = 64;
/// An arena begins with this many snakes, and bots keep it at that. The other seats are for people.
pub const ARENA_CROWD: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySeat<T>([T; ARENA_SEATS]);

impl<T: Copy + Default> Default for BySeat<T> {
    fn default() -> Self {
        Self([T::default(); ARENA_SEATS])
    }
}

impl<T> Deref for BySeat<T> {
    type Target = [T; ARENA_SEATS];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for BySeat<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
