//! An image that covers whole characters.

use std::cell::RefCell;
use std::rc::Rc;

use super::Protocol;
use crate::term::Extent;

pub type Rgb = [u8; 3];

/// A character's size in the screen's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharacterSize {
    pub width: u16,
    pub height: u16,
}

impl CharacterSize {
    /// The width and the height of this many characters.
    pub fn pixels_of(self, Extent { columns, rows }: Extent) -> (usize, usize) {
        (columns as usize * usize::from(self.width), rows as usize * usize::from(self.height))
    }
}

#[derive(Debug, Eq)]
pub struct Image {
    pub(super) extent: Extent,
    character: CharacterSize,
    pixels: Vec<Rgb>,
    /// The form in which it was last sent, since many are sent again and again.
    encoded: RefCell<Option<(Protocol, Rc<[u8]>)>>,
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        (self.extent, self.character) == (other.extent, other.character)
            && self.pixels == other.pixels
    }
}

impl Image {
    /// The pixels go row by row.
    pub fn new(extent: Extent, character: CharacterSize, pixels: Vec<Rgb>) -> Self {
        Self { extent, character, pixels, encoded: RefCell::default() }
    }

    pub fn pixels(&self) -> &[Rgb] {
        &self.pixels
    }

    /// Its width and height in pixels.
    pub(super) fn size(&self) -> (usize, usize) {
        self.character.pixels_of(self.extent)
    }

    pub(super) fn encoded(&self, protocol: Protocol, encode: impl FnOnce() -> Vec<u8>) -> Rc<[u8]> {
        let mut encoded = self.encoded.borrow_mut();
        encoded.take_if(|(kept, _)| *kept != protocol);
        Rc::clone(&encoded.get_or_insert_with(|| (protocol, encode().into())).1)
    }

    /// A copy of the characters that begin at this column and row.
    pub(super) fn part(&self, column: i32, row: i32, extent: Extent) -> Self {
        let (left, top) = self.character.pixels_of(Extent { columns: column, rows: row });
        let (width, height) = self.character.pixels_of(extent);
        let mut pixels = Vec::with_capacity(width * height);
        for line in self.pixels.chunks(self.size().0).skip(top).take(height) {
            pixels.extend_from_slice(&line[left..left + width]);
        }
        Self::new(extent, self.character, pixels)
    }
}
