//! Draws over a field, but only where that hides nothing.

use crate::game::Seat;
use crate::term::{Color, Extent, Frame, Style};
use crate::ui::geometry::{Cells, Pixel, Point, Position, Rect};
use crate::ui::look::palette::{self, Tone};
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{
    Flourish, Numeral, Picture, Placement, Ring, Scale, Tile, confetti_place, signs,
};
use crate::width::width_of;

/// This many cells stay clear ahead of a head that is not steered here.
const RIVALS_WAY: i32 = 3;
/// There is a piece of confetti for this many characters of the field.
const CONFETTI_SPREAD: i32 = 14;

pub struct Overlay<'a> {
    pub frame: &'a mut Frame,
    pub picture: &'a Picture,
    pub placement: &'a Placement,
    pub look: &'a Look,
    /// The characters of each head in sight.
    heads: Vec<Rect>,
    /// The ways ahead of the heads, which no label may cover.
    ways: Vec<Rect>,
    /// The places of digits and wings, and of the labels so far.
    claimed: Vec<Rect>,
    /// In the smooth look, flourishes are a part of the image.
    pub left_to_paint: Vec<Flourish>,
}

impl<'a> Overlay<'a> {
    /// The way ahead of the `players` stays clear as far as they can see.
    pub fn new(
        frame: &'a mut Frame,
        picture: &'a Picture,
        placement: &'a Placement,
        players: &[Seat],
        look: &'a Look,
    ) -> Self {
        let mut heads = Vec::new();
        let mut ways = Vec::new();
        for end in picture.ends.iter().filter(|end| picture.window.contains(end.at)) {
            let Tile::Head { segment, heading, .. } = end.tile else { continue };
            heads.push(placement.characters(end.at));
            let Cells { width, height } = picture.field;
            let reach =
                if players.contains(&segment.skin.seat) { width.max(height) } else { RIVALS_WAY };
            let (dx, dy) = heading.delta();
            let ray = (1..=reach).map(|steps| end.at.moved(dx * steps, dy * steps));
            let ray = ray.map(|at| if picture.wraps { at.wrapped(picture.field) } else { at });
            let in_sight = ray.filter(|&at| picture.window.contains(at));
            ways.extend(in_sight.map(|at| placement.characters(at)));
        }
        let signs = signs(picture, placement, look).into_iter();
        let claimed = signs.map(|sign| Rect::row(sign.place.column, sign.place.row, 1)).collect();
        Self { frame, picture, placement, look, heads, ways, claimed, left_to_paint: Vec::new() }
    }

    pub fn flourish(&mut self, flourish: Flourish) {
        let look = self.look;
        if look.smooth.is_some() {
            return self.left_to_paint.push(flourish);
        }
        match flourish {
            Flourish::Burst { at, ring, paints, progress } => {
                self.burst(at, ring, look.color(paints[(progress * 3.0) as usize]), progress);
            }
            Flourish::Points { at, points, progress } => {
                let cell = self.placement.characters(at);
                let row = cell.top - 1 - (progress * 2.0) as i32;
                let start = Position::new(cell.left + cell.width / 2 - 1, row);
                self.text(start, &format!("{points:+}"), look.color(palette::LIGHT));
            }
            Flourish::Crumb { at, skin, .. } => {
                self.spark(self.centre(at), look.snake(skin, Tone::Dim));
            }
            Flourish::Confetti { progress } => self.confetti(progress),
            Flourish::Count { count, rect } => {
                let color = look.color(palette::LIGHT);
                self.numeral(count).draw_in_pixels(self.frame, rect.corner(), color);
            }
        }
    }

    /// A count at the size that suits the field.
    pub fn numeral(&self, count: u32) -> Numeral {
        Numeral::new(count, (self.placement.scale.down + 1) / 3)
    }

    fn burst(&mut self, cell: Point, ring: Ring, color: Color, progress: f32) {
        let scale = self.placement.scale;
        // At this scale a spark would be as large as a food.
        if scale.coils_touch() {
            return;
        }
        for (across, down) in ring.sparks(progress) {
            let pixels = |cells: f32, side: i32| (cells * side as f32).round() as i32;
            let at =
                self.centre(cell).moved(pixels(across, scale.across), pixels(down, scale.down));
            match scale {
                // A red pixel would be as large as a food that is no emoji.
                Scale::ONE_ROW => self.text(at.position(), "*", color),
                _ => self.spark(at, color),
            }
        }
    }

