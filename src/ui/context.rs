//! What all screens share: the time, the player's choices, and the way to the disk.

use std::env;
use std::fmt::Display;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::app::Next;
use super::look::Look;
use super::text::{self, Text};
use crate::game::{Maze, Name};
use crate::net::Network;
use crate::store::{
    Language, NameRefusal, Progress, Record, ScoreBook, Settings, Stamps, Store, Theme,
};
use crate::term::{Abilities, Extent};

/// From the command line, which beats the settings.
#[derive(Clone, Debug, Default)]
pub struct Flags {
    pub ascii: bool,
    pub color: bool,
    pub name: Option<Name>,
    pub language: Option<Language>,
    /// Where "Host a game" listens, if not on every interface.
    pub host_address: Option<SocketAddr>,
    pub arcade: Option<ArcadeTerms>,
}

#[derive(Clone, Debug)]
pub struct ArcadeTerms {
    /// The only address that a visitor can reach.
    pub server: Option<String>,
    pub idle_limit: Duration,
    /// Why a visitor with a key is a guest.
    pub no_profile: Option<String>,
}

/// Trouble that the game plays on through.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub headline: Text,
    pub detail: String,
}

pub struct Context {
    pub now: Instant,
    pub extent: Extent,
    pub store: Store,
    pub flags: Flags,
    pub settings: Settings,
    pub scores: ScoreBook,
    pub notices: Vec<Notice>,
    /// Why the last key did nothing; shown until the next.
    pub refusal: Option<String>,
    pub bell_due: bool,
    /// Why the program is ending, if that is a failure.
    pub failure: Option<String>,
    pub stamps: Box<dyn Stamps>,
    pub network: Rc<dyn Network>,
    abilities: Abilities,
    korean_locale: bool,
    /// Tried again with every save and at the end, in case the disk has room by then.
    unsaved_scores: Vec<Record>,
    /// Keeps mazes open while the program runs, even if progress cannot be saved.
    progress: Progress,
}

impl Context {
    pub fn new(
        store: Store,
        flags: Flags,
        abilities: Abilities,
        extent: Extent,
        korean_locale: bool,
        stamps: Box<dyn Stamps>,
        network: Rc<dyn Network>,
    ) -> Self {
        let (settings, mistake) = store.settings();
        let mut context = Self {
            now: Instant::now(),
            scores: ScoreBook::default(),
            notices: Vec::new(),
            refusal: None,
            bell_due: false,
            failure: None,
            stamps,
            network,
            unsaved_scores: Vec::new(),
            progress: Progress::default(),
            extent,
            store,
            flags,
            settings,
            abilities,
            korean_locale,
        };
        context.attempt(text::SCORES_NOT_SAVED, context.store.check_writable());
        if let Some(cause) =
            context.flags.arcade.as_ref().and_then(|terms| terms.no_profile.clone())
        {
            context.notify(text::NO_PROFILE, cause);
        }
        context.reload_scores();
        context.attempt(text::SETTINGS_BROKEN, mistake.map_or(Ok(()), Err));
        context
    }

    pub fn speaks_korean(&self) -> bool {
        self.abilities.wide_text
            && match self.flags.language.unwrap_or(self.settings.language) {
                Language::Auto => self.korean_locale,
                Language::English => false,
                Language::Korean => true,
            }
    }

