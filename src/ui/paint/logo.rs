//! The title, spelled in snakes on a field of its own.

use super::{Links, Picture, Placement, Scale, Segment, Tile, draw_picture};
use crate::game::{Seat, Thing};
use crate::term::{Extent, Frame};
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;

const CELLS: Cells = Cells::new(32, 7);
/// Each snake's seat, tail and moves.
const SNAKES: [(Seat, Point, &str); 5] = [
    (Seat(0), Point::new(2, 5), "RRRUULLLUURRR"),
    (Seat(1), Point::new(7, 5), "UUUURRDDDDRRUUUU"),
    (Seat(2), Point::new(13, 5), "UUUURRRDDDD"),
    (Seat(3), Point::new(18, 5), "UUUU"),
    (Seat(5), Point::new(26, 5), "LLLUUUURRR"),
];
/// The strokes that a snake could not make.
const BRANCHES: [(Point, &str); 4] = [
    (Point::new(13, 3), "RRR"),
    (Point::new(18, 3), "RRURU"),
    (Point::new(20, 3), "DRD"),
    (Point::new(23, 3), "RR"),
];
const FOOD: Point = Point::new(29, 1);

pub struct Logo(Scale);

impl Logo {
    /// The largest logo that there is room for.
    pub fn fitting(room: Extent, look: &Look) -> Option<Self> {
        Scale::fitting(look.medium, CELLS, room).map(Self)
    }

    pub fn rows(&self) -> i32 {
        self.0.extent(CELLS).rows
    }

    pub fn draw(&self, frame: &mut Frame, top: i32, look: &Look) {
        let mut picture = Picture::whole(CELLS);
        for (seat, tail, moves) in SNAKES {
            // Without colour, one kind of snake reads best.
            let seat = if look.is_painted() { seat } else { Seat::FIRST };
            let skin = look.skin(seat).unmarked();
            if self.0.coils_touch() {
                // At this size, heads and tails would only break the letters up.
                picture.put(tail, Tile::Body(Segment::new(skin, Tone::Mid, Links::default())));
                picture.put_branch(tail, moves);
            } else {
                picture.put_path(tail, moves, skin, self.0.down);
            }
        }
        BRANCHES.into_iter().for_each(|(from, moves)| picture.put_branch(from, moves));
        picture.put(FOOD, Tile::Thing(Thing::Food));
        let room = Rect { left: 0, top, width: frame.extent().columns, height: self.rows() };
        draw_picture(frame, &picture, &Placement::centred(picture.window, self.0, room), look);
    }
}
