//! Everything that makes one game differ from another, as plain data.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Arc;

use super::{ARENA_SEATS, ItemKind, MAX_SNAKES, Maze, Size, Twists};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub pace: Pace,
    pub length: u16,
    pub start: Start,
    pub foods: u16,
    pub wrap: bool,
    pub obstacles: u16,
    pub items: Items,
    pub twists: Twists,
    pub closing_walls: bool,
    pub maze: Option<Arc<Maze>>,
    /// Foods that win a solo game.
    pub goal: Option<u16>,
    pub snakes: u8,
    /// An arena has no end: snakes dash, the dead become food, and new ones arrive.
    pub is_arena: bool,
    /// Rounds already played in this match; the starts rotate by it.
    pub round: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Constant { step_ms: u16 },
    PerFood,
    PerLevel,
}

/// Where a solo snake starts on a field that is no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Centre,
    Random,
}

enum_table! {
    pub enum Items {
        Off => "off",
        All => "on",
        /// Online rooms use this, because no player may change their clock.
        WithoutSlow => "without-slow",
    }
    fn word(self) -> &'static str;
}

/// The rules that are a number within a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Speed,
    Length,
    Foods,
    Rivals,
    Snakes,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("{} must be from {} to {}", format!("{rule:?}").to_lowercase(), range.start(), range.end())]
    OutOfRange { rule: Rule, range: RangeInclusive<u16> },
    #[error("that length does not fit: this field has room for a length of {room}")]
    TooLong { room: usize },
    #[error("too many foods: this field has room for {room}")]
    TooManyFoods { room: usize },
    #[error("too many obstacles: this field has room for about {room}")]
    TooManyObstacles { room: usize },
    #[error("the snakes do not fit: take a larger field, or fewer or shorter snakes")]
    Crowded,
    #[error("a maze has its own size: leave the size out")]
    MazeSize,
    #[error("closing walls need several snakes, and a game that is not peaceful")]
    ClosingWalls,
}

impl Rules {
    pub const STEP_MS: RangeInclusive<u16> = 1..=10_000;
    /// Where a form starts when the player changes a rising speed into a steady one.
    pub const FIRST_STEP_MS: u16 = 150;
    /// After this many steps the scores decide a round of several snakes.
    pub const ROUND_STEPS: u32 = 1_800;

    pub const CLASSIC: Self = Self {
        size: Size::STANDARD,
        pace: Pace::PerFood,
        length: 3,
        start: Start::Centre,
        foods: 1,
        wrap: false,
        obstacles: 0,
        items: Items::Off,
        twists: Twists::NONE,
        closing_walls: false,
        maze: None,
        goal: None,
        snakes: 1,
        is_arena: false,
        round: 0,
    };

    pub fn is_solo(&self) -> bool {
        self.snakes == 1
    }

    pub fn has_twists_or_portals(&self) -> bool {
        !self.twists.is_empty() || self.maze.as_ref().is_some_and(|maze| !maze.portals.is_empty())
    }

    /// Whether a seed gives the same game under both rules. Only the map of a maze is compared: its
    /// other settings are among the rules, and older recordings leave them out of the maze.
    pub fn play_like(&self, other: &Self) -> bool {
        let map = |rules: &Self| rules.maze.as_ref().map(|maze| maze.fingerprint());
        let all = |rules: &Self| (rules.entries(), rules.twists, rules.closing_walls, map(rules));
        all(self) == all(other)
    }

