//! The pixels look. A body is thinner than its cell, so that ground shows between its coils.

use super::picture::End;
use super::sprites::{self, Sizes};
use super::symbols::{self, Symbol};
use super::{Art, Links, Picture, Placement, Segment, Tile};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::term::{Color, Frame};
use crate::ui::geometry::{Cells, Pixel, Point, Position};
use crate::ui::look::palette::{self, Paint, Tone};
use crate::ui::look::{Detail, Look};

/// Draws with a cell's top left pixel as (0, 0). What leaves a field that wraps comes back in.
struct Brush<'a> {
    frame: &'a mut Frame,
    placement: &'a Placement,
    look: &'a Look,
    cell: Point,
    /// The field's size, if it wraps.
    wraps_at: Option<Cells>,
}

impl<'a> Brush<'a> {
    fn new(frame: &'a mut Frame, placement: &'a Placement, cell: Point, look: &'a Look) -> Self {
        Self { frame, placement, look, cell, wraps_at: None }
    }

    fn side(&self) -> i32 {
        self.placement.scale.across
    }

    /// The pixel's place on the screen, or `None` outside the window.
    fn locate(&self, Pixel { x, y }: Pixel) -> Option<Pixel> {
        let side = self.side();
        let cell = self.cell.moved(x.div_euclid(side), y.div_euclid(side));
        let cell = self.wraps_at.map_or(cell, |field| cell.wrapped(field));
        let pixel = self.placement.pixel(cell).moved(x.rem_euclid(side), y.rem_euclid(side));
        self.placement.window.contains(cell).then_some(pixel)
    }

    fn dot(&mut self, at: Pixel, color: Color) {
        if let Some(Pixel { x, y }) = self.locate(at) {
            self.frame.pixel(x, y, color);
        }
    }

    fn symbol(&mut self, at: Pixel, symbol: Symbol) {
        for (dx, narrow) in (0..).zip(symbol.wide) {
            if let Some(pixel) = self.locate(at.moved(dx, 0)) {
                Symbol { narrow, ..symbol }.draw(self.frame, pixel.position(), 1);
            }
        }
    }

