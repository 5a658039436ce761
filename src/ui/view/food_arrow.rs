//! Points to food that is out of sight.

use super::pane::Drawn;
use crate::game::{Direction, Thing};
use crate::term::Frame;
use crate::ui::look::Look;
use crate::ui::paint::arrow;

/// Draws an arrow on the border toward the nearest food, key or box, if the camera does not show
/// it.
pub fn draw_food_arrow(frame: &mut Frame, pane: &Drawn, look: &Look) {
    let (x, y) = pane.head(pane.followed);
    let window = pane.place.window;
    let comes_next = |thing: Thing| thing.is_food() || matches!(thing, Thing::Key | Thing::Box);
    let foods = pane.scene.board.things().iter().filter(|placed| comes_next(placed.thing));
    let foods = foods.map(|placed| pane.scene.point(placed.cell));
    let Some(food) = foods.min_by_key(|food| (food.0 - x).abs() + (food.1 - y).abs()) else {
        return;
    };
    let way = match food {
        (x, _) if x < window.left => Direction::Left,
        (x, _) if x > window.right() => Direction::Right,
        (_, y) if y < window.top => Direction::Up,
        (_, y) if y > window.bottom() => Direction::Down,
        _ => return,
    };
    for (column, row) in pane.place.characters(food).points() {
        frame.character(column, row, arrow(way), look.label(look.color(look.palette.food[1])));
    }
}
