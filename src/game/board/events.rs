//! All that happened in one step, for recordings, the server and the screen.

use smallvec::SmallVec;

use super::{Orders, Outcome};
use crate::game::{BySeat, Cell, Direction, Item, MAX_SNAKES, Placed, Seat, Thing};

/// In a round without twists, these need no allocation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// The orders that had an effect, which are all that a recording needs.
    pub applied: Orders,
    pub meals: SmallVec<[(Seat, Placed); MAX_SNAKES]>,
    /// Who died on this step. The snake's `crash` says how.
    pub died: BySeat<bool>,
    /// This many at the end of the board's things are new.
    pub new_things: usize,
    pub new_item: Option<Item>,
    /// The item whose time ran out before anyone took it.
    pub expired_item: Option<Item>,
    pub changes: Vec<(Change, Cell)>,
    pub new_level: Option<u32>,
    /// This is set only on the step that ends the game.
    pub outcome: Option<Outcome>,
}

/// What has happened on a cell, besides moves and meals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Change {
    Brick,
    /// The tail that was here has become the head.
    NewHead(Seat),
    Unlocked,
    BoxMoved,
    /// A box has reached this mark.
    Delivered,
    BoxBroke,
    Creature,
    /// A whole ring of cells has become wall.
    WallsClosed,
    /// A new snake's head is here.
    Arrival(Seat, Direction),
}

impl Events {
    pub fn has(&self, wanted: Change) -> bool {
        self.changes.iter().any(|&(change, _)| change == wanted)
    }

    pub fn deaths(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.died.len()).filter(|&seat| self.died[seat])
    }

    pub fn meal(&self, seat: Seat) -> Option<Placed> {
        self.meals.iter().find(|&&(eater, _)| eater == seat).map(|&(_, meal)| meal)
    }

    /// The things of this kind that were eaten, and by whom.
    pub fn eaten(&self, is_such: fn(Thing) -> bool) -> SmallVec<[(Seat, Placed); MAX_SNAKES]> {
        self.meals.iter().copied().filter(|(_, meal)| is_such(meal.thing)).collect()
    }
}
