//! Walls: bricks that join their neighbours, seen from a little in front.

use super::pen::{Pen, faint};
use super::spot::{Spot, spot};
use crate::game::Direction::{Down, Left, Right, Up};
use crate::ui::look::true_colors::{BLACK, Shades, mix};
use crate::ui::paint::Links;

const CORNER: f32 = 0.26;
/// The height of the front that shows, and of the shadow before it.
const FRONT: f32 = 0.2;
const SHADOW: f32 = 0.12;
const EDGE: f32 = 0.056;

#[derive(Clone, Copy, PartialEq)]
pub struct Wall {
    pub at: Spot,
    pub cell: Spot,
    /// The sides on which the wall goes on.
    pub links: Links,
    pub colors: Shades,
}

impl Wall {
    pub fn bounds(&self) -> [Spot; 2] {
        [self.at - self.cell * 0.5, self.at + self.cell * 0.5 + spot(0.0, SHADOW + EDGE)]
    }

    pub fn draw(&self, pen: &mut Pen) {
        let Spot { x: left, y: top } = pen.snapped(self.at - self.cell * 0.5);
        let Spot { x: right, y: bottom } = pen.snapped(self.at + self.cell * 0.5);
        let Shades { outline, shade, body, light } = self.colors;
        let open = |side, length: f32| if self.links.has(side) { 0.0 } else { length };
        let corners = |radius| {
            [(Up, Left), (Up, Right), (Down, Right), (Down, Left)]
                .map(|(one, other)| open(one, radius).min(open(other, radius)))
        };
        if !self.links.has(Down) {
            pen.slab(
                (left, self.at.y),
                (right, bottom + SHADOW),
                corners(CORNER),
                faint(BLACK, 0.3),
            );
        }
        pen.slab((left, top), (right, bottom), corners(CORNER), outline);

        let first = pen.snapped(spot(left + open(Left, EDGE), top + open(Up, EDGE)));
        let last = pen.snapped(spot(right - open(Right, EDGE), bottom - open(Down, EDGE)));
        let floor = pen.snapped(spot(last.x, last.y - open(Down, FRONT)));
        let below_rim = pen.snapped(spot(first.x, first.y + open(Up, EDGE)));
        let inner = corners(CORNER - EDGE);
        pen.slab((first.x, first.y), (last.x, last.y), inner, shade);
        pen.slab((first.x, first.y), (floor.x, floor.y), inner, light);
        pen.slab((below_rim.x, below_rim.y), (floor.x, floor.y), inner, body);

        // Two courses of bricks. Their joints let a player count cells along a wall.
        let line = pen.snapped(spot(EDGE, EDGE));
        let middle = pen.snapped(spot(self.at.x, (below_rim.y + floor.y) / 2.0 - line.y / 2.0));
        let mut bar = |first, last, color| pen.slab(first, last, [0.0; 4], color);
        let lit = mix(body, light, 0.55);
        bar((first.x, middle.y + line.y), (last.x, middle.y + 2.0 * line.y), lit);
        if self.links.has(Up) {
            bar((first.x, top), (last.x, top + line.y), lit);
        }
        bar((first.x, middle.y), (last.x, middle.y + line.y), shade);
        bar((middle.x - line.x, middle.y), (middle.x, floor.y), shade);
        if self.links.has(Right) {
            bar((right - line.x, first.y), (right, middle.y), shade);
        }
        if self.links.has(Down) {
            bar((first.x, bottom - line.y), (last.x, bottom), shade);
        }
    }
}
