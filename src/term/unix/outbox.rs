//! The bytes of a frame's images, which go out as fast as the terminal takes them and never block.

use std::sync::atomic::{AtomicBool, Ordering};

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::{Errno, write};
use rustix::stdio::stdout;

/// Whether the last write has left some of its frame unsent. This is a static, so that the panic hook
/// can reach it.
static IS_IN_MID_FRAME: AtomicBool = AtomicBool::new(false);

/// What ends an image and an update that have been cut short, if any has.
pub fn ending() -> &'static str {
    if IS_IN_MID_FRAME.swap(false, Ordering::SeqCst) { "\x1b\\\x1b[?2026l" } else { "" }
}

#[derive(Default)]
pub struct Outbox {
    bytes: Vec<u8>,
    sent: usize,
}

impl Outbox {
    pub fn of(bytes: Vec<u8>) -> Self {
        Self { bytes, sent: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.sent == self.bytes.len()
    }

    pub fn send_what_fits(&mut self) {
        if self.is_empty() {
            return;
        }
        match write_without_blocking(&self.bytes[self.sent..]) {
            Ok(count) => self.sent += count,
            Err(Errno::AGAIN | Errno::INTR) => {}
            // A terminal that has gone shows in the next read.
            Err(_) => self.sent = self.bytes.len(),
        }
        IS_IN_MID_FRAME.store(!self.is_empty(), Ordering::SeqCst);
    }
}

/// Curses and the shell share the flag, so it is set for one write only.
fn write_without_blocking(bytes: &[u8]) -> Result<usize, Errno> {
    let flags = fcntl_getfl(stdout())?;
    fcntl_setfl(stdout(), flags | OFlags::NONBLOCK)?;
    let written = write(stdout(), bytes);
    fcntl_setfl(stdout(), flags)?;
    written
}
