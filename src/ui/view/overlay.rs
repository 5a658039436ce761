//! Draws over a field, but only where that hides nothing.

use crate::term::{Color, Extent, Frame, Style, width_of};
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{Picture, Placement, Point, Rect};

pub struct Overlay<'a> {
    pub frame: &'a mut Frame,
    pub picture: &'a Picture,
    pub place: &'a Placement,
    pub look: &'a Look,
    /// What [`Self::claim_near`] has given out.
    claimed: Vec<Rect>,
}

impl<'a> Overlay<'a> {
    pub fn new(
        frame: &'a mut Frame,
        picture: &'a Picture,
        place: &'a Placement,
        look: &'a Look,
    ) -> Self {
        Self { frame, picture, place, look, claimed: Vec::new() }
    }

    /// The pixel of the screen in the middle of a cell.
    pub fn centre(&self, cell: Point) -> Point {
        let (x, y) = self.place.pixel(cell);
        (x + (self.place.scale.across - 1) / 2, y + (self.place.scale.down - 1) / 2)
    }

    /// Draws a spark at a pixel of the screen.
    pub fn spark(&mut self, (x, y): Point, color: Color) {
        if self.look.medium != Medium::Pixels {
            self.text((x, y.div_euclid(2)), "'", color);
        } else if self.is_bare((x, y)) {
            self.frame.pixel(x, y, color);
        }
    }

    /// Writes on the ground that is there, but only if all of it is bare.
    pub fn text(&mut self, (left, top): Point, text: &str, ink: Color) {
        if self.has_room(Rect::row(left, top, width_of(text))) {
            for (column, character) in (left..).zip(text.chars()) {
                let (x, y) = self.place.cell((column, top * 2));
                let style =
                    Style::ink(ink).on(self.look.lit(self.picture.light((x, y))).ground(x, y));
                self.frame.character(column, top, character, style);
            }
        }
    }

    /// Finds and reserves bare ground as near to a cell as possible, with a `gap` all round.
    pub fn claim_near(&mut self, cell: Point, extent: Extent, gap: i32) -> Option<Rect> {
        let (head, Extent { columns: width, rows: height }) = (self.place.characters(cell), extent);
        let centred = (head.left + (head.width - width) / 2, head.top + (head.height - height) / 2);
        let (across, down) = (width + 12, height + 6);
        let reach = Rect { left: -across, top: -down, width: 2 * across + 1, height: 2 * down + 1 };
        let mut offsets: Vec<_> = reach.points().collect();
        offsets.sort_by_key(|&(dx, dy)| dx * dx + dy * dy);
        let moved = |(dx, dy)| Rect { left: centred.0 + dx, top: centred.1 + dy, width, height };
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
        let is_bare =
            |(column, row)| self.is_bare((column, row * 2)) && self.is_bare((column, row * 2 + 1));
        rect.points().all(is_bare)
    }

    fn is_bare(&self, pixel: Point) -> bool {
        let cell = self.place.cell(pixel);
        self.picture.tile(cell).is_some_and(|tile| tile.is_bare())
            && !self.picture.crashes.contains(&cell)
            && !self.claimed.iter().any(|rect| rect.contains((pixel.0, pixel.1.div_euclid(2))))
    }
}
