//! The screens, and all that they are drawn with. Imports run one way, from `event_loop` down to
//! `text` and `geometry`; `docs/architecture.md` has the order.

mod app;
mod event_loop;
mod geometry;
mod input;
mod look;
mod paint;
mod screens;
mod state;
#[cfg(test)]
mod tests;
mod text;
mod view;

pub use app::{ExitReport, Launch, SessionOptions};
pub use event_loop::run;
pub use state::{Access, Flags, Role};
pub use text::maze_warning;
