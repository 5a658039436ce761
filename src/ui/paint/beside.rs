//! What stands beside a thing whose cell has no room for it: the digit of its pair, or its wings.

use super::things::LARGEST_WITH_SYMBOLS;
use super::{Art, Picture, Placement, Scale, Tile};
use crate::term::{Frame, Style};
use crate::ui::geometry::{Point, Position};
use crate::ui::look::{Look, Medium, palette};

pub fn draw_beside_things(
    frame: &mut Frame,
    picture: &Picture,
    placement: &Placement,
    look: &Look,
) {
    let side = placement.scale.across;
    let is_pixels = look.medium == Medium::Pixels;
    if look.is_ascii() || (is_pixels && side > LARGEST_WITH_SYMBOLS) {
        return;
    }
    for &at in &picture.marked {
        let Some(tile) = picture.tile(at) else { continue };
        let sides = places_beside(at, placement);
        let mut draw = |place: Position, character, paint| {
            let cells = place.pixels().map(|pixel| placement.cell(pixel));
            let is_free = |cell| cell == at || picture.tile(cell).is_some_and(Tile::is_bare);
            let has_room = cells.into_iter().all(is_free);
            if has_room {
                let ground = look.lit(picture.light(cells[0])).ground(cells[0].x, cells[0].y);
                let style = Style::ink(look.color(paint)).on(ground).bold();
                frame.character(place.column, place.row, character, style);
            }
            has_room
        };
        if let Some((digit, paint)) = Art::of(tile, look).and_then(|art| art.digit) {
            let [left, right] = sides;
            if !draw(right, digit, paint) {
                draw(left, digit, paint);
            }
        } else if let Some(wings) = wings_beside(tile, placement.scale, look) {
            for (place, wing) in sides.into_iter().zip(wings) {
                draw(place, wing, palette::LIGHT);
            }
        }
    }
}

pub fn wings_beside(tile: Tile, scale: Scale, look: &Look) -> Option<[char; 2]> {
    let is_small = look.medium == Medium::Pixels && scale.across <= LARGEST_WITH_SYMBOLS;
    if is_small { Art::of(tile, look)?.wings } else { None }
}

/// The characters to the left and the right of a thing.
fn places_beside(at: Point, placement: &Placement) -> [Position; 2] {
    let scale = placement.scale;
    let middle = placement.pixel(at).moved(0, (scale.down - 1) / 2).position();
    let width = scale.across.min(2);
    let left = middle.column + (scale.across - 1) / 2;
    [Position::new(left - 1, middle.row), Position::new(left + width, middle.row)]
}
