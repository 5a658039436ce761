//! The bytes of a frame's images, which go out as fast as the terminal takes them and never block.

use std::sync::atomic::{AtomicBool, Ordering};

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::{Errno, write};
use rustix::stdio::stdout;

use crate::term::END_UPDATE;

const END_STRING: &str = "\x1b\\";

/// Whether the last write has left some of its frame unsent. This is a static, so that the panic hook
/// can reach it.
static IS_IN_MID_FRAME: AtomicBool = AtomicBool::new(false);

/// What ends an image and an update that have been cut short, if any has.
pub fn ending() -> String {
    if IS_IN_MID_FRAME.swap(false, Ordering::SeqCst) {
        [END_STRING, END_UPDATE].concat()
    } else {
        String::new()
    }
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

    /// Ends the frame with `last`, right after the image that has begun.
    pub fn cut_short(&mut self, last: &str) {
        // A move of the cursor comes before each image, and no image has one inside it.
        if let Some(length) = memchr::memmem::find(&self.bytes[self.sent..], b"\x1b[") {
            self.bytes.truncate(self.sent + length);
            self.bytes.extend([END_UPDATE, last].concat().bytes());
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_that_is_cut_short_keeps_whole_images_and_one_question() {
        let images = ["\x1b[1;1H\x1b_Gm=1;AA\x1b\\\x1b_Gm=0;AA\x1b\\", "\x1b[3;1H\x1bPq#0~\x1b\\"];
        let frame = images.concat() + "\x1b[H\x1b[6n";
        for sent in 0..=frame.len() {
            let mut outbox = Outbox { bytes: frame.clone().into(), sent };
            outbox.cut_short("\x1b[6n");
            let all = String::from_utf8(outbox.bytes).unwrap();
            assert!(
                all.starts_with(&frame[..sent]) && all.matches("\x1b[6n").count() == 1,
                "{all:?}"
            );
            assert!(
                images.iter().all(|image| all.contains(image) == all.contains(&image[..4])),
                "{all:?}"
            );
            assert_eq!(all.contains(images[1]), sent > images[0].len(), "{all:?}");
        }
    }
}
