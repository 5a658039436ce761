//! What lies on the field, and the table that says what each thing does to a snake.

use super::{Cell, Direction, ItemKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Thing {
    Food,
    Item(ItemKind),
    /// One of a pair of foods.
    Portal,
    Rotten,
    Key,
    Locked,
    Box,
    Mark,
    Bonus,
}

/// What happens when a head moves on to a thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Eat,
    Crash,
    /// The head enters the cell, and the thing's twist does the rest.
    Enter,
}

#[derive(Clone, Copy)]
pub struct Traits {
    /// Its name for outside bots.
    pub word: &'static str,
    pub touch: Touch,
    pub points: i32,
    pub grows: bool,
    /// It sets the pace, and counts toward a goal.
    pub is_food: bool,
    /// It is a food, leads to one or is worth points. Bots go for it, and it shows in the dark.
    pub is_prize: bool,
}

impl Thing {
    pub const fn traits(self) -> Traits {
        use Touch::{Crash, Eat, Enter};
        const PLAIN: Traits = Traits {
            word: "",
            touch: Eat,
            points: 0,
            grows: false,
            is_food: false,
            is_prize: false,
        };
        const PRIZE: Traits = Traits { is_prize: true, ..PLAIN };
        const FOOD: Traits = Traits { points: 10, grows: true, is_food: true, ..PRIZE };
        match self {
            Self::Food => Traits { word: "food", ..FOOD },
            Self::Item(ItemKind::Golden) => {
                Traits { word: "golden", points: 30, grows: true, ..PRIZE }
            }
            Self::Item(ItemKind::Slow) => Traits { word: "slow", ..PLAIN },
            Self::Item(ItemKind::Ghost) => Traits { word: "ghost", ..PLAIN },
            Self::Portal => Traits { word: "portal", ..FOOD },
            Self::Rotten => Traits { word: "rotten", points: -20, ..PLAIN },
            Self::Key => Traits { word: "key", ..PRIZE },
            Self::Locked => Traits { word: "locked", touch: Crash, ..PRIZE },
            Self::Box => Traits { word: "box", touch: Enter, ..PRIZE },
            Self::Mark => Traits { word: "mark", touch: Enter, ..PRIZE },
            Self::Bonus => Traits { word: "bonus", ..PRIZE },
        }
    }

    pub fn grows(self) -> bool {
        self.traits().grows
    }

    pub fn is_food(self) -> bool {
        self.traits().is_food
    }
}

/// A thing on the field, or as it was when it was eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Placed {
    pub thing: Thing,
    pub cell: Cell,
    /// With twists, the things that belong to one food share this number.
    pub serving: Option<u16>,
    /// A food with wings flies this way and the next one clockwise at once.
    pub flight: Option<Direction>,
    /// The points that it gives on top of those in its traits.
    pub worth: u8,
}

impl Placed {
    pub fn new(thing: Thing, cell: Cell) -> Self {
        Self { thing, cell, serving: None, flight: None, worth: 0 }
    }

    pub fn served(thing: Thing, cell: Cell, serving: u16) -> Self {
        Self { serving: Some(serving), ..Self::new(thing, cell) }
    }

    pub fn points(self) -> i32 {
        self.thing.traits().points + i32::from(self.worth)
    }
}
