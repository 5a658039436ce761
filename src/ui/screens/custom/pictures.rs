//! A small picture of each preset and each twist.

use crate::game::{ItemKind, Mode, Seat, Seated, Thing, Twist};
use crate::term::Frame;
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::look::Look;
use crate::ui::paint::{Lamp, Picture, Placement, Scale, Tile, draw_picture};
use crate::ui::view::lit_ground;

pub const CELLS: Cells = Cells::new(15, 7);
const LIGHT_RADIUS: i32 = 3;

#[derive(Clone, Copy)]
pub struct Sketch {
    /// Each snake's moves. The player's come first.
    moves: [&'static str; 3],
    /// `t`, `u` and `v` are the snakes' tails, and `'` is a way that the player will take.
    rows: &'static str,
    is_dark: bool,
}

const fn alone(moves: &'static str, rows: &'static str) -> Sketch {
    Sketch { moves: [moves, "", ""], rows, is_dark: false }
}

pub const A_LITTLE_OF_ALL: Sketch =
    alone("RRURR", "/  o      k   w//        b  x/ t/      !     L/   ?     o");

pub fn of_twist(twist: Twist) -> Sketch {
    let (moves, rows) = twist.definition().picture;
    Sketch { is_dark: twist == Twist::Dark, ..alone(moves, rows) }
}

pub fn of_preset(mode: Mode) -> Sketch {
    let with_rivals = |moves, rows| Sketch { moves, rows, is_dark: false };
    match mode {
        Mode::Wrap => alone("URRRR", "///'''*         ''/        t"),
        Mode::Obstacles => alone("RRUURRR", "/           #/   #/            */      #/ t        #"),
        Mode::Levels => alone("RRRRRRRRRRUULLLLLLLUURR", "/          *//// t"),
        Mode::Items => alone("RRURR", "/         g//            s/ t/         h"),
        Mode::Pocket => alone(
            "LLLLUURRRUUL",
            "   #########/   #  *    #/   #       #/   #       #/   #       #/   #     t #/   #########",
        ),
        Mode::Feast => {
            alone("RRURR", "/  *     *    */     *    */        *    */ t/      *    */   *")
        }
        Mode::Sprint => alone("RRRRRRR", "/// t       ''''*"),
        Mode::Battle => {
            with_rivals(["URRRU", "DRRRD", "LLDLL"], "  u/             v//       *// t         *")
        }
        Mode::Versus => with_rivals(["UURRR", "DDLLL", ""], "/             u//       *// t"),
        _ => alone("RRRUURRR", "///            *// t"),
    }
}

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
        'g' => Tile::Thing(Thing::Item(ItemKind::Golden)),
        's' => Tile::Thing(Thing::Item(ItemKind::Slow)),
        'h' => Tile::Thing(Thing::Item(ItemKind::Ghost)),
        _ => Tile::Ground,
    }
}

impl Sketch {
    pub fn draw(self, frame: &mut Frame, room: Rect, look: &Look) {
        let Some(scale) = Scale::fitting(look.medium, CELLS, room.extent()) else { return };
        let mut picture = Picture::whole(CELLS);
        let mut tails = [None; 3];
        for (y, row) in (0..).zip(self.rows.split('/')) {
            for (x, symbol) in (0..).zip(row.chars()) {
                picture.put(Point { x, y }, tile(symbol, look));
                if let Some(snake) = "tuv".find(symbol) {
                    tails[snake] = Some(Point { x, y });
                }
            }
        }
        for (seat, moves) in self.moves.iter().seated() {
            if let Some(tail) = tails[seat.index()] {
                picture.put_path(tail, moves, look.skin(seat), scale.down);
            }
        }
        if self.is_dark
            && let Some(head) = picture.ends.last().map(|end| end.at)
        {
            picture.darken(vec![Lamp { at: head, radius: LIGHT_RADIUS }], lit_ground(look));
        }
        draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
    }
}
