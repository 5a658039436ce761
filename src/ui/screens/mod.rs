//! One file for each screen.

mod arena;
mod connection;
mod custom;
mod daily;
mod editor;
mod ending;
mod gains;
mod help;
mod kept;
mod keys;
mod mazes;
mod medals;
mod modes;
mod online;
mod online_menu;
mod play;

mod replay;
mod rivals;

mod scores;
mod settings;
mod sprints;
mod statistics;
mod title;

mod twist_pictures;
mod twists;
mod watch;
mod watch_menu;

pub use arena::Arena;
pub use connection::Origin;
pub use editor::Editor;
pub use online::Online;
pub use play::Play;
pub use replay::Replay;
pub use title::Title;
pub use watch::Watch;
