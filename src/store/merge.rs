//! One pass of tidying: loads what some games touch into a ledger, applies them, and writes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Error, Result};

use super::disk::{self, Lock};
use super::history::History;
use super::kept::KeptGames;
use super::ledger::{Ledger, Player};
use super::{Pending, Store, stats};

/// The new games of a player who has a directory.
pub struct PlayerGames<'a> {
    pub directory: PathBuf,
    pub games: Vec<&'a Pending>,
}

pub type Players<'a> = BTreeMap<Player, PlayerGames<'a>>;

#[derive(Default)]
pub struct Merged {
    /// The visitors whose games must stay pending, and why. In an arcade, an error in one visitor's
    /// files must not hold up the others.
    pub held_up: BTreeMap<Player, Error>,
    pub damage: Option<String>,
}

impl Store {
    /// `None` if the arcade's lock is busy, and nothing was merged.
    pub(super) fn merge(&self, games: &[Pending], lock: &Lock) -> Result<Option<Merged>> {
        let mut ledger = Ledger::default();
        let mut merged = Merged::default();
        let players = self.by_player(games)?;
        for (player, new) in &players {
            match self.load_personal(&mut ledger, player, new, lock) {
                Ok(damage) if *player == self.player() => merged.damage = damage,
                Ok(_) => {}
                Err(error) if self.is_arcade() => _ = merged.held_up.insert(player.clone(), error),
                Err(error) => return Err(error),
            }
        }
        ledger.last_games = self.load_last_games()?;
        // Only recordings that may lose their place are checked, so any other file stays.
        let mut doubtful = BTreeSet::from_iter(ledger.last_games.all().cloned());
        doubtful.extend(games.iter().map(|game| game.id().clone()));
        let scores = games.iter().filter_map(|game| game.fact.score());
        let tables = Vec::from_iter(scores.map(|row| row.table.clone()));
        let file = self.score_file()?;
        let edit = file.edit(&tables, |other_table| _ = doubtful.remove(&other_table.id))?;
        doubtful.extend(edit.before.rows().map(|row| row.id.clone()));
        ledger.scores = edit.before.clone();

        games.iter().for_each(|game| ledger.apply(game));

        let mut unwanted = doubtful;
        for id in ledger.last_games.all().chain(ledger.scores.rows().map(|row| &row.id)) {
            unwanted.remove(id);
        }
        let staying = ledger.recordings.keys().filter(|id| !unwanted.contains(id));
        let recordings =
            Vec::from_iter(staying.filter_map(|id| Some((id, self.newer_source(id, &ledger)?))));
        // Whoever left a game while there seemed to be room was not asked, so that game is kept.
        let had_room = self.check_room().is_ok();
        let Some(has_room) = self.make_room(&recordings, &players)? else { return Ok(None) };
        self.file_replays(&recordings, has_room, lock)?;
        // A row that we cannot read may still name its recording.
        if edit.is_whole() {
            unwanted.iter().try_for_each(|id| self.remove_replay(id, lock))?;
        }
        self.write_last_games(&ledger.last_games, lock)?;
        merged.damage = edit.write(&ledger.scores, lock)?.damage().or(merged.damage);
        for (player, new) in &players {
            let loaded = ledger.kept.remove(player).zip(ledger.stats.remove(player));
            let Some((kept, sums)) = loaded else { continue };
            let facts = new.games.iter().map(|game| &game.fact);
            let written = kept
                .write(&new.directory, has_room || had_room, lock)
                .and_then(|()| stats::save(&new.directory, facts, sums.counter, has_room, lock));
            if let Err(error) = written {
                merged.held_up.insert(player.clone(), error);
            }
        }
        Ok(Some(merged))
    }

    /// Does what tidying has to do for this store's player while no game is pending.
    pub(super) fn prepare_own_files(&self, lock: &Lock) -> Result<Option<String>> {
        self.personal.as_ref().map_or(Ok(None), |own| self.prepare_personal(own, &[], lock))
    }

    fn by_player<'a>(&self, games: &'a [Pending]) -> Result<Players<'a>> {
        let mut players = Players::new();
        for game in games {
            if let Some(directory) = self.directory_of_player(&game.fact.row)? {
                let new = players.entry(game.fact.row.player.clone());
                new.or_insert(PlayerGames { directory, games: Vec::new() }).games.push(game);
            }
        }
        Ok(players)
    }

    /// Migrates old data, and brings the statistics up to date. Returns any damage in the history.
    /// Call it before new games push those of version 0.1 out of the tables.
    fn prepare_personal(
        &self,
        directory: &Path,
        pending: &[&Pending],
        lock: &Lock,
    ) -> Result<Option<String>> {
        disk::remove_leftovers(directory);
        History::in_directory(directory).make_plain(lock)?;
        self.migrate(directory, pending, lock)?;
        Ok(self.restore_stats(directory, pending, lock)?.map(|damage| format!("{damage:#}")))
    }

    /// Returns any damage in the history.
    fn load_personal(
        &self,
        ledger: &mut Ledger,
        player: &Player,
        PlayerGames { directory, games }: &PlayerGames,
        lock: &Lock,
    ) -> Result<Option<String>> {
        let damage = self.prepare_personal(directory, games, lock)?;
        let mut sums = self.load_stats(directory, games);
        sums.failure.take().map_or(Ok(()), Err)?;
        ledger.kept.insert(player.clone(), KeptGames::load(directory)?);
        ledger.stats.insert(player.clone(), sums);
        Ok(damage)
    }
}
