mod formats;
mod games;
mod online;
mod settings;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::game::{GameId, Playback, Recording};

pub const SCORES: &str = include_str!("../../../tests/fixtures/v1/scores.jsonl");
const CONFIG: &str = include_str!("../../../tests/fixtures/v1/config.toml");
pub const KEPT: &str = include_str!("../../../tests/fixtures/v1/continue.replay");

pub fn store_with(files: &[(&str, &str)]) -> (Store, TempDir) {
    let directory = TempDir::new().unwrap();
    for (name, text) in files {
        disk::replace(&directory.path().join(name), text.as_bytes()).unwrap();
    }
    (Store::locate(Some(directory.path())), directory)
}

fn read(directory: &TempDir, name: &str) -> String {
    fs::read_to_string(directory.path().join(name)).unwrap()
}

pub fn id(number: u64) -> GameId {
    GameId::new(number, 0)
}

pub fn recording(number: u64) -> Recording {
    Recording { id: id(number), ..Recording::parse(KEPT).unwrap() }
}

/// A finished game of `classic`, whose recording claims the same score.
pub fn game(number: u64, score: u32) -> Pending {
    let (mut recording, date) = (recording(number), "2030-01-01T00:00:00Z".into());
    let mut fact = Fact::of(&recording, Playback::new(recording.clone()).unwrap().board(), date);
    (fact.row.score, recording.claim.scores[0]) = (score, score);
    Pending { fact, recording: Source::of(&recording).ok() }
}

pub fn kept(number: u64, score: u32) -> Pending {
    let mut game = game(number, score);
    game.fact.kept = true;
    game
}

pub fn save_and_tidy(store: &mut Store, mut game: Pending) {
    store.sign(&mut game.fact.row);
    store.save(game).unwrap();
    assert_eq!(store.tidy().unwrap(), None);
}

pub fn points(store: &Store) -> Vec<u32> {
    store.all_scores().unwrap().0.rows().map(|row| row.score).collect()
}

/// Newest first.
pub fn kept_points(store: &Store) -> Vec<u32> {
    store.kept_games(usize::MAX).games.iter().map(|kept| kept.score).collect()
}

impl Store {
    pub fn newest_kept_game(&self) -> Option<Summary> {
        self.kept_games(1).games.pop()
    }

    pub fn take_up_newest(&self) -> Option<(Recording, KeptGameLock)> {
        self.take_up_kept_game(&self.newest_kept_game()?.id).unwrap()
    }
}

pub fn stats(store: &Store) -> Stats {
    let (stats, errors) = store.stats();
    assert!(errors.is_empty(), "{errors:?}");
    stats
}

/// The stars of each numbered maze.
pub fn stars(store: &Store) -> Vec<u8> {
    let stats = stats(store);
    crate::game::builtin_mazes().iter().map(|maze| stats.maze(maze).stars).collect()
}
