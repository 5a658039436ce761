//! The journey: eight chapters, each of eight stages and then a duel with a rival.

mod chapters;
mod progress;
mod stage;
mod table;
#[cfg(test)]
mod tests;

pub use chapters::CHAPTERS;
pub use progress::{Progress, Standing};
pub use stage::{Stage, stages, with_stage_seed};
#[cfg(any(test, feature = "internals"))]
pub use table::Contest;
pub use table::STAGES_A_CHAPTER;
