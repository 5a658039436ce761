//! Draws over a field, but only where that hides nothing.

use crate::term::{Color, Extent, Frame, Style};
use crate::ui::geometry::{Pixel, Point, Position, Rect};
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{Picture, Placement};
use crate::width::width_of;

pub struct Overlay<'a> {
    pub frame: &'a mut Frame,
    pub picture: &'a Picture,
    pub placement: &'a Placement,
    pub look: &'a Look,
    /// What [`Self::claim_near`] has given out.
    claimed: Vec<Rect>,
}

impl<'a> Overlay<'a> {
    pub fn new(
        frame: &'a mut Frame,
        picture: &'a Picture,
        placement: &'a Placement,
        look: &'a Look,
    ) -> Self {
        Self { frame, picture, placement, look, claimed: Vec::new() }
    }

    /// The pixel of the screen in the middle of a cell.
    pub fn centre(&self, cell: Point) -> Pixel {
        let scale = self.placement.scale;
        self.placement.pixel(cell).moved((scale.across - 1) / 2, (scale.down - 1) / 2)
    }

    pub fn spark(&mut self, at: Pixel, color: Color) {
        if self.look.medium != Medium::Pixels {
            self.text(at.position(), "'", color);
        } else if self.is_bare(at) {
            self.frame.pixel(at.x, at.y, color);
        }
    }

    /// Writes on the ground that is there, but only if all of it is bare.
    pub fn text(&mut self, start: Position, text: &str, ink: Color) {
        let rect = Rect::row(start.column, start.row, width_of(text));
        if self.has_room(rect) {
            for (at, character) in rect.positions().zip(text.chars()) {
                let cell = self.placement.cell(at.top_pixel());
                let ground = self.look.lit(self.picture.light(cell)).ground(cell.x, cell.y);
                self.frame.character(at.column, at.row, character, Style::ink(ink).on(ground));
            }
        }
    }

    /// Finds and reserves bare ground as near to a cell as possible, with a `gap` all round.
    pub fn claim_near(&mut self, cell: Point, extent: Extent, gap: i32) -> Option<Rect> {
        let head = self.placement.characters(cell);
        let Extent { columns: width, rows: height } = extent;
        let left = head.left + (head.width - width) / 2;
        let top = head.top + (head.height - height) / 2;
        let row = |dy| (-width - 12..=width + 12).map(move |dx| (dx, dy));
        let mut offsets = Vec::from_iter((-height - 6..=height + 6).flat_map(row));
        offsets.sort_by_key(|&(dx, dy)| dx * dx + dy * dy);
        let moved = |(dx, dy)| Rect { left: left + dx, top: top + dy, width, height };
        let rect = offsets.into_iter().map(moved).find(|&rect| self.has_room(rect.grown(gap)))?;
        self.claimed.push(rect);
        Some(rect)
    }

    /// Reserves exactly this place, if it is bare.
    pub fn claim(&mut self, rect: Rect) -> Option<Rect> {
        if !self.has_room(rect) {
            return None;
        }
        self.claimed.push(rect);
        Some(rect)
    }

    fn has_room(&self, rect: Rect) -> bool {
        rect.positions().flat_map(Position::pixels).all(|pixel| self.is_bare(pixel))
    }

    fn is_bare(&self, pixel: Pixel) -> bool {
        let cell = self.placement.cell(pixel);
        self.picture.tile(cell).is_some_and(|tile| tile.is_bare())
            && !self.picture.crashes.contains(&cell)
            && !self.claimed.iter().any(|rect| rect.contains(pixel.position()))
    }
}
