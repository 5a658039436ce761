//! Text from outside, made safe to show.

use std::fmt;

use unicode_width::UnicodeWidthChar;

/// A player's name: trimmed, never empty, all of it visible, and of bounded width.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_COLUMNS: usize = 16;

    /// `None` if nothing visible is left of `text`.
    pub fn new(text: &str) -> Option<Self> {
        let mut columns = 0;
        let fits = |character: &char| {
            columns += character.width().unwrap_or(0);
            columns <= Self::MAX_COLUMNS
        };
        let name: String = printable(text).trim_start().chars().take_while(fits).collect();
        Some(Self(name.trim_end().to_owned())).filter(|name| !name.0.is_empty())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Name {
    fn default() -> Self {
        Self("player".into())
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text).unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `text` without control codes, direction overrides and all else that takes no column.
pub fn printable(text: &str) -> String {
    let visible = |character: &char| {
        let separator = matches!(character, '\u{2028}' | '\u{2029}');
        !separator && character.width().is_some_and(|columns| columns > 0)
    };
    text.chars().filter(visible).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_only_what_is_visible_and_fits() {
        let name = |text| Name::new(text).map(|name| name.0);
        assert_eq!(name(" a\x1b[2J\0\n\u{9b}\u{202e}b "), Some("a[2Jb".into()));
        assert_eq!(name("가나다라마바사아자차"), Some("가나다라마바사아".into()));
        assert_eq!(name("100%s"), Some("100%s".into()));
        assert_eq!(name(" \t\u{200b}"), None);
    }
}
