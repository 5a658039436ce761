//! The columns that text takes on a terminal, for drawing it and for the limit on names.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

/// Vowel signs and the like, to which `unicode-width` gives no column and terminals give one.
const SPACING_MARKS: &str = "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\
    \u{cca}\u{ccb}\u{cd5}\u{cd6}\u{d3e}\u{d4e}\u{d57}\u{dcf}\u{ddf}\u{1715}\u{1734}\u{1b35}\u{1b3b}\
    \u{1b3d}\u{1b43}\u{1b44}\u{1baa}\u{1bf2}\u{1bf3}\u{a953}\u{a9c0}";

pub fn width_of(text: &str) -> i32 {
    text.chars().map(columns_of).sum()
}

#[inline]
pub fn columns_of(character: char) -> i32 {
    // Every frame measures hundreds of these: ASCII, box lines and blocks.
    if matches!(character, ' '..='~' | '─'..='▟') {
        return 1;
    }
    match character.width() {
        Some(0) => SPACING_MARKS.contains(character).into(),
        columns => columns.unwrap_or(0).min(2) as i32,
    }
}

/// The longest start of `text` that `fits`, cut between graphemes.
pub fn longest_start(text: &str, fits: impl Fn(&str) -> bool) -> &str {
    if fits(text) {
        return text;
    }
    let starts = text.grapheme_indices(true).map(|(index, _)| &text[..index]);
    starts.take_while(|start| fits(start)).last().unwrap_or_default()
}

/// Cuts or pads the text to exactly `columns`.
pub fn fitted(text: &str, columns: i32) -> String {
    let start = longest_start(text, |start| width_of(start) <= columns);
    start.to_owned() + &" ".repeat((columns - width_of(start)).max(0) as usize)
}
