//! Merges pending games into the other files, when the lock is free. Nothing waits for this. Each
//! step can safely be done twice, and the pending files are removed last, oldest first. So a run
//! that fails or is killed changes nothing that a reader sees, and the next one finishes it.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::disk::{self, Lock};
use super::history::History;
use super::pending::{self, Pending};
use super::{Store, kept, last_games, stats};

/// Games that end meanwhile are merged too. The limit makes the work end in a busy arcade.
const PASSES: usize = 4;
/// A score file of this size is rewritten in about 10 ms.
const SMALL_SCORE_FILE: u64 = 256 << 10;
const FEW_GAMES: usize = 10;

/// The games of each player who has a directory, by that directory.
pub type Players<'a> = BTreeMap<PathBuf, Vec<&'a Pending>>;

impl Store {
    pub fn needs_tidying(&self) -> bool {
        let mut is_untidy = false;
        let look = |name: &OsStr| {
            is_untidy |= pending::number_of(name.as_ref()).is_some() || disk::is_temporary(name);
        };
        self.shared().and_then(|shared| disk::each_in(shared, look)).is_ok() && is_untidy
    }

    /// Whether tidying now is too quick for a player who is leaving to notice.
    pub fn tidies_quickly(&self) -> bool {
        let file = self.score_file().ok().and_then(|file| file.size_and_date());
        file.is_none_or(|(size, _)| size <= SMALL_SCORE_FILE)
            && self.pending_files().is_ok_and(|files| files.len() <= FEW_GAMES)
            && self.has_stats_at_hand()
    }

    /// Merges the pending games, unless another process has the lock. Returns any damage that it
    /// found.
    pub fn tidy(&self) -> Result<Option<String>> {
        self.tidy_within(Duration::ZERO)
    }

    /// Like [`Self::tidy`], but waits for the lock until `timeout`.
    pub fn tidy_within(&self, timeout: Duration) -> Result<Option<String>> {
        let Some(lock) = Lock::directory(self.shared()?, timeout)? else { return Ok(None) };
        disk::remove_leftovers(self.shared()?);
        if self.lacks_last_games() {
            self.write_last_games(&self.load_last_games()?, &lock)?;
        }
        self.prepare_replay_folder(&lock)?;
        let mut damage = None;
        for pass in 0..PASSES {
            let (games, files) = self.games_to_merge(&mut damage, &lock)?;
            let players = self.by_player(&games)?;
            if pass == 0 || !games.is_empty() {
                damage = self.restore_all_stats(&players, &lock)?.or(damage);
            }
            if games.is_empty() {
                break;
            }
            let Some(has_room) = self.merge_shared(&games, &players, &mut damage, &lock)? else {
                break;
            };
            // In an arcade, an error in one visitor's files must not hold up the others' games.
            let (mut held_up, mut result) = (Vec::new(), Ok(()));
            for (directory, games) in &players {
                if let Err(error) = self.merge_personal(directory, games, has_room, &lock) {
                    held_up.push(&games[0].fact.record.player);
                    result = Err(error);
                }
            }
            lock.check()?;
            for (game, file) in games.iter().zip(files) {
                if !held_up.contains(&&game.fact.record.player) {
                    disk::remove(&file)?;
                }
            }
            result?;
        }
        Ok(damage)
    }

    /// The pending games and their files, oldest first.
    fn games_to_merge(
        &self,
        damage: &mut Option<String>,
        _: &Lock,
    ) -> Result<(Vec<Pending>, Vec<PathBuf>)> {
        let (mut games, mut files) = (Vec::new(), Vec::new());
        for (_, path) in self.pending_files()? {
            match Pending::read(&path)? {
                // A visitor's game is left to an arcade process, since only that knows the disk
                // limit.
                Some(game) if game.fact.record.player.is_some() != self.is_arcade() => {}
                Some(game) => {
                    games.push(game);
                    files.push(path);
                }
                None => {
                    disk::set_aside(&path)?;
                    *damage = Some(format!("{} is damaged, and is set aside", path.display()));
                }
            }
        }
        Ok((games, files))
    }

