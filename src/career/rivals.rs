//! How the player has done against each rival.

use crate::bot::Rival;
use crate::store::{Stats, WinsAndLosses};

/// Only a duel counts, because in a battle others may have done the work.
pub fn tally_against(stats: &Stats, rival: Rival) -> WinsAndLosses {
    stats.against(&[rival.word()])
}

pub fn rivals_beaten(stats: &Stats) -> usize {
    Rival::ALL.into_iter().filter(|&rival| tally_against(stats, rival).wins > 0).count()
}
