//! What grows on an arena's ground. It follows from a cell's place, so all players see the same.

use crate::ui::geometry::Point;
use crate::ui::look::Detail;
use crate::ui::paint::Plant;

/// The side of a patch that is all meadow or all bare, in cells. It divides both sides of an arena.
const PATCH: i32 = 8;

pub fn plant_at(at: Point, detail: Detail) -> Option<Plant> {
    let luck = scatter(at) % 100;
    if detail == Detail::Plain {
        // Each plant is sent again whenever the camera jumps.
        return (luck == 0).then_some(Plant::Grass);
    }
    // A ragged edge hides that the patches are squares.
    let ragged = at.moved(luck as i32 % 3, luck as i32 / 3 % 3);
    let patch = scatter(Point::new(ragged.x / PATCH, ragged.y / PATCH));
    Some(match (patch % 5, luck) {
        (0 | 1, ..14) => Plant::Grass,
        (0 | 1, 14..26) => Plant::Moss,
        (0, 26..38) => Plant::Reeds,
        (1, 26..32) => Plant::Buttercup,
        (2, ..8) => Plant::Bluebell,
        (_, 94..) => Plant::Moss,
        _ => return None,
    })
}

/// A number that looks random, and is always the same for the same place.
fn scatter(Point { x, y }: Point) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 12
}