    /// The rules that every game has, as words and values. Table keys hold them, so none is added.
    pub fn entries(&self) -> [(&'static str, String); 11] {
        let start = if self.start == Start::Random { "random" } else { "centre" };
        [
            ("size", self.size.to_string()),
            ("speed", self.pace.to_string()),
            ("length", self.length.to_string()),
            ("start", start.into()),
            ("foods", self.foods.to_string()),
            ("wrap", if self.wrap { "on" } else { "off" }.into()),
            ("obstacles", self.obstacles.to_string()),
            ("items", self.items.word().into()),
            ("goal", self.goal.unwrap_or(0).to_string()),
            ("snakes", self.snakes.to_string()),
            ("round", self.round.to_string()),
        ]
    }

    /// All rules but the maze, for recordings and the protocol. Those beyond [`Self::entries`] are
    /// left out while they are off.
    pub fn all_entries(&self) -> impl Iterator<Item = (&'static str, String)> {
        let optional = [
            (!self.twists.is_empty()).then(|| ("twists", self.twists.to_string())),
            self.closing_walls.then(|| ("closing-walls", String::new())),
            self.is_arena.then(|| ("arena", String::new())),
        ];
        self.entries().into_iter().chain(optional.into_iter().flatten())
    }

    /// Sets one of [`Self::all_entries`]. Returns `None` if the word or the value is unknown.
    pub fn set(&mut self, word: &str, value: &str) -> Option<()> {
        match (word, value) {
            ("size", _) => self.size = value.parse().ok()?,
            ("speed", _) => self.pace = value.parse().ok()?,
            ("length", _) => self.length = value.parse().ok()?,
            ("start", "centre") => self.start = Start::Centre,
            ("start", "random") => self.start = Start::Random,
            ("foods", _) => self.foods = value.parse().ok()?,
            ("wrap", "on" | "off") => self.wrap = value == "on",
            ("obstacles", _) => self.obstacles = value.parse().ok()?,
            ("items", _) => self.items = Items::ALL.into_iter().find(|set| set.word() == value)?,
            ("goal", _) => self.goal = Some(value.parse().ok()?).filter(|&goal| goal > 0),
            ("snakes", _) => self.snakes = value.parse().ok()?,
            ("round", _) => self.round = value.parse().ok()?,
            ("twists", _) => self.twists = value.parse().ok()?,
            ("closing-walls", _) => self.closing_walls = true,
            ("arena", _) => self.is_arena = true,
            _ => return None,
        }
        Some(())
    }

    pub(super) fn check_ranges(&self) -> Result<(), RulesError> {
        let within = |rule, value: u16, range: RangeInclusive<u16>| {
            if range.contains(&value) {
                Ok(())
            } else {
                Err(RulesError::OutOfRange { rule, range })
            }
        };
        if let Pace::Constant { step_ms } = self.pace {
            within(Rule::Speed, step_ms, Self::STEP_MS)?;
        }
        let seats = if self.is_arena { ARENA_SEATS } else { MAX_SNAKES };
        within(Rule::Snakes, self.snakes.into(), 1..=seats as u16)?;
        within(Rule::Length, self.length, 1..=u16::MAX)?;
        let most_foods = if self.twists.is_empty() { u16::MAX } else { Twists::MOST_FOODS };
        within(Rule::Foods, self.foods, 1..=most_foods)?;
        if self.maze.as_ref().is_some_and(|maze| maze.size != self.size) {
            return Err(RulesError::MazeSize);
        }
        if self.closing_walls && (self.is_solo() || self.is_peaceful()) {
            return Err(RulesError::ClosingWalls);
        }
        Ok(())
    }
}

impl Pace {
    pub fn step_ms(self, foods_eaten: u32) -> u32 {
        let quickened = |by: u32| 150_u32.saturating_sub(by).max(50);
        match self {
            Self::Constant { step_ms } => step_ms.into(),
            Self::PerFood => quickened(foods_eaten.saturating_mul(5)),
            Self::PerLevel => quickened((level(foods_eaten) - 1) * 15),
        }
    }

    pub fn level(self, foods_eaten: u32) -> Option<u32> {
        (self == Self::PerLevel).then(|| level(foods_eaten))
    }
}

/// Levels take 5, 7, 9… foods, so level n begins at (n + 1)² − 4.
fn level(foods_eaten: u32) -> u32 {
    foods_eaten.saturating_add(4).isqrt() - 1
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Constant { step_ms } => write!(f, "{step_ms}"),
            Self::PerFood => f.write_str("per-food"),
            Self::PerLevel => f.write_str("per-level"),
        }
    }
}

impl FromStr for Pace {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "per-food" => Ok(Self::PerFood),
            "per-level" => Ok(Self::PerLevel),
            _ => text.parse().map(|step_ms| Self::Constant { step_ms }),
        }
    }
}

impl Items {
    pub fn kinds(self) -> &'static [ItemKind] {
        match self {
            Self::Off => &[],
            Self::All => &ItemKind::ALL,
            Self::WithoutSlow => &[ItemKind::Golden, ItemKind::Ghost],
        }
    }
}
