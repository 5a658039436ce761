//! The seats of a game, and a value for each.

use std::ops::{Deref, DerefMut, Index, IndexMut};

/// Which of a game's snakes is meant. It indexes any list that has an entry for each.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat of a solo game, and the player's against bots.
    pub const FIRST: Self = Self(0);

    /// The seats of a game that has this many.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    /// Counted from 0.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Counted from 1, as people see it.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// Like `enumerate`, for what has an item for each seat.
pub trait Seated: Iterator + Sized {
    fn seated(self) -> impl Iterator<Item = (Seat, Self::Item)> {
        self.enumerate().map(|(index, item)| (Seat(index as u8), item))
    }
}

impl<I: Iterator> Seated for I {}

impl<T> Index<Seat> for [T] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

impl<T> Index<Seat> for Vec<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for Vec<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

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
