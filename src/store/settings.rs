//! What a player can set.

use super::{Bindings, Layout};
use crate::game::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Without one, the login name is used.
    pub name: Option<Name>,
    pub theme: Theme,
    pub language: Language,
    pub bell: bool,
    /// Whether the best run of a seed moves beside the player.
    pub shadow: bool,
    /// The address last joined.
    pub server: String,
    /// The ready set that `keys` starts from.
    pub layout: Layout,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            theme: Theme::Classic,
            language: Language::Auto,
            bell: false,
            shadow: true,
            server: String::new(),
            layout: Layout::default(),
            keys: Bindings::default(),
        }
    }
}

/// A setting with a few named values.
pub trait Choice: Copy + PartialEq + 'static {
    const ALL: &[Self];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|choice| choice.word().eq_ignore_ascii_case(text.trim()));
        found.copied().ok_or_else(|| {
            let words: Vec<_> = Self::ALL.iter().map(|choice| choice.word()).collect();
            format!("choose from {}", words.join(", "))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Classic,
    Neon,
    Colorblind,
    Ascii,
}

impl Choice for Theme {
    const ALL: &[Self] = &[Self::Classic, Self::Neon, Self::Colorblind, Self::Ascii];

    fn word(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Neon => "neon",
            Self::Colorblind => "colorblind",
            Self::Ascii => "ascii",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// By the locale.
    Auto,
    English,
    Korean,
}

impl Choice for Language {
    const ALL: &[Self] = &[Self::Auto, Self::English, Self::Korean];

    fn word(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::English => "en",
            Self::Korean => "ko",
        }
    }
}
