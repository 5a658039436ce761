//! What a player has achieved and can aim for: the journey, stars, targets and medals. All of
//! it follows from the stored games and from how the bots play.

mod challenge;
pub mod figures;
mod gains;
pub mod journey;
pub mod medals;
mod pars;
pub mod rivals;
pub mod titles;

pub use challenge::{Challenge, Pars};
pub use gains::Gains;
pub use pars::daily_targets;
#[cfg(test)]
pub use pars::maze_pars;
