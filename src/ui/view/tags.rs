//! What points at things: a player's name and countdown by their head, and food out of sight.

use super::overlay::Overlay;
use super::pane::Drawn;
use super::stage::Stage;
use crate::game::{Direction, Seat, Thing};
use crate::term::{Extent, Frame, width_of};
use crate::ui::look::{Look, Medium, palette};
use crate::ui::paint::{Numeral, Point, arrow};

/// Draws a player's tag. A countdown is in large digits if there is room, or else in the label, or
/// else by itself.
pub fn draw_tag(overlay: &mut Overlay, stage: &Stage, seat: Seat, head: Point) {
    if !stage.scene.board.snakes()[seat].is_alive() || !overlay.place.window.contains(head) {
        return;
    }
    let (look, side) = (*overlay.look, overlay.place.scale.down);
    let word = stage.tags.iter().find(|(tagged, _)| *tagged == seat);
    let word = word.map(|(_, word)| format!(" {word} ")).unwrap_or_default();
    let mut draw = |numeral: Option<Numeral>, label: &str| {
        let size = numeral.as_ref().map_or(Extent::default(), Numeral::extent);
        let extent = Extent {
            columns: size.columns.max(width_of(label)),
            rows: size.rows + i32::from(!label.is_empty()),
        };
        // A digit that touched a body would pass for one of its coils.
        let Some(rect) = overlay.claim_near(head, extent, i32::from(numeral.is_some())) else {
            return false;
        };
        let centred = |columns| rect.left + (rect.width - columns) / 2;
        if let Some(numeral) = numeral {
            numeral.draw(
                overlay.frame,
                (centred(size.columns), rect.top),
                look.color(palette::LIGHT),
            );
        }
        overlay.frame.text(centred(width_of(label)), rect.bottom(), label, look.badge(seat));
        true
    };
    match stage.countdown {
        Some(number) => {
            let may_be_large = look.medium == Medium::Pixels && side > 1;
            let label = if word.is_empty() {
                format!(" {number} ")
            } else {
                format!("{}: {number} ", word.trim_end())
            };
            let _ = (may_be_large && draw(Some(Numeral::new(number, (side + 1) / 3)), &word))
                || draw(None, &label)
                || draw(None, &number.to_string());
        }
        None if word.is_empty() => {}
        None => _ = draw(None, &word),
    }
}

/// Draws an arrow on the border toward the nearest food, key or box, if the camera does not show
/// it.
pub fn draw_pointer(frame: &mut Frame, pane: &Drawn, look: &Look) {
    let ((x, y), window) = (pane.head(pane.followed), pane.place.window);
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
