//! Twists: changes to the rules that combine in any way. Each is a file with a [`Definition`].
//!
//! A hook never depends on the order of the seats or of `Board::things`. Recordings hold twists, so
//! the effect and the random draws of a released one never change.

mod bonus;
mod boxes;
mod bricks;
mod dark;
mod keys;
mod peaceful;
mod poison;
mod portals;
mod serving;
mod sites;
mod twin;
mod wings;

use std::fmt;
use std::str::FromStr;

pub use boxes::pushes_to_marks;
pub use dark::light_radius;
pub(super) use serving::top_up;

use super::{Board, Cell, Dice, Events, Thing};
use crate::translation::Text;

enum_table! {
    /// Hooks run in this order, so a new one goes last.
    pub enum Twist {
        Portals => &portals::DEFINITION,
        Bricks => &bricks::DEFINITION,
        Poison => &poison::DEFINITION,
        Wings => &wings::DEFINITION,
        Twin => &twin::DEFINITION,
        Keys => &keys::DEFINITION,
        Boxes => &boxes::DEFINITION,
        Bonus => &bonus::DEFINITION,
        Dark => &dark::DEFINITION,
        Peaceful => &peaceful::DEFINITION,
    }
    pub fn definition(self) -> &'static Definition;
}

/// All that there is to know about a twist.
pub struct Definition {
    /// Its name on the command line and in files.
    word: &'static str,
    /// The version of the rules that first had it, which its recordings ask for.
    rules_version: u32,
    pub name: Text,
    pub about: Text,
    /// The same as `about`, in a few words.
    pub brief: Text,
    /// A snake's moves and the rows round it, which `ui/screens/custom/pictures.rs` draws.
    pub picture: (&'static str, &'static str),
    hooks: Hooks,
}

/// Where a twist comes into a step.
struct Hooks {
    /// Runs once the snakes have moved. It is not random, so a bot that looks ahead sees it too.
    after_moves: fn(&mut Board, &mut Events),
    /// Runs after that, with the game's seed, and before food is topped up.
    spawn: fn(&mut Board, &mut Events, u64),
    /// May begin this serving with something other than a food, and returns whether it has.
    serve_first: fn(&mut Board, u16, &mut Dice) -> bool,
    /// Whether a new food may lie here.
    suits: fn(&Board, Cell) -> bool,
    /// Adds to this serving, whose food is new and lies where it suits every twist.
    add_to_serving: fn(&mut Board, u16, &mut Dice),
}

impl Hooks {
    const NONE: Self = Self {
        after_moves: |_, _| {},
        spawn: |_, _, _| {},
        serve_first: |_, _, _| false,
        suits: |_, _| true,
        add_to_serving: |_, _, _| {},
    };

    fn of(board: &Board) -> impl Iterator<Item = &'static Self> + use<> {
        board.rules().twists.iter().map(|twist| &twist.definition().hooks)
    }
}

pub(super) fn after_moves(board: &mut Board, events: &mut Events) {
    serving::clear_eaten(board, events);
    Hooks::of(board).for_each(|hooks| (hooks.after_moves)(board, events));
}

pub(super) fn spawn(board: &mut Board, events: &mut Events, seed: u64) {
    Hooks::of(board).for_each(|hooks| (hooks.spawn)(board, events, seed));
}

/// The numbers of the foods that this step has eaten, counted from 1 over all snakes.
fn foods_just_eaten(board: &Board, events: &Events) -> std::ops::RangeInclusive<u32> {
    let all: u32 = board.snakes().iter().map(|snake| snake.foods_eaten).sum();
    all + 1 - events.eaten(Thing::is_food).len() as u32..=all
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the twists are {}", Twist::ALL.map(Twist::word).join(", "))]
pub struct UnknownTwist;

impl Twist {
    pub fn word(self) -> &'static str {
        self.definition().word
    }
}

impl FromStr for Twist {
    type Err = UnknownTwist;

    fn from_str(text: &str) -> Result<Self, UnknownTwist> {
        Self::ALL
            .into_iter()
            .find(|twist| twist.word().eq_ignore_ascii_case(text))
            .ok_or(UnknownTwist)
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twists(u16);

const _: () = assert!(Twist::ALL.len() <= u16::BITS as usize, "each twist needs a bit");

impl Twists {
    pub const NONE: Self = Self(0);
    /// The limit on foods in a game with twists, because each step looks at all of them.
    pub const MOST_FOODS: u16 = 1_000;

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u16 != 0
    }

    /// The version of the rules that a game with these twists needs.
    pub fn rules_version(self) -> u32 {
        self.iter().map(|twist| twist.definition().rules_version).fold(1, u32::max)
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn has_all(self, others: Self) -> bool {
        self.union(others) == self
    }

    pub fn toggle(&mut self, twist: Twist) {
        self.0 ^= 1 << twist as u16;
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> + Clone {
        Twist::ALL.into_iter().filter(move |&twist| self.has(twist))
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        Self(twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u16))
    }
}

impl fmt::Display for Twists {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(Twist::word)).join(","))
    }
}

impl FromStr for Twists {
    type Err = UnknownTwist;

    fn from_str(text: &str) -> Result<Self, UnknownTwist> {
        text.split([',', ' ', '\t']).filter(|word| !word.is_empty()).map(str::parse).collect()
    }
}
