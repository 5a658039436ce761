//! One file for each screen.

mod custom;
mod daily;
mod editor;
mod ending;
mod gains;
mod glance;
mod help;
mod keys;
mod lobby;
mod mazes;
mod medals;
mod modes;
mod online;
mod online_menu;
mod play;
mod play_view;
mod replay;
mod rivals;
mod room_choices;
mod scores;
mod settings;
mod shows;
mod sprints;
mod statistics;
mod title;
mod title_view;
mod twist_pictures;
mod twists;
mod watch;

pub use editor::Editor;
pub use online::Online;
pub use play::Play;
pub use replay::Replay;
pub use title::Title;
pub use watch::Watch;
