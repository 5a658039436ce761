//! Draws in and round one cell of the pixels look.

use super::Placement;
use crate::term::{Color, Frame, Style};
use crate::ui::geometry::{Cells, Pixel, Point, Position};
use crate::ui::look::Look;

/// The cell's top left pixel is (0, 0). What leaves a field that wraps comes back in.
pub struct Brush<'a> {
    frame: &'a mut Frame,
    placement: &'a Placement,
    pub look: Look,
    pub cell: Point,
    /// The field's size, if it wraps.
    pub wraps_at: Option<Cells>,
}

impl<'a> Brush<'a> {
    pub fn new(frame: &'a mut Frame, placement: &'a Placement, cell: Point, look: &Look) -> Self {
        Self { frame, placement, look: *look, cell, wraps_at: None }
    }

    pub fn side(&self) -> i32 {
        self.placement.scale.across
    }

    pub fn cell_under(&self, Pixel { x, y }: Pixel) -> Point {
        let cell = self.cell.moved(x.div_euclid(self.side()), y.div_euclid(self.side()));
        self.wraps_at.map_or(cell, |field| cell.wrapped(field))
    }

    pub fn ground_under(&self, at: Pixel) -> Color {
        let Point { x, y } = self.cell_under(at);
        self.look.ground(x, y)
    }

    /// The pixel's place on the screen, or `None` outside the window.
    fn locate(&self, at: Pixel) -> Option<Pixel> {
        let cell = self.cell_under(at);
        let corner = self.placement.pixel(cell);
        let pixel = corner.moved(at.x.rem_euclid(self.side()), at.y.rem_euclid(self.side()));
        self.placement.window.contains(cell).then_some(pixel)
    }

    /// Where two characters begin in the cell. Like a body, they keep to the right of a cell of three
    /// pixels. That holds one whole row, and its middle pixel is always in it.
    pub fn symbol_corner(&self) -> Pixel {
        Pixel::new((self.side() - 1) / 2, 1)
    }

    pub fn dot(&mut self, at: Pixel, color: Color) {
        if let Some(Pixel { x, y }) = self.locate(at) {
            self.frame.pixel(x, y, color);
        }
    }

    /// Gives the whole cell one colour.
    pub fn fill(&mut self, color: Color) {
        match self.side() % 2 {
            // The cell is made of whole characters.
            0 => self.placement.characters(self.cell).fill(self.frame, Style::PLAIN.on(color)),
            _ => Pixel::ORIGIN.square(self.side()).for_each(|pixel| self.dot(pixel, color)),
        }
    }

    /// Replaces the whole character that this pixel is half of.
    pub fn character(&mut self, at: Pixel, character: char, style: Style) {
        if let Some(Position { column, row }) = self.locate(at).map(Pixel::position) {
            self.frame.character(column, row, character, style);
        }
    }
}
