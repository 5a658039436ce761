//! A small picture of each rival, doing what it is known for.

use crate::bot::Rival;
use crate::game::Thing;
use crate::term::Frame;
use crate::ui::look::Look;
use crate::ui::paint::{Picture, Placement, Point, Rect, Scale, Tile, draw_picture};

pub const CELLS: Point = (12, 9);

pub struct Portrait {
    /// Each snake's tail and moves. The player's comes first.
    snakes: &'static [(Point, &'static str)],
    food: Point,
}

impl Portrait {
    pub const BATTLE: Self = Self {
        snakes: &[((0, 8), "URRRU"), ((1, 0), "DRRRD"), ((11, 1), "LLDLL"), ((11, 6), "DLLLLU")],
        food: (5, 4),
    };

    pub fn of_duel(rival: Rival) -> Self {
        match rival {
            Rival::Dozy => {
                Self { snakes: &[((1, 8), "UURR"), ((2, 2), "RRRRRRRRR")], food: (6, 4) }
            }
            Rival::Noodle => {
                Self { snakes: &[((1, 8), "RRR"), ((1, 3), "URRDDRRUUURRDDDR")], food: (10, 7) }
            }
            Rival::Gobble => {
                Self { snakes: &[((1, 8), "RR"), ((9, 1), "LLLLLLLLDDRRRRRRDDRR")], food: (10, 5) }
            }
            Rival::Prudence => {
                Self { snakes: &[((1, 8), "UURR"), ((1, 1), "RRRRRRRRRDDDLL")], food: (6, 4) }
            }
            Rival::Jitters => {
                Self { snakes: &[((0, 7), "RRRUR"), ((5, 3), "RURRURRR")], food: (6, 6) }
            }
            Rival::Magpie => {
                Self { snakes: &[((0, 6), "RRRR"), ((10, 0), "DLLLDDDD")], food: (7, 6) }
            }
            Rival::Fang => {
                Self { snakes: &[((1, 7), "RRRRR"), ((1, 3), "RRRRDDRRRDD")], food: (10, 1) }
            }
            Rival::Sphinx => {
                Self { snakes: &[((2, 7), "URRU"), ((0, 2), "RRRRRRRDDDDDD")], food: (10, 4) }
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, room: Rect, look: &Look) {
        let Some(scale) = Scale::fitting(look.medium, CELLS, room.extent()) else { return };
        let mut picture = Picture::whole(CELLS);
        picture.put(self.food, Tile::Thing(Thing::Food));
        for (seat, &(tail, moves)) in self.snakes.iter().enumerate() {
            picture.put_path(tail, moves, look.skin(seat), scale.down);
        }
        draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
    }
}
