//! A small picture of each twist.

use crate::game::{Seat, Thing, Twist};
use crate::term::Frame;
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::look::Look;
use crate::ui::paint::{Lamp, Picture, Placement, Scale, Tile, draw_picture};
use crate::ui::view::lit_ground;

pub const CELLS: Cells = Cells::new(15, 7);
const LIGHT_RADIUS: i32 = 3;

/// A snake's moves and the rows round it. `t` is its tail, and `'` is a way that it will take.
const A_LITTLE_OF_ALL: (&str, &str) =
    ("RRURR", "/  o      k   w//        b  x/ t/      !     L/   ?     o");

fn tile(symbol: char, look: &Look) -> Tile {
    match symbol {
        '#' => Tile::Wall,
        '\'' => Tile::Plan(look.skin(Seat::FIRST)),
        'w' => Tile::Winged { is_up: true },
        '*' => Tile::Thing(Thing::Food),
        'o' => Tile::Thing(Thing::Portal),
        '!' => Tile::Thing(Thing::Rotten),
        'k' => Tile::Thing(Thing::Key),
        'L' => Tile::Thing(Thing::Locked),
        'b' => Tile::Thing(Thing::Box),
        'x' => Tile::Thing(Thing::Mark),
        '?' => Tile::Thing(Thing::Bonus),
        _ => Tile::Ground,
    }
}

/// Without a twist, a little of all.
pub fn draw_twist(frame: &mut Frame, room: Rect, twist: Option<Twist>, look: &Look) {
    let Some(scale) = Scale::fitting(look.medium, CELLS, room.extent()) else { return };
    let (moves, rows) = twist.map_or(A_LITTLE_OF_ALL, |twist| twist.definition().picture);
    let mut picture = Picture::whole(CELLS);
    let mut tail = Point::default();
    for (y, row) in (0..).zip(rows.split('/')) {
        for (x, symbol) in (0..).zip(row.chars()) {
            picture.put(Point { x, y }, tile(symbol, look));
            if symbol == 't' {
                tail = Point { x, y };
            }
        }
    }
    picture.put_path(tail, moves, look.skin(Seat::FIRST), scale.down);
    if twist == Some(Twist::Dark)
        && let Some(head) = picture.ends.last().map(|end| end.at)
    {
        picture.darken(vec![Lamp { at: head, radius: LIGHT_RADIUS }], lit_ground(look));
    }
    draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
}
