//! Takes the images off the screen, however the program ends.

use std::sync::Mutex;

use super::{outbox, tty};

const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J";

/// `None` while there are no images. This is a static, so that the panic hook can reach it.
static ERASURE: Mutex<Option<Vec<u8>>> = Mutex::new(None);

/// Call this before images are sent, with what erases them besides clearing the screen.
pub fn note_images(erasure: &[u8]) {
    if let Ok(mut noted) = ERASURE.lock() {
        noted.get_or_insert_default().extend(erasure);
    }
}

pub fn has_images() -> bool {
    ERASURE.lock().is_ok_and(|noted| noted.is_some())
}

/// All text goes too.
pub fn erase_images() {
    if let Some(erasure) = ERASURE.lock().ok().and_then(|mut noted| noted.take()) {
        tty::send(&[outbox::ending().as_bytes(), &erasure, CLEAR_SCREEN.as_bytes()].concat());
    }
}
