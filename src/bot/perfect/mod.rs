//! The solo autopilot.

pub use super::normal::Normal as Perfect;
