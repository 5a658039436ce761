//! What lies on the field, and the table that says what each thing does to a snake.

use super::{Cell, ItemKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Food,
    Item(ItemKind),
}

#[derive(Clone, Copy)]
pub struct Traits {
    /// Its name for outside bots.
    pub word: &'static str,
    pub points: i32,
    pub grows: bool,
    /// It sets the pace, and counts toward a goal.
    pub is_food: bool,
}

impl Thing {
    pub const fn traits(self) -> Traits {
        const PLAIN: Traits = Traits { word: "", points: 0, grows: false, is_food: false };
        match self {
            Self::Food => Traits { word: "food", points: 10, grows: true, is_food: true },
            Self::Item(ItemKind::Golden) => {
                Traits { word: "golden", points: 30, grows: true, ..PLAIN }
            }
            Self::Item(ItemKind::Slow) => Traits { word: "slow", ..PLAIN },
            Self::Item(ItemKind::Ghost) => Traits { word: "ghost", ..PLAIN },
        }
    }

    pub fn grows(self) -> bool {
        self.traits().grows
    }

    pub fn is_food(self) -> bool {
        self.traits().is_food
    }
}

/// A thing on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub thing: Thing,
    pub cell: Cell,
}

impl Placed {
    pub fn new(thing: Thing, cell: Cell) -> Self {
        Self { thing, cell }
    }

    /// What eating it now would give.
    pub fn meal(self) -> Meal {
        Meal { thing: self.thing, cell: self.cell, points: self.thing.traits().points }
    }
}

/// A thing that was eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meal {
    pub thing: Thing,
    pub cell: Cell,
    pub points: i32,
}
