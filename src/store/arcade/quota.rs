//! Keeps what all visitors store together within the arcade's share of the disk.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Arcade, Names};
use crate::game::Mode;
use crate::store::disk::{self, Lock};
use crate::store::{ScoreBook, Store, kept, todays_daily};

const BLOCK: u64 = 4_096;
/// A profile without its kept game: the folder, the settings, the progress, and room for a name.
pub const PROFILE_BYTES: u64 = 4 * BLOCK;
/// An empty file in each profile, dated at the last visit.
pub const SEEN: &str = "seen";

/// What may be removed, in the order in which it goes.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Spare {
    ProfileWithoutScore,
    RecordingOfPastDaily,
    /// Its name stays taken, since the tables show it.
    ProfileWithScore,
}

impl Store {
    /// In an arcade, frees enough for a file of this size. Hold the lock until it is written.
    pub(in crate::store) fn make_room(&self, bytes: usize) -> Result<Option<Lock>> {
        let Some(arcade) = &self.arcade else { return Ok(None) };
        let lock = Lock::directory(&arcade.folder)?;
        self.free_disk(arcade, (bytes as u64).next_multiple_of(BLOCK), &lock)?;
        Ok(Some(lock))
    }

    /// Removes nothing unless that frees enough.
    pub(super) fn free_disk(&self, arcade: &Arcade, needed: u64, lock: &Lock) -> Result<()> {
        let profiles = disk::list(&arcade.folder.join("profiles"));
        let files = [self.shared()?, &arcade.folder, &self.replay_folder()?].map(disk::list);
        let used = files.iter().flatten().map(|file| file_bytes(file));
        let used: u64 = used.chain(profiles.iter().map(|profile| profile_bytes(profile))).sum();
        let mut lacking = (used + needed).saturating_sub(arcade.disk.bytes());
        if lacking == 0 {
            return Ok(());
        }
        let mut spares = self.spares(arcade, profiles, lock)?;
        spares.retain(|(spare, path)| {
            let bytes = match spare {
                Spare::RecordingOfPastDaily => file_bytes(path),
                _ => profile_bytes(path),
            };
            let still_lacking = lacking.saturating_sub(bytes);
            std::mem::replace(&mut lacking, still_lacking) > 0
        });
        ensure!(lacking == 0, "the arcade has filled its {} MB of disk", arcade.disk.0);

        let mut names = Names::read(arcade)?;
        for (spare, path) in spares {
            let removed = match spare {
                Spare::RecordingOfPastDaily => fs::remove_file(&path),
                _ => fs::remove_dir_all(&path),
            };
            removed.with_context(|| format!("cannot remove {}", path.display()))?;
            if spare == Spare::ProfileWithoutScore {
                names.release(visitor_of(&path));
            }
        }
        names.write(arcade, lock)
    }

    /// The oldest of each kind first, and never the profile of someone who is here.
    fn spares(
        &self,
        arcade: &Arcade,
        profiles: Vec<PathBuf>,
        lock: &Lock,
    ) -> Result<Vec<(Spare, PathBuf)>> {
        // A record that we cannot read may be anyone's.
        let book = Some(self.scores()?).filter(ScoreBook::is_whole);
        let book =
            book.context("the arcade's disk is full, and not all of its scores can be read")?;
        let scorers: BTreeSet<_> = book.records().filter_map(|row| row.player.as_deref()).collect();
        let (present, today) = (arcade.present(lock), todays_daily().table());
        let modified = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();

        let mut spares = Vec::new();
        for profile in profiles {
            let visitor = visitor_of(&profile);
            let spare = match scorers.contains(visitor) {
                _ if present.iter().any(|here| here.visitor == visitor) => continue,
                true => Spare::ProfileWithScore,
                false => Spare::ProfileWithoutScore,
            };
            spares.push((spare, modified(&profile.join(SEEN)), profile));
        }
        let past =
            book.records().filter(|row| row.mode == Mode::Daily.word() && row.table != today);
        for path in past.filter_map(|row| self.replay_path(&row.id)) {
            spares.push((Spare::RecordingOfPastDaily, modified(&path), path));
        }
        spares.sort();
        Ok(spares.into_iter().map(|(spare, _, path)| (spare, path)).collect())
    }
}

fn visitor_of(profile: &Path) -> &str {
    profile.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

fn file_bytes(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len().next_multiple_of(BLOCK))
}

/// All but the kept game is of a bounded size, which saves looking at each file.
fn profile_bytes(profile: &Path) -> u64 {
    PROFILE_BYTES + file_bytes(&profile.join(kept::SLOT))
}
