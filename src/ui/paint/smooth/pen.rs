//! Draws anti-aliased shapes round an origin that can be moved, turned and scaled.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::spot::{Spot, spot};
use crate::term::Rgb;
use crate::ui::look::true_colors::mix;

/// A point of a shape, as the art writes it.
pub type Corner = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    color: Rgb,
    opacity: f32,
}

pub const fn faint(color: Rgb, opacity: f32) -> Ink {
    Ink { color, opacity }
}

impl From<Rgb> for Ink {
    fn from(color: Rgb) -> Self {
        faint(color, 1.0)
    }
}

pub struct Pen<'a> {
    pixmap: &'a mut Pixmap,
    transform: Transform,
    /// Whether every colour turns grey.
    is_grey: bool,
}

impl<'a> Pen<'a> {
    /// `transform` leads from units to the pixmap.
    pub fn new(pixmap: &'a mut Pixmap, transform: Transform) -> Self {
        Self { pixmap, transform, is_grey: false }
    }

    pub fn at(&mut self, origin: Spot) -> Pen<'_> {
        let transform = self.transform.pre_translate(origin.x, origin.y);
        Pen { pixmap: self.pixmap, transform, is_grey: self.is_grey }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { transform: self.transform.pre_rotate(angle.to_degrees()), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self { transform: self.transform.pre_scale(across, down), ..self }
    }

    pub fn in_grey(self, is_grey: bool) -> Self {
        Self { is_grey, ..self }
    }

    /// The nearest place on a corner of a pixel, so that squares meet without a seam.
    pub fn snapped(&self, at: Spot) -> Spot {
        let unit = self.transform.sx;
        spot((at.x * unit + 0.01).round(), (at.y * unit + 0.01).round()) * (1.0 / unit)
    }

    pub fn disc(&mut self, middle: Corner, radius: f32, ink: impl Into<Ink>) {
        self.oval(middle, (radius, radius), ink);
    }

    pub fn oval(&mut self, (x, y): Corner, (across, down): Corner, ink: impl Into<Ink>) {
        let mut path = PathBuilder::new();
        if let Some(rect) = Rect::from_ltrb(x - across, y - down, x + across, y + down) {
            path.push_oval(rect);
        }
        self.fill(path, ink);
    }

    /// The radii of its corners go clockwise from the top left.
    pub fn slab(&mut self, first: Corner, last: Corner, radii: [f32; 4], ink: impl Into<Ink>) {
        let ((left, top), (right, bottom)) = (first, last);
        let [top_left, top_right, bottom_right, bottom_left] = radii;
        let mut path = PathBuilder::new();
        path.move_to(left, top + top_left);
        path.quad_to(left, top, left + top_left, top);
        path.line_to(right - top_right, top);
        path.quad_to(right, top, right, top + top_right);
        path.line_to(right, bottom - bottom_right);
        path.quad_to(right, bottom, right - bottom_right, bottom);
        path.line_to(left + bottom_left, bottom);
        path.quad_to(left, bottom, left, bottom - bottom_left);
        self.fill(path, ink);
    }

    pub fn polygon(&mut self, corners: &[Corner], ink: impl Into<Ink>) {
        let mut path = PathBuilder::new();
        push_polygon(&mut path, corners.iter().map(|&(x, y)| spot(x, y)));
        self.fill(path, ink);
    }

    /// A polygon whose corners are rounded off as far as they go. A corner that is given twice
    /// stays sharp.
    pub fn blob(&mut self, corners: &[Corner], ink: impl Into<Ink>) {
        let [first, .., last] = corners else { return };
        let (x, y) = halfway(*last, *first);
        let mut path = PathBuilder::new();
        path.move_to(x, y);
        for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (x, y) = halfway(corner, next);
            path.quad_to(corner.0, corner.1, x, y);
        }
        self.fill(path, ink);
    }

    /// A line with round ends, whose bends are rounded off like those of a [`Self::blob`].
    pub fn line(&mut self, corners: &[Corner], width: f32, ink: impl Into<Ink>) {
        let [first, bends @ .., last] = corners else { return };
        let mut path = PathBuilder::new();
        path.move_to(first.0, first.1);
        for (index, &bend) in bends.iter().enumerate() {
            let (x, y) = bends.get(index + 1).map_or(*last, |&next| halfway(bend, next));
            path.quad_to(bend.0, bend.1, x, y);
        }
        if bends.is_empty() {
            path.line_to(last.0, last.1);
        }
        self.stroke(path, width, ink);
    }

    pub fn ring(&mut self, (x, y): Corner, radius: f32, width: f32, ink: impl Into<Ink>) {
        let mut path = PathBuilder::new();
        path.push_circle(x, y, radius);
        self.stroke(path, width, ink);
    }

    /// A star with one point up. `waist` is the radius between its points, as a share of theirs.
    pub fn star(&mut self, points: u8, radius: f32, waist: f32, ink: impl Into<Ink>) {
        let corner = |number: u8| {
            let angle = std::f32::consts::PI * f32::from(number) / f32::from(points);
            let reach = if number.is_multiple_of(2) { radius } else { radius * waist };
            spot(0.0, -reach).turned(angle)
        };
        let mut path = PathBuilder::new();
        push_polygon(&mut path, (0..2 * points).map(corner));
        self.fill(path, ink);
    }

    pub fn fill(&mut self, path: PathBuilder, ink: impl Into<Ink>) {
        let paint = self.paint(ink.into());
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, ink: impl Into<Ink>) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        let paint = self.paint(ink.into());
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, &paint, &stroke, self.transform, None);
        }
    }

    fn paint(&self, Ink { color, opacity }: Ink) -> Paint<'static> {
        let [red, green, blue] = if self.is_grey { mix(grey(color), [64; 3], 0.3) } else { color };
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
        paint
    }
}

pub fn push_polygon(path: &mut PathBuilder, corners: impl IntoIterator<Item = Spot>) {
    for (index, Spot { x, y }) in corners.into_iter().enumerate() {
        if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    path.close();
}

/// The grey that is as light as a colour.
pub fn grey([red, green, blue]: Rgb) -> Rgb {
    [(0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue)) as u8; 3]
}

fn halfway(one: Corner, other: Corner) -> Corner {
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}
