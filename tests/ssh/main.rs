//! Plays through a real OpenSSH server on loopback. `make test-ssh` runs this.

#[path = "../support/mod.rs"]
mod support;

mod arcade;
mod deploy;
mod login;
