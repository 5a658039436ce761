//! Every word on screen, in English and Korean.

/// Declares each text beside its translation, so that none can lack one.
macro_rules! texts {
    ($($name:ident: $english:literal, $korean:literal;)*) => {
        $(pub const $name: $crate::translation::Text = $crate::translation::Text::new($english, $korean);)*
    };
}

mod arcade;
mod arena;
mod daily;
mod editor;
mod game;
mod legend;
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
pub use legend::*;
pub use mazes::*;
pub use menus::*;
pub use naming::*;
pub use online::*;
pub use progress::*;
pub use rivals::*;
pub use twists::*;

pub use crate::translation::Text;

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

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(fill("{1} beat {0}!", &[&"{1}", &"%s"]), "%s beat {1}!");
    }
}
