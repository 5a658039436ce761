//! One file for each screen.

mod custom;
mod ending;
mod help;
mod keys;
mod mazes;
mod modes;
mod play;
mod play_view;
mod replay;
mod scores;
mod settings;
mod title;

pub use play::Play;
pub use replay::Replay;
pub use title::Title;
