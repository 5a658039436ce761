//! The score of a match, in rounds.

use super::{MAX_SNAKES, Outcome, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Standings {
    pub wins: [u8; MAX_SNAKES],
    pub rounds_played: u16,
}

impl Standings {
    pub const WINS_NEEDED: u8 = 3;

    pub fn count(&mut self, outcome: Outcome) {
        self.rounds_played = self.rounds_played.wrapping_add(1);
        if let Outcome::Won(seat) = outcome {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
    }

    pub fn champion(&self) -> Option<Seat> {
        self.wins.iter().position(|&wins| wins >= Self::WINS_NEEDED)
    }
}
