//! Scores and maze progress, which hold while the program runs even if they cannot be saved.

use super::notices::Notices;
use super::text;
use crate::game::Maze;
use crate::store::{Progress, Record, ScoreBook, Store};

pub struct Records {
    pub store: Store,
    pub scores: ScoreBook,
    /// Tried again with every save and at the end, in case the disk has room by then.
    unsaved_scores: Vec<Record>,
    progress: Progress,
}

impl Records {
    pub fn open(store: Store, notices: &mut Notices) -> Self {
        notices.attempt(text::SCORES_NOT_SAVED, store.check_writable());
        let (scores, unsaved_scores, progress) = Default::default();
        let mut records = Self { store, scores, unsaved_scores, progress };
        records.reload_scores(notices);
        records
    }

    pub fn reload_scores(&mut self, notices: &mut Notices) {
        if let Some(book) = notices.attempt(text::SCORES_NOT_SAVED, self.store.scores()) {
            notices.attempt(text::SCORES_NOT_SAVED, self.store.check_version(&book));
            self.adopt(book, notices);
        }
    }

    pub fn save_score(&mut self, record: Record, notices: &mut Notices) {
        let record = self.store.signed(record);
        self.scores.add(record.clone());
        self.unsaved_scores.push(record);
        self.flush_scores(notices);
    }

    pub fn flush_scores(&mut self, notices: &mut Notices) {
        if self.unsaved_scores.is_empty() {
            return;
        }
        let saved = self.store.save_scores(&self.unsaved_scores);
        if let Some(book) = notices.attempt(text::SCORES_NOT_SAVED, saved) {
            notices.remove(text::SCORES_NOT_SAVED);
            self.unsaved_scores.clear();
            self.adopt(book, notices);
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

    fn adopt(&mut self, mut book: ScoreBook, notices: &mut Notices) {
        if let Some(report) = self.store.damage_report(&book) {
            notices.add(text::SCORES_DAMAGED, report);
        }
        self.unsaved_scores.iter().cloned().for_each(|record| book.add(record));
        self.scores = book;
    }
}
