//! What other systems do differently, as far as Linux can show it.

use std::process::Command;

use crate::support::SNAKE;

#[test]
fn no_variable_of_ncurses_is_imported_since_opensuse_has_none() {
    let output = Command::new("nm").args(["--dynamic", SNAKE]).output().unwrap();
    let symbols = String::from_utf8(output.stdout).unwrap();
    let names: Vec<_> = symbols.split([' ', '@', '\n']).collect();
    assert!(names.contains(&"initscr"));
    for variable in ["stdscr", "curscr", "acs_map", "COLORS", "COLOR_PAIRS", "ESCDELAY", "LINES"] {
        assert!(!names.contains(&variable), "{variable}");
    }
}
