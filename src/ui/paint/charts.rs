//! A chart of bars, and a map of heat.

use crate::career::figures::heat_digit;
use crate::game::Seat;
use crate::term::{Frame, Style};
use crate::ui::geometry::Rect;
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Look, Medium};

const WIDEST_BAR: i32 = 4;

/// Draws as many of the last values as fit, scaled from 0 to the greatest. `best` stands out.
pub fn draw_bars(frame: &mut Frame, room: Rect, values: &[u32], best: Option<u32>, look: &Look) {
    let top = i64::from(values.iter().copied().fold(1, u32::max));
    let values = &values[values.len().saturating_sub(room.width as usize)..];
    let stride = (room.width / values.len().max(1) as i32).min(WIDEST_BAR);
    let parts = if look.medium == Medium::Pixels { 2 } else { 1 };
    for (index, &value) in (0..).zip(values) {
        let height = (i64::from(value) * i64::from(room.height * parts) / top).max(1) as i32;
        // Bars that touch are told apart by their shade.
        let tone = if stride == 1 && index % 2 == 1 { Tone::Dark } else { Tone::Mid };
        let color = match Some(value) == best {
            true => look.color(palette::GOLD),
            false => look.color(palette::tones(look.skin(Seat::FIRST).color)[tone as usize]),
        };
        let left = room.left + index * stride;
        let floor = (room.bottom() + 1) * parts;
        let column = |x| (floor - height..floor).map(move |y| (x, y));
        for (x, y) in (left..left + (stride - 1).max(1)).flat_map(column) {
            match look.medium {
                Medium::Pixels => frame.pixel(x, y, color),
                _ if value == 0 => _ = frame.character(x, y, '_', Style::PLAIN),
                _ => _ = frame.character(x, y, ' ', look.label(color)),
            }
        }
    }
}

/// `counts` is given the columns and rows that there is room for, and returns that many.
pub fn draw_heat(
    frame: &mut Frame,
    room: Rect,
    counts: impl Fn((i32, i32)) -> Vec<Vec<u64>>,
    look: &Look,
) {
    let parts = if look.medium == Medium::Pixels { 2 } else { 1 };
    let counts = counts((room.width, room.height * parts));
    let most = counts.iter().flatten().copied().max().unwrap_or(0);
    for (y, row) in (room.top * parts..).zip(counts) {
        for (x, count) in (room.left..).zip(row) {
            let shades = palette::HEAT.len() as u128;
            let level = (u128::from(count) * shades).div_ceil(most.max(3).into()) as usize;
            let color =
                look.color(level.checked_sub(1).map_or(palette::COLD, |at| palette::HEAT[at]));
            match (look.medium, count) {
                (Medium::Pixels, _) => frame.pixel(x, y, color),
                (_, 0) => _ = frame.character(x, y, '.', Style::DIM),
                _ => _ = frame.character(x, y, heat_digit(count, most), look.label(color)),
            }
        }
    }
}
