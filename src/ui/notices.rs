//! What has gone wrong, for the player to read.

use anyhow::Result;

use super::text::{Text, Words};

/// Trouble that the game plays on through.
pub struct Notice {
    pub headline: Text,
    detail: String,
}

impl Notice {
    pub fn in_full(&self, words: Words) -> String {
        format!("{}: {}", words.say(self.headline), self.detail)
    }
}

#[derive(Default)]
pub struct Notices {
    /// One for each headline, oldest first.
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
            self.notices.push(Notice { headline, detail });
        }
    }

    pub fn remove(&mut self, headline: Text) {
        self.notices.retain(|notice| notice.headline != headline);
    }

    /// Turns a failure into a notice.
    pub fn attempt<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(headline, format!("{error:#}"))).ok()
    }
}
