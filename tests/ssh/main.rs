//! Plays through a real OpenSSH server on loopback, and as other users. Both need root.
//! `make test-ssh` runs this.

#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod arcade;
mod deploy;
mod login;
