//! Games that version 0.1 played. It kept no history, so they are in a table or a recording only.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::Result;

use crate::game::{GameId, Playback};
use crate::store::disk::{self, Lock};
use crate::store::line_filter::Wanted;
use crate::store::record::write_line;
use crate::store::{Fact, Pending, Store, history, kept, read_recording, system};

/// A longer recording would take seconds to play through, so only its score counts.
const LONGEST_PLAYED_BYTES: u64 = 128 << 10;

impl Store {
    /// Adds the old games to the history, and returns whether there was room for that.
    pub(super) fn adopt_old_games(
        &self,
        directory: &Path,
        pending: &[&Pending],
        lock: &Lock,
    ) -> Result<bool> {
        let mut lines = Vec::new();
        self.each_old_game(directory, pending, |fact| _ = write_line(&mut lines, &fact))?;
        // The statistics grow by less than the history does, so twice its size is enough.
        let has_room = self.set_room_aside(2 * lines.len() as u64)? == Some(true);
        if has_room {
            history::append(directory, &lines, lock)?;
        }
        Ok(has_room)
    }

    /// Visits the old games of the player whose directory this is, unless they are pending or in
    /// the history.
    pub(super) fn each_old_game(
        &self,
        directory: &Path,
        pending: &[&Pending],
        mut visit: impl FnMut(Fact),
    ) -> Result<()> {
        // Only hashes are kept, since a long history has 100,000 ids.
        let (hasher, mut known) = (RandomState::new(), HashSet::new());
        let mut is_new = |id: &GameId| known.insert(hasher.hash_one(id.as_str()));
        pending.iter().for_each(|game| _ = is_new(game.id()));
        history::each(directory, |fact| _ = is_new(&fact.record.id))?;

        let (player, kept) = (self.player_of(directory), kept::kept_id(directory)?);
        let mut visit_if_new = |mut fact: Fact| {
            fact.kept = Some(&fact.record.id) == kept.as_ref();
            if is_new(&fact.record.id) && !fact.bots_only {
                visit(fact);
            }
        };
        // An arcade's last games do not say whose they are.
        let last =
            if disk::exists(&self.arcade_folder()?)? { Vec::new() } else { self.last_ids()? };
        let recordings = last.iter().rev().flat_map(|id| self.replay_places(id));
        for path in recordings.chain([directory.join(kept::SLOT)]) {
            played_through(&path)?.into_iter().for_each(&mut visit_if_new);
        }
        self.score_file()?.scan(Wanted::All, |_, row| {
            if row.player == player {
                visit_if_new(Fact::of_row(row));
            }
        })?;
        Ok(())
    }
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
