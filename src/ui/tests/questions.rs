//! Whatever Continue cannot bring back ends only after a yes, or a signal.

use std::fs;

use super::rig::{Rig, in_color};
use crate::game::{Mode, Size, Tweaks};
use crate::store::{Action, Binding, Layout};
use crate::term::Event;
use crate::ui::app::Launch;

const QUESTION: &str = "(Y/N)";

fn arena(address: Option<&str>) -> Rig {
    let mut rig = Rig::new(Launch::Arena(address.map(String::from)), in_color());
    rig.wait(600).shows("Length");
    rig
}

/// One press of D scores.
pub fn feast() -> Tweaks {
    Tweaks { size: Size::new(12, 6).ok(), foods: Some(69), step_ms: Some(100), ..Tweaks::default() }
}

#[test]
fn a_slip_onto_q_pauses_an_arena_life_and_only_a_yes_ends_it() {
    let mut rig = arena(None);
    rig.keys("q").shows("Leave the arena?").shows("Y quit  N stay");
    let asked = rig.wait(1_000).screen();
    assert_eq!(rig.keys("~").screen(), asked, "the arena went on");
    rig.keys("q").lacks(QUESTION).shows("PAUSED");
    rig.event(Event::EscapeLikely).lacks("High scores").keys("<").shows(QUESTION);
    rig.keys("a?q").shows("Leave the arena?").shows("Y quit").keys("n<<y").shows("High scores");
}

#[test]
fn online_a_turn_answers_no_and_the_question_ends_with_the_life() {
    let mut rig = arena(Some("server"));
    rig.keys("q").shows(QUESTION).keys("w").lacks(QUESTION).keys("<").shows(QUESTION);
    rig.keys("~~~~").lacks(QUESTION).shows("drop in again");
    assert!(!rig.keys("q").app.is_running());
}

#[test]
fn y_answers_even_if_it_steers() {
    let mut rig = arena(Some("server"));
    rig.preferences().settings.keys.set(Action::ALL[0], Binding::Char('y'));
    assert!(!rig.keys("qy").app.is_running());
}

#[test]
fn a_match_against_bots_asks_once_it_has_begun_however_it_is_left() {
    let battle = || Rig::game(Mode::Battle, Tweaks::default(), in_color());
    assert!(!battle().keys("q").app.is_running());
    let mut rig = battle();
    rig.wait(2_500);
    for way_out in ["q", "<", "r"] {
        rig.keys(way_out).shows("End this match?").keys("n").shows("PAUSED");
    }
    rig.keys("ry").lacks("PAUSED").wait(2_500).keys("q");
    assert!(!rig.keys("y").app.is_running());
}

#[test]
fn a_signal_waits_for_no_answer() {
    let mut rig = arena(None);
    assert!(!rig.keys("q").shows(QUESTION).event(Event::Stop).app.is_running());
}

#[test]
fn a_solo_game_asks_only_if_it_cannot_be_kept() {
    for has_key in [true, false] {
        let mut rig = Rig::visiting(has_key, in_color(), 0);
        rig.keys("{Custom}7\n");
        while rig.screen().contains("Score: 0") {
            rig.keys("d").wait(200).keys("s").wait(200).lacks("GAME OVER");
        }
        assert_eq!(rig.keys("q").app.is_running(), !has_key);
        if !has_key {
            rig.shows("End this game?");
        }
    }
}

#[test]
fn quitting_asks_while_a_game_cannot_be_saved_and_tries_again() {
    let mut rig = Rig::game(Mode::Classic, feast(), in_color());
    let data = rig.directory.path().to_owned();
    fs::remove_dir_all(&data).unwrap();
    fs::write(&data, "in the way").unwrap();
    rig.keys("dq").shows("could not be saved. Quit anyway?").keys("n").shows("> Continue");
    fs::remove_file(&data).unwrap();
    assert!(!rig.keys("q").app.is_running());
    assert_eq!(rig.store.all_scores().unwrap().0.rows().count(), 1);
}

#[test]
fn a_layout_replaces_a_players_own_keys_only_after_a_yes() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.store.change_settings(|it| it.keys.set(Action::Pause, Binding::Char('m'))).unwrap();
    rig.keys("{Settings}{Keyboard}").shows("replaces the keys").keys("\n");
    assert_eq!(rig.store.settings().0.keys.key(Action::Pause), Binding::Char('m'));
    rig.keys("\ny").shows("AZERTY").keys("\n").lacks(QUESTION);
    assert_eq!(rig.store.settings().0.keys, Layout::Dvorak.bindings());
}
