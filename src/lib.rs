//! Snake for the terminal. The library exists for the `snake` binary, and offers only [`run`].
#![deny(unsafe_code)]

#[macro_use]
mod enum_table;
#[macro_use]
mod translation;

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
mod ui;
mod width;

pub use cli::run;
