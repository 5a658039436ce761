//! Processes: outside programs that cannot reach the terminal or outlive their use, and our limits.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// Ends a program, and all that it started, when dropped.
pub struct ChildGuard(Child);

impl ChildGuard {
    pub fn new(child: Child) -> io::Result<Self> {
        Ok(Self(child))
    }
}

impl Drop for ChildGuard {
    fn drop(&mut self) {
        // SAFETY: takes plain numbers. The child is not reaped yet, so its group is still its own.
        unsafe { libc::killpg(self.0.id() as libc::pid_t, libc::SIGKILL) };
        let _ = self.0.wait();
    }
}

/// The usual soft limit of 1,024 open files is less than a server's connections. Returns the limit
/// that then holds.
pub fn allow_many_sockets() -> Option<u32> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: each call takes one `rlimit`, and is given one.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0 {
            limit.rlim_cur = limit.rlim_cur.max(limit.rlim_max.min(1 << 16));
            libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
        }
        let is_known = libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit) == 0;
        limit.rlim_cur.try_into().ok().filter(|_| is_known)
    }
}

pub fn shell_command(line: &str) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]);
    // SAFETY: both are plain system calls, which may be made between fork and exec.
    unsafe {
        command.pre_exec(|| {
            // A session of its own has no /dev/tty, and is a group that one signal ends.
            libc::setsid();
            #[cfg(target_os = "linux")]
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        })
    };
    command
}
