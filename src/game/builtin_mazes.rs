//! The 32 numbered mazes, from gentle to hard. Progress and score tables know a maze by its
//! map, so a released one is never redrawn.

use std::sync::{Arc, LazyLock};

use super::Maze;

macro_rules! maze_files {
    ($($name:literal),* $(,)?) => { [$(include_str!(concat!("mazes/", $name, ".txt"))),*] };
}

#[rustfmt::skip]
pub const FILES: [&str; 32] = maze_files![
    "four-stones", "rails", "photo-corners", "orchard", "goalposts", "island", "compass",
    "four-doors", "stairs", "smile", "colonnade", "hourglass", "slalom", "courtyard", "swell",
    "kites", "four-rooms", "battlements", "herringbone", "pinwheel", "combs", "city-blocks",
    "switchback", "two-worlds", "target", "wickerwork", "nine-cells", "nautilus", "starfield",
    "circuit", "lattice", "labyrinth",
];

pub fn builtin_mazes() -> &'static [Arc<Maze>] {
    static MAZES: LazyLock<Vec<Arc<Maze>>> = LazyLock::new(|| {
        FILES.iter().map(|text| Arc::new(Maze::parse(text).expect("tested to parse"))).collect()
    });
    &MAZES
}

/// The fingerprints, in the order of [`builtin_mazes`].
pub fn builtin_fingerprints() -> &'static [String] {
    static FINGERPRINTS: LazyLock<Vec<String>> =
        LazyLock::new(|| builtin_mazes().iter().map(|maze| maze.fingerprint()).collect());
    &FINGERPRINTS
}

pub fn builtin_index(fingerprint: &str) -> Option<usize> {
    builtin_fingerprints().iter().position(|known| known == fingerprint)
}

pub fn builtin_maze(fingerprint: &str) -> Option<&'static Arc<Maze>> {
    builtin_mazes().get(builtin_index(fingerprint)?)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::{Board, Mode, Setup, Size, Tweaks};

    #[test]
    fn each_is_its_own_whole_standard_field_without_a_dead_end() {
        for maze in builtin_mazes() {
            let tweaks = Tweaks { maze: Some(Arc::clone(maze)), ..Tweaks::default() };
            let board = Board::new(&Setup::new(Mode::Maze, &tweaks).unwrap().rules, 0).unwrap();
            let open_cells = maze.walls.iter().filter(|&&wall| !wall).count();
            assert_eq!(maze.size, Size::STANDARD, "{}", maze.name);
            assert_eq!(board.field().through_cells().len(), open_cells, "{}", maze.name);
            assert!(Setup::new(Mode::Battle, &Tweaks { rivals: Some(7), ..tweaks }).is_ok());
        }
        let maps: BTreeSet<_> = builtin_mazes().iter().map(|maze| maze.fingerprint()).collect();
        assert_eq!(maps.len(), 32);
    }
}
