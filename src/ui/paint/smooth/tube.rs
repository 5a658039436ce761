//! Paints a body as a round tube in the light, one band of colour over another.

use tiny_skia::PathBuilder;

use super::markings::{Motif, Shape};
use super::pen::{Corner, Ink, Pen, faint, push_polygon};
use super::spot::{Spot, TO_LIGHT, spot};
use super::stretch::{Coat, SHADOW, Section, Stretch};
use crate::term::Rgb;
use crate::ui::look::true_colors::{BLACK, Shades, WHITE, mix};

pub const OUTLINE: f32 = 0.06;
pub const SHADOW_INK: Ink = faint(BLACK, 0.28);

/// Paints stretches that have the same coat. Each layer is one shape, so no seam shows.
pub fn draw_tube(pen: &mut Pen, stretches: &[&Stretch]) {
    let outlines = Vec::from_iter(stretches.iter().map(|it| (it.sections(), it.has_tip())));
    // For a section's radius, `band` gives the layer's, and how far it is moved toward the light.
    let layer = |pen: &mut Pen, ink: Ink, band: &dyn Fn(f32) -> (f32, f32)| {
        let mut path = PathBuilder::new();
        for (sections, has_tip) in &outlines {
            push_band(&mut path, sections, *has_tip, band);
        }
        pen.fill(path, ink);
    };
    match stretches[0].coat {
        Coat::Thread(ink) => layer(pen, ink, &|_| (0.16, 0.0)),
        Coat::Snake(colors) => {
            layer(pen, SHADOW_INK, &|radius| (radius, -SHADOW));
            layer(pen, colors.outline.into(), &|radius| (radius, 0.0));
            layer(pen, colors.shade.into(), &|radius| (radius - OUTLINE, 0.0));
            layer(pen, colors.body.into(), &|radius| {
                (0.76 * (radius - OUTLINE), 0.26 * (radius - OUTLINE))
            });
            draw_markings(pen, stretches, colors);
            layer(pen, faint(WHITE, 0.3), &|radius| (0.12 * radius, 0.66 * radius));
        }
    }
}

fn push_band(
    path: &mut PathBuilder,
    sections: &[Section],
    has_tip: bool,
    band: &dyn Fn(f32) -> (f32, f32),
) {
    // `turn` goes from one side at 0, round the tail's end, to the other side at 2.
    let edge = |section: &Section, turn: Spot| {
        let (radius, lift) = band(section.radius);
        let middle = section.middle + section.side * (lift * section.side.dot(TO_LIGHT));
        middle + (section.side * turn.x - section.side.across() * turn.y) * radius
    };
    let one_side = sections.iter().map(|section| edge(section, spot(1.0, 0.0)));
    let other_side = sections.iter().rev().map(|section| edge(section, spot(-1.0, 0.0)));
    let cap: &[Spot] = if has_tip { &TIP } else { &[] };
    let tip = cap.iter().map(|&turn| edge(&sections[sections.len() - 1], turn));
    push_polygon(path, one_side.chain(tip).chain(other_side));
}

/// Half a circle.
const TIP: [Spot; 5] =
    [spot(0.87, 0.5), spot(0.5, 0.87), spot(0.0, 1.0), spot(-0.5, 0.87), spot(-0.87, 0.5)];

fn draw_markings(pen: &mut Pen, stretches: &[&Stretch], colors: Shades) {
    let mut layer = |shapes: fn(Motif) -> &'static [Shape], color: Rgb| {
        let mut path = PathBuilder::new();
        for stretch in stretches {
            shapes(stretch.motif).iter().for_each(|&shape| push_shape(&mut path, stretch, shape));
        }
        pen.fill(path, color);
    };
    layer(Motif::dark_shapes, mix(colors.shade, colors.outline, 0.35));
    layer(Motif::light_shapes, colors.light);
}

fn push_shape(path: &mut PathBuilder, stretch: &Stretch, shape: Shape) {
    let place = |&(along, across): &Corner| {
        let section = stretch.section(along);
        section.middle + section.side * (across * (section.radius - OUTLINE))
    };
    match shape {
        Shape::Polygon(corners) => push_polygon(path, corners.iter().map(place)),
        Shape::Disc(middle @ (along, _), share) if (stretch.from..=stretch.to).contains(&along) => {
            let at = place(&middle);
            path.push_circle(at.x, at.y, share * (stretch.section(along).radius - OUTLINE));
        }
        Shape::Disc(..) => {}
    }
}
