//! The screens, on a clock that the test moves.

mod arena;
mod colors;
mod editor;
mod fitting;
mod friends;
mod keyboards;
mod labels;
mod lag;
mod legend;
mod looks;
mod losses;
mod monkey;
mod motion;
mod mouse;
mod progress;
mod questions;
mod refusals;
mod rig;
mod scenarios;
mod slow_link;
mod smooth;
mod snakes;
mod snapshots;
mod twists;
mod typing;
