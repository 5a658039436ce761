//! How far the player has climbed the ladder of rivals.

use crate::bot::Rival;
use crate::store::Stats;

/// Only a duel counts, because in a battle others may have done the work.
fn has_beaten(stats: &Stats, rival: Rival) -> bool {
    stats.against(&[rival.word()]).wins > 0
}

pub fn rivals_beaten(stats: &Stats) -> usize {
    Rival::ALL.into_iter().filter(|&rival| has_beaten(stats, rival)).count()
}

/// The lowest rival that the player has yet to beat.
pub fn next_rival(stats: &Stats) -> Option<Rival> {
    Rival::ALL.into_iter().find(|&rival| !has_beaten(stats, rival))
}
