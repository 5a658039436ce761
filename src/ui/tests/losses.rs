//! Ordinary use destroys nothing that a player has made.

use std::sync::Arc;

use super::questions::feast;
use super::rig::{Rig, in_color};
use crate::bot::Lineup;
use crate::career::journey::Progress;
use crate::game::{Game, Maze, Mode, Orders, Outcome, Seat, Setup, Twist, builtin_mazes};
use crate::store::tests::kept_points;
use crate::store::{Action, Binding, MazeBest};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

/// At the title, with games of 30, 20 and 10 points kept.
pub fn with_kept_games(flags: Flags) -> Rig {
    let mut rig = Rig::game(Mode::Classic, feast(), flags);
    rig.keys("dpr").keys("d").wait(100).keys("pr").keys("d").wait(200).keys("p<");
    rig
}

#[test]
fn a_game_with_points_is_kept_however_it_is_left_and_one_without_is_not() {
    let mut rig = with_kept_games(in_color());
    rig.keys("{Play}").keys("w").keys("p<").shows("Score: 30  +2 more");
    assert_eq!(kept_points(&rig.store), [30, 20, 10]);
    rig.keys("w\n").shows("PAUSED").shows("Score: 30");
}

#[test]
fn continue_offers_the_older_games_and_discards_one_only_after_a_yes() {
    let mut rig = with_kept_games(in_color());
    rig.click("Right all kept games").shows("Kept games").keys("ss\n").shows("Score: 10");
    rig.keys("<").shows("Kept games");
    assert_eq!(kept_points(&rig.store), [10, 30, 20]);

    let discard = Event::Key(Key::Delete);
    rig.keys("s").event(discard).shows("Discard this game?").keys("\n").lacks("PAUSED");
    rig.event(discard).keys("y");
    assert_eq!(kept_points(&rig.store), [10, 20]);
    assert_eq!(rig.store.last_games()[0].score, 10);
    rig.event(discard).keys("y").event(discard).keys("y").shows("> Play").lacks("Continue");
    let (book, _) = rig.store.all_scores().unwrap();
    assert_eq!(Vec::from_iter(book.rows().map(|row| row.score)), [30, 20, 10]);
    assert_eq!(rig.store.stats().0.games, 3);
}

#[test]
fn a_key_that_another_terminal_has_bound_stays_bound() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    let pause = |key| move |it: &mut crate::store::Settings| it.keys.set(Action::Pause, key);
    rig.store.change_settings(pause(Binding::Char('m'))).unwrap();
    rig.keys("{Settings}{Keys}{Quit}x");
    let keys = rig.store.settings().0.keys;
    assert_eq!([Action::Pause, Action::Quit].map(|it| keys.key(it).to_string()), ["m", "x"]);

    rig.store.change_settings(pause(Binding::Char('z'))).unwrap();
    rig.keys("\nz").shows("Pause");
    assert!(rig.app.context().notices.refusal.is_some());
    assert_eq!(rig.store.settings().0.keys.key(Action::Quit), Binding::Char('x'));
}

#[test]
fn a_copy_of_a_maze_with_another_goal_earns_only_its_own_stars() {
    let original = Maze::clone(&builtin_mazes()[0]);
    let copy = Arc::new(Maze { goal: Some(1), ..original.clone() });
    let setup = |seed| Setup { chosen_seed: Some(seed), ..Setup::of_maze(copy.clone()).unwrap() };
    let has_food_ahead = |setup: &Setup| {
        let mut game = Game::new(&setup.rules, setup.chosen_seed.unwrap()).unwrap();
        (0..20).find_map(|_| game.step(&Orders::default()).outcome)
            == Some(Outcome::Won(Seat::FIRST))
    };
    let setup = (0..).map(setup).find(has_food_ahead).unwrap();
    let mut rig = Rig::new(Launch::Play(setup, Lineup::default()), in_color());
    rig.keys("d~").shows("Maze cleared").lacks("next stage").lacks("medal");

    let stats = rig.store.stats().0;
    assert_eq!((stats.maze(&copy).stars, Progress::of(&stats).stars()), (3, 0));
    assert_eq!(stats.maze(&original), MazeBest::default());
    let renamed = Maze { name: "Mine".into(), ..Maze::clone(&copy) };
    assert_eq!(stats.maze(&renamed), stats.maze(&copy));
    let twists = [Twist::Dark].into_iter().collect();
    for other in [Maze { wrap: true, ..renamed.clone() }, Maze { twists, ..renamed }] {
        assert_eq!(stats.maze(&other), MazeBest::default());
    }
}

#[test]
fn monday_afternoon_and_tuesday_evening_in_california_are_two_days_in_a_row() {
    let mut rig = Rig::new(Launch::Menu, in_color()).in_zone("America/Los_Angeles");
    for (date, time) in [("2030-01-07", "15:00"), ("2030-01-08", "17:00")] {
        let now: jiff::Timestamp = format!("{date}T{time}-08:00").parse().unwrap();
        rig.wall_clock.set(now.as_duration().unsigned_abs());
        rig.keys("{Daily}").shows(date).keys("\nd").wait(300).keys("p<<");
    }
    rig.shows("2-day streak")
        .keys("{High scores}{Last games}")
        .shows("2030-01-08")
        .lacks("2030-01-09");
}
