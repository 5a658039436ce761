#![deny(unsafe_code)]
mod game;
mod term;
