//! What a snake can eat. All times count in steps.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum ItemKind {
    Golden,
    Slow,
    Ghost,
}

impl ItemKind {
    pub const ALL: [Self; 3] = [Self::Golden, Self::Slow, Self::Ghost];
    /// How long slow and ghost last.
    pub const EFFECT_STEPS: u16 = 60;

    pub fn word(self) -> &'static str {
        match self {
            Self::Golden => "golden",
            Self::Slow => "slow",
            Self::Ghost => "ghost",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub cell: Cell,
    pub steps_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meal {
    Food,
    Item(ItemKind),
}

impl Meal {
    pub fn points(self) -> u32 {
        match self {
            Self::Food => 10,
            Self::Item(ItemKind::Golden) => 30,
            Self::Item(ItemKind::Slow | ItemKind::Ghost) => 0,
        }
    }

    pub fn grows(self) -> bool {
        matches!(self, Self::Food | Self::Item(ItemKind::Golden))
    }
}
