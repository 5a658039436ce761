//! One block of characters in a drawing, and how it is painted.

use std::rc::Rc;

use super::backdrop::Backdrop;
use super::figure::Figure;
use super::light::shade;
use super::recent::Recent;
use super::stamp::{Stamps, on_grid};
use crate::term::{Extent, Image};
use crate::ui::geometry::Rect;

/// All that a block's pixels depend on, wherever it lies.
#[derive(PartialEq, Eq, Hash)]
pub struct Content {
    extent: Extent,
    /// Where the block begins in the ground's pattern, in pixels.
    phase: (i32, i32),
    /// They are placed from the block's corner.
    figures: Vec<Figure>,
}

impl Content {
    /// `rect` is counted from the drawing's corner.
    pub fn new<'a>(
        rect: Rect,
        figures: impl Iterator<Item = &'a Figure>,
        backdrop: &Backdrop,
    ) -> Self {
        let corner = backdrop.units(rect.left, rect.top);
        let mut figures = Vec::from_iter(figures.copied());
        for place in figures.iter_mut().filter_map(Figure::place_mut) {
            // So the same scene elsewhere compares equal.
            *place = on_grid((*place - corner) * backdrop.unit) * (1.0 / backdrop.unit);
        }
        // Two cells are `down` rows high.
        let column = rect.left % (2 * backdrop.scale.across);
        let row = rect.top % backdrop.scale.down;
        let character = backdrop.character;
        let phase = (column * i32::from(character.width), row * i32::from(character.height));
        Self { extent: rect.extent(), phase, figures }
    }

    fn paint(&self, backdrop: &Backdrop, stamps: &mut Stamps) -> Image {
        let (width, _) = backdrop.character.pixels_of(self.extent);
        let mut pixels = backdrop.ground_pixels(self.extent, self.phase);
        for figure in &self.figures {
            match figure {
                Figure::Darkness => {
                    let glows = Vec::from_iter(self.figures.iter().filter_map(Figure::glow));
                    shade(&mut pixels, width, backdrop.unit, &glows);
                }
                Figure::Glow(_) => {}
                _ => stamps.lay(*figure, backdrop.unit, &mut pixels, width),
            }
        }
        Image::new(self.extent, backdrop.character, pixels)
    }
}

/// What has lately been painted on one backdrop. A snake that goes straight on shows the same few
/// blocks again and again.
#[derive(Default)]
pub struct Painted {
    blocks: Recent<Content, Image>,
    stamps: Stamps,
}

impl Painted {
    pub fn image_of(&mut self, content: Content, backdrop: &Backdrop) -> Rc<Image> {
        let (width, height) = backdrop.character.pixels_of(content.extent);
        let paint = |content: &Content| content.paint(backdrop, &mut self.stamps);
        self.blocks.get_or_make(content, width * height, paint)
    }
}
