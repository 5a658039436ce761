//! Keeps what all visitors store together within the arcade's share of the disk.
//!
//! Measuring thousands of profiles is too slow for every save. So the file `used` holds a bound
//! that only rises, and the disk is measured when that reaches the limit.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result, anyhow};
use jiff::tz::{Offset, TimeZone};

use super::{Arcade, GAME_LOCK_TIMEOUT, Names};
use crate::game::GameId;
use crate::store::disk::{self, BLOCK, Lock, bytes_in_blocks};
use crate::store::merge::{PlayerGames, Players};
use crate::store::{RealSystem, Source, Store, System, history, kept, pending, stats};

/// The most that a game adds to the history and the statistics.
const GAME_BYTES: u64 = 1_024;
/// What any profile takes: its folder, the settings, `migrated.json`, the first block of the
/// statistics, and room for a name.
pub const PROFILE_BYTES: u64 = 5 * BLOCK;
/// A visitor's kept games beyond this many are the first thing to go.
const MODEST_KEPT_GAMES: usize = 20;
/// An empty file in each profile, dated at the last visit.
pub const SEEN: &str = "seen";

/// Something that may be removed to make room. These sort in the order in which they go.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Removable {
    kind: Kind,
    last_used: Option<SystemTime>,
    path: PathBuf,
    bytes: u64,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// One visitor's pile of kept games must not cost the others their profiles. Those who have the
    /// most lose theirs first.
    HoardedGame {
        worthier_games: Reverse<usize>,
    },
    ProfileWithoutScore,
    RecordingOfPastDaily,
    /// A visitor's newest is never among them.
    OtherKeptGame {
        worthier_games: Reverse<usize>,
    },
    /// Its name stays taken, since the tables show it.
    ProfileWithScore,
}

impl Removable {
    fn file(kind: Kind, path: PathBuf) -> Self {
        Self { kind, last_used: last_change(&path), bytes: bytes_in_blocks(&path), path }
    }
}

impl Arcade {
    pub(super) fn full(&self) -> Error {
        anyhow!("the arcade has filled its {} MB of disk", self.disk.0)
    }

    fn tally(&self) -> PathBuf {
        self.folder.join("used")
    }

    fn used(&self) -> Option<u64> {
        fs::read_to_string(self.tally()).ok()?.parse().ok()
    }
}

impl Store {
    /// Fails if the arcade had no room for recordings when the disk was last measured.
    pub fn check_room(&self) -> Result<()> {
        match &self.arcade {
            Some(arcade) if arcade.used() > Some(arcade.disk.bytes()) => Err(arcade.full()),
            _ => Ok(()),
        }
    }

    /// Reserves room for new recordings and for what `players` add to their profiles. Returns
    /// whether there is room, or `None` if the arcade's lock is busy.
    pub(in crate::store) fn make_room(
        &self,
        recordings: &[(&GameId, &Source)],
        players: &Players,
    ) -> Result<Option<bool>> {
        let size = |recording: &Source| recording.path().map_or(0, bytes_in_blocks);
        let in_profile = |PlayerGames { games, .. }: &PlayerGames| {
            let kept = games.iter().filter(|game| game.fact.kept).flat_map(|game| &game.recording);
            let history = (games.len() as u64 * GAME_BYTES).next_multiple_of(BLOCK);
            // A kept game may need a block for its folder too.
            history + kept.map(|recording| size(recording) + BLOCK).sum::<u64>()
        };
        let bytes = recordings.iter().map(|(_, recording)| size(recording));
        self.set_room_aside(bytes.chain(players.values().map(in_profile)).sum())
    }

    /// Reserves `bytes`, and returns what [`Self::make_room`] does.
    pub(in crate::store) fn set_room_aside(&self, bytes: u64) -> Result<Option<bool>> {
        let Some(arcade) = &self.arcade else { return Ok(Some(true)) };
        let Some(lock) = Lock::directory(&arcade.folder, GAME_LOCK_TIMEOUT)? else {
            return Ok(None);
        };
        self.reserve(arcade, bytes, &lock).map(Some)
    }

    /// Measures the disk once, so that [`Self::check_room`] can answer before the first game.
    pub(super) fn measure_if_unknown(&self, arcade: &Arcade, lock: &Lock) {
        if arcade.used().is_none() {
            let _ = self.reserve(arcade, 0, lock);
        }
    }

