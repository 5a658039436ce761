mod properties;
mod recordings;
mod scenarios;
