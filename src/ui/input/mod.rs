//! What keys and the mouse mean, whatever screen they reach.

mod controls;
mod cursor;
mod keyboard;
mod pointer;
mod prompt;
mod question;

pub use controls::{ARROWS, Controls, Hint, binding};
pub use cursor::{Cursor, Pick, cycle, cycle_choice};
pub use keyboard::Keyboard;
pub use pointer::{Pointer, keys_across, keys_down};
pub use prompt::Prompt;
pub use question::{Question, is_yes};
