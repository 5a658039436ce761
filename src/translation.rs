//! A text in English and Korean.

use std::fmt::{Display, Write};

/// Declares each text beside its translation, so that none can lack one.
macro_rules! texts {
    ($($name:ident: $english:literal, $korean:literal;)*) => {
        $(pub const $name: $crate::translation::Text = $crate::translation::Text::new($english, $korean);)*
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    pub english: &'static str,
    pub korean: &'static str,
}

impl Text {
    /// Texts are constants, so these checks fail the build.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
        assert!(english.is_ascii(), "English is the fallback without UTF-8");
        assert!(columns(english) <= 78 && columns(korean) <= 78, "a text must fit a line");
        assert!(placeholders(english) == placeholders(korean), "both must take the same values");
        Self { english, korean }
    }
}

/// The language in use.
#[derive(Clone, Copy)]
pub struct Words {
    pub korean: bool,
}

impl Words {
    pub const ENGLISH: Self = Self { korean: false };

    pub fn say(self, text: Text) -> &'static str {
        if self.korean { text.korean } else { text.english }
    }

    /// `text` with `values` in place of `{0}`, `{1}` and so on.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        fill(self.say(text), values)
    }
}

/// Fills in one pass, so that braces in a value stay text.
fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut pieces = template.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for (number, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        if let Some(value) = number.parse().ok().and_then(|number: usize| values.get(number)) {
            let _ = write!(filled, "{value}");
        }
        filled += rest;
    }
    filled
}

/// Counts two columns for each character that is not ASCII, as Hangul takes.
const fn columns(text: &str) -> usize {
    let (mut rest, mut columns) = (text.as_bytes(), 0);
    while let [byte, tail @ ..] = rest {
        columns += match byte {
            ..0x80 => 1,
            0x80..0xc0 => 0,
            0xc0.. => 2,
        };
        rest = tail;
    }
    columns
}

/// Has a bit for each of `{0}` to `{9}` that the text holds.
const fn placeholders(text: &str) -> u16 {
    let (mut rest, mut bits) = (text.as_bytes(), 0);
    while let [_, tail @ ..] = rest {
        if let [b'{', digit @ b'0'..=b'9', ..] = rest {
            bits |= 1 << (*digit - b'0');
        }
        rest = tail;
    }
    bits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_that_would_break_a_screen_is_refused() {
        let long: &str = "뱀".repeat(40).leak();
        let is_refused = |(one, other)| std::panic::catch_unwind(|| Text::new(one, other)).is_err();
        assert!(
            [("café", "카페"), ("{0} {1}", "{0}"), ("snakes", long)].into_iter().all(is_refused)
        );
        assert!(![("{0} {1}", "{1}의 {0}"), ("snakes", &long[3..])].into_iter().any(is_refused));
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{1} beat {0}!", &[&"{1}", &"%s"]), "%s beat {1}!");
    }
}