    fn art(&self, sizes: &Sizes) -> &'static str {
        sizes[self.side() as usize - 1]
    }

    fn sprite(&mut self, sizes: &Sizes, own: Paint) {
        for (x, y, letter) in sprites::pixels(self.art(sizes)) {
            self.dot(Pixel::new(x, y), sprite_color(letter, own, self.look));
        }
    }

    fn thing(&mut self, tile: Tile) {
        let look = self.look;
        let Some(art) = Art::of(tile, look) else { return };
        let sprite = self.art(art.sprite);
        match symbols::of(tile, look.ground(self.cell.x, self.cell.y), look) {
            Some(symbol) if sprite.is_empty() => self.symbol(Pixel::ORIGIN, symbol),
            _ if matches!(tile, Tile::FadingItem(_)) => {
                let shape = sprites::pixels(sprite).filter(|&(.., letter)| letter != 'e');
                shape.for_each(|(x, y, _)| self.dot(Pixel::new(x, y), look.color(palette::FADED)));
            }
            _ => self.sprite(art.sprite, art.paint),
        }
        // The digit goes in the top right corner, in the first row of characters that lies wholly
        // in the cell.
        if let Some(digit) = art.digit
            && self.side() > 2
            && let Some(corner) = self.locate(Pixel::new(self.side() - 1, 1))
        {
            let Position { column, row } = corner.position();
            self.frame.character(column, row, digit, look.label(look.color(art.paint)));
        }
    }

    /// Draws a band through the middle of the cell and out by each link.
    fn band(&mut self, Band { from, to }: Band, links: Links, color: Color) {
        let within = |along: i32| (from..to).contains(&along);
        let reaches =
            |along, back, on| (along >= from || links.has(back)) && (along < to || links.has(on));
        let is_rim = |along, back, on| {
            (along == from && !links.has(back)) || (along == to - 1 && !links.has(on))
        };
        for Pixel { x, y } in Pixel::ORIGIN.square(self.side()) {
            let covers =
                (within(x) && reaches(y, Up, Down)) || (within(y) && reaches(x, Left, Right));
            let is_rounded_off = to - from >= 3 && is_rim(x, Left, Right) && is_rim(y, Up, Down);
            if covers && !is_rounded_off {
                self.dot(Pixel::new(x, y), color);
            }
        }
    }

    fn body(&mut self, segment: Segment) {
        let band = Band::of_body(self.side());
        let [outer, inner] = body_colors(segment, band, self.look);
        self.band(band, segment.links, outer);
        self.band(band.core(), segment.links, inner);
    }

    /// Draws a tail square by square, from the next segment back to the tip.
    fn tail(&mut self, segment: Segment, glide: Option<Direction>, behind: i32) {
        let side = self.side();
        let band = Band::of_body(side);
        let Some(ahead) = segment.links.first() else { return };
        let [outer, inner] = body_colors(segment, band, self.look);
        let tip = if glide.is_some() { -behind } else { 0 };
        let rattle = (side + 2) / 3 + i32::from(side > 2);
        let tip_color = match side {
            // Where a tip is a whole cell, rivals' tips keep their own colour, or the snakes could
            // not be told apart.
            1 if !segment.skin.own => self.look.snake(segment.skin, Tone::Dim),
            2 => self.look.in_basic_colors().snake(segment.skin, segment.skin.tip),
            _ => self.look.snake(segment.skin, segment.skin.tip),
        };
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
                square.filter(|at| !in_next_cell(at)).for_each(|at| self.dot(at, color));
            }
        }
    }

    fn head(&mut self, tile: Tile, behind: i32) {
        let Tile::Head { segment, heading, crashed } = tile else { return };
        let look = self.look;
        let last = self.side() - 1;
        let (dx, dy) = heading.delta();
        let art = self.art(&sprites::HEAD);
        let skin = look.snake(segment.skin, segment.skin.head);
        for (along, across, letter) in sprites::pixels(art) {
            let along = if dx + dy > 0 { along - behind } else { last - along + behind };
            let color = match letter {
                'E' | 't' if crashed => look.color(palette::BLACK),
                'E' => look.color(palette::EYE),
                't' => look.color(palette::TONGUE),
                _ => skin,
            };
            self.dot(
                if dy == 0 { Pixel::new(along, across) } else { Pixel::new(across, along) },
                color,
            );
        }
        if art.is_empty()
            && let Some(face) = symbols::of(tile, Color::Default, look)
        {
            // A face cannot stand between two rows, so half-way there its snout is drawn ahead of
            // it.
            self.symbol(Pixel::new(-dx * behind, -dy * behind * 2), face);
            if dy * behind != 0 {
                (0..2).for_each(|x| self.dot(Pixel::new(x, i32::from(dy < 0)), face.style.paper));
            }
        }
    }
}

/// The pixels that a body covers across its cell.
#[derive(Clone, Copy)]
struct Band {
    from: i32,
    to: i32,
}

impl Band {
    /// Where it cannot be centred it lies low, because in some fonts a half block lets a hairline
    /// of its paper through.
    fn of_body(side: i32) -> Self {
        let (from, to) = [(0, 1), (1, 2), (1, 3), (1, 4), (1, 4), (1, 5)][side as usize - 1];
        Self { from, to }
    }

    fn tip(self) -> Self {
        if self.has_rim() { self.core() } else { Self { from: self.to - 1, ..self } }
    }

    fn has_rim(self) -> bool {
        self.to - self.from >= 3
    }

    fn core(self) -> Self {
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
        _ => [Tone::Dark, tone],
    };
    tones.map(|tone| look.snake(skin, tone))
}