    /// Adds `bytes` to the bound, makes room if it must, and returns whether there is enough.
    pub(super) fn reserve(&self, arcade: &Arcade, bytes: u64, lock: &Lock) -> Result<bool> {
        let used = match arcade.used().map(|used| used.saturating_add(bytes)) {
            Some(used) if used <= arcade.disk.bytes() => used,
            _ => self.clear_out(arcade, bytes, lock)?,
        };
        disk::overwrite(&arcade.tally())
            .and_then(|mut tally| tally.write_all(used.to_string().as_bytes()))
            .with_context(|| format!("cannot write {}", arcade.tally().display()))?;
        Ok(used <= arcade.disk.bytes())
    }

    /// Measures the disk and removes what can be spared, but only if that frees enough. Returns the
    /// bytes then used, `needed` included.
    fn clear_out(&self, arcade: &Arcade, needed: u64, lock: &Lock) -> Result<u64> {
        let profiles = disk::list(&arcade.folder.join("profiles"));
        let files = [self.shared()?, &arcade.folder, &self.replay_folder()?].map(disk::list);
        // Pending files are about to be removed, and what stays of them is counted in `needed`.
        let files = files.iter().flatten().filter(|file| pending::number_of(file).is_none());
        let mut used = needed
            + files.map(|file| bytes_in_blocks(file)).sum::<u64>()
            + profiles.iter().map(|profile| profile_bytes(profile)).sum::<u64>();
        // Freeing a tenth more than is needed puts off the next measuring.
        let (limit, roomy) = (arcade.disk.bytes(), arcade.disk.bytes() / 10 * 9);
        if used <= roomy {
            return Ok(used);
        }
        let (measured, mut going) = (used, Vec::new());
        for removable in self.removables(arcade, profiles, lock)? {
            if used > if removable.kind <= Kind::ProfileWithoutScore { roomy } else { limit } {
                used = used.saturating_sub(removable.bytes);
                going.push(removable);
            }
        }
        if used > limit {
            return Ok(measured);
        }

        let mut names = Names::read(&arcade.folder)?;
        for Removable { kind, path, .. } in going {
            let removed =
                if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) };
            removed.with_context(|| format!("cannot remove {}", path.display()))?;
            if kind == Kind::ProfileWithoutScore {
                names.release(visitor_of(&path));
            }
        }
        names.write(&arcade.folder, lock)?;
        Ok(used)
    }

    /// What may be removed, in order. The profile of someone who is here is never among it.
    fn removables(
        &self,
        arcade: &Arcade,
        profiles: Vec<PathBuf>,
        lock: &Lock,
    ) -> Result<Vec<Removable>> {
        // A day is past once it has ended everywhere.
        let today = RealSystem(TimeZone::fixed(Offset::constant(-12))).today();
        let (mut scorers, mut past_dailies) = (BTreeSet::new(), Vec::new());
        let problems = self.each_score(|row| {
            if row.daily_date().is_some_and(|date| date < today) {
                past_dailies.extend(self.filed_replay(&row.id));
            }
            scorers.extend(row.player);
        });
        // A row that we cannot read may be anyone's.
        if !problems.is_ok_and(|problems| problems.is_empty()) {
            return Ok(Vec::new());
        }
        let present: BTreeSet<_> =
            arcade.present(lock).into_iter().map(|here| here.visitor).collect();

        let mut removables = Vec::new();
        for path in profiles {
            let is_here = present.contains(visitor_of(&path));
            let has_score = scorers.contains(visitor_of(&path));
            let mut bytes = profile_bytes(&path);
            for (place, game) in kept::paths_by_worth(&path).into_iter().enumerate().skip(1) {
                let worthier_games = Reverse(place);
                let kind = if place >= MODEST_KEPT_GAMES {
                    Kind::HoardedGame { worthier_games }
                } else if is_here || has_score {
                    Kind::OtherKeptGame { worthier_games }
                } else {
                    // It goes with its profile.
                    continue;
                };
                let game = Removable::file(kind, game);
                bytes = bytes.saturating_sub(game.bytes);
                removables.push(game);
            }
            if !is_here {
                let kind =
                    if has_score { Kind::ProfileWithScore } else { Kind::ProfileWithoutScore };
                let last_used = last_change(&path.join(SEEN));
                removables.push(Removable { kind, last_used, path, bytes });
            }
        }
        for path in past_dailies {
            removables.push(Removable::file(Kind::RecordingOfPastDaily, path));
        }
        removables.sort_unstable();
        Ok(removables)
    }
}

pub fn visitor_of(profile: &Path) -> &str {
    profile.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

/// The disk that a profile takes. Only what can grow is looked at.
fn profile_bytes(profile: &Path) -> u64 {
    let [history, stats] =
        [history::FILE, stats::FILE].map(|name| bytes_in_blocks(&profile.join(name)));
    PROFILE_BYTES + kept::bytes_in(profile) + history + stats.saturating_sub(BLOCK)
}

fn last_change(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}
