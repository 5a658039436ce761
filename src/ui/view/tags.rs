//! What points at things: a player's name and countdown by their head, and food out of sight.

use super::overlay::Overlay;
use super::stage::Stage;
use crate::game::{Direction, Seat};
use crate::term::{Extent, Frame, Style, width_of};
use crate::ui::look::palette::Tone;
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{Numeral, Placement, Point, arrow};

pub fn draw_tags(overlay: &mut Overlay, stage: &Stage, players: impl Iterator<Item = Seat>) {
    let (look, side) = (*overlay.look, overlay.place.scale.down);
    for seat in players {
        let Some(snake) = stage.scene.board.snakes().get(seat).filter(|snake| snake.is_alive())
        else {
            continue;
        };
        let head = stage.scene.point(snake.head());
        let word =
            stage.tags.iter().find(|(tagged, _)| *tagged == seat).map(|(_, word)| word.clone());
        let label = |count: Option<u32>| {
            let words: Vec<_> =
                word.iter().cloned().chain(count.map(|count| count.to_string())).collect();
            if words.is_empty() { String::new() } else { format!(" {} ", words.join(" ")) }
        };
        let numeral = stage.countdown.filter(|_| look.medium == Medium::Pixels && side > 1);
        let numeral = numeral.map(|number| Numeral { number, zoom: (side + 1) / 3 });
        // On a crowded field there may be room only for the label, or only for the count.
        let count_alone = stage.countdown.map(|count| count.to_string()).unwrap_or_default();
        let large = numeral.map(|numeral| (Some(numeral), label(None)));
        for (numeral, label) in
            large.into_iter().chain([(None, label(stage.countdown)), (None, count_alone)])
        {
            let size = numeral.as_ref().map_or(Extent::default(), Numeral::extent);
            let extent = Extent {
                columns: size.columns.max(width_of(&label)),
                rows: size.rows + i32::from(!label.is_empty()),
            };
            if extent.rows == 0 {
                break;
            }
            let Some(rect) = overlay.claim_near(head, extent) else { continue };
            let centred = |columns| rect.left + (rect.width - columns) / 2;
            if let Some(numeral) = numeral {
                numeral.draw(
                    overlay.frame,
                    (centred(size.columns), rect.top),
                    look.snake(look.skin(seat), Tone::Mark),
                );
            }
            overlay.frame.text(centred(width_of(&label)), rect.bottom(), &label, look.badge(seat));
            break;
        }
    }
}

/// The ASCII look has its tags two rows from the head, whatever lies there.
pub fn draw_ascii_tags(frame: &mut Frame, stage: &Stage, place: &Placement, look: &Look) {
    let (board, border) = (stage.scene.board, place.border());
    for (seat, word) in &stage.tags {
        let (size, (x, y)) =
            (board.field().size(), stage.scene.point(board.snakes()[*seat].head()));
        let has_room = |way| {
            let mut cells = (x - 2..=x + 2)
                .flat_map(|x| [1, 2].map(|rows| size.locate(x, y + way * rows, false)));
            size.locate(x, y + way * 2, false).is_some()
                && cells.all(|cell| cell.is_none_or(|cell| board.occupant(cell).is_none()))
        };
        let head = place.characters((x, y));
        let above = has_room(-1) || (!has_room(1) && head.top - 2 > border.top);
        let (away, pointer) = if above { (-1, "v") } else { (1, "^") };
        let label = format!(" {word} ");
        let start = (head.left + 1 - width_of(&label) / 2)
            .min(border.right() - width_of(&label))
            .max(border.left + 1);
        frame.text(start, head.top + 2 * away, &label, look.badge(*seat));
        frame.text(head.left, head.top + away, pointer, Style::BOLD);
    }
}

/// Arrows on the border, toward the nearest food and any player that the camera does not show.
pub fn draw_pointers(
    frame: &mut Frame,
    stage: &Stage,
    heads: &[(Seat, Point)],
    place: &Placement,
    look: &Look,
) {
    let Some(&(_, (x, y))) = heads.first() else { return };
    let foods = stage.scene.board.foods().iter().map(|&cell| stage.scene.point(cell));
    let food = foods.min_by_key(|food| (food.0 - x).abs() + (food.1 - y).abs());
    let food = food.map(|food| (food, look.label(look.color(look.palette.food[1]))));
    let heads = heads.iter().map(|&(seat, head)| (head, look.badge(seat)));
    for (target, style) in
        food.into_iter().chain(heads).filter(|&(target, _)| !place.window.contains(target))
    {
        let way = match target {
            (x, _) if x < place.window.left => Direction::Left,
            (x, _) if x > place.window.right() => Direction::Right,
            (_, y) if y < place.window.top => Direction::Up,
            _ => Direction::Down,
        };
        for (column, row) in place.characters(target).points() {
            frame.character(column, row, arrow(way), style);
        }
    }
}
