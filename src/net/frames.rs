//! Frames: two bytes of length, low byte first, then one message in postcard's encoding.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::protocol::Reason;

pub const LARGEST_TO_SERVER: usize = 512;
/// This low limit lets a client tell at once that it has dialled some other kind of server.
pub const LARGEST_BEFORE_WELCOME: usize = 256;
pub const LARGEST_TO_CLIENT: usize = u16::MAX as usize;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    let mut frame = postcard::to_extend(message, vec![0; 2]).expect("plain data always encodes");
    let length = (frame.len() - 2) as u16;
    frame[..2].copy_from_slice(&length.to_le_bytes());
    frame
}

/// Finds the frames in a stream, however it is cut up.
pub struct Deframer {
    waiting: Vec<u8>,
    pub largest: usize,
}

impl Deframer {
    pub fn new(largest: usize) -> Self {
        Self { waiting: Vec::new(), largest }
    }

    pub fn feed(&mut self, bytes: &[u8]) {
        self.waiting.extend(bytes);
    }

    /// A frame that is too large is refused on its length alone.
    pub fn next<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Reason> {
        let Some((&length, rest)) = self.waiting.split_first_chunk() else { return Ok(None) };
        let length = usize::from(u16::from_le_bytes(length));
        if length > self.largest {
            return Err(Reason::Oversized);
        }
        let Some(payload) = rest.get(..length) else { return Ok(None) };
        let Ok((message, [])) = postcard::take_from_bytes(payload) else {
            return Err(Reason::Garbage);
        };
        self.waiting.drain(..2 + length);
        Ok(Some(message))
    }
}
