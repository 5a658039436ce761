//! The score of a match, in rounds.

use super::{MAX_SNAKES, Outcome, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]

pub struct Standings {
    pub wins: [u8; MAX_SNAKES],
    pub rounds_played: u16,
    pub wins_needed: u8,
}

impl Default for Standings {
    fn default() -> Self {
        Self::first_to(Self::USUAL_WINS)
    }
}

impl Standings {
    pub const USUAL_WINS: u8 = 3;
    pub const MOST_WINS: u8 = 5;

    pub fn first_to(wins_needed: u8) -> Self {
        Self { wins: [0; MAX_SNAKES], rounds_played: 0, wins_needed }
    }

    pub fn count(&mut self, outcome: Outcome) {
        self.rounds_played = self.rounds_played.wrapping_add(1);
        if let Outcome::Won(seat) = outcome {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
    }

    pub fn champion(&self) -> Option<Seat> {
        Seat::all(MAX_SNAKES).find(|&seat| self.wins[seat] >= self.wins_needed)
    }
}
