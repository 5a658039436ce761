//! Modes, which are named sets of rules.

use std::str::FromStr;

use super::rules::Start::Random;
use super::{ARENA_SEATS, Items, Pace, Rules, Size};

enum_table! {
    /// A table's key lists the differences from a mode's rules, so a released mode's never change.
    #[derive(Default)]
    pub enum Mode {
        #[default]
        Classic => ("classic", Rules::CLASSIC),
        Wrap => ("wrap", Rules { wrap: true, ..Rules::CLASSIC }),
        Obstacles => ("obstacles", Rules { obstacles: 10, ..Rules::CLASSIC }),
        Levels => ("levels", Rules { pace: Pace::PerLevel, ..Rules::CLASSIC }),
        Items => ("items", Rules { items: Items::All, ..Rules::CLASSIC }),
        Pocket => ("pocket", Rules { size: Size::POCKET, length: 1, start: Random, ..every(200) }),
        Feast => ("feast", Rules { foods: 10, length: 1, ..every(100) }),
        Maze => ("maze", Rules { goal: Some(15), ..Rules::CLASSIC }),
        Daily => ("daily", Rules::CLASSIC),
        Versus => ("versus", Rules { snakes: 2, foods: 2, ..every(100) }),
        Battle => ("battle", Rules { snakes: 4, foods: 4, ..every(100) }),
        Sprint => ("sprint", Rules { goal: Some(Self::SPRINT_GOALS[0]), ..every(100) }),
        Arena => ("arena", Rules {
            size: Size::ARENA, length: 6, foods: 260, wrap: true, snakes: ARENA_SEATS as u8,
            is_arena: true, ..every(100)
        }),
    }
    fn row(self) -> (&'static str, Rules);
}

/// The classic rules at a constant pace.
pub(super) fn every(step_ms: u16) -> Rules {
    Rules { pace: Pace::Constant { step_ms }, ..Rules::CLASSIC }
}

#[derive(Debug, thiserror::Error)]
#[error("the modes are {}", Mode::ALL.map(Mode::word).join(", "))]
pub struct UnknownMode;

impl Mode {
    /// The goals that the menu offers. The first is the mode's own.
    pub const SPRINT_GOALS: [u16; 3] = [25, 50, 100];

    /// How many people share the keyboard.
    pub fn players(self) -> u8 {
        if self == Self::Versus { 2 } else { 1 }
    }

    pub fn word(self) -> &'static str {
        self.row().0
    }

    pub fn rules(self) -> Rules {
        self.row().1
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        Self::ALL.into_iter().find(|mode| mode.word().eq_ignore_ascii_case(text)).ok_or(UnknownMode)
    }
}
