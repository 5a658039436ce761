//! Draws pictures in any look. It remembers the last one, and paints only the cells that change.

use super::beside::{draw_signs, wings_beside};
use super::smooth::{Drawing, Sheet};
use super::symbols::{self, Symbol};
use super::{Picture, Placement, Scale, Tile, letters, lines, pixels};
use crate::term::{Frame, Layer, Style};
use crate::ui::geometry::{Cells, Point, Position};
use crate::ui::look::{Light, Look, Medium, palette};

#[derive(Default)]
pub struct Canvas {
    /// If either of these changes, everything is painted again.
    basis: Option<(Look, Placement)>,
    tiles: Vec<Option<(Tile, Light)>>,
    painted: Frame,
    /// The characters that [`Self::begin`] has kept for the smooth look.
    layer: Option<Layer>,
    sheet: Sheet,
}

impl Canvas {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        picture: &Picture,
        placement: &Placement,
        look: &Look,
    ) {
        self.begin(frame, picture, placement, look);
        self.finish(frame, picture, placement, look);
    }

    /// Draws a picture in characters, or keeps its place for [`Self::finish`]. Text may then go over it.
    pub fn begin(
        &mut self,
        frame: &mut Frame,
        picture: &Picture,
        placement: &Placement,
        look: &Look,
    ) {
        let rect = placement.rect;
        match look.smooth {
            Some(_) => self.layer = Some(frame.reserve(rect.left, rect.top, rect.extent())),
            None => self.draw_characters(frame, picture, placement, look),
        }
    }

    /// Paints a smooth picture, with the flourishes that it has by now.
    pub fn finish(
        &mut self,
        frame: &mut Frame,
        picture: &Picture,
        placement: &Placement,
        look: &Look,
    ) {
        if let Some((layer, character)) = self.layer.take().zip(look.smooth) {
            let drawing = Drawing::of(picture, placement, character, look);
            self.sheet.paint(drawing, frame, layer, placement.rect.corner());
        }
    }

    fn draw_characters(
        &mut self,
        frame: &mut Frame,
        picture: &Picture,
        placement: &Placement,
        look: &Look,
    ) {
        let look = &placement.scale.suit(look);
        let own = Placement::new(placement.window, placement.scale, Position::ORIGIN);
        if self.basis != Some((*look, own)) {
            self.basis = Some((*look, own));
            self.tiles = vec![None; picture.tiles.len()];
            self.painted = Frame::new(own.rect.extent());
            // The cells may end half a row early.
            self.painted.fill(
                0..own.rect.width,
                own.rect.bottom(),
                Style::PLAIN.on(look.ground(0, 0)),
            );
        }
        let draw_tile = match look.medium {
            Medium::Pixels => pixels::draw_tile,
            Medium::Lines => lines::draw_tile,
            Medium::Ascii => letters::draw_tile,
        };
        for (index, painted) in self.tiles.iter_mut().enumerate() {
            let (tile, light) = picture.lit_tile(index);
            // Most of a field is ground, which is quicker to recognise than to compare.
            let is_same_ground = matches!((tile, &*painted), (Tile::Ground, Some((Tile::Ground, was))) if *was == light);
            if !is_same_ground && painted.replace((tile, light)) != Some((tile, light)) {
                let at = placement.window.point_at(index);
                draw_tile(&mut self.painted, &own, at, tile, &look.lit(light));
            }
        }
        frame.paste(&self.painted, placement.rect.left, placement.rect.top);
        if look.medium == Medium::Pixels {
            pixels::draw_ends(frame, picture, placement, look);
        }
        draw_signs(frame, picture, placement, look);
    }
}

/// Draws a picture that does not move.
pub fn draw_picture(frame: &mut Frame, picture: &Picture, placement: &Placement, look: &Look) {
    Canvas::default().draw(frame, picture, placement, look);
}

/// Draws one cell by itself, with its top left character at `corner`. Wings take a column on
/// either side.
pub fn draw_icon(frame: &mut Frame, corner: Position, tile: Tile, scale: Scale, look: &Look) {
    let mut picture = Picture::whole(Cells::ONE);
    picture.put(Point::default(), tile);
    // An icon belongs to no pair, and has no ground beside it.
    picture.with_signs.clear();
    draw_picture(frame, &picture, &Placement::new(picture.window, scale, corner), look);
    if let Some(wings) = wings_beside(tile, scale, look) {
        let style = look.on_ground(Style::BOLD);
        frame.character(corner.column - 1, corner.row, wings[0], style);
        frame.character(corner.column + scale.across, corner.row, wings[1], style);
    }
}

/// Marks what was hit, on the field or on its border.
pub fn draw_crash(frame: &mut Frame, placement: &Placement, at: Point, look: &Look) {
    let on_field = placement.window.contains(at);
    if look.smooth.is_some() {
        // It is a part of the image.
        return;
    }
    if on_field && look.medium == Medium::Pixels {
        return pixels::draw_crash(frame, placement, at, look);
    }
    let symbol = if look.is_ascii() { letters::crash(look) } else { symbols::crash(look) };
    let rect = placement.characters(at);
    if on_field {
        symbol.draw_in(frame, rect);
    } else {
        rect.positions().for_each(|position| symbol.draw(frame, position, 1));
    }
}

/// Draws the editor's cursor. Where it hides its cell, its letter says whether that is a wall.
pub fn draw_cursor(frame: &mut Frame, placement: &Placement, at: Point, under: Tile, look: &Look) {
    if look.medium == Medium::Pixels && placement.scale != Scale::ONE_ROW {
        return pixels::draw_cursor(frame, placement, at, look);
    }
    let wall = if look.is_ascii() { 'X' } else { '#' };
    let letter = if under == Tile::Wall { wall } else { '+' };
    let style = look.label(look.color(palette::CURSOR));
    Symbol { wide: [letter; 2], narrow: letter, style }.draw_in(frame, placement.characters(at));
}
