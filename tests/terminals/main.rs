//! Plays in real terminals, with real key and mouse events. `make test-terminals` runs this.

mod desktop;
mod smooth;
#[path = "../support/mod.rs"]
mod support;

use desktop::Desktop;
use support::{SLOW_FEAST, SNAKE, eventually};

/// It turns the wheel into arrows.
const XTERM: &str = "LANG=C.UTF-8 xterm -xrm *alternateScroll:true";

/// X's codes for the keys that are W, S, P and R on a US keyboard, and two of the keypad.
const W: &str = "25";
const S: &str = "39";
const PAUSE: &str = "33";
const RESTART: &str = "27";
const KEYPAD_8: &str = "80";
const KEYPAD_2: &str = "88";

/// One step of a new game, which scores 10.
#[track_caller]
fn assert_steers(desktop: &Desktop, keys: &str, down: i32) {
    let head = |score| {
        let what = format!("{score} for {keys}");
        desktop
            .find(&what, |screen| screen.cells('@').first().copied().filter(|_| screen.has(score)))
    };
    let (x, y) = head("to start");
    desktop.press(keys);
    head("Score: 10");
    desktop.find(keys, |screen| (screen.cells('@') == [(x, y + down)]).then_some(()));
    desktop.press(PAUSE).expect("PAUSED").press(RESTART).expect("Score: 0");
}

fn play_in(terminal: &str, reports_focus: bool) {
    let mut desktop = Desktop::start(terminal, &format!("--ascii --name ann {SLOW_FEAST}"));
    let (left, top) = desktop.find("the border", |screen| screen.place_of("┌────────────┐"));
    eventually("a line for a border", || desktop.shows_line(left + 2..left + 12, top));

    // Had the wheel steered, the next key would find the snake under way.
    desktop.click("to start", 4);
    let keys = [("Down", 1), ("alt+Up", -1), (&format!("Num_Lock {KEYPAD_8}"), -1), (KEYPAD_2, 1)];
    keys.into_iter().for_each(|(keys, down)| assert_steers(&desktop, keys, down));
    assert_steers(&desktop, &format!("Num_Lock {KEYPAD_8}"), -1);
    for layout in ["ru", "gr", "th"] {
        desktop.run(&format!("setxkbmap {layout}"));
        [(W, -1), (S, 1)].into_iter().for_each(|(key, down)| assert_steers(&desktop, key, down));
    }
    if reports_focus {
        desktop.press(W).expect("Score: 10").take_the_focus_away().expect("PAUSED");
        desktop.give_the_focus_back();
    }

    desktop.press("Escape").click("High scores", 1).expect("10  ann").click("Esc back", 1);
    desktop.click("Sprint", 5).expect("> Statistics").click("Quit", 1);
    desktop.await_exit();
    assert_eq!(desktop.home.points(), [10; 10]);
}

#[test]
fn xterm() {
    play_in(XTERM, true);
}

#[test]
fn the_wheel_does_not_steer_with_the_mouse_turned_off() {
    let desktop = Desktop::start(XTERM, "--ascii --name ann");
    desktop.click("Settings", 1).click("Mouse", 1).expect("Mouse        < off").press("Escape");
    desktop.expect("> Settings").press("Home Return").click("to start", 4).press("Down");
    let head =
        desktop.find("a step", |screen| screen.cells('@').pop().filter(|&head| head != (19, 9)));
    assert!(head.1 > 9, "{head:?}");
}

/// As over SSH, it gives no locale.
#[test]
fn putty() {
    play_in("pterm -sb-", false);
}

#[test]
fn urxvt() {
    play_in("LANG=C.UTF-8 urxvt +sb", true);
}

/// `switch` is what another program has sent, to have keys reported in its own way.
fn play_after(terminal: &str, switch: &str) {
    let mut desktop = Desktop::start_shell(terminal, |home| {
        let game = home.arguments(&format!("--ascii --name ann {SLOW_FEAST}")).join(" ");
        // kitty keeps the mode for each screen apart.
        format!("printf '\\033[?1049h\\033{switch}'; exec {SNAKE} {game}")
    });
    let keys = [("Down", 1), ("w", -1), ("shift+s", 1), (KEYPAD_8, -1)];
    keys.into_iter().for_each(|(keys, down)| assert_steers(&desktop, keys, down));
    assert_steers(&desktop, &format!("Num_Lock {KEYPAD_2}"), 1);
    desktop.press("question").expect("Redraw the screen").press("Escape").expect("to start");
    desktop.press("Escape").click("Settings", 1).expect("> Name").press("Return").expect("ann_");
    desktop.press("ctrl+u shift+b o x BackSpace").expect("Bo_").press("KP_Enter ctrl+c");
    desktop.await_exit();
    assert!(desktop.home.read("data/config.toml").contains("\"Bo\""));
}

#[test]
fn xterm_with_modify_other_keys_left_on() {
    play_after(XTERM, "[>4;2m");
}

#[test]
fn kitty_with_its_keyboard_protocol_left_on() {
    for flags in [1, 11, 31] {
        play_after(smooth::KITTY, &format!("[>{flags}u"));
    }
}
