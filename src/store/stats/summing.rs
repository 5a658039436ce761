//! Adds the rest of the history to the saved sums.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use anyhow::{Error, Result};

use super::file::StatsFile;
use super::{Counter, MazeBest, Stats};
use crate::store::history::History;
use crate::store::migration::OldData;
use crate::store::{Fact, Pending};

/// Searching the history for more ids than this is no quicker than visiting its lines.
const FEW_IDS: usize = 8;

/// The statistics that could be read, and why the rest could not.
#[derive(Default)]
pub struct Sums {
    pub counter: Counter,
    /// A file that the system cannot read, or that is from a newer version.
    pub failure: Option<Error>,
    pub damage: Option<Error>,
}

/// Also finds what has been counted of the `pending` games, so that they can be counted again.
pub fn sum_up(
    history: &History,
    saved: StatsFile,
    old: OldData,
    pending: &[&Pending],
) -> Result<Sums> {
    let (mut counter, start, outdated) = match saved.counted_bytes(history)? {
        Some(bytes) => (Counter::starting_from(saved.stats, saved.newest), bytes, None),
        None => (Counter::default(), 0, Some(saved)),
    };
    let end = history.bytes();
    let coming =
        old.games.iter().map(|fact| &fact.row.id).chain(pending.iter().map(|game| game.id()));

    // Only hashes are kept, since a long history has 100,000 ids.
    let hasher = RandomState::new();
    let mut comes_again = HashMap::new();
    let mut may_be_counted = Vec::new();
    let newest = counter.newest.as_ref().map(|id| id.as_str().as_bytes());
    let mut note = |id: &[u8]| {
        comes_again.entry(hasher.hash_one(id)).and_modify(|again| *again = true).or_insert(false);
        if Some(id) <= newest && may_be_counted.len() <= FEW_IDS {
            may_be_counted.push(id.to_vec());
        }
    };
    history.each_id(start..end, |id, _| note(id))?;
    coming.for_each(|id| note(id.as_str().as_bytes()));
    if !may_be_counted.is_empty() {
        let are_few = may_be_counted.len() <= FEW_IDS;
        let first = if are_few { history.start_of_search(&may_be_counted, start)? } else { 0 };
        history.each_id(first..start, |id, line| {
            if comes_again.contains_key(&hasher.hash_one(id)) {
                Fact::parse(line).into_iter().for_each(|fact| counter.recall(fact));
            }
        })?;
    }

    let mut saves = old.games.len() as u64;
    let mut damage = history.each(start..end, |fact| {
        let id = fact.row.id.clone();
        counter.count(fact);
        if comes_again.get(&hasher.hash_one(id.as_str().as_bytes())) == Some(&false) {
            counter.forget(&id);
        }
        saves += 1;
    })?;
    if damage.is_some() && history.is_being_written(end, pending)? {
        damage = None;
    }
    old.games.into_iter().for_each(|fact| counter.count(fact));
    if let Some(outdated) = outdated {
        salvage(&mut counter.stats, outdated, saves);
    }
    counter.stats.excused_day = old.progress.excused_day;
    for maze in &old.progress.cleared {
        counter.stats.improve_maze(maze, MazeBest::CLEARED);
    }
    Ok(Sums { counter, failure: None, damage })
}

/// Keeps what an outdated file knows beyond `stats`, which are the sums of this many `saves`. Its
/// totals stand only if the history has lost games.
fn salvage(stats: &mut Stats, outdated: StatsFile, saves: u64) {
    let games_it_could_have = if outdated.may_count_twice() { saves } else { stats.games };
    let mut other = outdated.stats;
    if other.games > games_it_could_have {
        std::mem::swap(stats, &mut other);
    }
    stats.keep_bests_of(&other);
}
