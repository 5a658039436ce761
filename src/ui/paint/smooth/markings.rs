//! The eight patterns on snakes' backs. They follow the body round its bends.

use tiny_skia::PathBuilder;

use super::pen::{Corner, Pen, push_polygon};
use super::stretch::{OUTLINE, Stretch};
use crate::term::Rgb;
use crate::ui::look::true_colors::{Shades, mix};

/// The corners of a shape are given by how far along the stretch they lie, and how far across it,
/// from -1 to 1.
#[derive(Clone, Copy)]
enum Shape {
    Polygon(&'static [Corner]),
    /// With its radius, as a share of the body's.
    Spot(Corner, f32),
}

use Shape::{Polygon, Spot};

/// The shapes of one cell: dark ones, and light ones over them.
type Motif = [&'static [Shape]; 2];

const BARE: Motif = [&[], &[]];
#[rustfmt::skip]
const DIAMOND: Motif = [
    &[Polygon(&[(-0.42, 0.0), (-0.2, 0.4), (0.0, 0.74), (0.2, 0.4), (0.42, 0.0), (0.2, -0.4), (0.0, -0.74), (-0.2, -0.4)])],
    &[Polygon(&[(-0.17, 0.0), (0.0, 0.32), (0.17, 0.0), (0.0, -0.32)])],
];
const RING: Motif = [&[Polygon(&[(-0.15, 1.0), (0.15, 1.0), (0.15, -1.0), (-0.15, -1.0)])], &[]];
#[rustfmt::skip]
const WHOLE_CELL: &[Corner] = &[
    (-0.5, 1.0), (-0.25, 1.0), (0.0, 1.0), (0.25, 1.0), (0.5, 1.0),
    (0.5, -1.0), (0.25, -1.0), (0.0, -1.0), (-0.25, -1.0), (-0.5, -1.0),
];
const BAND: Motif = [&[Polygon(WHOLE_CELL)], &[]];
const DOTS: Motif = [&[], &[Spot((-0.25, 0.36), 0.3), Spot((0.25, -0.36), 0.3)]];
const STRIPES: Motif = [
    &[
        Polygon(&[(-0.42, 1.0), (-0.1, 1.0), (-0.26, -0.35)]),
        Polygon(&[(0.26, 0.35), (0.42, -1.0), (0.1, -1.0)]),
    ],
    &[],
];
#[rustfmt::skip]
const DASH: Motif = [
    &[],
    &[Polygon(&[(-0.34, 0.0), (-0.22, 0.25), (0.0, 0.25), (0.22, 0.25), (0.34, 0.0), (0.22, -0.25), (0.0, -0.25), (-0.22, -0.25)])],
];
#[rustfmt::skip]
const CHEVRON: Motif =
    [&[Polygon(&[(-0.36, 0.0), (0.06, 1.0), (0.36, 1.0), (-0.04, 0.0), (0.36, -1.0), (0.06, -1.0)])], &[]];
const EYE_SPOT: Motif = [&[Spot((0.0, 0.0), 0.72)], &[Spot((0.0, 0.0), 0.32)]];

/// Each pattern repeats along the body, a motif for each cell.
const PATTERNS: [&[Motif]; 8] = [
    &[DIAMOND],
    &[RING],
    &[DOTS],
    &[STRIPES],
    &[DASH],
    &[BAND, BARE],
    &[CHEVRON],
    &[EYE_SPOT, BARE],
];

pub fn draw_markings(pen: &mut Pen, stretches: &[&Stretch], colors: Shades, markings: u8) {
    let pattern = PATTERNS[usize::from(markings) % PATTERNS.len()];
    let inks: [Rgb; 2] = [mix(colors.shade, colors.outline, 0.35), colors.light];
    for (layer, ink) in inks.into_iter().enumerate() {
        let mut path = PathBuilder::new();
        for stretch in stretches {
            let motif = pattern[stretch.step.rem_euclid(pattern.len() as i64) as usize];
            motif[layer].iter().for_each(|&shape| push_shape(&mut path, stretch, shape));
        }
        pen.fill(path, ink);
    }
}

fn push_shape(path: &mut PathBuilder, stretch: &Stretch, shape: Shape) {
    let place = |&(along, across): &Corner| {
        let section = stretch.section(along);
        section.middle + section.side * (across * (section.radius - OUTLINE))
    };
    match shape {
        Polygon(corners) => push_polygon(path, corners.iter().map(place)),
        Spot(middle @ (along, _), share) if (stretch.from..=stretch.to).contains(&along) => {
            let at = place(&middle);
            path.push_circle(at.x, at.y, share * (stretch.section(along).radius - OUTLINE));
        }
        Spot(..) => {}
    }
}
