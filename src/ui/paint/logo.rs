//! The title, spelled in snakes.

use crate::game::{Direction, Meal};
use crate::term::Frame;
use crate::ui::look::{Look, Thing};

const LOGO: [&str; 5] = [
    "###> ^   # #### #  ^ ###> *",
    "#    ##  # #  # # #  #     ",
    "#### # # # #### ##   ###   ",
    "   # #  ## #  # # #  #     ",
    "#### #   # v  # #  # ####  ",
];
pub const LOGO_ROWS: i32 = LOGO.len() as i32;

pub fn draw_logo(frame: &mut Frame, top: i32, look: &Look) {
    let (columns, cells) = (frame.extent().columns, LOGO[0].len() as i32);
    let cell_width = if cells * 2 <= columns { 2 } else { 1 };
    // The letters are centred; the food hangs out to the right.
    let left = (columns - (cells - 2) * cell_width) / 2;
    for (row, line) in (top..).zip(LOGO) {
        for (x, symbol) in (0..).zip(line.chars()) {
            let head = |heading| Thing::Head { seat: 0, own: true, heading };
            let thing = match symbol {
                '#' => Thing::Body { seat: 0, own: true },
                '^' => head(Direction::Up),
                '>' => head(Direction::Right),
                'v' => head(Direction::Down),
                '*' => Thing::Meal(Meal::Food),
                _ => continue,
            };
            look.sprite(thing).draw(frame, left + x * cell_width, row, cell_width);
        }
    }
}
