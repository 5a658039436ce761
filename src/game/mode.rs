//! Modes, which are named sets of rules.

use std::str::FromStr;

use super::rules::Start;
use super::{ARENA_SEATS, Items, Pace, Rules, Size};

enum_table! {
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Classic => "classic",
        Wrap => "wrap",
        Obstacles => "obstacles",
        Levels => "levels",
        Items => "items",
        Pocket => "pocket",
        Feast => "feast",
        Maze => "maze",
        Daily => "daily",
        Versus => "versus",
        Battle => "battle",
        Sprint => "sprint",
        Arena => "arena",
    }
    pub fn word(self) -> &'static str;
}

#[derive(Debug, thiserror::Error)]
#[error("the modes are {}", Mode::ALL.map(Mode::word).join(", "))]
pub struct UnknownMode;

impl Mode {
    /// The goals that the menu offers. The first is the mode's own.
    pub const SPRINT_GOALS: [u16; 3] = [25, 50, 100];

    /// The modes whose rules a menu lets a player change. The others bring their own maze or rules.
    pub fn open_to_change() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|mode| !matches!(mode, Self::Maze | Self::Daily | Self::Arena))
    }

    /// How many people share the keyboard.
    pub fn players(self) -> u8 {
        if self == Self::Versus { 2 } else { 1 }
    }

    /// A table's key lists the differences from these rules, so a released mode's rules never
    /// change.
    pub fn rules(self) -> Rules {
        let classic = Rules::CLASSIC;
        let every = |step_ms| Pace::Constant { step_ms };
        match self {
            Self::Classic | Self::Daily => classic,
            Self::Wrap => Rules { wrap: true, ..classic },
            Self::Obstacles => Rules { obstacles: 10, ..classic },
            Self::Levels => Rules { pace: Pace::PerLevel, ..classic },
            Self::Items => Rules { items: Items::All, ..classic },
            Self::Pocket => Rules {
                size: Size::POCKET,
                pace: every(200),
                length: 1,
                start: Start::Random,
                ..classic
            },
            Self::Feast => Rules { foods: 10, pace: every(100), length: 1, ..classic },
            Self::Maze => Rules { goal: Some(15), ..classic },
            Self::Versus => Rules { snakes: 2, foods: 2, pace: every(100), ..classic },
            Self::Battle => Rules { snakes: 4, foods: 4, pace: every(100), ..classic },
            Self::Sprint => {
                Rules { goal: Some(Self::SPRINT_GOALS[0]), pace: every(100), ..classic }
            }
            Self::Arena => Rules {
                size: Size::ARENA,
                pace: every(100),
                length: 6,
                foods: 260,
                wrap: true,
                snakes: ARENA_SEATS as u8,
                is_arena: true,
                ..classic
            },
        }
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        Self::ALL.into_iter().find(|mode| mode.word().eq_ignore_ascii_case(text)).ok_or(UnknownMode)
    }
}
