//! Choosing twists, and what the screen makes of them.

use super::rig::{Rig, in_color};
use crate::game::{Mode, Size, Tweaks, Twist};
use crate::store::LagChoice;
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn menu() -> Rig {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Custom}d").shows("Surprise me");
    rig
}

fn twisted(twists: &str) -> Tweaks {
    Tweaks { twists: twists.parse().unwrap(), ..Tweaks::default() }
}

#[test]
fn enter_plays_what_is_ticked_or_else_what_is_under_the_cursor() {
    menu().keys("s\n").shows("walls appear").shows("to start");
    let mut rig = menu();
    rig.keys(" ").click("Dark").shows("[x] Portals").shows("[x] Dark").keys("2\n");
    rig.shows("Wrap + Portals + Dark").shows("food that teleports  the lights are out");
}

#[test]
fn each_surprise_is_two_or_three_that_the_last_did_not_have() {
    let mut rig = menu();
    let mut last = Vec::new();
    rig.keys("w");
    for _ in 0..20 {
        let screen = rig.keys("\n").shows("to start").keys("<").screen();
        let ticked = Vec::from_iter(
            screen.lines().enumerate().filter(|(_, row)| row.contains("[x]")).map(|it| it.0),
        );
        assert!((2..=3).contains(&ticked.len()) && !screen.contains("[x] Peaceful"));
        assert!(ticked.iter().all(|row| !last.contains(row)));
        last = ticked;
    }
}

#[test]
fn the_help_of_a_twisted_game_opens_on_the_twists() {
    let all = Tweaks { twists: Twist::ALL.into_iter().collect(), ..Tweaks::default() };
    let mut rig = Rig::game(Mode::Battle, all, in_color());
    rig.keys("~?").shows("Locked food").keys("d").shows("30 points");
}

#[test]
fn a_set_has_its_own_table_continue_and_replay() {
    let tweaks = Tweaks { size: Size::new(20, 6).ok(), foods: Some(117), ..twisted("dark,bonus") };
    let mut rig = Rig::playing(Mode::Classic, tweaks);
    let before = rig.keys("d").wait(300).keys("p").screen();
    rig.keys("<").shows("Go on from a score of 40: Bonus + Dark").keys("\n");
    assert_eq!(rig.screen(), before);
    rig.keys("\n~")
        .shows("The first score")
        .keys("<{High scores}\n")
        .shows("foods 117, Bonus, Dark");
    rig.keys("\n").shows("Replay: ann, Bonus + Dark").keys("~").shows("GAME OVER");
}

#[test]
fn the_dark_hides_walls_but_not_food_until_the_end() {
    let walls = |rig: &Rig| rig.screen().matches("XX").count();
    let mut rig = Rig::playing(Mode::Obstacles, Tweaks { foods: Some(9), ..twisted("dark") });
    let at_first = walls(&rig);
    rig.keys("d").wait(1_500);
    assert!(walls(&rig) < at_first && at_first < 10, "{}", rig.screen());
    let field = rig.screen().lines().skip(2).take(18).collect::<String>();
    assert_eq!(field.matches('O').count(), 9);
    rig.keys("~")
        .shows("GAME OVER")
        .keys("v")
        .event(crate::term::Event::Key(crate::term::Key::End));
    assert!(!rig.screen().contains(". ."));
}

#[test]
fn a_resting_head_can_be_turned_round_with_or_without_lag() {
    for lag in [None, Some(LagChoice::Fixed { ms: 150 })] {
        let full = Tweaks { size: Size::new(20, 6).ok(), foods: Some(117), ..twisted("twin") };
        let tweaks = Tweaks { step_ms: Some(100), ..full };
        let mut rig =
            Rig::game(Mode::Classic, tweaks, Flags { ascii: true, lag, ..Flags::default() });
        rig.keys("d").wait(250).keys("w").wait(100).keys("s").wait(300).keys("p<");
        let recording = rig.store.take_up_newest().unwrap().0.to_string();
        assert!(recording.contains("U 1D\n"), "{recording}");
    }
}

#[test]
fn turns_that_were_meant_for_the_old_head_do_not_steer_the_new_one() {
    let full = Tweaks { size: Size::new(20, 6).ok(), foods: Some(117), ..twisted("twin") };
    let mut rig = Rig::playing(Mode::Classic, full);
    rig.keys("d").wait(550).keys("sds").wait(400).keys("p<");
    let recording = rig.store.take_up_newest().unwrap().0;
    assert_eq!(recording.tracks[0].orders.len(), 1, "{recording}");
}

#[test]
fn a_peaceful_snake_waits_at_a_wall_and_backs_away() {
    let maze = crate::game::Maze::parse("start\n......\n..@.#.\n......\n......\nend").unwrap();
    let mut rig =
        Rig::playing(Mode::Classic, Tweaks { maze: Some(maze.into()), ..twisted("peaceful") });
    rig.keys("d~").shows("@ XX").lacks("GAME OVER").keys("a").wait(300).lacks("@ XX");
}
