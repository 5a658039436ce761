//! Merges pending games into the other files, when the lock is free. Nothing waits for this.
//!
//! Each step can be done twice, and the pending files go last, the oldest first. So a tidying that
//! fails or is killed changes nothing that a reader sees, and the next one finishes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::disk::{self, Lock};
use super::pending::{self, Pending};
use super::record::write_line;
use super::{Store, kept, last_games, progress};

pub const HISTORY: &str = "games.jsonl";
/// Games that end during a tidying are merged too, but in a busy arcade it must stop some time.
const PASSES: usize = 4;
/// A score file of this size is rewritten in about 10 ms.
const SMALL_SCORE_FILE: u64 = 256 << 10;

impl Store {
    pub fn needs_tidying(&self) -> bool {
        let is_untidy =
            |path: &PathBuf| pending::number_of(path).is_some() || disk::is_temporary(path);
        self.shared().is_ok_and(|shared| disk::list(shared).iter().any(is_untidy))
    }

    /// Whether a player who is leaving would not notice it.
    pub fn tidies_quickly(&self) -> bool {
        let file = self.score_file().ok().and_then(|file| file.size_and_date());
        file.is_none_or(|(size, _)| size <= SMALL_SCORE_FILE)
    }

    /// Does nothing if another process has the lock. Returns what it found damaged.
    pub fn tidy(&self) -> Result<Option<String>> {
        self.tidy_within(Duration::ZERO)
    }

    /// Waits this long for the lock.
    pub fn tidy_within(&self, patience: Duration) -> Result<Option<String>> {
        let Some(lock) = Lock::directory(self.shared()?, patience)? else { return Ok(None) };
        disk::remove_leftovers(self.shared()?);
        disk::remove_leftovers(&self.replay_folder()?);
        if self.lacks_last_games() {
            self.write_last_ids(self.last_ids()?, &lock)?;
        }
        let mut damage = None;
        for _ in 0..PASSES {
            let (mut games, mut files) = (Vec::new(), Vec::new());
            for (_, path) in self.pending_files()? {
                match Pending::read(&path)? {
                    // Only an arcade knows its limit of disk.
                    Some(game) if game.fact.record.player.is_some() != self.is_arcade() => {}
                    Some(game) => {
                        games.push(game);
                        files.push(path);
                    }
                    None => {
                        disk::set_aside(&path)?;
                        damage = Some(format!("{} is damaged, and is set aside", path.display()));
                    }
                }
            }
            if games.is_empty() {
                break;
            }
            let Some(has_room) = self.make_room(&games)? else { break };
            damage = self.merge_shared(&games, has_room, &lock)?.or(damage);
            for (directory, games) in self.by_player(&games)? {
                merge_personal(&directory, &games, has_room, &lock)?;
            }
            files.iter().try_for_each(|path| disk::remove(path))?;
        }
        Ok(damage)
    }

    /// The tables, the last games, and the recordings of both.
    fn merge_shared(
        &self,
        games: &[Pending],
        has_room: bool,
        lock: &Lock,
    ) -> Result<Option<String>> {
        let (last_before, file) = (self.last_ids()?, self.score_file()?);
        let last = last_games::after(&last_before, games);
        let scores = || games.iter().filter_map(|game| game.fact.score());

        // Only recordings that lose their place are removed, so a file that we do not know stays.
        let arrived = games.iter().map(|game| game.fact.id().clone());
        let mut unwanted: BTreeSet<_> = last_before.into_iter().chain(arrived).collect();
        let tables = scores().map(|record| &*record.table).collect();
        let mut edit = file.edit(&tables, |other| _ = unwanted.remove(&other.id))?;
        unwanted.extend(edit.book.records().map(|row| row.id.clone()));
        scores().for_each(|record| edit.book.add(record.clone()));
        let wanted = last.iter().chain(edit.book.records().map(|row| &row.id));
        wanted.for_each(|id| _ = unwanted.remove(id));

        let ids = games.iter().map(|game| game.fact.id()).filter(|id| !unwanted.contains(id));
        self.file_replays(&ids.collect(), games, has_room, lock)?;
        // A record that we cannot read may still name its recording.
        if edit.is_whole() {
            unwanted.iter().try_for_each(|id| self.remove_replay(id, lock))?;
        }
        self.write_last_ids(last, lock)?;
        Ok(edit.write(lock)?.damage())
    }

    /// By the directory of each player who has one.
    fn by_player<'a>(&self, games: &'a [Pending]) -> Result<BTreeMap<PathBuf, Vec<&'a Pending>>> {
        let mut players = BTreeMap::<_, Vec<_>>::new();
        for game in games {
            if let Some(directory) = self.directory_of_player(&game.fact.record)? {
                players.entry(directory).or_default().push(game);
            }
        }
        Ok(players)
    }
}

/// The kept game, the cleared mazes and the history.
fn merge_personal(directory: &Path, games: &[&Pending], has_room: bool, lock: &Lock) -> Result<()> {
    disk::remove_leftovers(directory);
    kept::merge(directory, games, lock)?;
    progress::merge(directory, games, lock)?;
    let mut lines = Vec::new();
    let mut played = games.iter().map(|game| &game.fact).filter(|fact| !fact.bots_only);
    played.try_for_each(|fact| write_line(&mut lines, fact))?;
    if has_room && !lines.is_empty() {
        disk::append(&directory.join(HISTORY), &lines)?;
    }
    Ok(())
}
