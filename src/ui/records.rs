//! Scores and maze progress, which hold while the program runs even if they cannot be saved.

use super::notices::Notices;
use super::text;
use crate::game::Maze;
use crate::store::{Flaws, Progress, Record, ScoreBook, Store};

pub struct Records {
    pub store: Store,
    /// Tried again with every save and at the end, in case the disk has room by then.
    unsaved_scores: Vec<Record>,
    progress: Progress,
}

impl Records {
    pub fn open(store: Store, notices: &mut Notices) -> Self {
        notices.attempt(text::SCORES_NOT_SAVED, store.check_writable());
        let records = Self { store, unsaved_scores: Vec::new(), progress: Progress::default() };
        // Only to hear of damage.
        records.scores(&[], notices);
        records
    }

    pub fn scores(&self, tables: &[String], notices: &mut Notices) -> ScoreBook {
        let mut book = told(self.store.scores(tables), notices);
        self.unsaved_scores.iter().cloned().for_each(|record| book.add(record));
        book
    }

    pub fn table_keys(&self, notices: &mut Notices) -> Vec<String> {
        told(self.store.table_keys(), notices)
    }

    pub fn save_score(&mut self, record: Record, notices: &mut Notices) {
        let record = self.store.signed(record);
        self.unsaved_scores.push(record);
        self.flush_scores(notices);
    }

    pub fn flush_scores(&mut self, notices: &mut Notices) {
        if self.unsaved_scores.is_empty() {
            return;
        }
        let saved = self.store.save_scores(&self.unsaved_scores);
        if let Some(flaws) = notices.attempt(text::SCORES_NOT_SAVED, saved) {
            notices.remove(text::SCORES_NOT_SAVED);
            self.unsaved_scores.clear();
            told(Ok(((), flaws)), notices);
        }
    }

    pub fn progress(&mut self, notices: &mut Notices) -> Progress {
        if let Some(saved) = notices.attempt(text::PROGRESS_TROUBLE, self.store.progress()) {
            self.progress.merge(&saved);
        }
        self.progress.clone()
    }

    pub fn mark_cleared(&mut self, maze: &Maze, notices: &mut Notices) {
        self.progress.mark_cleared(maze);
        notices.attempt(text::PROGRESS_TROUBLE, self.store.save_progress(&self.progress));
    }
}

/// What was read of the scores, once the player has been told of what could not be.
fn told<T: Default>(read: anyhow::Result<(T, Flaws)>, notices: &mut Notices) -> T {
    let (found, flaws) = notices.attempt(text::SCORES_UNREADABLE, read).unwrap_or_default();
    notices.attempt(text::SCORES_UNREADABLE, flaws.newer_version().map_or(Ok(()), Err));
    flaws.damage().into_iter().for_each(|report| notices.add(text::SCORES_DAMAGED, report));
    found
}
