use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::bot::Rival;
use crate::game::{Board, Maze, Setup, Snake, Twist, builtin_mazes};
use crate::store::Stats;
use crate::store::tests::game;

fn solo_stages() -> impl Iterator<Item = &'static Stage> {
    stages().iter().filter(|stage| stage.rival().is_none())
}

fn having_cleared(keys: impl IntoIterator<Item = String>, stars: u8) -> Progress {
    let mut stats = Stats::default();
    for key in keys {
        let mut fact = game(1, 10).fact;
        fact.cleared = Some(key);
        fact.stars = Some(stars);
        stats = stats.with(&fact);
    }
    Progress::of(&stats)
}

fn having_travelled(indexes: &[usize]) -> Progress {
    having_cleared(indexes.iter().map(|&index| Stage::at(index).key.clone()), 1)
}

fn open_mazes(progress: &Progress) -> Vec<usize> {
    solo_stages().filter(|stage| progress.standing(stage).is_open).map(|it| it.index).collect()
}

#[test]
fn it_holds_each_numbered_maze_once_and_ends_each_chapter_with_the_next_rival() {
    let mut numbered = Vec::from_iter(stages().iter().filter_map(|stage| stage.numbered));
    numbered.sort_unstable();
    assert_eq!(numbered, Vec::from_iter(0..32));
    let duels = stages().iter().filter_map(|stage| Some((stage.number(), stage.rival()?)));
    assert!(duels.eq(Rival::ALL.map(|rival| (STAGES_A_CHAPTER, rival))));
    assert_eq!(BTreeSet::from_iter(stages().iter().map(|it| &it.fingerprint)).len(), 72);
}

#[test]
fn each_stage_is_a_sound_maze_file_in_which_no_cell_is_wasted() {
    for stage in stages() {
        let maze = &stage.maze;
        let name = stage.name.english;
        assert_eq!((maze.name.as_str(), maze.warning), (name, None));
        assert_eq!(Maze::parse(&maze.to_text()).as_ref(), Ok(&**maze));
        let board = Board::new(&stage.setup.rules, 0).unwrap();
        let open_cells = maze.walls.iter().filter(|&&wall| !wall).count();
        let portal_cells = 2 * maze.portals.len();
        assert_eq!(board.field().through_cells().len() + portal_cells, open_cells, "{name}");
        assert_eq!(Stage::of(&stage.setup).map(|it| it.index), Some(stage.index));
    }
}

#[test]
fn both_snakes_of_a_duel_start_laid_out_and_heading_the_same_way() {
    for stage in stages().iter().filter(|stage| stage.rival().is_some()) {
        let board = Board::new(&stage.setup.rules, 0).unwrap();
        let start = |snake: &Snake| (BTreeSet::from_iter(snake.body.cells()).len(), snake.heading);
        let starts = Vec::from_iter(board.snakes().iter().map(start));
        assert!(starts[0] == starts[1] && starts[0].0 >= 3, "{} {starts:?}", stage.name.english);
    }
}

#[test]
fn a_numbered_maze_stays_what_it_was() {
    for maze in builtin_mazes() {
        let setup = Setup::of_maze(Arc::clone(maze)).unwrap();
        assert_eq!(with_stage_seed(setup.clone()), setup, "{}", maze.name);
        assert_eq!(setup.rules.goal, Some(15));
    }
}

#[test]
fn each_twist_is_taught_alone_on_a_small_field_then_used_alone_and_later_combined() {
    for twist in Twist::ALL.into_iter().filter(|&twist| twist != Twist::Peaceful) {
        let uses = Vec::from_iter(solo_stages().filter(|stage| stage.maze.twists.has(twist)));
        let counts = Vec::from_iter(uses.iter().map(|stage| stage.maze.twists.iter().count()));
        assert!(uses[0].maze.size.area() <= 300, "{twist:?}");
        assert!(counts[..2] == [1, 1] && counts.contains(&2), "{twist:?} {counts:?}");
    }
}

#[test]
fn neighbours_differ_in_at_least_two_of_size_goal_pace_and_twists() {
    for pair in Vec::from_iter(solo_stages()).windows(2) {
        let [one, other] = [pair[0], pair[1]].map(|stage| &stage.setup.rules);
        let differences = [
            one.size != other.size,
            one.goal != other.goal,
            one.pace != other.pace,
            one.twists != other.twists,
        ];
        assert!(differences.iter().filter(|&&it| it).count() >= 2, "{}", pair[1].name.english);
    }
}

/// Stars, times and best runs are stored by these.
#[test]
fn no_released_stage_changes() {
    let line = |stage: &Stage| format!("{} {:?}\n", stage.key, stage.setup.chosen_seed);
    let released = include_str!("../../../tests/fixtures/journey-v1/stages.txt");
    let now = String::from_iter(stages().iter().map(line));
    assert!(released.lines().all(|old| now.lines().any(|new| new == old)), "{now}");
    assert_eq!(released.lines().count(), 72);
}

#[test]
fn a_clear_opens_the_three_stages_after_it() {
    assert_eq!(open_mazes(&having_travelled(&[])), [0, 1, 2]);
    assert_eq!(open_mazes(&having_travelled(&[2])), [0, 1, 2, 3, 4, 5]);
    // The duel is one of the three, and so never in the way.
    assert_eq!(open_mazes(&having_travelled(&[2, 5, 7]))[7..], [7, 9, 10]);
}

#[test]
fn the_next_stage_lies_ahead_while_any_does_and_is_always_open() {
    let next = |progress: &Progress| progress.next().map(|stage| stage.index);
    assert_eq!(next(&having_travelled(&[])), Some(0));
    assert_eq!(next(&having_travelled(&[0, 2])), Some(3));
    assert_eq!(next(&having_travelled(&[7])), Some(8));
    assert_eq!(having_travelled(&[7]).next_maze().index, 9);
    assert_eq!(having_travelled(&[0, 70]).next_maze().index, 1);
    for stage in solo_stages() {
        let progress = having_travelled(&[stage.index]);
        assert!(progress.standing(progress.next_maze()).is_open);
    }
    let all = having_cleared(solo_stages().map(|stage| stage.key.clone()), 3);
    assert_eq!((all.stars() as usize, all.next_maze().index), (Progress::all_stars(), 70));
}

#[test]
fn numbered_mazes_keep_their_stars_and_each_still_opens_the_next() {
    for cleared in 0..=32 {
        let progress = having_cleared(builtin_mazes()[..cleared].iter().map(|maze| maze.key()), 2);
        assert_eq!((progress.stars() as usize, progress.mazes_cleared()), (2 * cleared, cleared));
        for stage in stages().iter().filter(|stage| stage.numbered.is_some_and(|it| it <= cleared))
        {
            assert!(progress.standing(stage).is_open, "{} after {cleared}", stage.name.english);
        }
        assert_eq!(progress.next().unwrap().index, 0);
    }
}

#[test]
fn a_stages_time_is_no_time_of_its_numbered_maze() {
    let stage = Stage::at(1);
    let mut fact = game(1, 70).fact;
    fact.row.mode = "maze".into();
    fact.row.table = stage.table.clone();
    fact.row.played_ms = 21_000;
    fact.cleared = Some(stage.key.clone());
    fact.stars = Some(3);
    let stats = Stats::default().with(&fact);
    let Standing { stars, best_ms, numbered_ms, .. } = Progress::of(&stats).standing(stage);
    assert_eq!((stars, best_ms, numbered_ms), (3, Some(21_000), None));
    assert_eq!(stats.maze(&builtin_mazes()[0]).stars, 0);
}