    fn confetti(&mut self, progress: f32) {
        let rect = self.placement.rect;
        for piece in 0..rect.width * rect.height / CONFETTI_SPREAD {
            let (across, height) = confetti_place(piece, progress);
            let x = rect.left + (across * rect.width as f32) as i32;
            let y = (rect.bottom() + 1) * 2 - (height * 2.0 * rect.height as f32) as i32;
            self.spark(Pixel { x, y }, self.look.color(palette::confetti(piece as usize)));
        }
    }

    /// The pixel of the screen in the middle of a cell.
    fn centre(&self, cell: Point) -> Pixel {
        let scale = self.placement.scale;
        self.placement.pixel(cell).moved((scale.across - 1) / 2, (scale.down - 1) / 2)
    }

    fn spark(&mut self, at: Pixel, color: Color) {
        if self.look.medium != Medium::Pixels {
            self.text(at.position(), "'", color);
        } else if self.is_bare(at) {
            self.frame.pixel(at.x, at.y, color);
        }
    }

    /// Writes on the ground that is there, but only if all of it is bare.
    fn text(&mut self, start: Position, text: &str, ink: Color) {
        let rect = Rect::row(start.column, start.row, width_of(text));
        if self.is_all_bare(rect) {
            for (at, character) in rect.positions().zip(text.chars()) {
                let cell = self.placement.cell(at.top_pixel());
                let ground = self.look.lit(self.picture.light(cell)).ground(cell.x, cell.y);
                self.frame.character(at.column, at.row, character, Style::ink(ink).on(ground));
            }
        }
    }

    /// Finds and reserves bare ground for a label as near to its head as possible, with a `gap` all
    /// round.
    pub fn claim_near(&mut self, cell: Point, extent: Extent, gap: i32) -> Option<Rect> {
        let head = self.placement.characters(cell);
        let Extent { columns: width, rows: height } = extent;
        let left = head.left + (head.width - width) / 2;
        let top = head.top + (head.height - height) / 2;
        let row = |dy| (-width - 12..=width + 12).map(move |dx| (dx, dy));
        let mut offsets = Vec::from_iter((-height - 6..=height + 6).flat_map(row));
        let moved = |(dx, dy)| Rect { left: left + dx, top: top + dy, width, height };
        offsets
            .sort_by_cached_key(|&(dx, dy)| (moved((dx, dy)).gap_squared(head), dx * dx + dy * dy));
        let suits = |&rect: &Rect| self.belongs_to(rect, head) && self.has_room(rect.grown(gap));
        let rect = offsets.into_iter().map(moved).find(suits)?;
        self.claimed.push(rect);
        Some(rect)
    }

    /// Reserves exactly this place for the label of the head on `cell`, if it suits.
    pub fn claim(&mut self, rect: Rect, cell: Point) -> Option<Rect> {
        if !self.belongs_to(rect, self.placement.characters(cell)) || !self.has_room(rect) {
            return None;
        }
        self.claimed.push(rect);
        Some(rect)
    }

    /// Whether a label here is nearer to this head than to any other.
    fn belongs_to(&self, label: Rect, head: Rect) -> bool {
        let mut others = self.heads.iter().filter(|&&other| other != head);
        others.all(|&other| label.gap_squared(other) > label.gap_squared(head))
    }

    fn has_room(&self, rect: Rect) -> bool {
        self.is_all_bare(rect) && !self.ways.iter().any(|way| way.overlaps(rect))
    }

    fn is_all_bare(&self, rect: Rect) -> bool {
        rect.positions().flat_map(Position::pixels).all(|pixel| self.is_bare(pixel))
    }

    fn is_bare(&self, pixel: Pixel) -> bool {
        let cell = self.placement.cell(pixel);
        self.picture.tile(cell).is_some_and(|tile| tile.is_bare())
            && !self.picture.crashes.contains(&cell)
            && !self.claimed.iter().any(|rect| rect.contains(pixel.position()))
    }
}
