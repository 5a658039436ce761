//! The items that come and go. All times count in steps.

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub cell: Cell,
    pub steps_left: u16,
}
