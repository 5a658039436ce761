//! One block of characters in a drawing, and how it is painted.

use std::collections::HashMap;
use std::rc::Rc;

use tiny_skia::{Pixmap, Transform};

use super::backdrop::{Backdrop, draw_ground};
use super::figure::{Figure, draw_group};
use super::light::shade;
use super::pen::Pen;
use super::spot::spot;
use crate::term::{Extent, Image};
use crate::ui::geometry::Rect;

/// Figures are placed to this share of a pixel, so that the same scene elsewhere compares equal.
const PLACES_IN_A_PIXEL: f32 = 16.0;
/// Once this many pixels have been painted, the blocks that were not used meanwhile are dropped.
const REMEMBERED_PIXELS: usize = 2_000_000;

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
        let fineness = backdrop.unit * PLACES_IN_A_PIXEL;
        let mut figures = Vec::from_iter(figures.copied());
        for place in figures.iter_mut().filter_map(Figure::place_mut) {
            let steps = (*place - corner) * fineness;
            *place = spot(steps.x.round(), steps.y.round()) * (1.0 / fineness);
        }
        // Two cells are `down` rows high.
        let column = rect.left % (2 * backdrop.scale.across);
        let row = rect.top % backdrop.scale.down;
        let character = backdrop.character;
        let phase = (column * i32::from(character.width), row * i32::from(character.height));
        Self { extent: rect.extent(), phase, figures }
    }

    fn paint(&self, backdrop: &Backdrop) -> Image {
        let character = backdrop.character;
        let (width, height) = character.pixels_of(self.extent);
        let Some(mut pixmap) = Pixmap::new(width as u32, height as u32) else {
            return Image::new(self.extent, character, Vec::new());
        };
        let unit = backdrop.unit;
        draw_ground(&mut pixmap, spot(self.phase.0 as f32, self.phase.1 as f32), backdrop);
        for group in self.figures.chunk_by(Figure::joins) {
            match group[0] {
                Figure::Darkness => {
                    shade(&mut pixmap, unit, &Vec::from_iter(group.iter().filter_map(Figure::glow)))
                }
                _ => {
                    draw_group(&mut Pen::new(&mut pixmap, Transform::from_scale(unit, unit)), group)
                }
            }
        }
        let (pixels, _) = pixmap.data().as_chunks();
        let pixels = pixels.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Image::new(self.extent, character, pixels)
    }
}

/// The blocks that have lately been painted on one backdrop. A snake that goes straight on shows the
/// same few again and again.
#[derive(Default)]
pub struct Painted {
    recent: HashMap<Content, Rc<Image>>,
    older: HashMap<Content, Rc<Image>>,
    recent_pixels: usize,
}

impl Painted {
    pub fn image_of(&mut self, content: Content, backdrop: &Backdrop) -> Rc<Image> {
        if let Some(image) = self.recent.get(&content) {
            return Rc::clone(image);
        }
        let image = self.older.remove(&content).unwrap_or_else(|| content.paint(backdrop).into());
        if self.recent_pixels > REMEMBERED_PIXELS {
            self.older = std::mem::take(&mut self.recent);
            self.recent_pixels = 0;
        }
        self.recent_pixels += image.pixels().len();
        self.recent.insert(content, Rc::clone(&image));
        image
    }
}
