//! The screens' words, in English and Korean. Modes, medals, stages and twists keep their own.

mod arcade;
mod arena;
mod daily;
mod editor;
mod game;
mod journey;
mod legend;
mod mazes;
mod menus;
mod naming;
mod online;
mod progress;
mod rivals;
mod sharing;
mod twists;

pub use arcade::*;
pub use arena::*;
pub use daily::*;
pub use editor::*;
pub use game::*;
pub use journey::*;
pub use legend::*;
pub use mazes::*;
pub use menus::*;
pub use naming::*;
pub use online::*;
pub use progress::*;
pub use rivals::*;
pub use sharing::*;
pub use twists::*;

pub use crate::career::titles::*;
pub use crate::translation::{Text, Words};
