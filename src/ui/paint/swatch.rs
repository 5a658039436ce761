//! A piece of a snake's body, which shows its markings beside its name.

use super::{
    Links, Picture, Placement, Scale, Segment, Span, Tile, draw_picture, draw_spans, spans_width,
};
use crate::game::Direction;
use crate::term::{Frame, HALF_BLOCK, Style};
use crate::ui::geometry::{Cells, Position};
use crate::ui::look::palette::Tone;
use crate::ui::look::{Look, Medium, Skin};

/// A name and its figures need the rest of a narrower place.
const LEAST_COLUMNS_FOR_PIXELS: i32 = 19;

const SMOOTH_CELLS: Cells = Cells::new(2, 1);

/// `columns` are for the swatch, the name and its figures together. Returns those that it takes.
pub fn draw_swatch(
    frame: &mut Frame,
    corner: Position,
    skin: Skin,
    columns: i32,
    look: &Look,
) -> i32 {
    let spans = in_characters(skin, columns, look);
    draw_spans(frame, corner.column, corner.row, &spans);
    if look.smooth.is_some() && !spans.is_empty() {
        let mut picture = Picture::whole(SMOOTH_CELLS);
        let links = Links::of([Direction::Left, Direction::Right]);
        picture.tiles.fill(Tile::Body(Segment::new(skin, Tone::Mid, links)));
        draw_picture(
            frame,
            &picture,
            &Placement::new(picture.window, Scale::ONE_ROW, corner),
            look,
        );
    }
    spans_width(&spans)
}

fn in_characters(skin: Skin, columns: i32, look: &Look) -> Vec<Span> {
    match look.medium {
        Medium::Pixels if columns < LEAST_COLUMNS_FOR_PIXELS => Vec::new(),
        Medium::Pixels => {
            let segment = |step| Style::ink(look.snake(skin, skin.tone(step, 2)));
            (0..4).map(|step| (HALF_BLOCK.into(), segment(step))).collect()
        }
        // Among letters, a second `@` would draw the eye from the player's head.
        _ if skin.own => vec![("  ".into(), Style::PLAIN)],
        Medium::Lines if look.is_painted() => vec![(format!("{} ", skin.symbol()), Style::PLAIN)],
        Medium::Lines => vec![(format!("{}{}", skin.head_symbol(), skin.symbol()), Style::PLAIN)],
        Medium::Ascii => {
            vec![(format!("{} ", skin.symbol()), Style::ink(look.snake(skin, Tone::Mid)))]
        }
    }
}
