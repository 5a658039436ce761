//! Counts each game once, by its last save.

use std::collections::BTreeMap;

use super::Stats;
use crate::game::GameId;
use crate::store::Fact;

#[derive(Clone, Debug, Default)]
pub struct Counter {
    pub stats: Stats,
    /// The greatest id that has been counted. A greater one is certainly a new game's.
    pub(super) newest: Option<GameId>,
    /// What has been counted of the games that may come again.
    counted: BTreeMap<GameId, Fact>,
}

impl Counter {
    pub(super) fn starting_from(stats: Stats, newest: Option<GameId>) -> Self {
        Self { stats, newest, counted: BTreeMap::new() }
    }

    /// Counts a save in place of its game's earlier one.
    pub fn count(&mut self, fact: Fact) {
        if fact.bots_only {
            return;
        }
        let id = &fact.row.id;
        if let Some(earlier) = self.counted.get(id) {
            self.stats.take_back(earlier);
        }
        self.stats.add(&fact);
        if self.newest.as_ref() < Some(id) {
            self.newest = Some(id.clone());
        }
        self.recall(fact);
    }

    /// Notes a save that is in the sums already.
    pub(super) fn recall(&mut self, fact: Fact) {
        if !fact.bots_only {
            self.counted.insert(fact.row.id.clone(), fact);
        }
    }

    /// Frees the memory of a game that will not come again.
    pub(super) fn forget(&mut self, id: &GameId) {
        self.counted.remove(id);
    }
}
