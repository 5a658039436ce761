//! What has gone wrong, for the player to read.

use anyhow::Result;

use super::text::{self, Text, Words};
use crate::game::printable;
use crate::term::width_of;

/// Trouble that the game plays on through.
pub struct Notice {
    pub headline: Text,
    detail: String,
}

impl Notice {
    pub fn in_full(&self, words: Words) -> String {
        format!("{}: {}", words.say(self.headline), self.detail)
    }

    /// The detail loses its start, since its end names the file and the cause.
    pub fn on_one_line(&self, columns: i32, words: Words) -> String {
        let (headline, detail) = (words.say(self.headline), &self.detail);
        let shorter = detail.char_indices().map(|(place, _)| format!("...{}", &detail[place..]));
        let details = [detail.clone()].into_iter().chain(shorter);
        let mut lines = details.map(|detail| format!("{headline}: {detail}"));
        lines.find(|line| width_of(line) <= columns).unwrap_or(headline.into())
    }
}

#[derive(Default)]
pub struct Notices {
    /// One for each headline, oldest first, but that of scores not being saved before all.
    notices: Vec<Notice>,
    /// Why the last key did nothing; shown until the next.
    pub refusal: Option<String>,
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.notices
    }

    pub fn has(&self, headline: Text) -> bool {
        self.notices.iter().any(|notice| notice.headline == headline)
    }

    pub fn add(&mut self, headline: Text, detail: String) {
        if !self.has(headline) {
            let place = if headline == text::SCORES_NOT_SAVED { 0 } else { self.notices.len() };
            self.notices.insert(place, Notice { headline, detail: printable(&detail) });
        }
    }

    /// Like [`Self::attempt`], for trouble that is over once this succeeds.
    pub fn update<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        self.notices.retain(|notice| notice.headline != headline);
        self.attempt(headline, result)
    }

    /// Turns a failure into a notice.
    pub fn attempt<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(headline, format!("{error:#}"))).ok()
    }
}
