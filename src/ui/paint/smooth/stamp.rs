//! Paints each figure once, on a clear ground, and lays it wherever it is needed.

use tiny_skia::{Pixmap, Transform};

use super::figure::Figure;
use super::pen::Pen;
use super::recent::Recent;
use super::spot::{Spot, spot};
use crate::term::Rgb;

/// A figure is placed to this share of a pixel. Finer places would only make more stamps.
const PLACES_IN_A_PIXEL: f32 = 4.0;

#[derive(Default)]
pub struct Stamps(Recent<Figure, Option<Pixmap>>);

impl Stamps {
    /// Lays a figure over `pixels`, whose lines have this `width`.
    pub fn lay(&mut self, mut figure: Figure, unit: f32, pixels: &mut [Rgb], width: usize) {
        let Some(place) = figure.place_mut() else { return };
        let at = on_grid(*place * unit);
        let whole = spot(at.x.floor(), at.y.floor());
        *place = (at - whole) * (1.0 / unit);
        let [first, last] = figure.bounds().map(|corner| corner * unit);
        let corner = spot(first.x.floor(), first.y.floor());
        let size = ((last.x - corner.x).ceil() as u32, (last.y - corner.y).ceil() as u32);
        let paint = |figure: &Figure| {
            let mut pixmap = Pixmap::new(size.0, size.1)?;
            let transform = Transform::from_row(unit, 0.0, 0.0, unit, -corner.x, -corner.y);
            figure.draw(&mut Pen::new(&mut pixmap, transform));
            Some(pixmap)
        };
        if let Some(stamp) = &*self.0.get_or_make(figure, (size.0 * size.1) as usize, paint) {
            blend(stamp, whole + corner, pixels, width);
        }
    }
}

/// The nearest place that a figure can have, in pixels.
pub fn on_grid(at: Spot) -> Spot {
    let steps = at * PLACES_IN_A_PIXEL;
    // Adding zero turns -0 into 0, which would hash differently.
    spot(steps.x.round() + 0.0, steps.y.round() + 0.0) * (1.0 / PLACES_IN_A_PIXEL)
}

/// tiny-skia blends only into a pixmap, and a block's pixels have no alpha.
fn blend(stamp: &Pixmap, corner: Spot, pixels: &mut [Rgb], width: usize) {
    let (left, top) = (corner.x.max(0.0) as usize, corner.y.max(0.0) as usize);
    let (hidden_columns, hidden_lines) =
        ((-corner.x).max(0.0) as usize, (-corner.y).max(0.0) as usize);
    let stamp_lines = stamp.data().as_chunks::<4>().0.chunks(stamp.width() as usize);
    for (line, stamp_line) in pixels.chunks_mut(width).skip(top).zip(stamp_lines.skip(hidden_lines))
    {
        let line = line.get_mut(left..).unwrap_or_default();
        let stamp_line = stamp_line.get(hidden_columns..).unwrap_or_default();
        for (under, &[red, green, blue, alpha]) in line.iter_mut().zip(stamp_line) {
            // A stamp's colours are already multiplied by its alpha.
            let rest = |level: u8| (u16::from(level) * u16::from(u8::MAX - alpha) / 255) as u8;
            match alpha {
                0 => {}
                u8::MAX => *under = [red, green, blue],
                _ => {
                    *under = [
                        red.saturating_add(rest(under[0])),
                        green.saturating_add(rest(under[1])),
                        blue.saturating_add(rest(under[2])),
                    ]
                }
            }
        }
    }
}