    pub fn say(&self, text: Text) -> &'static str {
        text.in_language(self.speaks_korean())
    }

    /// `text` with `values` in place of `{0}`, `{1}` and so on.
    pub fn fill(&self, text: Text, values: &[&dyn Display]) -> String {
        text::fill(self.say(text), values)
    }

    pub fn tell(&self, notice: &Notice) -> String {
        format!("{}: {}", self.say(notice.headline), notice.detail)
    }

    pub fn look(&self) -> Look {
        let ascii = self.flags.ascii || !self.abilities.color;
        Look::of(if ascii { Theme::Ascii } else { self.settings.theme })
    }

    pub fn name(&self) -> Name {
        let login = || {
            let variables = ["USER", "LOGNAME", "USERNAME"].into_iter();
            variables
                .filter_map(|variable| env::var(variable).ok())
                .find_map(|name| Name::new(&name))
        };
        let chosen = self.flags.name.clone().or_else(|| self.settings.name.clone());
        chosen.or_else(login).unwrap_or_default()
    }

    /// Whether a top-ten finish asks for a name.
    pub fn asks_name(&self) -> bool {
        if self.store.is_arcade() { !self.store.is_guest() } else { self.flags.name.is_none() }
    }

    /// Returns whether the name is now the player's, and otherwise says why not.
    pub fn rename(&mut self, name: &Name) -> bool {
        if !self.store.is_arcade() {
            self.flags.name = None;
            self.change_settings(|settings| settings.name = Some(name.clone()));
            return true;
        }
        let Err(error) = self.store.claim_name(name) else {
            self.flags.name = Some(name.clone());
            return true;
        };
        let cause = match error.downcast_ref() {
            Some(NameRefusal::Taken) => text::NAME_TAKEN,
            Some(NameRefusal::Letters) => text::NAME_LETTERS,
            None => text::NAME_NOT_SAVED,
        };
        self.refusal = Some(self.fill(cause, &[&error]));
        false
    }

    pub fn arcade_server(&self) -> Option<&str> {
        self.flags.arcade.as_ref()?.server.as_deref()
    }

    /// Stays on the screen, and says why.
    pub fn refuse(&mut self, cause: impl Into<String>) -> Next {
        self.refusal = Some(cause.into());
        Next::Stay
    }

    pub fn ring_bell(&mut self) {
        self.bell_due |= self.settings.bell;
    }

    /// Turns a failure into a notice, of which there is one for each headline.
    pub fn attempt<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.notify(headline, format!("{error:#}"))).ok()
    }

    pub fn reload_scores(&mut self) {
        if let Some(book) = self.attempt(text::SCORES_NOT_SAVED, self.store.scores()) {
            self.attempt(text::SCORES_NOT_SAVED, self.store.check_version(&book));
            self.adopt(book);
        }
    }

    pub fn save_score(&mut self, record: Record) {
        let record = self.store.signed(record);
        self.scores.add(record.clone());
        self.unsaved_scores.push(record);
        self.flush_scores();
    }

    /// The change holds while the program runs, even if it cannot be saved.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.attempt(text::SETTINGS_NOT_SAVED, self.store.change_settings(change));
        }
    }

    pub fn progress(&mut self) -> &Progress {
        if let Some(saved) = self.attempt(text::PROGRESS_TROUBLE, self.store.progress()) {
            self.progress.merge(&saved);
        }
        &self.progress
    }

    pub fn clear_maze(&mut self, maze: &Maze) {
        self.progress.clear(maze);
        self.attempt(text::PROGRESS_TROUBLE, self.store.save_progress(&self.progress));
    }

    /// The notices in full, for the shell: the screen may have had no room for them.
    pub fn finish(mut self) -> Result<Vec<String>> {
        if !self.unsaved_scores.is_empty() {
            self.flush_scores();
        }
        let notices = self.notices.iter().map(|notice| self.tell(notice)).collect();
        self.failure.map_or(Ok(notices), |failure| Err(anyhow!(failure)))
    }

    fn flush_scores(&mut self) {
        let saved = self.store.save_scores(&self.unsaved_scores);
        if let Some(book) = self.attempt(text::SCORES_NOT_SAVED, saved) {
            self.notices.retain(|notice| notice.headline != text::SCORES_NOT_SAVED);
            self.unsaved_scores.clear();
            self.adopt(book);
        }
    }

    fn adopt(&mut self, mut book: ScoreBook) {
        if let Some(report) = self.store.damage_report(&book) {
            self.notify(text::SCORES_DAMAGED, report);
        }
        self.unsaved_scores.iter().cloned().for_each(|record| book.add(record));
        self.scores = book;
    }

    fn notify(&mut self, headline: Text, detail: String) {
        if !self.notices.iter().any(|notice| notice.headline == headline) {
            self.notices.push(Notice { headline, detail });
        }
    }
}
