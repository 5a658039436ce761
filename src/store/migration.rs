//! Brings a player's directory from an earlier release into today's form, once.
//!
//! Version 0.1 kept no history, so its games are only in a table or a recording. Its cleared mazes,
//! and those of 0.2, are in `progress.json`. Both kept one game, in `continue.replay`.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock, Megabytes};
use super::history::{self, History};
use super::line_filter::Wanted;
use super::{Fact, Pending, RealSystem, Store, System, kept, read_recording, system};
use crate::game::Playback;

const FILE: &str = "migrated.json";
const PROGRESS: &str = "progress.json";
/// This is the version of both files.
const VERSION: u64 = 1;
const LIMIT: Megabytes = Megabytes(1);
/// A longer recording would take seconds to play through, so only its score counts.
const LONGEST_PLAYED_BYTES: u64 = 128 << 10;

/// What earlier releases knew that no game in the history tells.
#[derive(Default, Serialize, Deserialize)]
pub struct OldProgress {
    v: u64,
    /// The fingerprints of cleared mazes.
    pub cleared: BTreeSet<String>,
    /// A day that breaks no streak, since the change from UTC to local dates may have skipped it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excused_day: Option<Date>,
}

#[derive(Default)]
pub struct OldData {
    /// The games that have yet to join the history.
    pub games: Vec<Fact>,
    pub progress: OldProgress,
}

/// Whether the migration has yet to finish. It fails on a file from a newer version.
pub fn is_due(directory: &Path) -> Result<bool> {
    Ok(read_progress(&directory.join(FILE))?.v != VERSION || has_old_files(directory)?)
}

pub fn has_old_files(directory: &Path) -> Result<bool> {
    Ok(disk::exists(&directory.join(PROGRESS))? || disk::exists(&directory.join(kept::OLD_SLOT))?)
}

impl Store {
    /// Each step can safely be repeated.
    pub(super) fn migrate(
        &self,
        directory: &Path,
        pending: &[&Pending],
        lock: &Lock,
    ) -> Result<()> {
        if !is_due(directory)? {
            return Ok(());
        }
        let OldData { games, progress } = self.old_data(directory, pending)?;
        let lines = history::lines(&games)?;
        // Released data must open whole, so it is moved even in an arcade that is full.
        self.set_room_aside(lines.len() as u64)?;
        History::in_directory(directory).append(&lines, lock)?;
        for path in [FILE, PROGRESS].map(|name| directory.join(name)) {
            if disk::exists(&path)? && read_progress(&path)?.v != VERSION {
                disk::set_aside(&path)?;
            }
        }
        disk::replace(&directory.join(FILE), &serde_json::to_vec_pretty(&progress)?)?;
        disk::remove(&directory.join(PROGRESS))?;
        kept::migrate_old_slot(directory, lock)
    }

    /// What the migration has left, or would add. Read it before the history, so that a game which
    /// is migrated meanwhile is found there.
    pub(super) fn old_data(&self, directory: &Path, pending: &[&Pending]) -> Result<OldData> {
        if !is_due(directory)? {
            let progress = read_progress(&directory.join(FILE))?;
            return Ok(OldData { games: Vec::new(), progress });
        }
        let mut cleared = read_progress(&directory.join(PROGRESS))?.cleared;
        let earlier = read_progress(&directory.join(FILE))?;
        cleared.extend(earlier.cleared);
        let mut last_daily = None;
        let mut note = |fact: &Fact| {
            fact.cleared.iter().for_each(|maze| _ = cleared.remove(maze));
            last_daily = last_daily.max(fact.row.daily_date());
        };

        // Only hashes are kept, since a long history has 100,000 ids.
        let hasher = RandomState::new();
        let mut known =
            HashSet::<_>::from_iter(pending.iter().map(|game| hasher.hash_one(game.id())));
        let pending_games = known.len();
        let history = History::in_directory(directory);
        history.each(0..history.bytes(), |fact| {
            known.insert(hasher.hash_one(&fact.row.id));
            note(&fact);
        })?;
        let mut games = Vec::new();
        self.each_old_game(directory, |fact| {
            if !fact.bots_only && known.insert(hasher.hash_one(&fact.row.id)) {
                note(&fact);
                games.push(fact);
            }
        })?;
        // A new player has only pending games, and those have local dates.
        if known.len() > pending_games {
            let dailies = pending.iter().filter_map(|game| game.fact.row.daily_date());
            last_daily = last_daily.max(dailies.max());
        }
        let excused_day = earlier.excused_day.or_else(|| self.day_to_excuse(last_daily?));
        Ok(OldData { games, progress: OldProgress { v: VERSION, cleared, excused_day } })
    }

    /// East of UTC, the day after the last daily game may be over here while it still runs in UTC.
    /// An arcade cannot know where its visitor is.
    fn day_to_excuse(&self, last_daily: Date) -> Option<Date> {
        let next = last_daily.tomorrow().ok()?;
        let is_east = || RealSystem::local().zone().to_offset(Timestamp::now()).is_positive();
        let has_streak = RealSystem::UTC.today() <= next;
        (has_streak && (self.is_arcade() || is_east())).then_some(next)
    }

    /// Visits the recorded games of the player whose directory this is, and then their rows.
    fn each_old_game(&self, directory: &Path, mut visit: impl FnMut(Fact)) -> Result<()> {
        if let Some(mut fact) = played_through(&directory.join(kept::OLD_SLOT))? {
            fact.kept = true;
            visit(fact);
        }
        // An arcade's last games do not say whose they are.
        if !disk::exists(&self.arcade_folder()?)? {
            let last = self.load_last_games()?.of_people;
            for path in last.iter().rev().flat_map(|id| self.replay_places(id)) {
                played_through(&path)?.into_iter().for_each(&mut visit);
            }
        }
        let player = self.player_of(directory);
        self.score_file()?.scan(Wanted::All, |_, row| {
            if row.player == player {
                visit(Fact::of_row(row));
            }
        })?;
        Ok(())
    }
}

fn read_progress(path: &Path) -> Result<OldProgress> {
    disk::read_json_or_default(path, VERSION, LIMIT)
}

/// The fact of a recording, or `None` if it is missing, damaged or too long.
fn played_through(path: &Path) -> Result<Option<Fact>> {
    let is_short = disk::exists(path)? && path.metadata()?.len() <= LONGEST_PLAYED_BYTES;
    let recording = match is_short.then(|| read_recording(path)) {
        Some(Err(error)) if disk::system_error(&error).is_some() => return Err(error),
        read => read.and_then(Result::ok),
    };
    Ok(recording.and_then(|recording| Playback::new(recording).ok()).map(|mut playback| {
        playback.result();
        let date = system::date_of(&playback.recording().id).map(|date| date.to_string());
        Fact::of(playback.recording(), playback.board(), date.unwrap_or_default())
    }))
}
