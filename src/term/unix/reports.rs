//! Has the terminal report the mouse, pastes and the loss of focus, and stop again.

use std::env;
use std::sync::Mutex;

use super::terminfo::speaks_ansi;
use super::tty;

/// The sequence that starts the reports, and the one that stops them.
type Modes = [&'static str; 2];

/// These mark pasted text, and report focus.
const ALWAYS: Modes = ["\x1b[?2004h\x1b[?1004h", "\x1b[?1004l\x1b[?2004l"];
/// These report buttons and drags, in the form that has no limit on the column.
const WITH_MOUSE: Modes =
    ["\x1b[?1000h\x1b[?1002h\x1b[?1006h", "\x1b[?1002l\x1b[?1000l\x1b[?1006l"];
/// These stop the wheel from sending arrows. That mode is saved and restored. Terminals that cannot
/// save it mostly start with it on.
const WITHOUT_MOUSE: Modes = ["\x1b[?1007s\x1b[?1007l", "\x1b[?1007h\x1b[?1007r"];

/// This is a static, so that the panic hook can reach it.
static STOP: Mutex<String> = Mutex::new(String::new());

pub fn start_reports(mouse: bool) {
    if speaks_ansi() {
        switch(&[ALWAYS, if mouse && !may_be_gnu_screen() { WITH_MOUSE } else { WITHOUT_MOUSE }]);
    }
}

/// While it reports the mouse, GNU screen holds back a lone Esc until the next key.
fn may_be_gnu_screen() -> bool {
    let has_its_term = env::var("TERM").is_ok_and(|term| term.starts_with("screen"));
    (has_its_term || env::var_os("STY").is_some()) && env::var_os("TMUX").is_none()
}

pub fn stop_reports() {
    switch(&[]);
}

fn switch(modes: &[Modes]) {
    let start = String::from_iter(modes.iter().map(|&[start, _]| start));
    let stop = String::from_iter(modes.iter().rev().map(|&[_, stop]| stop));
    let stop_last = STOP.lock().map(|mut last| std::mem::replace(&mut *last, stop));
    tty::send((stop_last.unwrap_or_default() + &start).as_bytes());
}
