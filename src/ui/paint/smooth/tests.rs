use tiny_skia::{Pixmap, Transform};

use super::figure::Figure;
use super::pen::Pen;
use super::spot::spot;
use super::*;
use crate::game::{Direction, ItemKind, Seat, Thing};
use crate::store::{SnakeColor, Theme};
use crate::term::CharacterSize;
use crate::ui::geometry::{Cells, Point, Position};
use crate::ui::look::{Animation, Medium};
use crate::ui::paint::{Flourish, Picture, Placement, Plant, Ring, Scale, Slide, Tile};

const UNIT: u16 = 24;
const THINGS: [Thing; 8] = {
    use Thing::*;
    [Food, Portal, Rotten, Key, Locked, Box, Mark, Bonus]
};

fn look() -> Look {
    Look::new(
        Medium::Pixels,
        ColorDepth::Full,
        Theme::Classic,
        SnakeColor::Auto,
        Animation::default(),
    )
}

fn figures_of(picture: &Picture) -> Vec<Figure> {
    let placement = Placement::new(picture.window, Scale::ONE_ROW, Position::ORIGIN);
    let character = CharacterSize { width: UNIT / 2, height: UNIT };
    Drawing::of(picture, &placement, character, &look()).figures
}

/// How much of each pixel a figure covers, round the middle of a square of six units.
fn cover_of(mut figure: Figure) -> (Figure, Vec<u8>) {
    *figure.place_mut().unwrap() = spot(3.0, 3.0);
    let mut pixmap = Pixmap::new(6 * u32::from(UNIT), 6 * u32::from(UNIT)).unwrap();
    let transform = Transform::from_scale(UNIT.into(), UNIT.into());
    figure.draw(&mut Pen::new(&mut pixmap, transform));
    (figure, pixmap.pixels().iter().map(|pixel| pixel.alpha()).collect())
}

fn all_tiles() -> Vec<Tile> {
    let things = THINGS.into_iter().chain(ItemKind::ALL.map(Thing::Item)).map(Tile::Thing);
    let wings = [true, false].map(|is_up| Tile::Winged { is_up });
    things.chain(wings).chain([Tile::FixedPortal(0), Tile::Hatched, Tile::Wall]).collect()
}

/// A figure that reached further would be cut off at the edge of its stamp.
#[test]
fn every_figure_stays_within_its_bounds() {
    let mut picture = Picture::whole(Cells::new(24, 60));
    let plants = [Plant::Moss, Plant::Grass, Plant::Reeds, Plant::Bluebell].map(Tile::Plant);
    (0..)
        .zip(all_tiles().into_iter().chain(plants))
        .for_each(|(x, tile)| picture.put(Point::new(x, 0), tile));
    for number in 0..48_u8 {
        let tail = Point::new(i32::from(number % 4) * 6, 4 + i32::from(number / 4) * 4);
        let moves = ["RDRR", "RRRD", "RRDL", "RU"][usize::from(number % 4)];
        picture.put_path(tail, moves, look().skin(Seat(number % 8)), 2);
        let body = picture.bodies.last_mut().unwrap();
        let share = f32::from(number / 4 % 6) / 6.0;
        body.slide = Slide { head: share, tail: share, trail: Some(tail.beside(Direction::Up)) };
        body.meals = vec![-1, -2];
        body.state.has_crashed = number % 11 == 0;
        let food = body.joints[0].at.beside(body.heading.unwrap());
        if number >= 24 {
            picture.put(food, Tile::Thing(Thing::Food));
        }
    }
    let at = Point::new(9, 9);
    picture.crashes = vec![at, Point::new(-1, 3)];
    picture.flourishes = vec![
        Flourish::Burst { at, ring: Ring::Small, paints: [palette::GOLD; 3], progress: 0.3 },
        Flourish::Points { at, points: -1_234_567_890, progress: 0.3 },
        Flourish::Confetti { progress: 0.4 },
    ];
    for (number, figure) in figures_of(&picture).into_iter().enumerate() {
        let (figure, cover) = cover_of(figure);
        let [first, last] = figure.bounds().map(|corner| corner * f32::from(UNIT));
        let side = 6 * usize::from(UNIT);
        for (place, _) in cover.iter().enumerate().filter(|&(_, &alpha)| alpha > 24) {
            let (x, y) = ((place % side) as f32, (place / side) as f32);
            let is_within = x + 1.0 > first.x && x < last.x && y + 1.0 > first.y && y < last.y;
            assert!(is_within, "figure {number} paints {x}, {y}, outside {first:?} to {last:?}");
        }
    }
}

#[test]
fn things_differ_in_their_outline_and_not_only_in_colour() {
    let outline = |tile| {
        let mut picture = Picture::whole(Cells::new(2, 1));
        picture.put(Point::default(), tile);
        Vec::from_iter(cover_of(figures_of(&picture)[0]).1.into_iter().map(|alpha| alpha > 128))
    };
    let tiles = all_tiles();
    for (index, &tile) in tiles.iter().enumerate() {
        for &other in &tiles[..index] {
            let pairs = outline(tile).into_iter().zip(outline(other));
            assert!(
                pairs.filter(|(one, other)| one != other).count() > 12,
                "{tile:?} and {other:?}"
            );
        }
    }
}
