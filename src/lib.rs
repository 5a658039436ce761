//! Snake for the terminal. The library exists for the `snake` binary, and offers only [`run`].
#![deny(unsafe_code)]

#[macro_use]
mod enum_table;

mod bot;
mod career;
mod cli;
mod game;
mod histogram;
#[cfg(any(test, feature = "internals"))]
#[doc(hidden)]
pub mod internals;
mod net;
mod play;
mod store;
mod term;
mod translation;
mod ui;
mod width;

pub use cli::run;
