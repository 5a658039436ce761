//! What one game has earned.

use super::medals::{Medal, newly_earned};
use crate::game::Board;
use crate::store::{Fact, MazeBest, Stats, WinsAndLosses};

/// Each figure includes the game itself.
#[derive(Default)]
pub struct Gains {
    pub medals: Vec<&'static Medal>,
    pub maze: MazeBest,
    pub streak: u32,
    /// The player's results against these rivals, if the game has decided a match.
    pub tally: Option<WinsAndLosses>,
}

impl Gains {
    pub fn new(before: &Stats, fact: &Fact, board: &Board) -> Self {
        let after = before.with(fact);
        let rivals = Vec::from_iter(fact.rivals.iter().map(String::as_str));
        Self {
            medals: newly_earned(before, &after),
            maze: board.rules().maze.as_ref().map(|maze| after.maze(maze)).unwrap_or_default(),
            streak: match fact.row.daily_date() {
                Some(date) if !fact.late => after.streak(date),
                _ => 0,
            },
            tally: fact.won_match.map(|_| after.against(&rivals)),
        }
    }
}
