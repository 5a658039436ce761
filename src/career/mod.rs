//! What a player has achieved and can aim for: pars, stars, targets, the ladder and medals. All of
//! it follows from the stored games and from how the bots play.

mod challenge;
pub mod figures;
mod gains;
mod ladder;
pub mod medals;
mod pars;

pub use challenge::{Challenge, Pars};
pub use gains::Gains;
pub use ladder::{next_rival, rivals_beaten};
pub use pars::daily_targets;
#[cfg(test)]
pub use pars::maze_pars;
