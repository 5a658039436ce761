//! Cuts a frame's images into the rectangles that no text covers.

use std::ops::Range;
use std::rc::Rc;

use super::Image;
use crate::term::glyph::Glyph;
use crate::term::{Extent, Frame};

/// The characters of a frame that were reserved together. Its images show only on those.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer(pub(in crate::term) u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacedImage {
    pub layer: Layer,
    pub column: i32,
    pub row: i32,
    pub image: Rc<Image>,
}

/// What is sent as one image. No two overlap.
pub struct Patch {
    /// The index of its top left character, counted row by row.
    pub place: usize,
    pub image: Rc<Image>,
}

impl Patch {
    pub fn looks_like(&self, other: &Self) -> bool {
        // An image that its painter has kept is recognised without a look at its pixels.
        Rc::ptr_eq(&self.image, &other.image) || self.image == other.image
    }

    /// `places` must be in order.
    pub fn covers_any(&self, places: &[usize], screen_columns: usize) -> bool {
        let Extent { columns, rows } = self.image.extent;
        (0..rows as usize).any(|row| {
            let first = self.place + row * screen_columns;
            let next = places.get(places.partition_point(|&place| place < first));
            next.is_some_and(|&place| place < first + columns as usize)
        })
    }
}

/// In order of place.
pub fn of(frame: &Frame) -> Vec<Patch> {
    let mut patches = Vec::with_capacity(frame.images.len());
    frame.images.iter().for_each(|placed| cut(placed, frame, &mut patches));
    patches.sort_by_key(|patch| patch.place);
    patches
}

pub fn at(patches: &[Patch], place: usize) -> Option<&Patch> {
    patches.binary_search_by_key(&place, |patch| patch.place).ok().map(|index| &patches[index])
}

fn cut(placed: &PlacedImage, frame: &Frame, patches: &mut Vec<Patch>) {
    let screen = frame.extent();
    let whole = placed.image.extent;
    let reserved = Glyph::of_layer(placed.layer);
    let place = |column: i32, row: i32| {
        ((placed.row + row) * screen.columns + placed.column + column) as usize
    };
    let shows = |column: i32, row: i32| {
        // A sixel on the last row would scroll the screen.
        (0..screen.rows - 1).contains(&(placed.row + row))
            && (0..screen.columns).contains(&(placed.column + column))
            && frame.glyphs[place(column, row)] == reserved
    };
    if (0..whole.rows).all(|row| (0..whole.columns).all(|column| shows(column, row))) {
        return patches.push(Patch { place: place(0, 0), image: Rc::clone(&placed.image) });
    }
    for row in 0..whole.rows {
        for run in runs(whole.columns, |column| shows(column, row)) {
            let part =
                placed.image.part(run.start, row, Extent { columns: run.len() as i32, rows: 1 });
            patches.push(Patch { place: place(run.start, row), image: Rc::new(part) });
        }
    }
}

/// The stretches of `0..length` in which something holds.
fn runs(length: i32, holds: impl Fn(i32) -> bool) -> Vec<Range<i32>> {
    let mut runs: Vec<Range<i32>> = Vec::new();
    for at in (0..length).filter(|&at| holds(at)) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}
