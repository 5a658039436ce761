//! Starts a player's own bot.

use std::ffi::OsString;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Stdio};
use std::sync::OnceLock;
use std::{env, io};

use super::system::{ChildGuard, shell_command};

/// The environment as it was at the first call, which must come before it is changed for curses.
pub fn players_environment() -> &'static [(OsString, OsString)] {
    static VARIABLES: OnceLock<Vec<(OsString, OsString)>> = OnceLock::new();
    VARIABLES.get_or_init(|| env::vars_os().collect())
}

/// Runs `line` in the system's shell. The last value ends the program when it is dropped.
pub fn launch(line: &str) -> io::Result<(ChildStdin, ChildStdout, ChildStderr, Box<dyn Send>)> {
    let mut command = shell_command(line);
    command.env_clear().envs(players_environment().iter().cloned());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let guard = ChildGuard::new(child)?;
    let (Some(input), Some(output), Some(errors)) = pipes else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    Ok((input, output, errors, Box::new(guard)))
}
