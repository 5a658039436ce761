//! Points to food that is out of sight.

use super::pane::Drawn;
use crate::game::{Direction, Thing};
use crate::term::Frame;
use crate::ui::geometry::{Point, Position};
use crate::ui::look::Look;
use crate::ui::paint::arrow;

/// Draws an arrow on the border toward the nearest food, key or box, if the camera does not show
/// it.
pub fn draw_food_arrow(frame: &mut Frame, pane: &Drawn, look: &Look) {
    let head = pane.head(pane.followed);
    let window = pane.placement.window;
    let comes_next = |thing: Thing| thing.is_food() || matches!(thing, Thing::Key | Thing::Box);
    let foods = pane.scene.board.things().iter().filter(|placed| comes_next(placed.thing));
    let foods = foods.map(|placed| pane.scene.point(placed.cell));
    let Some(food) = foods.min_by_key(|food| (food.x - head.x).abs() + (food.y - head.y).abs())
    else {
        return;
    };
    let way = match food {
        Point { x, .. } if x < window.first.x => Direction::Left,
        Point { x, .. } if x > window.last().x => Direction::Right,
        Point { y, .. } if y < window.first.y => Direction::Up,
        Point { y, .. } if y > window.last().y => Direction::Down,
        _ => return,
    };
    for Position { column, row } in pane.placement.characters(food).positions() {
        frame.character(column, row, arrow(way), look.label(look.color(look.palette.food[1])));
    }
}
