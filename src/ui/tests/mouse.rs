//! Clicks, the wheel and the focus.

use super::rig::{Rig, in_color};
use crate::game::{Mode, Tweaks};
use crate::term::{Event, Mouse};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

fn menu() -> Rig {
    Rig::new(Launch::Menu, Flags::default())
}

fn spin(rig: &mut Rig, wheel: Mouse, notches: u32) -> &mut Rig {
    (0..notches).fold(rig, |rig, _| rig.event(Event::Mouse(wheel)))
}

#[test]
fn clicks_lead_into_a_game_and_out_of_the_program_at_every_size() {
    for size in [(46, 19), (80, 24), (200, 55)] {
        let mut rig = Rig::new(Launch::Menu, in_color()).sized(size);
        rig.click("Journey")
            .click("Esc back")
            .wait(500)
            .click("Custom game")
            .wait(500)
            .click("2 Wrap")
            .click("2 Wrap")
            .shows("to start");
        rig.keys("dp").click("Esc menu").click("Esc back").wait(500).click("Q quit");
        assert!(!rig.app.is_running(), "{size:?}");
    }
}

#[test]
fn a_choice_turns_back_on_its_left_mark_and_on_elsewhere() {
    let mut rig = menu();
    rig.click("Settings").click("QWERTY").shows("AZERTY").click("Keyboard").shows("DVORAK");
    rig.click("< DVORAK")
        .shows("AZERTY")
        .click("Left")
        .shows("QWERTY")
        .click("Right")
        .shows("AZERTY");
    rig.click("Keys").keys(" i<").wait(500).click("Keyboard").shows("> Keyboard").shows("AZERTY");
}

#[test]
fn the_wheel_scrolls_a_list_and_stops_at_its_ends() {
    let mut rig = menu();
    spin(&mut rig, Mouse::WheelUp, 3).shows("> Play");
    spin(&mut rig, Mouse::WheelDown, 30).shows("> Quit");
    rig.click("Journey").lacks("> Your");
    spin(&mut rig, Mouse::WheelDown, 50).shows("> Your mazes");
    let mut rig = menu().sized((80, 16));
    spin(rig.click("Settings"), Mouse::WheelDown, 50).shows("> Keys").click(" ^ ").shows("> Look");
}

#[test]
fn nothing_that_the_mouse_does_steers() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    let clicks = (0..80).flat_map(|column| (0..22).map(move |row| Mouse::Click { column, row }));
    for start in ["", "d"] {
        rig.keys(start);
        for mouse in clicks.clone().step_by(7).chain([Mouse::WheelUp, Mouse::WheelDown]) {
            rig.event(Event::Mouse(mouse));
        }
    }
    assert_eq!(rig.click("Arrows").wait(200).cell('@'), (22, 9));
}

#[test]
fn the_mouse_is_no_key_to_bind_or_to_type() {
    let mut rig = menu();
    rig.click("Settings").click("Name").keys("bo").click("Theme").shows("bo_").click("Enter save");
    rig.click("Keys").click("Pause").shows("press a key").click("Restart");
    spin(&mut rig, Mouse::WheelUp, 1).shows("press a key");
}

#[test]
fn a_double_click_chooses_once() {
    let mut rig = menu();
    let index = rig.screen().lines().position(|line| line.contains("Custom game")).unwrap();
    let [click, slipped] =
        [44, 45].map(|column| Event::Mouse(Mouse::Click { column, row: index as i32 }));
    rig.event(click).wait(150).event(slipped).shows("> 1 Classic");
    rig.wait(150).event(click).shows("> Seed");
}

#[test]
fn the_setting_turns_the_mouse_off() {
    let mut rig = menu();
    assert!(rig.app.wishes().mouse);
    rig.click("Settings").click("Mouse").click("Esc back").shows("Mouse");
    assert!(!rig.app.wishes().mouse && !rig.store.settings().0.mouse);
}

#[test]
fn without_the_focus_a_game_pauses_and_a_show_goes_on() {
    let mut rig = Rig::playing(Mode::Classic, Tweaks::default());
    rig.keys("d").event(Event::FocusLost).wait(5_000).shows("PAUSED");
    menu().keys("{Watch} ").event(Event::FocusLost).shows("Steps").lacks("PAUSED");
}
