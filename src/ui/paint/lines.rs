//! The lines look: a line runs along each body, on its colour if there is any.

use super::symbols::{self, Symbol};
use super::{Links, Placement, Segment, Tile};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::term::{Frame, Style};
use crate::ui::geometry::{Point, Position, Rect};
use crate::ui::look::Look;
use crate::ui::look::palette::{self, Tone};

pub fn draw_tile(frame: &mut Frame, placement: &Placement, at: Point, tile: Tile, look: &Look) {
    let cell = placement.characters(at);
    let ground = look.ground(at.x, at.y);
    cell.fill(frame, Style::PLAIN.on(ground));
    let dots = |dot, style| Symbol { wide: [dot, ' '], narrow: dot, style };
    let faint =
        Style { dim: !look.is_painted(), ..Style::ink(look.color(palette::FAINT)).on(ground) };
    match tile {
        Tile::Wall => draw_wall(frame, cell, look),
        Tile::Shadow(_) => dots(':', faint).draw_in(frame, cell),
        Tile::LitGround => dots('.', faint).draw_in(frame, cell),
        Tile::Plan(skin) | Tile::Trace(skin, _) => {
            dots('.', Style::ink(look.snake(skin, Tone::Dark)).on(ground)).draw_in(frame, cell)
        }
        Tile::Body(segment) | Tile::Head { segment, .. } => {
            draw_segment(frame, cell, segment, None, look)
        }
        Tile::Tail(segment) => draw_segment(
            frame,
            cell,
            Segment { tone: segment.skin.tip, ..segment },
            Some('*'),
            look,
        ),
        _ => {}
    }
    if let Some(symbol) = symbols::of(tile, ground, look) {
        symbol.draw_in(frame, cell);
    }
}

fn draw_wall(frame: &mut Frame, cell: Rect, look: &Look) {
    let [mortar, brick, _] = look.palette.wall.map(|paint| look.color(paint));
    let bricks = match look.is_painted() {
        true => Symbol { wide: ['[', ']'], narrow: '#', style: Style::ink(mortar).on(brick) },
        false => Symbol { wide: ['#'; 2], narrow: '#', style: Style::PLAIN },
    };
    for at in cell.positions().filter(|at| (at.column - cell.left) % 2 == 0) {
        bricks.draw(frame, at, cell.width);
    }
}

/// The line runs in the first of the segment's two columns, if the cell is that wide.
fn draw_segment(frame: &mut Frame, cell: Rect, segment: Segment, end: Option<char>, look: &Look) {
    let Segment { skin, tone, links, .. } = segment;
    let style = match look.is_painted() {
        true => look.label(look.snake(skin, if tone == Tone::Dim { Tone::Dark } else { tone })),
        false => Style { bold: skin.own, ..Style::PLAIN },
    };
    let Position { column, row } = symbols::middle(cell);
    let mut draw = |at, wide| Symbol { wide, narrow: wide[0], style }.draw(frame, at, cell.width);
    let leads = |way, ahead: bool| ahead && links.has(way);
    for other in (cell.top..=cell.bottom())
        .filter(|&other| leads(Up, other < row) || leads(Down, other > row))
    {
        draw(Position::new(column, other), ['│', ' ']);
    }
    let mark = (tone == Tone::Mark && !skin.own).then(|| skin.symbol());
    let wide = match (end, mark, joint(links)) {
        (Some(end), ..) | (None, Some(end), '─') => [end, ' '],
        (None, mark, joint) => [joint, mark.unwrap_or(' ')],
    };
    draw(Position::new(column, row), wide);
    for other in (cell.left..=cell.right())
        .filter(|&other| leads(Left, other < column) || leads(Right, other > column))
    {
        frame.text(other, row, "─", style);
    }
}

fn joint(links: Links) -> char {
    match [Up, Right, Down, Left].map(|way| links.has(way)) {
        [true, true, true, _] => '├',
        [true, _, true, true] => '┤',
        [true, true, ..] => '└',
        [true, _, _, true] => '┘',
        [_, true, true, _] => '┌',
        [_, _, true, true] => '┐',
        [_, false, _, false] => '│',
        _ => '─',
    }
}
