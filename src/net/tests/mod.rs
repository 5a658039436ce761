mod faults;
mod matches;
mod prediction;
mod wire;
mod world;
