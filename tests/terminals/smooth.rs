//! The smooth look in terminals that show images.

use crate::desktop::Desktop;
use crate::support::images::{Picture, Protocol, has_snake};
use crate::support::{Screen, eventually};

pub const KITTY: &str = "LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1 kitty --config NONE -o remember_window_size=no \
    -o initial_window_width=80c -o initial_window_height=24c -o placement_strategy=top-left";
/// It has only 16 colours for each image.
const XTERM: &str = "LANG=C.UTF-8 xterm -ti vt340 -b 0 -bw 0";

fn shows_snake(desktop: &Desktop) -> bool {
    has_snake(desktop.screenshot().iter().flatten())
}

/// What the game has sent by the end of a frame in which it is paused, after this many questions.
/// `None` if it has changed to pixels, as it may on a busy machine.
fn paused_picture(
    desktop: &Desktop,
    protocol: Protocol,
    questions: usize,
) -> Option<(Picture, usize)> {
    let is_smooth = |screen: &Screen| {
        screen.is_after_question && has_snake(screen.picture().values().flatten())
    };
    let mut found = None;
    eventually("the pause", || {
        let screen = desktop.screen_with(protocol);
        if screen.has("PAUSED") && screen.questions > questions && is_smooth(&screen) {
            found = Some((screen.picture(), screen.questions));
        }
        found.is_some() || (screen.has("PAUSED") && screen.has("▆"))
    });
    found
}

/// Returns whether the look has lasted.
fn play_in(terminal: &str, protocol: Protocol) -> bool {
    let rules = "play --seed 5 --wrap --twist peaceful --length 12 --foods 30 --speed 100";
    let desktop = Desktop::start_shell(terminal, |home| home.then_count_a_line(rules));
    eventually("a snake in a screenshot", || shows_snake(&desktop));
    let is_held_up = |screen: &Screen| screen.has("▆") || screen.has("PAUSED");
    for key in ["Right", "Down", "Left", "Up"] {
        let before = desktop.find("the screen", |screen| Some(screen.questions));
        let has_stopped = desktop.press(key).find("more frames", |screen| {
            (screen.questions > before + 12 || is_held_up(screen)).then(|| is_held_up(screen))
        });
        if has_stopped {
            return false;
        }
    }
    desktop.take_the_focus_away().expect("PAUSED").give_the_focus_back();
    let Some((patched, questions)) = paused_picture(&desktop, protocol, 0) else {
        return false;
    };
    eventually("the terminal to show what was sent", || desktop.shows_picture(&patched));
    let Some((fresh, _)) = paused_picture(desktop.press("ctrl+l"), protocol, questions) else {
        return false;
    };
    assert!(fresh == patched, "the patched screen differs from a fresh one");
    eventually("the terminal to show it again", || desktop.shows_picture(&fresh));

    desktop.press("q").expect("over");
    eventually("nothing but the shell's black and white", || {
        let is_grey = |&[red, green, blue]: &[u8; 3]| red == green && green == blue;
        desktop.screenshot().iter().flatten().all(is_grey)
    });
    desktop.press("o k Return").expect("\n2 bytes.");
    true
}

#[test]
fn kitty() {
    eventually("a game that stays smooth", || play_in(KITTY, Protocol::Kitty));
}

#[test]
fn xterm_with_sixels() {
    eventually("a game that stays smooth", || play_in(XTERM, Protocol::Sixel));
}
