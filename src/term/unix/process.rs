//! Processes: outside programs that cannot reach the terminal or outlive their use, and our limits.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};

const WANTED_FILES: u64 = 1 << 16;

/// Ends a program, and all that it started, when dropped.
pub struct ChildGuard(Child);

impl ChildGuard {
    pub fn new(child: Child) -> io::Result<Self> {
        Ok(Self(child))
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        // The child is not reaped yet, so its group is still its own.
        let _ = process::kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        let _ = self.0.wait();
    }
}

/// The usual soft limit of 1,024 open files is less than a server's connections. Returns the limit
/// that then holds, if there is one.
pub fn allow_many_sockets() -> Option<u32> {
    let limit = process::getrlimit(Resource::Nofile);
    let wanted = limit.maximum.map_or(WANTED_FILES, |most| most.min(WANTED_FILES));
    if limit.current? < wanted {
        let _ = process::setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
    }
    process::getrlimit(Resource::Nofile).current?.try_into().ok()
}

pub fn shell_command(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    // SAFETY: both are plain system calls, which may be made between fork and exec.
    unsafe {
        command.pre_exec(|| {
            // A session of its own has no /dev/tty, and is a group that one signal ends.
            process::setsid()?;
            #[cfg(target_os = "linux")]
            let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
            Ok(())
        })
    };
    command
}
