//! An image that covers whole characters.

use crate::term::Extent;

pub type Rgb = [u8; 3];

/// A character's size in the screen's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharacterSize {
    pub width: u16,
    pub height: u16,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Image {
    pub extent: Extent,
    pub character: CharacterSize,
    /// Row by row.
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn width(&self) -> usize {
        self.extent.columns as usize * usize::from(self.character.width)
    }

    pub fn height(&self) -> usize {
        self.extent.rows as usize * usize::from(self.character.height)
    }

    /// A copy of the characters that begin at this column and row.
    pub(super) fn part(&self, column: i32, row: i32, extent: Extent) -> Self {
        let mut part = Self { extent, character: self.character, pixels: Vec::new() };
        let left = column as usize * usize::from(self.character.width);
        let top = row as usize * usize::from(self.character.height);
        let (width, height) = (part.width(), part.height());
        for line in self.pixels.chunks(self.width()).skip(top).take(height) {
            part.pixels.extend_from_slice(&line[left..left + width]);
        }
        part
    }
}
