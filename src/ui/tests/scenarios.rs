//! What keys and time do, case by case.

use super::questions::feast;
use super::rig::Rig;
use crate::bot::Lineup;
use crate::game::{
    Direction, GameId, Mode, Name, Recording, Seat, Setup, Size, Tweaks, builtin_mazes,
};
use crate::store::{Action, Binding};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn full_of_food(width: usize) -> Tweaks {
    Tweaks {
        size: Size::new(width, 4).ok(),
        foods: Some(width as u16 * 4 - 3),
        ..Tweaks::default()
    }
}

#[test]
fn a_held_key_neither_delays_a_turn_nor_changes_the_speed() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    for _ in 0..10 {
        rig.keys("ddd").wait(30);
    }
    assert_eq!(rig.cell('@'), (23, 9));
    assert_eq!(rig.keys("dddWA").wait(200).cell('@'), (22, 8));
}

#[test]
fn a_pause_empties_the_queue_sleeps_and_counts_down_briefly() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    assert_eq!(rig.app.deadline(), None);
    rig.keys("dw ").shows("PAUSED");
    assert_eq!(rig.app.deadline(), None);
    assert_eq!(rig.keys("p").wait(1_100).shows("Get ready: 1").cell('@'), (20, 9));
    assert_eq!(rig.wait(100).cell('@'), (21, 9));
}

#[test]
fn after_a_stall_the_game_goes_on_without_racing() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    rig.keys("d").now += std::time::Duration::from_secs(5);
    assert_eq!(rig.event(Event::Wake).wait(99).cell('@'), (21, 9));
    assert_eq!(rig.wait(1).cell('@'), (22, 9));
}

fn just_died() -> Rig {
    let mut rig = Rig::playing(Mode::Classic, full_of_food(6));
    rig.keys("d").wait(200).shows("GAME OVER").shows("Saved as ann");
    rig
}

fn names_in_the_tables(rig: &Rig) -> Vec<String> {
    rig.store.all_scores().unwrap().0.rows().map(|row| row.name.to_string()).collect()
}

#[test]
fn r_plays_again_at_once_and_names_nobody() {
    let mut rig = just_died();
    rig.keys("r\n").shows("to start");
    assert_eq!(rig.preferences().name().as_str(), "ann");
    assert_eq!(names_in_the_tables(&rig), ["ann"]);
}

#[test]
fn n_changes_the_name_on_the_score_and_on_later_ones() {
    let mut rig = just_died();
    rig.shows("N change name").keys("nrover<").shows("Saved as ann");
    rig.keys("Nrover\n").shows("Saved as rover").keys("rd~").shows("Saved as rover");
    assert_eq!(names_in_the_tables(&rig), ["rover", "rover"]);
}

#[test]
fn a_steering_key_that_is_held_at_a_death_does_nothing_else() {
    let mut rig = just_died();
    let right = Action::Steer(Seat::FIRST, Direction::Right);
    rig.preferences().settings.keys.set(right, Binding::Char('n'));
    rig.wait(500);
    for _ in 0..60 {
        rig.keys("n").wait(30);
    }
    rig.lacks("Name:").wait(300).keys("n").shows("Name: ann_");
}

#[test]
fn a_letter_that_is_bound_to_restart_is_not_offered_for_the_name() {
    let mut rig = just_died();
    rig.preferences().settings.keys.set(Action::Restart, Binding::Char('n'));
    rig.lacks("change name").keys("n").shows("to start");
}

#[test]
fn a_full_board_is_a_win() {
    let tweaks = Tweaks { length: Some(1), foods: Some(15), ..full_of_food(4) };
    let mut rig = Rig::playing(Mode::Classic, tweaks);
    rig.keys("s");
    for key in "dwwwasawasssdw".chars() {
        rig.keys(&key.to_string()).wait(100);
    }
    rig.shows("YOU WIN");
}

#[test]
fn one_players_held_key_costs_the_other_no_turn() {
    let mut rig = Rig::playing(Mode::Versus, Tweaks::default());
    let (x, y) = rig.wait(2_100).cell('2');
    rig.keys("dddddddd").event(Event::Key(Key::Up)).keys("dddddddd").event(Event::Key(Key::Right));
    assert_eq!(rig.wait(200).cell('2'), (x + 1, y - 1));
}

