//! A text in English and Korean.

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
}
