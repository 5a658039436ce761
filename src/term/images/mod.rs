//! Images in the screen's own pixels, laid over characters that curses keeps blank.

mod image;
mod kitty;
mod pace;
mod palette;
mod patches;
mod sixel;
mod support;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io::Write;

pub use image::{CharacterSize, Image, Rgb};
pub use pace::Pace;
use patches::Patch;
pub use patches::{Layer, PlacedImage};
pub use support::{ImageAnswer, ImageSupport, NoImages};

#[cfg(test)]
pub use tests::compose;

use super::Frame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel { colors: u16 },
}

/// What brings the screen's images up to date.
#[derive(Default)]
pub struct Update {
    /// They leave the cursor where the frame has it, which is where curses expects it.
    pub bytes: Vec<u8>,
    /// What erases the new images for good, besides clearing the screen. To delete all at once would
    /// be shorter, but in WezTerm it takes other programs' images too.
    pub erasure: Vec<u8>,
    /// Whether most of the images are in places that had none.
    pub is_whole_screen: bool,
}

/// The images that are on the screen, and the bytes that make them those of the next frame.
#[derive(Default)]
pub struct ShownImages {
    /// In order of place.
    patches: Vec<Patch>,
    /// The places of all images of kitty's since the screen was erased.
    used_places: BTreeSet<usize>,
    compressor: Option<kitty::Compressor>,
}

impl ShownImages {
    pub fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    /// Whether most of them have no image in their place in `frame`, as after a change of screen.
    pub fn are_mostly_gone_in(&self, frame: &Frame) -> bool {
        let gone = self.patches.iter().filter(|it| !frame.glyphs[it.place].is_under_image());
        2 * gone.count() > self.patches.len()
    }

    /// Call this when the screen has been erased.
    pub fn forget(&mut self) {
        self.patches.clear();
        self.used_places.clear();
    }

    /// What to send after the text of `frame`, which has spoilt the images at these `places`.
    pub fn change_to(&mut self, frame: &Frame, places: &[usize], protocol: Protocol) -> Update {
        let old = std::mem::replace(&mut self.patches, patches::of(frame));
        let mut bytes = Vec::new();
        let mut erasure = Vec::new();
        // Text wipes a sixel, but lies under an image of kitty's.
        if protocol == Protocol::Kitty {
            let gone = old.iter().filter(|patch| patches::at(&self.patches, patch.place).is_none());
            gone.for_each(|patch| kitty::delete(patch.place, &mut bytes));
        }
        let mut new_places = 0;
        let columns = frame.extent().columns as usize;
        for patch in &self.patches {
            let before = patches::at(&old, patch.place);
            new_places += usize::from(before.is_none());
            let is_same = before.is_some_and(|before| before.looks_like(patch));
            if is_same && !patch.covers_any(places, columns) {
                continue;
            }
            let (row, column) = (patch.place / columns, patch.place % columns);
            let _ = write!(bytes, "\x1b[{};{}H", row + 1, column + 1);
            match protocol {
                Protocol::Kitty => {
                    // Ghostty keeps a little of an image that is only replaced.
                    if before.is_some() {
                        kitty::delete(patch.place, &mut bytes);
                    }
                    if self.used_places.insert(patch.place) {
                        kitty::delete(patch.place, &mut erasure);
                    }
                    self.compressor.get_or_insert_default().show(patch, &mut bytes);
                }
                Protocol::Sixel { colors } => {
                    let encode = || sixel::encode(&patch.image, colors);
                    bytes.extend_from_slice(&patch.image.encoded(protocol, encode));
                }
            }
        }
        if !bytes.is_empty() {
            let (column, row) = frame.cursor();
            let _ = write!(bytes, "\x1b[{};{}H", row + 1, column + 1);
        }
        Update { bytes, erasure, is_whole_screen: 2 * new_places > self.patches.len() }
    }
}
