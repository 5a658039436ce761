//! All that happened in one step, for recordings, the server and the screen.

use super::{Orders, Outcome};
use crate::game::{Item, MAX_SNAKES, Meal};

/// Plain data, so that a step allocates nothing. The arrays go by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// The orders that had an effect: all that a recording needs.
    pub applied: Orders,
    pub meals: [Option<Meal>; MAX_SNAKES],
    /// The snake's `crash` says how.
    pub died: [bool; MAX_SNAKES],
    /// This many at the end of the board's things are new.
    pub new_things: usize,
    pub new_item: Option<Item>,
    /// Its time ran out before anyone took it.
    pub expired_item: Option<Item>,
    pub new_level: Option<u32>,
    /// Only on the step that ends the game.
    pub outcome: Option<Outcome>,
}
