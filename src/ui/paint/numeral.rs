//! A score, a time or a maze's stars, in large pixels.

use super::{smooth, sprites};
use crate::term::{Color, Extent, Frame};
use crate::ui::geometry::{Pixel, Position, Rect};
use crate::ui::look::Look;
use crate::ui::look::palette::Paint;

pub struct Numeral {
    /// It may hold digits, `.` and `*`. A `-` is a star that is missing.
    text: String,
    /// The side of each of its dots, in pixels.
    zoom: i32,
}

impl Numeral {
    pub fn new(text: impl ToString, zoom: i32) -> Self {
        Self { text: text.to_string(), zoom }
    }

    pub fn extent(&self) -> Extent {
        let dots: i32 = self.text.chars().map(|sign| width(art(sign)) + 1).sum();
        let height = self.text.chars().map(|sign| art(sign).split('/').count() as i32).max();
        Extent { columns: (dots - 1) * self.zoom, rows: (height.unwrap_or(0) * self.zoom + 1) / 2 }
    }

    /// Draws it on a panel.
    pub fn draw(&self, frame: &mut Frame, corner: Position, paint: Paint, look: &Look) {
        if look.smooth.is_none() {
            return self.draw_in_pixels(frame, corner, look.color(paint));
        }
        let Extent { columns, rows } = self.extent();
        let rect = Rect { left: corner.column, top: corner.row, width: columns, height: rows };
        smooth::draw_numeral(frame, rect, &self.text, paint, look);
    }

    /// The ground must have a colour of its own.
    pub fn draw_in_pixels(&self, frame: &mut Frame, corner: Position, color: Color) {
        let mut origin = corner.top_pixel();
        for art in self.text.chars().map(art) {
            for (x, y, _) in sprites::pixels(art) {
                let dot = origin.moved(x * self.zoom, y * self.zoom).square(self.zoom);
                dot.for_each(|Pixel { x, y }| frame.pixel(x, y, color));
            }
            origin.x += (width(art) + 1) * self.zoom;
        }
    }
}

fn art(sign: char) -> &'static str {
    match (sign, sign.to_digit(10)) {
        (_, Some(digit)) => sprites::DIGITS[digit as usize],
        ('*', _) => "...#.../..###../#######/.#####./..###../.##.##.",
        ('-', _) => "......./......./...#.../..#.#../...#.../.......",
        _ => "././././#",
    }
}

fn width(art: &str) -> i32 {
    art.find('/').unwrap_or(0) as i32
}
