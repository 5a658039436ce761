//! A game in progress on this machine: its turns, its clock and its rollback. It knows no screen.
//! It is told the time, and reports what has happened.

mod environment;
mod life;
mod metronome;
mod own_server;
mod pacer;
mod pause;
mod race;
mod rollback;
mod round;

pub use environment::Environment;
pub use life::Life;
pub use metronome::Metronome;
pub use own_server::OwnServer;
pub use pacer::{Pacer, Speed};
pub use pause::Pause;
pub use rollback::{MOST_COMPENSATED, Rollback};
pub use round::{Round, Save};
