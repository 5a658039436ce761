//! A small picture of each rival, doing what it is known for.

use crate::bot::Rival;
use crate::game::{Seated, Thing};
use crate::term::Frame;
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::look::Look;
use crate::ui::paint::{Picture, Placement, Scale, Tile, draw_picture};

pub const CELLS: Cells = Cells::new(12, 9);

pub struct Portrait {
    /// Each snake's tail and moves. The player's comes first.
    snakes: &'static [(Point, &'static str)],
    food: Point,
}

impl Portrait {
    pub const BATTLE: Self = Self {
        snakes: &[
            (Point::new(0, 8), "URRRU"),
            (Point::new(1, 0), "DRRRD"),
            (Point::new(11, 1), "LLDLL"),
            (Point::new(11, 6), "DLLLLU"),
        ],
        food: Point::new(5, 4),
    };

    #[rustfmt::skip]
    pub fn of_duel(rival: Rival) -> Self {
        match rival {
            Rival::Dozy => const { Self {
                snakes: &[(Point::new(1, 8), "UURR"), (Point::new(2, 2), "RRRRRRRRR")],
                food: Point::new(6, 4),
            } },
            Rival::Noodle => const { Self {
                snakes: &[(Point::new(1, 8), "RRR"), (Point::new(1, 3), "URRDDRRUUURRDDDR")],
                food: Point::new(10, 7),
            } },
            Rival::Gobble => const { Self {
                snakes: &[(Point::new(1, 8), "RR"), (Point::new(9, 1), "LLLLLLLLDDRRRRRRDDRR")],
                food: Point::new(10, 5),
            } },
            Rival::Prudence => const { Self {
                snakes: &[(Point::new(1, 8), "UURR"), (Point::new(1, 1), "RRRRRRRRRDDDLL")],
                food: Point::new(6, 4),
            } },
            Rival::Jitters => const { Self {
                snakes: &[(Point::new(0, 7), "RRRUR"), (Point::new(5, 3), "RURRURRR")],
                food: Point::new(6, 6),
            } },
            Rival::Magpie => const { Self {
                snakes: &[(Point::new(0, 6), "RRRR"), (Point::new(10, 0), "DLLLDDDD")],
                food: Point::new(7, 6),
            } },
            Rival::Fang => const { Self {
                snakes: &[(Point::new(1, 7), "RRRRR"), (Point::new(1, 3), "RRRRDDRRRDD")],
                food: Point::new(10, 1),
            } },
            Rival::Sphinx => const { Self {
                snakes: &[(Point::new(2, 7), "URRU"), (Point::new(0, 2), "RRRRRRRDDDDDD")],
                food: Point::new(10, 4),
            } },
        }
    }

    pub fn draw(&self, frame: &mut Frame, room: Rect, look: &Look) {
        let Some(scale) = Scale::fitting(look.medium, CELLS, room.extent()) else { return };
        let mut picture = Picture::whole(CELLS);
        picture.put(self.food, Tile::Thing(Thing::Food));
        for (seat, &(tail, moves)) in self.snakes.iter().seated() {
            picture.put_path(tail, moves, look.skin(seat), scale.down);
        }
        draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
    }
}
