//! All that is derived from saved games, and the one function that applies a game to it.
//!
//! A reader loads the part that it needs from the merged files, and applies the pending games.
//! Tidying does the same with every part, and writes them back. So both see the same.

use std::collections::BTreeMap;

use super::kept::KeptGames;
use super::last_games::LastGames;
use super::stats::Sums;
use super::{Pending, ScoreBook, Source, Store};
use crate::game::GameId;

/// An arcade's visitor, as a row names them. Outside an arcade it is `None`.
pub type Player = Option<String>;

#[derive(Default)]
pub struct Ledger {
    pub scores: ScoreBook,
    pub last_games: LastGames,
    /// The recordings that are not filed yet. Like its row, a game's is that of its best score.
    pub recordings: BTreeMap<GameId, NewRecording>,
    /// These two have only the players whose files were loaded.
    pub kept: BTreeMap<Player, KeptGames>,
    pub stats: BTreeMap<Player, Sums>,
}

pub struct NewRecording {
    pub score: u32,
    pub source: Source,
}

impl Ledger {
    /// Applying the latest games a second time changes nothing, so a tidying can be repeated.
    pub fn apply(&mut self, Pending { fact, recording }: &Pending) {
        let (id, score) = (&fact.row.id, fact.row.score);
        if let Some(row) = fact.score() {
            self.scores.add(row.clone());
        }
        if let Some(source) = recording {
            self.last_games.add(id, fact.bots_only);
            if self.recordings.get(id).is_none_or(|earlier| earlier.score <= score) {
                self.recordings.insert(id.clone(), NewRecording { score, source: source.clone() });
            }
        }
        if let Some(kept) = self.kept.get_mut(&fact.row.player) {
            match (fact.kept, recording) {
                (true, Some(source)) => kept.keep(id, source.clone()),
                (true, None) => {}
                (false, _) => kept.end(id),
            }
        }
        if let Some(sums) = self.stats.get_mut(&fact.row.player) {
            sums.counter.count(fact.clone());
        }
    }
}

impl Store {
    /// Answers a question from the ledger as it is now. `load` gets the pending games, and puts in
    /// what the question needs of the merged files.
    pub(super) fn read_ledger<Loaded, Answer>(
        &self,
        load: impl Fn(&mut Ledger, &[Pending]) -> Loaded,
        answer: impl Fn(Ledger, Loaded) -> Answer,
    ) -> Answer {
        self.with_pending(|pending| {
            let mut ledger = Ledger::default();
            let loaded = load(&mut ledger, pending);
            pending.iter().for_each(|game| ledger.apply(game));
            answer(ledger, loaded)
        })
    }

    /// Answers a question from a ledger that has only the pending games.
    pub(super) fn read_unmerged<Answer>(&self, answer: impl Fn(Ledger) -> Answer) -> Answer {
        self.read_ledger(|_, _| (), |ledger, ()| answer(ledger))
    }
}
