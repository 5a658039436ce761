use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::term::{Frame, Options, Style, Terminal};

/// The game has no way to panic on demand, so this test runs itself in a pty and panics there.
#[test]
fn a_panic_gives_the_terminal_back_and_its_message_stays() {
    if std::env::var_os("SNAKE_TEST_PANIC").is_some() {
        let mut terminal = Terminal::open(Options { color: true, idle_limit: None }).unwrap();
        let mut frame = Frame::new(terminal.extent());
        frame.text(0, 0, "in curses", Style::PLAIN);
        terminal.draw(&frame, true);
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes_before = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture", "--test-threads=1"]);
    command.env("SNAKE_TEST_PANIC", "1");
    command.env("RUST_BACKTRACE", "0");
    command.env("TERM", "xterm-256color");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert!(!child.wait().unwrap().success());

    let side = |cells: u16| cells.try_into().unwrap();
    let mut emulator = vt100::Parser::new(side(24), side(80), 0);
    emulator.process(&output);
    assert!(String::from_utf8_lossy(&output).contains("in curses"));
    assert!(!emulator.screen().alternate_screen() && !emulator.screen().hide_cursor());
    assert_eq!(emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(emulator.screen().contents().contains("on purpose"));
    assert_eq!(pty.master.get_termios(), modes_before);
}