#[test]
fn a_level_up_is_announced() {
    let setup = Setup::new(Mode::Levels, &full_of_food(20)).unwrap();
    Rig::new(Launch::Play(setup, Lineup::default()), Flags::default())
        .keys("d")
        .wait(600)
        .shows("Level 2!")
        .shows("Level: 2");
}

#[test]
fn escape_shows_the_screen_below_at_once_and_an_arrow_takes_that_back() {
    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys("{Custom}").shows("Pocket").event(Event::EscapeLikely).shows("High scores");
    rig.event(Event::Key(Key::Down)).shows("> 2 Wrap");
}

#[test]
fn the_screen_that_escape_brings_up_is_never_stale() {
    let mut rig = Rig::game(Mode::Classic, feast(), Flags::default());
    for keys in ["dp", "\n"] {
        rig.keys(keys).event(Event::EscapeLikely).shows("> Continue");
        let early = rig.screen();
        assert_eq!(rig.keys("<").screen(), early);
    }

    let mut rig = Rig::new(Launch::Menu, Flags::default());
    rig.keys("{Journey}").shows("0 of 192 stars").keys(" ");
    let mut elsewhere = crate::store::tests::game(1, 150);
    elsewhere.fact.cleared = Some(builtin_mazes()[0].fingerprint());
    rig.store.save(elsewhere).unwrap();
    rig.event(Event::EscapeLikely).shows("1 of 192 stars");
    rig.event(Event::Wake).shows("1 of 192 stars").event(Event::EscapeCancelled).shows("to start");
}

#[test]
fn the_list_of_modes_has_the_score_of_the_game_that_escape_is_leaving() {
    let feasts = (0..).map(|seed| Rig::seeded(Launch::Menu, Flags::default(), seed));
    let has_eaten = |mut rig: Rig| {
        rig.keys("{Custom}7\nd").wait(1_000).screen().contains("Score: 10").then_some(rig)
    };
    let mut rig = feasts.take(100).find_map(has_eaten).unwrap();
    rig.keys("p").event(Event::EscapeLikely).shows("Pocket").shows("Best: 10");
}

#[test]
fn an_arrow_that_began_like_an_escape_costs_no_kept_game() {
    let mut rig = Rig::game(Mode::Classic, feast(), Flags::default());
    let kept = rig.keys("dp<").store.newest_kept_game().unwrap();
    rig.keys("s wp").event(Event::EscapeLikely).event(Event::Key(Key::Down)).shows("PAUSED");
    assert_eq!(rig.keys("p~").shows("GAME OVER").store.newest_kept_game(), Some(kept));
}

/// A run of Four Doors that is full of food, cut short after the first.
fn kept_in_four_doors() -> (Rig, Setup) {
    let maze = Some(builtin_mazes()[7].clone());
    let tweaks = Tweaks { maze, foods: Some(585), seed: Some(1), ..Tweaks::default() };
    let setup = Setup::new(Mode::Maze, &tweaks).unwrap();
    let mut rig = Rig::new(Launch::Play(setup.clone(), Lineup::default()), Flags::default());
    rig.keys("dp<").shows("> Continue");
    (rig, setup)
}

#[test]
fn a_maze_that_wraps_has_a_shadow_and_is_cleared_after_continue() {
    let (mut rig, setup) = kept_in_four_doors();
    assert_eq!(rig.store.newest_kept_game().unwrap().setup, setup);
    rig.keys("\nr").shows("B shadow").keys("d~").shows("Maze cleared");
    assert_eq!(rig.store.stats().0.maze(&builtin_mazes()[7]).stars, 1);
}

#[test]
fn so_does_a_recording_whose_maze_does_not_say_that_it_wraps() {
    let (mut rig, setup) = kept_in_four_doors();
    rig.app.context().storage.close(&mut Default::default());
    for folder in ["kept", "replays"] {
        let files = std::fs::read_dir(rig.directory.path().join(folder))
            .unwrap()
            .map(|file| file.unwrap().path());
        for path in files.filter(|path| path.extension() == Some("replay".as_ref())) {
            let text = std::fs::read_to_string(&path).unwrap();
            assert!(text.contains("maze wrap=true\n"));
            std::fs::write(path, text.replace("maze wrap=true\n", "")).unwrap();
        }
    }
    let again = Recording::new(GameId::new(9, 9), setup, 1, vec![Name::default()]);
    assert!(rig.store.best_run(&again).is_some());
    rig.keys("\n\n~").shows("Maze cleared");
    assert_eq!(rig.store.stats().0.maze(&builtin_mazes()[7]).stars, 1);
}
