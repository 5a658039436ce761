//! Runs an outside program where it cannot reach the console or outlive its use.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// Ends a program, and all that it started, when dropped.
pub struct ChildGuard(#[expect(dead_code, reason = "closing the job ends it")] OwnedHandle);

impl ChildGuard {
    pub fn new(mut child: Child) -> io::Result<Self> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        // SAFETY: the job's handle is checked before it is owned, and the pointer and the size
        // describe `limits`.
        let guard = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            let guard = (!job.is_null()).then(|| Self(OwnedHandle::from_raw_handle(job)));
            let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
            guard.filter(|_| {
                SetInformationJobObject(job, class, ptr::from_ref(&limits).cast(), size) != 0
                    && AssignProcessToJobObject(job, child.as_raw_handle()) != 0
            })
        };
        guard.ok_or_else(io::Error::last_os_error).inspect_err(|_| drop(child.kill()))
    }
}

pub fn shell_command(line: &str) -> Command {
    let mut command = Command::new("cmd.exe");
    command.raw_arg(format!("/d /s /c \"{line}\"")).creation_flags(CREATE_NO_WINDOW);
    command
}
