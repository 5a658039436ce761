use std::io::Read;
use std::time::Instant;

use pty_process::Size;
use pty_process::blocking::Command;
use rustix::termios::tcgetattr;

use crate::term::{Frame, Options, Style, Terminal, Wishes};

/// The game has no way to panic on demand, so this test runs itself in a pty and panics there.
#[test]
fn a_panic_gives_the_terminal_back_and_its_message_stays() {
    if std::env::var_os("SNAKE_TEST_PANIC").is_some() {
        let mut terminal = Terminal::open(Options { color: true, idle_limit: None }).unwrap();
        let mut frame = Frame::new(terminal.extent());
        frame.text(0, 0, "in curses", Style::PLAIN);
        terminal.draw(&frame, Wishes { mouse: true, images: false }, Instant::now());
        panic!("on purpose");
    }
    let (pty, programs_end) = pty_process::blocking::open().unwrap();
    pty.resize(Size::new(24, 80)).unwrap();
    let modes = || format!("{:?}", tcgetattr(&pty).unwrap());
    let modes_before = modes();
    let mut child = Command::new(std::env::current_exe().unwrap())
        .args(["a_panic_gives_the_terminal_back", "--nocapture", "--test-threads=1"])
        .envs([("SNAKE_TEST_PANIC", "1"), ("RUST_BACKTRACE", "0"), ("TERM", "xterm-256color")])
        .spawn(programs_end)
        .unwrap();
    let mut output = Vec::new();
    // On Linux, the end of a terminal's output is an error.
    let _ = (&pty).read_to_end(&mut output);
    assert!(!child.wait().unwrap().success());

    let side = |cells: u16| cells.try_into().unwrap();
    let mut emulator = vt100::Parser::new(side(24), side(80), 0);
    emulator.process(&output);
    assert!(String::from_utf8_lossy(&output).contains("in curses"));
    assert!(!emulator.screen().alternate_screen() && !emulator.screen().hide_cursor());
    assert_eq!(emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(emulator.screen().contents().contains("on purpose"));
    assert_eq!(modes(), modes_before);
}
