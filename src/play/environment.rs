//! What a game needs from outside.

use crate::store::{Store, System};

/// Chance, the date, and the games that are stored. A game only reads these: its caller saves it.
#[derive(Clone, Copy)]
pub struct Environment<'a> {
    pub store: &'a Store,
    pub system: &'a dyn System,
}
