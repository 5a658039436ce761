mod allocations;
mod arena;
mod maze_files;
mod properties;
mod recordings;
mod scenarios;
mod twists;