fn sprite_color(letter: char, own: Paint, look: &Look) -> Color {
    let [shade, food, highlight] = look.palette.food;
    let [mortar, brick, top] = look.palette.wall;
    look.color(match letter {
        'r' | '*' | 'l' if look.detail == Detail::Plain => food,
        'r' => shade,
        'R' => food,
        '*' => highlight,
        'l' => palette::LEAF,
        'G' => palette::GOLD,
        'g' => palette::DARK_GOLD,
        'w' => palette::LIGHT,
        'S' => palette::SLOW,
        'W' => palette::GHOST,
        'P' => own,
        'n' => palette::BROWN,
        'X' => palette::CRASH,
        'm' => mortar,
        'b' => brick,
        't' => top,
        _ => palette::BLACK,
    })
}

/// Draws any tile but heads and tails, which are left to [`draw_ends`].
pub fn draw_tile(frame: &mut Frame, placement: &Placement, at: Point, tile: Tile, look: &Look) {
    let mut brush = Brush::new(frame, placement, at, look);
    let side = brush.side();
    // A thin body is easier to follow on one ground, and takes fewer changes of colour to send.
    let is_shaded = side == 2 && matches!(tile, Tile::Body(_) | Tile::Tail(_));
    let ground = if is_shaded { look.ground(0, 0) } else { look.ground(at.x, at.y) };
    Pixel::ORIGIN.square(side).for_each(|pixel| brush.dot(pixel, ground));
    let core = Band::of_body(side).core();
    match tile {
        Tile::Ground | Tile::Head { .. } | Tile::Tail(_) => {}
        Tile::Wall => brush.sprite(&sprites::WALL, palette::BLACK),
        Tile::Thing(_)
        | Tile::FadingItem(_)
        | Tile::Paired(..)
        | Tile::Winged { .. }
        | Tile::Hatched
        | Tile::FixedPortal(_) => brush.thing(tile),
        Tile::LitGround => brush.dot(Pixel::new(core.from, core.from), look.color(palette::FAINT)),
        Tile::Dot => brush.dot(Pixel::new(core.from, core.from), look.color(palette::DOT)),
        Tile::Shadow(links) => brush.band(core, links, look.color(palette::FAINT)),
        Tile::Plan(skin) => {
            brush.dot(Pixel::new(core.from, core.from), look.snake(skin, Tone::Dim))
        }
        Tile::Trace(skin, links) => brush.band(core, links, look.snake(skin, Tone::Dim)),
        Tile::Body(segment) => brush.body(segment),
    }
}

/// Draws tails and then heads, since a head may be taking the cell that a tail leaves.
pub fn draw_ends(frame: &mut Frame, picture: &Picture, placement: &Placement, look: &Look) {
    let mut brush = Brush::new(frame, placement, Point::default(), look);
    brush.wraps_at = picture.wraps.then_some(picture.field);
    for &End { at, tile, glide, .. } in &picture.ends {
        if let Tile::Tail(segment) = tile {
            brush.cell = at;
            brush.tail(segment, glide, picture.behind);
        }
    }
    for &End { at, tile, glide, swallows } in &picture.ends {
        brush.cell = at;
        if let Some(thing) = swallows {
            brush.thing(Tile::Thing(thing));
        }
        brush.head(tile, glide.map_or(0, |_| picture.behind));
    }
}

pub fn draw_crash(frame: &mut Frame, placement: &Placement, at: Point, look: &Look) {
    let mut brush = Brush::new(frame, placement, at, look);
    brush.sprite(&sprites::CRASH, palette::CRASH);
}

/// Marks the corners of the cell.
pub fn draw_cursor(frame: &mut Frame, placement: &Placement, at: Point, look: &Look) {
    let mut brush = Brush::new(frame, placement, at, look);
    let last = brush.side() - 1;
    for (x, y) in [(0, 0), (0, last), (last, 0), (last, last)] {
        brush.dot(Pixel::new(x, y), look.color(palette::CURSOR));
    }
}
