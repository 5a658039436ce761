//! The screens, on a clock that the test moves.

mod monkey;
mod rig;
mod scenarios;
mod snapshots;
