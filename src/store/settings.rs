//! What a player can set.

use std::fmt;
use std::str::FromStr;

use super::Bindings;
use crate::game::{Mode, Name, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Without one, the login name is used.
    pub name: Option<Name>,
    /// The game that Play starts.
    pub pace: PaceChoice,
    pub look: LookChoice,
    pub theme: Theme,
    pub snake_color: SnakeColor,
    pub motion: Motion,
    pub lag: LagChoice,
    pub language: Language,
    pub bell: bool,
    /// Whether the best run of a seed moves beside the player.
    pub shadow: bool,
    pub mouse: bool,
    /// An address for Join to list, besides those in `servers.json`.
    pub server: String,
    /// The preset that `keys` starts from.
    pub layout: Layout,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            pace: PaceChoice::Classic,
            look: LookChoice::Auto,
            theme: Theme::Classic,
            snake_color: SnakeColor::Auto,
            motion: Motion::Auto,
            lag: LagChoice::Auto,
            language: Language::Auto,
            bell: false,
            shadow: true,
            mouse: true,
            server: String::new(),
            layout: Layout::Qwerty,
            keys: Bindings::default(),
        }
    }
}

/// How old a key is taken to be when it arrives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LagChoice {
    /// As old as the terminal's round trip, which is measured.
    Auto,
    Fixed {
        ms: u16,
    },
}

impl LagChoice {
    pub const OFF: Self = Self::Fixed { ms: 0 };
    pub const MOST_MS: u16 = 300;
}

impl FromStr for LagChoice {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "auto" => Ok(Self::Auto),
            "off" => Ok(Self::OFF),
            time => match time.strip_suffix("ms").unwrap_or(time).trim().parse() {
                Ok(ms @ ..=Self::MOST_MS) => Ok(Self::Fixed { ms }),
                _ => Err(format!(
                    "expected auto, off, or whole milliseconds up to {}",
                    Self::MOST_MS
                )),
            },
        }
    }
}

impl fmt::Display for LagChoice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Auto => f.write_str("auto"),
            Self::OFF => f.write_str("off"),
            Self::Fixed { ms } => write!(f, "{ms}"),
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

choice!(PaceChoice {
    /// Each food makes it faster.
    Classic = "classic",
    Slow = "slow",
    Normal = "normal",
    Fast = "fast",
});

impl Default for PaceChoice {
    fn default() -> Self {
        Settings::default().pace
    }
}

impl PaceChoice {
    /// Each has its score table by this number, so it never changes.
    pub fn step_ms(self) -> Option<u16> {
        match self {
            Self::Classic => None,
            Self::Slow => Some(200),
            Self::Normal => Some(125),
            Self::Fast => Some(85),
        }
    }

    pub fn setup(self) -> Setup {
        self.step_ms().map_or(Setup::preset(Mode::Classic), Setup::steady)
    }
}

choice!(LookChoice {
    /// The best that the terminal draws well.
    Auto = "auto",
    Smooth = "smooth",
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

impl SnakeColor {
    /// The colours that a snake can have, which are all but `Auto`.
    pub fn of_snakes() -> &'static [Self] {
        &Self::ALL[1..]
    }

    /// Its place among those.
    pub fn index(self) -> u8 {
        (self as u8).saturating_sub(1)
    }

    pub fn at(index: u8) -> Self {
        Self::of_snakes()[usize::from(index) % Self::of_snakes().len()]
    }
}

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

choice!(Layout {
    Qwerty = "qwerty",
    Azerty = "azerty",
    Dvorak = "dvorak",
});
