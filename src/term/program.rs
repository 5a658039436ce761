//! Starts a player's own bot.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Stdio};

use super::system::{Leash, shell_command};

/// Runs `line` in the system's shell. The last value ends the program when it is dropped.
pub fn launch(line: &str) -> io::Result<(ChildStdin, ChildStdout, ChildStderr, Box<dyn Send>)> {
    let mut command = shell_command(line);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let leash = Leash::new(child)?;
    let (Some(input), Some(output), Some(errors)) = pipes else {
        return Err(io::ErrorKind::BrokenPipe.into());
    };
    Ok((input, output, errors, Box::new(leash)))
}
