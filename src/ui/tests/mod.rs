//! The screens, on a clock that the test moves.

mod fitting;
mod keyboards;
mod looks;
mod monkey;
mod motion;
mod mouse;
mod rig;
mod scenarios;
mod snapshots;
mod typing;
