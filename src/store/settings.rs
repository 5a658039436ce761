//! What a player can set.

use super::{Bindings, Layout};
use crate::game::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Without one, the login name is used.
    pub name: Option<Name>,
    pub look: LookChoice,
    pub theme: Theme,
    pub snake_color: SnakeColor,
    pub motion: Motion,
    pub language: Language,
    pub bell: bool,
    /// Whether the best run of a seed moves beside the player.
    pub shadow: bool,
    pub mouse: bool,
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
            look: LookChoice::Auto,
            theme: Theme::Classic,
            snake_color: SnakeColor::Auto,
            motion: Motion::Auto,
            language: Language::Auto,
            bell: false,
            shadow: true,
            mouse: true,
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

/// Declares a [`Choice`], each value beside its word in the file.
macro_rules! choice {
    ($name:ident { $($(#[$value_doc:meta])* $value:ident = $word:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$value_doc])* $value,)*
        }

        impl Choice for $name {
            const ALL: &[Self] = &[$(Self::$value),*];

            fn word(self) -> &'static str {
                [$($word),*][self as usize]
            }
        }
    };
}

choice!(LookChoice {
    /// Pixels, where the terminal draws them well.
    Auto = "auto",
    Pixels = "pixels",
    Lines = "lines",
});

choice!(Theme {
    Classic = "classic",
    Neon = "neon",
    Colorblind = "colorblind",
    Ascii = "ascii",
});

choice!(SnakeColor {
    /// The theme's first.
    Auto = "auto",
    Green = "green",
    Blue = "blue",
    Pink = "pink",
    Orange = "orange",
    Silver = "silver",
    Violet = "violet",
    Teal = "teal",
    Yellow = "yellow",
});

choice!(Motion {
    /// Effects, and gliding unless the terminal is at the far end of a link.
    Auto = "auto",
    On = "on",
    Off = "off",
});

choice!(Language {
    /// By the locale.
    Auto = "auto",
    English = "en",
    Korean = "ko",
});
