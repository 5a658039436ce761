//! What stands beside a thing whose cell has no room for it: the digit of its pair, or its wings.

use super::things::LARGEST_WITH_SYMBOLS;
use super::{Art, Picture, Placement, Scale, Tile};
use crate::term::{Frame, Style};
use crate::ui::geometry::{Point, Position};
use crate::ui::look::palette::{self, Paint};
use crate::ui::look::{Look, Medium};

pub struct Sign {
    pub place: Position,
    character: char,
    paint: Paint,
}

pub fn draw_signs(frame: &mut Frame, picture: &Picture, placement: &Placement, look: &Look) {
    for Sign { place, character, paint } in signs(picture, placement, look) {
        let cell = placement.cell(place.top_pixel());
        let ground = look.lit(picture.light(cell)).ground(cell.x, cell.y);
        let style = Style::ink(look.color(paint)).on(ground).bold();
        frame.character(place.column, place.row, character, style);
    }
}

pub fn signs(picture: &Picture, placement: &Placement, look: &Look) -> Vec<Sign> {
    let mut signs: Vec<Sign> = Vec::new();
    let scale = placement.scale;
    if look.is_ascii()
        || look.smooth.is_some()
        || (look.medium == Medium::Pixels && scale.across > LARGEST_WITH_SYMBOLS)
    {
        return signs;
    }
    for &at in &picture.with_signs {
        let Some(tile) = picture.tile(at) else { continue };
        let Some(art) = Art::of(tile, look) else { continue };
        let is_free = |place: &Position| {
            let is_bare = |cell| picture.tile(cell).is_some_and(Tile::is_bare);
            let cells = place.pixels().map(|pixel| placement.cell(pixel));
            // A cell of three pixels is wider than its symbol.
            cells.into_iter().all(|cell| is_bare(cell) || (cell == at && scale.across > 2))
                && signs.iter().all(|sign| sign.place != *place)
        };
        let own = symbol_place(at, placement);
        let width = scale.across.min(2);
        let moved = |dx, dy| Position::new(own.column + dx, own.row + dy);
        let mut new = Vec::new();
        if let Some((character, paint)) = art.digit {
            let places = [moved(width, 0), moved(-1, 0), moved(width - 1, -1), moved(width - 1, 1)];
            match places.into_iter().find(is_free) {
                Some(place) => new.push(Sign { place, character, paint }),
                // Hemmed in on all sides, the thing gives up half of its picture.
                None if width == 2 => {
                    new.push(Sign { place: own, character: art.wide[0], paint: art.paint });
                    new.push(Sign { place: moved(1, 0), character, paint });
                }
                None => {}
            }
        } else if let Some(wings) = wings_beside(tile, scale, look) {
            let wings = [moved(-1, 0), moved(width, 0)].into_iter().zip(wings);
            let wing = |(place, character)| Sign { place, character, paint: palette::LIGHT };
            new.extend(wings.filter(|(place, _)| is_free(place)).map(wing));
        }
        signs.append(&mut new);
    }
    signs
}

pub fn wings_beside(tile: Tile, scale: Scale, look: &Look) -> Option<[char; 2]> {
    let is_small = look.medium == Medium::Pixels && scale.across <= LARGEST_WITH_SYMBOLS;
    if is_small && look.smooth.is_none() { Art::of(tile, look)?.wings } else { None }
}

/// Where a thing's emoji, shape or symbol begins.
fn symbol_place(at: Point, placement: &Placement) -> Position {
    let scale = placement.scale;
    placement.pixel(at).moved((scale.across - 1) / 2, (scale.down - 1) / 2).position()
}
