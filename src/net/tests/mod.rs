mod arena;
mod choices;
mod faults;
mod matches;
mod prediction;
mod versions;
mod wire;
mod world;
