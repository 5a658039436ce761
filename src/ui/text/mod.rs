//! Every word on screen, in English and Korean.

/// Declares each text beside its translation, so that none can lack one.
macro_rules! texts {
    ($($name:ident: $english:literal, $korean:literal;)*) => {
        $(pub const $name: super::Text = super::Text { english: $english, korean: $korean };)*

        #[cfg(test)]
        pub(super) const ALL: &[super::Text] = &[$($name),*];
    };
}

mod arcade;
mod arena;
mod daily;
mod editor;
mod game;
mod mazes;
mod menus;
mod naming;
mod online;
mod progress;
mod rivals;
mod twists;

use std::fmt::{Display, Write};

pub use arcade::*;
pub use arena::*;
pub use daily::*;
pub use editor::*;
pub use game::*;
pub use mazes::*;
pub use menus::*;
pub use naming::*;
pub use online::*;
pub use progress::*;
pub use rivals::*;
pub use twists::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    korean: &'static str,
}

impl Text {
    /// For a table that keeps its words beside its other columns.
    pub const fn new(english: &'static str, korean: &'static str) -> Self {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::term::width_of;
    use crate::ui::medals::MEDALS;

    #[test]
    fn both_languages_take_the_same_values_and_fit_a_line() {
        let medals = Vec::from_iter(MEDALS.iter().flat_map(|medal| [medal.name, medal.about]));
        let parts = [arcade::ALL, editor::ALL, game::ALL, menus::ALL, online::ALL, twists::ALL];
        for text in
            [&parts.concat(), arena::ALL, daily::ALL, progress::ALL, rivals::ALL, &medals].concat()
        {
            for place in ["{0}", "{1}", "{2}"] {
                assert_eq!(text.english.contains(place), text.korean.contains(place), "{text:?}");
            }
            assert!(text.english.is_ascii(), "English is the fallback without UTF-8: {text:?}");
            assert!(width_of(text.english).max(width_of(text.korean)) <= 78, "{text:?}");
        }
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{1} beat {0}!", &[&"{1}", &"%s"]), "%s beat {1}!");
    }
}
