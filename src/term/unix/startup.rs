//! Makes whatever locale and `TERM` we are given into ones that ncurses can start with.

use std::env;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

use anyhow::{Result, bail};

use super::{terminfo, tty};

// Parts of ncurses that pancurses links but does not offer.
unsafe extern "C" {
    static stdscr: *mut c_void;
    fn setupterm(name: *const c_char, fd: c_int, error: *mut c_int) -> c_int;
    fn tigetstr(capability: *const c_char) -> *const c_char;
    fn use_env(enabled: bool);
    fn leaveok(window: *mut c_void, enabled: bool) -> c_int;
    fn typeahead(fd: c_int) -> c_int;
}

/// Returns whether the terminal speaks UTF-8.
pub fn prepare() -> Result<bool> {
    // SAFETY: sets a flag. We tell curses the size, so an exported LINES cannot pin it.
    unsafe { use_env(false) };
    choose_terminfo()?;
    tty::remember_shell_modes();
    Ok(choose_locale())
}

pub fn tune_curses(window: &pancurses::Window) {
    tty::disable_flow_control();
    // Or flow control would be back after Ctrl-Z and `fg`.
    pancurses::def_prog_mode();
    // SAFETY: `initscr` has set `stdscr`. The first saves moving a hidden cursor back; the
    // second keeps a waiting key from cutting a frame short.
    unsafe {
        leaveok(stdscr, true);
        typeahead(-1);
    }
    // Until it has been left and entered once, ncurses flushes at every cursor move.
    pancurses::endwin();
    window.refresh();
}

/// Ask before the terminal is opened, which may replace the locale.
pub fn prefers_korean() -> bool {
    locale_for("LC_MESSAGES").starts_with("ko")
}

fn locale_for(category: &str) -> String {
    let values = ["LC_ALL", category, "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    values.into_iter().find(|value| !value.is_empty()).unwrap_or_default()
}

/// `initscr` ends the process on an unknown `TERM`, which is common over SSH.
fn choose_terminfo() -> Result<()> {
    let asked = env::var("TERM").unwrap_or_default();
    let known = terminfo_loads();
    // SAFETY: `setupterm` has succeeded, and the result is only compared with null.
    if asked == "dumb" || (known && unsafe { tigetstr(c"cup".as_ptr()) }.is_null()) {
        bail!("TERM={asked} cannot move the cursor; use another terminal, or set TERM=xterm");
    }
    if !known {
        set_variable("TERM", terminfo::NAME);
        if !terminfo_loads() {
            set_variable("TERMINFO", &terminfo::inline_entry());
            if !terminfo_loads() {
                bail!(
                    "this host has no terminfo entry for TERM={asked}; install ncurses' database"
                );
            }
        }
    }
    Ok(())
}

fn terminfo_loads() -> bool {
    // SAFETY: a null name means `TERM`, and with a place for its error it does not exit.
    unsafe { setupterm(ptr::null(), libc::STDOUT_FILENO, &mut 0) == pancurses::OK }
}

/// SSH passes on a locale that the host often lacks. Its UTF-8 is still true of the terminal.
fn choose_locale() -> bool {
    // SAFETY: the name is a C string, and no other thread is running yet.
    let adopt = || unsafe { !libc::setlocale(libc::LC_ALL, c"".as_ptr()).is_null() };
    if !adopt() && locale_for("LC_CTYPE").to_lowercase().replace('-', "").contains("utf8") {
        for stand_in in ["C.UTF-8", "en_US.UTF-8"] {
            // It must be the variable, since pancurses calls `setlocale` again.
            set_variable("LC_ALL", stand_in);
            if adopt() {
                break;
            }
        }
    }
    // SAFETY: `nl_langinfo` always returns a C string, and it is read at once.
    unsafe { CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8" }
}

fn set_variable(name: &str, value: &str) {
    // SAFETY: the terminal is opened before any thread is started.
    unsafe { env::set_var(name, value) };
}
