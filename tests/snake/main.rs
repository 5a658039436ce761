//! The real binary, driven as a user drives it.

#[path = "../support/mod.rs"]
mod support;

#[cfg(unix)]
mod arcade;
mod bots;
mod command_line;
#[cfg(unix)]
mod editing;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(unix)]
mod keyboards;
#[cfg(unix)]
mod lag;
mod layers;
#[cfg(unix)]
mod looks;
#[cfg(unix)]
mod modes;
#[cfg(unix)]
mod mouse;
#[cfg(unix)]
mod online;
#[cfg(target_os = "linux")]
mod other_systems;
#[cfg(unix)]
mod playing;
#[cfg(unix)]
mod privacy;
#[cfg(unix)]
mod progress;
#[cfg(unix)]
mod replays;
#[cfg(unix)]
mod saving;
mod serving;
#[cfg(unix)]
mod smooth;
#[cfg(unix)]
mod terminals;
#[cfg(unix)]
mod upgrading;