    /// Merges the tables, the last games, and the recordings of both. Returns what `make_room` did.
    fn merge_shared(
        &self,
        games: &[Pending],
        players: &Players,
        damage: &mut Option<String>,
        lock: &Lock,
    ) -> Result<Option<bool>> {
        let (last_before, file) = (self.load_last_games()?, self.score_file()?);
        let last = last_games::after(last_before.clone(), games);
        let scores = || games.iter().filter_map(|game| game.fact.score());
        let new = BTreeSet::from_iter(games.iter().map(Pending::id));

        // Only recordings that may have lost their place are checked, so any other file stays.
        let mut doubtful = BTreeSet::from_iter(new.iter().copied().chain(last_before.all()));
        let tables = Vec::from_iter(scores().map(|record| record.table.clone()));
        let mut edit = file.edit(&tables, |other_table| _ = doubtful.remove(&other_table.id))?;
        let rows_before = Vec::from_iter(edit.book.records().map(|row| row.id.clone()));
        doubtful.extend(&rows_before);
        scores().for_each(|record| edit.book.add(record.clone()));
        let wanted = BTreeSet::from_iter(last.all().chain(edit.book.records().map(|row| &row.id)));
        let unwanted = &doubtful - &wanted;

        let recording = |&id| Some((id, self.newer_source(id, games)?));
        let recordings = Vec::from_iter(new.difference(&unwanted).filter_map(recording));
        let Some(has_room) = self.make_room(&recordings, players)? else { return Ok(None) };
        self.file_replays(&recordings, has_room, lock)?;
        // A record that we cannot read may still name its recording.
        if edit.is_whole() {
            unwanted.iter().try_for_each(|id| self.remove_replay(id, lock))?;
        }
        self.write_last_games(&last, lock)?;
        *damage = edit.write(lock)?.damage().or(damage.take());
        Ok(Some(has_room))
    }

    fn by_player<'a>(&self, games: &'a [Pending]) -> Result<Players<'a>> {
        let mut players = Players::new();
        for game in games {
            if let Some(directory) = self.directory_of_player(&game.fact.record)? {
                players.entry(directory).or_default().push(game);
            }
        }
        Ok(players)
    }

    /// Merges the kept game, the statistics and the history.
    fn merge_personal(
        &self,
        directory: &Path,
        games: &[&Pending],
        has_room: bool,
        lock: &Lock,
    ) -> Result<()> {
        disk::remove_leftovers(directory);
        let mut kept = kept::KeptGames::load(directory)?;
        games.iter().for_each(|game| kept.apply(game));
        kept.write(directory, has_room, lock)?;
        let mut sums = self.load_stats(directory, &Vec::from_iter(games.iter().map(|it| it.id())));
        sums.failure.map_or(Ok(()), Err)?;
        games.iter().for_each(|game| sums.counter.count(game.fact.clone()));
        stats::save(directory, games.iter().map(|game| &game.fact), sums.counter, has_room, lock)
    }

    /// Rebuilds stale statistics for each player with new games, and for this store's own player.
    fn restore_all_stats(&self, players: &Players, lock: &Lock) -> Result<Option<String>> {
        let (own, mut damage) =
            (self.personal.iter().filter(|it| !players.contains_key(*it)), None);
        for directory in players.keys().chain(own) {
            let games = players.get(directory).into_iter().flatten();
            let ids = Vec::from_iter(games.map(|game| game.id()));
            let restored = History::in_directory(directory)
                .make_plain(lock)
                .and_then(|()| self.migrate(directory, &ids, lock))
                .and_then(|()| self.restore_stats(directory, &ids, lock));
            match restored {
                Ok(found) if self.personal.as_ref() == Some(directory) => damage = found,
                // In an arcade the error comes up again in the merge, where it holds up only its
                // own visitor.
                Err(error) if !self.is_arcade() => return Err(error),
                _ => {}
            }
        }
        Ok(damage.map(|damage| format!("{damage:#}")))
    }
}
