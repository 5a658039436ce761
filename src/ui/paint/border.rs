//! The line round a field: whole where it kills, and dashed where the field goes on beyond it.

use super::{Picture, Placement};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::{Color, Frame, Style};
use crate::ui::geometry::Position;
use crate::ui::look::{Look, palette};

/// Draws the border, and has `glow` give some of its characters another colour. That is told how far
/// round the border each is, from 0 to 1.
pub fn draw_border(
    frame: &mut Frame,
    picture: &Picture,
    placement: &Placement,
    look: &Look,
    glow: Option<&dyn Fn(f32) -> Option<Color>>,
) {
    let rect = placement.border();
    let window = picture.window;
    let goes_on = |side: Direction| match side {
        _ if picture.wraps => true,
        Up => window.first.y > 0,
        Right => window.last().x < picture.field.width - 1,
        Down => window.last().y < picture.field.height - 1,
        Left => window.first.x > 0,
    };
    let paper = look.ground(0, 0);
    // The sides go clockwise, each from its first corner.
    let sides: [(Direction, Position, i32, char); 4] = [
        (Up, Position::new(rect.left, rect.top), rect.width - 1, '┌'),
        (Right, Position::new(rect.right(), rect.top), rect.height - 1, '┐'),
        (Down, Position::new(rect.right(), rect.bottom()), rect.width - 1, '┘'),
        (Left, Position::new(rect.left, rect.bottom()), rect.height - 1, '└'),
    ];
    let all = 2 * (rect.width + rect.height - 2);
    let mut drawn = 0;
    for (side, first, length, corner) in sides {
        let (dx, dy) = side.clockwise().delta();
        let is_dashed = goes_on(side);
        let paint = if is_dashed { palette::FADED } else { look.palette.edge };
        let style = Style::ink(look.color(paint)).on(paper);
        if dy == 0 && !is_dashed && glow.is_none() {
            // Every frame has these, and they are most of the border.
            frame.repeat(rect.left + 1..rect.right(), first.row, '─', style);
            frame.character(first.column, first.row, corner, style);
            continue;
        }
        for along in 0..length {
            let (column, row) = (first.column + dx * along, first.row + dy * along);
            let is_gap =
                if dy == 0 { (column - rect.left) % 4 >= 2 } else { (row - rect.top) % 2 == 1 };
            let character = match along {
                0 => corner,
                _ if is_dashed && is_gap => ' ',
                _ if dy == 0 => '─',
                _ => '│',
            };
            let lit = glow.and_then(|glow| glow(drawn as f32 / all as f32));
            let style = lit.map_or(style, |color| look.label(color));
            frame.character(column, row, character, style);
            drawn += 1;
        }
    }
}
