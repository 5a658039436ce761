//! Makes whatever locale and `TERM` we are given into ones that ncurses can start with.

use std::env;
use std::ffi::{CStr, OsStr};

use anyhow::{Context, Result, ensure};
use rustix::process::geteuid;
use tempfile::TempDir;

use super::terminfo::{Description, look_first_in, speaks_ansi};
use super::{ncurses, tty};

const FALLBACK_TERM: &str = "xterm-256color";

/// Returns whether the terminal speaks UTF-8, and what must be kept until curses has started.
pub fn prepare() -> Result<(bool, Option<TempDir>)> {
    // Curses starts at a size that is ours, whatever the shell exports or the terminal claims.
    set_variable("COLUMNS", "80");
    set_variable("LINES", "24");
    // Curses must never wait for the rest of a key: the game would stand still meanwhile.
    set_variable("ESCDELAY", "0");
    let database = choose_terminfo()?;
    tty::remember_shell_modes();
    let is_utf8 = choose_locale();
    if is_utf8 {
        // PuTTY calls itself xterm, but ignores line-drawing escapes while it speaks UTF-8.
        set_variable("NCURSES_NO_UTF8_ACS", "1");
    }
    Ok((is_utf8, database))
}

pub fn tune_curses(window: &pancurses::Window) {
    tty::disable_flow_control();
    tty::disable_suspend_key();
    tty::keep_queues_on_signals();
    tty::disable_signals_of(|byte| ncurses::key_sending(&[byte]).is_some());
    // Without this, flow control and the signals would be back after Ctrl-Z and `fg`.
    pancurses::def_prog_mode();
    ncurses::tune();
    // Until it has been left and entered once, ncurses flushes at every cursor move.
    pancurses::endwin();
    window.refresh();
}

/// The language's code, such as `ko`. Ask before the terminal is opened, which may replace the
/// locale.
pub fn system_language() -> String {
    locale_for("LC_MESSAGES").chars().take_while(char::is_ascii_lowercase).collect()
}

fn locale_for(category: &str) -> String {
    let values = ["LC_ALL", category, "LANG"].into_iter().filter_map(|name| env::var(name).ok());
    values.into_iter().find(|value| !value.is_empty()).unwrap_or_default()
}

/// An SSH client chooses the locale and `TERM`, and must not be able to open a file through them.
fn is_path(value: &str) -> bool {
    value.contains('/')
}

/// `initscr` ends the process on an unknown `TERM`, which is common over SSH.
fn choose_terminfo() -> Result<Option<TempDir>> {
    // The ncurses of Arch and openSUSE ignores root's `TERMINFO`.
    let roots_database = if geteuid().is_root() { TempDir::new().ok() } else { None };
    if let Some(database) = &roots_database {
        look_first_in(database.path());
    }
    let asked = env::var("TERM").unwrap_or_default();
    let (term, mut description) = match (!is_path(&asked)).then(Description::load).flatten() {
        Some(description) => (asked.as_str(), description),
        None => {
            set_variable("TERM", FALLBACK_TERM);
            (FALLBACK_TERM, Description::load().unwrap_or_else(Description::xterm))
        }
    };
    ensure!(
        asked != "dumb" && description.can_move_cursor(),
        "TERM={asked} cannot move the cursor; use another terminal, or set TERM=xterm"
    );
    // Most terminals that call themselves plain `xterm` have 256 colours too. The first eight are
    // sent alike, and the rest are not used until the terminal has said what it is.
    if term == "xterm" || description.has_direct_colors() {
        description = description.with_256_colors();
    }
    set_variable("TERMINFO", description.inline(term));
    if Description::is_in_force() {
        return Ok(roots_database);
    }
    // It has ignored the variable, or is too old for inline entries, as on macOS.
    let failure = || format!("cannot write to {}; set TMPDIR", env::temp_dir().display());
    let database = roots_database.map_or_else(TempDir::new, Ok).with_context(failure)?;
    description.write_to(database.path(), term).with_context(failure)?;
    set_variable("TERMINFO", database.path());
    ensure!(Description::load().is_some(), "this host has no terminfo entry for TERM={asked}");
    Ok(Some(database))
}

/// Sets the locale, and returns whether it is UTF-8. Only the character set matters, so one bad
/// `LC_*` does no harm. SSH often passes on a locale that the host lacks, but its UTF-8 is still
/// true of the terminal.
fn choose_locale() -> bool {
    let asked = Some(locale_for("LC_CTYPE")).filter(|locale| !is_path(locale)).unwrap_or_default();
    let is_utf8 = match asked.as_str() {
        "" | "C" | "POSIX" => terminal_claims_utf8(),
        locale => locale.to_lowercase().replace('-', "").contains("utf8"),
    };
    let candidates: &[&str] = match is_utf8 {
        // No terminal from before ANSI speaks UTF-8, whatever the host's locale.
        _ if !speaks_ansi() => &["C"],
        true => &[&asked, "C.UTF-8", "en_US.UTF-8"],
        false => &[&asked],
    };
    // It must be done in the variables, since pancurses calls `setlocale` again.
    for (name, _) in env::vars_os() {
        if let Some(name) = name.to_str().filter(|name| *name == "LANG" || name.starts_with("LC_"))
        {
            set_variable(name, "");
        }
    }
    let has_utf8 = candidates.iter().any(|locale| {
        set_variable("LC_CTYPE", locale);
        // SAFETY: the name is a C string, and no other thread is running yet. `nl_langinfo` always
        // returns a C string, which is read at once.
        unsafe {
            libc::setlocale(libc::LC_ALL, c"".as_ptr());
            CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
        }
    });
    if !has_utf8 {
        // Only ASCII is drawn then. For another character set, glibc would load a module of the
        // host's, which a static program cannot bear.
        set_variable("LC_CTYPE", "C");
    }
    has_utf8
}

/// SSH clients on Windows send no locale, but PuTTY tells its character set in the terminal's
/// modes. tmux and screen claim UTF-8 whatever the real terminal speaks.
fn terminal_claims_utf8() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    tty::has_utf8_mode() && !term.starts_with("tmux") && !term.starts_with("screen")
}

fn set_variable(name: &str, value: impl AsRef<OsStr>) {
    // SAFETY: the terminal is opened before any thread is started.
    unsafe { env::set_var(name, value) };
}
