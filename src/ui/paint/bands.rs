//! A body and its tail where a cell has three pixels or more. It is thinner than its cell, so that
//! ground shows between its coils.

use super::brush::Brush;
use super::{Links, Segment};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::Color;
use crate::ui::geometry::Pixel;
use crate::ui::look::Look;
use crate::ui::look::palette::Tone;

/// The pixels that a body covers across its cell.
#[derive(Clone, Copy)]
pub struct Band {
    pub from: i32,
    to: i32,
}

impl Band {
    /// Where it cannot be centred it lies low, because in some fonts a half block lets a hairline
    /// of its paper through.
    pub fn of_body(side: i32) -> Self {
        let (from, to) = [(0, 1), (1, 2), (1, 3), (1, 4), (1, 4), (1, 5)][side as usize - 1];
        Self { from, to }
    }

    fn tip(self) -> Self {
        if self.has_rim() { self.core() } else { Self { from: self.to - 1, ..self } }
    }

    fn has_rim(self) -> bool {
        self.to - self.from >= 3
    }

    pub fn core(self) -> Self {
        if self.has_rim() { Self { from: self.from + 1, to: self.to - 1 } } else { self }
    }
}

/// The colours of a body's rim and core. A lighter core makes a wide body look round.
fn body_colors(Segment { skin, tone, .. }: Segment, band: Band, look: &Look) -> [Color; 2] {
    let tones = match tone {
        _ if !band.has_rim() => [tone; 2],
        Tone::Dim => [Tone::Dim, Tone::Dark],
        Tone::Dark => [Tone::Dark, Tone::Mid],
        Tone::Mid => [Tone::Mid, Tone::Shine],
        Tone::Mark => [Tone::Mark, Tone::Dark],
        _ => [Tone::Dark, tone],
    };
    tones.map(|tone| look.snake(skin, tone))
}

/// Draws a band through the middle of the cell and out by each link.
pub fn draw_band(brush: &mut Brush, Band { from, to }: Band, links: Links, color: Color) {
    let within = |along: i32| (from..to).contains(&along);
    let reaches =
        |along, back, on| (along >= from || links.has(back)) && (along < to || links.has(on));
    let is_rim = |along, back, on| {
        (along == from && !links.has(back)) || (along == to - 1 && !links.has(on))
    };
    for Pixel { x, y } in Pixel::ORIGIN.square(brush.side()) {
        let covers = (within(x) && reaches(y, Up, Down)) || (within(y) && reaches(x, Left, Right));
        let is_rounded_off = to - from >= 3 && is_rim(x, Left, Right) && is_rim(y, Up, Down);
        if covers && !is_rounded_off {
            brush.dot(Pixel::new(x, y), color);
        }
    }
}

pub fn draw_body(brush: &mut Brush, segment: Segment) {
    let band = Band::of_body(brush.side());
    let [outer, inner] = body_colors(segment, band, &brush.look);
    draw_band(brush, band, segment.links, outer);
    draw_band(brush, band.core(), segment.links, inner);
}

/// Draws a tail square by square, from the next segment back to the tip.
pub fn draw_tail(brush: &mut Brush, segment: Segment, glide: Option<Direction>, behind: i32) {
    let side = brush.side();
    let band = Band::of_body(side);
    let Some(ahead) = segment.links.first() else { return };
    let [outer, inner] = body_colors(segment, band, &brush.look);
    let tip = if glide.is_some() { -behind } else { 0 };
    let rattle = (side + 5) / 3;
    // In a small cell, a tip of another colour could pass for a thing.
    let tip_color =
        if side == 3 { outer } else { brush.look.snake(segment.skin, segment.skin.tip) };
    let layers = [
        (band, outer, tip + rattle..side + 1),
        (band.core(), inner, tip + rattle..side + 1),
        (band.tip(), tip_color, tip..tip + rattle),
    ];
    for (Band { from, to }, color, stretch) in layers {
        for along in stretch {
            let way = if along < 0 { glide.unwrap_or(ahead) } else { ahead };
            let (dx, dy) = way.delta();
            let square = Pixel::new(from + dx * along, from + dy * along).square(to - from);
            let in_next_cell =
                |at: &Pixel| (at.x.div_euclid(side), at.y.div_euclid(side)) == ahead.delta();
            square.filter(|at| !in_next_cell(at)).for_each(|at| brush.dot(at, color));
        }
    }
}
