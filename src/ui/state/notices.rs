//! What has gone wrong, for the player to read.

use anyhow::Result;

use crate::game::printable;
use crate::ui::text::{self, Text, Words};
use crate::width::width_of;

/// The fewest columns in which the end of an error still says something.
const LEAST_DETAIL: i32 = 24;

/// A problem that does not stop the game.
pub struct Notice {
    pub headline: Text,
    detail: String,
}

impl Notice {
    pub fn in_full(&self, words: Words) -> String {
        format!("{}: {}", words.say(self.headline), self.detail)
    }

    /// Shortens the detail from its start, since its end names the file and the cause. If too
    /// little would be left to mean anything, the headline stands alone.
    pub fn on_one_line(&self, columns: i32, words: Words) -> String {
        let headline = words.say(self.headline);
        let detail = &self.detail;
        let ends = detail.char_indices().map(|(index, _)| &detail[index..]);
        let shorter =
            ends.filter(|end| width_of(end) >= LEAST_DETAIL).map(|end| format!("...{end}"));
        let details = [detail.clone()].into_iter().chain(shorter);
        let mut lines = details.map(|detail| format!("{headline}: {detail}"));
        lines.find(|line| width_of(line) <= columns).unwrap_or(headline.into())
    }
}

#[derive(Default)]
pub struct Notices {
    /// There is one for each headline, oldest first. "Scores are not saved" comes before all.
    notices: Vec<Notice>,
    /// Why the last key did nothing. It is shown until the next key.
    pub refusal: Option<String>,
    /// What the last key has done, where the screen would not show it.
    pub confirmation: Option<String>,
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
            let index = if headline == text::SCORES_NOT_SAVED { 0 } else { self.notices.len() };
            self.notices.insert(index, Notice { headline, detail: printable(&detail) });
        }
    }

    /// Like [`Self::attempt`], but a success also removes the earlier notice.
    pub fn update<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        self.notices.retain(|notice| notice.headline != headline);
        self.attempt(headline, result)
    }

    /// Turns a failure into a notice.
    pub fn attempt<T>(&mut self, headline: Text, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.add(headline, format!("{error:#}"))).ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notice_keeps_its_cause_or_drops_the_detail_whole() {
        let detail = "cannot write /data/scores: File too large (os error 27)".into();
        let notice = Notice { headline: text::SCORES_NOT_SAVED, detail };
        let words = Words { korean: false };
        let line = |columns| notice.on_one_line(columns, words);
        assert_eq!(line(90), notice.in_full(words));
        assert_eq!(line(59), "Scores are not being saved: ...File too large (os error 27)");
        assert_eq!(line(42), "Scores are not being saved");
    }
}
