//! Every word on screen, in English and Korean.

mod arcade;
mod arena;
mod daily;
mod editor;
mod game;
mod journey;
mod legend;
mod menus;
mod naming;
mod online;
mod progress;
mod rivals;
mod twists;

pub use arcade::*;
pub use arena::*;
pub use daily::*;
pub use editor::*;
pub use game::*;
pub use journey::*;
pub use legend::*;
pub use menus::*;
pub use naming::*;
pub use online::*;
pub use progress::*;
pub use rivals::*;
pub use twists::*;

pub use crate::career::titles::*;
pub use crate::translation::{Text, Words};
