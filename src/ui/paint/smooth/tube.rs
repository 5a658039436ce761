//! Paints a body as a round tube in the light, one band of colour over another.

use tiny_skia::PathBuilder;

use super::markings::Shape;
use super::pen::{Corner, Ink, Pen, faint, push_polygon};
use super::spot::{Spot, TO_LIGHT, spot};
use super::stretch::{Coat, SHADOW, Section, Stretch};
use crate::term::Rgb;
use crate::ui::look::true_colors::{BLACK, WHITE, mix};

pub const OUTLINE: f32 = 0.06;
pub const SHADOW_INK: Ink = faint(BLACK, 0.28);

pub fn draw_tube(pen: &mut Pen, stretch: &Stretch) {
    let sections = stretch.sections();
    // For a section's radius, `band` gives the layer's, and how far it is moved toward the light.
    let layer = |pen: &mut Pen, ink: Ink, band: fn(f32) -> (f32, f32)| {
        pen.fill(outline_of(&sections, stretch.has_tip(), band), ink);
    };
    match stretch.coat {
        Coat::Thread(ink) => layer(pen, ink, |_| (0.16, 0.0)),
        Coat::Snake(colors) => {
            layer(pen, SHADOW_INK, |radius| (radius, -SHADOW));
            layer(pen, colors.outline.into(), |radius| (radius, 0.0));
            layer(pen, colors.shade.into(), |radius| (radius - OUTLINE, 0.0));
            layer(pen, colors.body.into(), |radius| {
                (0.76 * (radius - OUTLINE), 0.26 * (radius - OUTLINE))
            });
            draw_shapes(
                pen,
                stretch,
                stretch.motif.dark_shapes(),
                mix(colors.shade, colors.outline, 0.35),
            );
            draw_shapes(pen, stretch, stretch.motif.light_shapes(), colors.light);
            layer(pen, faint(WHITE, 0.3), |radius| (0.12 * radius, 0.66 * radius));
        }
    }
}

fn outline_of(sections: &[Section], has_tip: bool, band: fn(f32) -> (f32, f32)) -> PathBuilder {
    // The x of `way` is to one side, and its y toward the tail.
    let edge = |section: &Section, way: Spot| {
        let (radius, lift) = band(section.radius);
        let middle = section.middle + section.side * (lift * section.side.dot(TO_LIGHT));
        middle + (section.side * way.x - section.side.across() * way.y) * radius
    };
    let one_side = sections.iter().map(|section| edge(section, spot(1.0, 0.0)));
    let other_side = sections.iter().rev().map(|section| edge(section, spot(-1.0, 0.0)));
    let cap: &[Spot] = if has_tip { &TIP } else { &[] };
    let tip = cap.iter().map(|&way| edge(&sections[sections.len() - 1], way));
    let mut path = PathBuilder::new();
    push_polygon(&mut path, one_side.chain(tip).chain(other_side));
    path
}

/// Half a circle.
const TIP: [Spot; 5] =
    [spot(0.87, 0.5), spot(0.5, 0.87), spot(0.0, 1.0), spot(-0.5, 0.87), spot(-0.87, 0.5)];

fn draw_shapes(pen: &mut Pen, stretch: &Stretch, shapes: &[Shape], color: Rgb) {
    let mut path = PathBuilder::new();
    shapes.iter().for_each(|&shape| push_shape(&mut path, stretch, shape));
    pen.fill(path, color);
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
