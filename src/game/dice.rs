//! Random draws that never change between releases, because recordings depend on them.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// What a random sequence is for. Each purpose has its own, so that steering shifts none of the
/// others.
#[derive(Clone, Copy)]
pub enum Stream {
    Food = 1,
    Item = 2,
    Obstacle = 3,
    Start = 4,
    Daily = 5,
    ItemGap = 6,
    Bot = 7,
    Brick = 8,
    Bonus = 9,
    Delivery = 10,
    Surprise = 11,
    Arrival = 12,
}

pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The `number`th sequence of a stream.
    pub fn new(seed: u64, stream: Stream, number: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = stream as u8;
        key[12..16].copy_from_slice(&number.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A uniform draw from `0..bound`, which must not be empty. We do not use rand's, which may
    /// change between versions.
    pub fn below(&mut self, bound: u32) -> u32 {
        let fair_limit = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.0.next_u32();
            if draw < fair_limit {
                return draw % bound;
            }
        }
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_are_pinned() {
        let mut dice = Dice::new(42, Stream::Food, 7);
        assert_eq!([(); 5].map(|()| dice.below(684)), [596, 176, 653, 140, 610]);
    }
}
