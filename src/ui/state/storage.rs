//! The store as screens use it: its failures become notices, and it is tidied in the background.

use anyhow::Result;
use jiff::civil::Date;

use super::notices::Notices;
use super::tidier::{Report, Tidier};
use crate::game::Recording;
use crate::store::{Fact, KeptList, Pending, ScoreBook, ScoreProblems, Source, Stats, Store};
use crate::ui::text::{self, Words};

pub struct Storage {
    pub store: Store,
    tidier: Tidier,
    /// Something has been saved since the last tidying began.
    is_untidy: bool,
    played_daily: Option<Date>,
}

impl Storage {
    pub fn open(store: Store, tidier: Tidier, notices: &mut Notices) -> Self {
        let is_untidy = store.needs_tidying() || store.lacks_last_games() || store.lacks_stats();
        let mut storage = Self { store, tidier, is_untidy, played_daily: None };
        storage.check(notices);
        storage.tidy(notices);
        storage
    }

    /// Finds out now, and not at the end of a good game, whether it could be saved.
    pub fn check(&mut self, notices: &mut Notices) {
        self.is_untidy |= self.store.has_unsaved_games();
        let saves = self.store.save_again().and_then(|()| self.store.check_writable());
        self.report_saving(saves, notices);
        notices.update(text::NO_ROOM_FOR_REPLAYS, self.store.check_room());
    }

    pub fn save(&mut self, fact: Fact, recording: &Recording, notices: &mut Notices) {
        if !fact.bots_only && !fact.late {
            self.played_daily = fact.row.daily_date().or(self.played_daily);
        }
        let recording = Source::of(recording);
        self.save_pending(Pending { fact, recording: recording.as_ref().ok().cloned() }, notices);
        notices.attempt(text::REPLAY_NOT_SAVED, recording);
    }

    pub fn save_pending(&mut self, game: Pending, notices: &mut Notices) {
        let saved = self.store.save(game);
        self.is_untidy |= saved.is_ok();
        self.report_saving(saved, notices);
    }

    /// Returns whether every game is saved now.
    pub fn save_again(&mut self, notices: &mut Notices) -> bool {
        if self.store.has_unsaved_games() {
            let saved = self.store.save_again();
            self.is_untidy |= saved.is_ok();
            self.report_saving(saved, notices);
        }
        !self.store.has_unsaved_games()
    }

    /// Starts or collects a background tidying. It is called after every event, and never waits.
    pub fn tidy(&mut self, notices: &mut Notices) {
        if let Some(report) = self.tidier.report() {
            self.report_tidying(report, notices);
        }
        if !self.tidier.is_running() && std::mem::take(&mut self.is_untidy) {
            self.tidier.start(self.store.clone());
        }
    }

    /// Tidies before the program ends, if that is quick. Otherwise it is left to the next run.
    pub fn close(&mut self, notices: &mut Notices) {
        self.save_again(notices);
        if self.store.tidies_quickly() {
            self.tidier.wait().into_iter().for_each(|report| self.report_tidying(report, notices));
            if self.store.needs_tidying() {
                self.report_tidying(self.store.tidy(), notices);
            }
        }
    }

    pub fn scores(&self, tables: &[String], notices: &mut Notices) -> ScoreBook {
        with_notices(self.store.scores(tables), notices)
    }

    pub fn top_scores(&self, notices: &mut Notices) -> ScoreBook {
        with_notices(self.store.top_scores(), notices)
    }

    pub fn kept_games(&self, most: usize, notices: &mut Notices) -> KeptList {
        let mut list = self.store.kept_games(most);
        notices.attempt(text::CONTINUE_FAILED, list.problem.take().map_or(Ok(()), Err));
        list
    }

    pub fn stats(&self, notices: &mut Notices) -> Stats {
        let (stats, errors) = self.store.stats();
        errors.iter().for_each(|error| notices.add(text::STATS_UNREADABLE, format!("{error:#}")));
        stats
    }

    /// A line about today's daily game, if one was played since the program started.
    pub fn share_line(&self, words: Words, notices: &mut Notices) -> Option<String> {
        let date = self.played_daily?;
        let stats = self.stats(notices);
        let day = stats.day(date)?;
        let streak = stats.streak(date);
        let parts = [
            Some(words.fill(text::SHARE_LINE, &[&date, &day.best])),
            day.metal.map(|metal| words.say(text::metal(metal)).to_lowercase()),
            Some(words.fill(text::STREAK, &[&streak])),
        ];
        Some(Vec::from_iter(parts.into_iter().flatten()).join(", "))
    }

    fn report_saving(&self, saved: Result<()>, notices: &mut Notices) {
        let (scores, recordings) =
            if self.store.lacks_only_recordings() { (Ok(()), saved) } else { (saved, Ok(())) };
        notices.update(text::SCORES_NOT_SAVED, scores);
        notices.update(text::REPLAY_NOT_SAVED, recordings);
    }

    fn report_tidying(&self, report: Report, notices: &mut Notices) {
        if let Some(Some(damage)) = notices.update(text::NOT_TIDIED, report) {
            notices.add(text::SCORES_DAMAGED, damage);
        }
        notices.update(text::NO_ROOM_FOR_REPLAYS, self.store.check_room());
    }
}

/// Returns what could be read of the scores, and adds notices about the rest.
fn with_notices<T: Default>(read: Result<(T, ScoreProblems)>, notices: &mut Notices) -> T {
    let (found, problems) = notices.attempt(text::SCORES_UNREADABLE, read).unwrap_or_default();
    notices.attempt(text::SCORES_UNREADABLE, problems.newer_version().map_or(Ok(()), Err));
    problems.damage().into_iter().for_each(|report| notices.add(text::SCORES_DAMAGED, report));
    found
}
