//! Turns a picture into figures.

use super::backdrop::Backdrop;
use super::figure::Figure;
use super::flourishes;
use super::light::Glow;
use super::markings::motif_at;
use super::pen::{Ink, faint};
use super::signs::{self, Sign};
use super::snakes::Snake;
use super::spark::Spark;
use super::spot::{Grid, Spot, spot};
use super::stretch::{Coat, Stretch};
use super::things::{Sprite, Subject};
use super::walls::Wall;
use crate::game::{Direction, Thing, Touch};
use crate::term::{CharacterSize, Extent, Rgb};
use crate::ui::geometry::{Cells, Point};
use crate::ui::look::true_colors::{self, BLACK, WHITE, hex, mix};
use crate::ui::look::{Look, Skin};
use crate::ui::paint::{Art, Links, Picture, Placement, Scale, Tile};

pub struct Drawing {
    pub backdrop: Backdrop,
    /// From the bottom up.
    pub figures: Vec<Figure>,
}

impl Drawing {
    pub fn of(
        picture: &Picture,
        placement: &Placement,
        character: CharacterSize,
        look: &Look,
    ) -> Self {
        let width = (placement.scale.across * i32::from(character.width)) as f32;
        let height = (placement.scale.down * i32::from(character.height)) as f32 / 2.0;
        let unit = width.min(height);
        let cell = spot(width / unit, height / unit);
        let is_dark = !picture.lamps.is_empty();
        let lamplight = if is_dark { 0.13 } else { 0.0 };
        let ground = look.palette.smooth.ground.map(|color| mix(color, hex(0xffe9a8), lamplight));
        let backdrop = Backdrop {
            extent: placement.rect.extent(),
            character,
            unit,
            cell,
            scale: placement.scale,
            ground,
        };
        let grid = Grid { first: picture.window.first, cell, unit };
        let layers = Layers::of_tiles(picture, grid, look);

        let mut figures = layers.floor;
        for &flourish in &picture.flourishes {
            flourishes::push(flourish, grid, &backdrop, placement.rect.corner(), &mut figures);
        }
        figures.extend(layers.standing);
        if is_dark {
            push_snakes(picture, grid, layers.foods, look, &mut figures);
            push_darkness(picture, grid, &mut figures);
            figures.extend(layers.prizes);
        } else {
            figures.extend(layers.prizes);
            push_snakes(picture, grid, layers.foods, look, &mut figures);
        }
        figures.extend(layers.badges);
        Self { backdrop, figures }
    }

    /// Signs that fill these characters, on the paper of a panel.
    pub fn of_numeral(
        text: &str,
        color: Rgb,
        paper: Rgb,
        extent: Extent,
        character: CharacterSize,
    ) -> Self {
        let ground = [paper; 2];
        let backdrop = Backdrop {
            extent,
            character,
            unit: 16.0,
            cell: spot(1.0, 1.0),
            scale: Scale::ONE_ROW,
            ground,
        };
        let size = backdrop.size();
        let height = (0.72 * size.y).min(size.x / signs::width_of(text));
        let signs = signs::row_of(text, size * 0.5, height, mix(color, WHITE, 0.25).into());
        Self { backdrop, figures: signs.map(Figure::Sign).collect() }
    }
}

/// What the tiles hold, by where it lies among the other figures.
#[derive(Default)]
struct Layers {
    floor: Vec<Figure>,
    standing: Vec<Figure>,
    /// These show in the dark.
    prizes: Vec<Figure>,
    badges: Vec<Figure>,
    /// What snakes look at, and open their mouths for.
    foods: Vec<Spot>,
}

impl Layers {
    fn of_tiles(picture: &Picture, grid: Grid, look: &Look) -> Self {
        let mut layers = Self::default();
        for (index, &tile) in picture.tiles.iter().enumerate() {
            if !matches!(tile, Tile::Ground) {
                layers.add(picture.window.point_at(index), tile, picture, grid, look);
            }
        }
        layers
    }

    fn add(&mut self, at: Point, tile: Tile, picture: &Picture, grid: Grid, look: &Look) {
        let (centre, cell) = grid.snapped(at);
        let body_color = |skin: Skin| true_colors::of_snake(skin.color).body;
        let thread =
            |links, ink: Ink| linked(centre, cell, links, Coat::Thread(ink)).map(Figure::Stretch);
        match tile {
            Tile::Wall => {
                let is_wall = |&way: &Direction| picture.tile(at.beside(way)) == Some(Tile::Wall);
                let links = Links::of(Direction::ALL.into_iter().filter(is_wall));
                let colors = look.palette.smooth.wall;
                self.standing.push(Figure::Wall(Wall { at: centre, cell, links, colors }));
            }
            Tile::Shadow(links) => self.floor.extend(thread(links, faint(WHITE, 0.16))),
            Tile::Trace(skin, links) => {
                self.floor.extend(thread(links, faint(body_color(skin), 0.4)))
            }
            Tile::Plan(skin) => {
                self.floor.push(Figure::Spark(Spark::round(
                    centre,
                    0.13,
                    faint(body_color(skin), 0.45),
                )));
            }
            // An icon has a segment, but no whole body.
            Tile::Body(segment) if picture.bodies.is_empty() => {
                let coat = Coat::Snake(true_colors::of_snake(segment.skin.color));
                let motif = motif_at(at.x.into(), segment.skin.markings());
                let stretch = linked(centre, cell, segment.links, coat);
                self.standing.extend(stretch.map(|it| Figure::Stretch(Stretch { motif, ..it })));
            }
            // An icon belongs to no pair, and its wings must stay inside it.
            _ if picture.field == Cells::ONE => {
                let size = if matches!(tile, Tile::Winged { .. }) { 0.66 } else { 0.92 };
                let sprite =
                    |subject| Figure::Sprite(Sprite { size, ..Sprite::new(centre, subject) });
                self.standing.extend(Subject::of(tile, look).map(sprite));
            }
            _ => {
                self.add_sprite(centre, tile, look);
                self.badges.extend(badge(at, tile, picture, grid, look).map(Figure::Sign));
            }
        }
    }

    fn add_sprite(&mut self, centre: Spot, tile: Tile, look: &Look) {
        let Some(subject) = Subject::of(tile, look) else { return };
        let is_fading = matches!(tile, Tile::FadingItem(_));
        let sprite = Figure::Sprite(Sprite { is_fading, ..Sprite::new(centre, subject) });
        match tile.thing() {
            Some(thing) if thing.traits().is_prize => self.prizes.push(sprite),
            _ if tile.is_bare() || tile == Tile::Hatched => self.floor.push(sprite),
            _ => self.standing.push(sprite),
        }
        if tile.thing().is_some_and(is_tasty) {
            self.foods.push(centre);
        }
    }
}

/// The digit of a pair, at the top right corner of its cell unless that is at an edge.
fn badge(at: Point, tile: Tile, picture: &Picture, grid: Grid, look: &Look) -> Option<Sign> {
    let (sign, paint) = Art::of(tile, look)?.digit?;
    let across = if at.x == picture.window.last().x { -0.44 } else { 0.44 };
    let down = if at.y == picture.window.first.y { 0.4 } else { -0.4 };
    let at = grid.centre(at) + spot(across, down);
    Some(Sign {
        at,
        sign,
        height: 0.38,
        ink: BLACK.into(),
        badge: Some(mix(paint.rgb(), WHITE, 0.35)),
    })
}

fn is_tasty(thing: Thing) -> bool {
    thing.traits().touch == Touch::Eat && thing.traits().points >= 0
}

/// A stretch that goes the ways of these links.
fn linked(centre: Spot, cell: Spot, links: Links, coat: Coat) -> Option<Stretch> {
    let mut ways = Direction::ALL.into_iter().filter(|&way| links.has(way));
    let ahead = ways.next()?;
    Some(match ways.next() {
        Some(behind) => Stretch::new(centre, cell, [ahead, behind], coat),
        None => Stretch { to: 0.2, ..Stretch::new(centre, cell, [ahead, ahead.opposite()], coat) },
    })
}

fn push_snakes(
    picture: &Picture,
    grid: Grid,
    mut foods: Vec<Spot>,
    look: &Look,
    figures: &mut Vec<Figure>,
) {
    // A meal shrinks as it goes into the mouth.
    let mut meals = Vec::new();
    for end in picture.ends.iter().filter(|end| end.glide.is_some()) {
        let (Tile::Head { segment, .. }, Some(thing)) = (end.tile, end.swallows) else { continue };
        let body = picture.bodies.iter().find(|body| body.skin.seat == segment.skin.seat);
        let size = body.map_or(0.0, |body| (1.2 * body.slide.head).min(1.0));
        let at = grid.centre(end.at);
        let sprite = |subject| Figure::Sprite(Sprite { size, ..Sprite::new(at, subject) });
        meals.extend(Subject::of(Tile::Thing(thing), look).map(sprite));
        foods.push(at);
    }
    let ground = look.palette.smooth.ground[0];
    let snakes =
        Vec::from_iter(picture.bodies.iter().map(|body| Snake::new(body, picture, grid, ground)));
    let heads = Vec::from_iter(snakes.iter().flat_map(|snake| snake.heads(&foods)));
    figures.extend(heads.iter().copied().map(Figure::Skull));
    figures.extend(meals);
    // The logo's branches come last, and lie under what they branch from.
    let (whole, branches): (Vec<_>, Vec<_>) = snakes.iter().partition(|snake| snake.has_head());
    branches.iter().rev().chain(&whole).for_each(|snake| snake.push_body(figures));
    snakes.iter().for_each(|snake| snake.push_gates(figures));
    for &at in &picture.crashes {
        // On the border, half of it shows, and so it is larger.
        let inside = at.clamped(picture.field);
        let middle = (grid.centre(at) + grid.centre(inside)) * 0.5;
        let size = if inside == at { 1.0 } else { 1.5 };
        figures.push(Figure::Sprite(Sprite { size, ..Sprite::new(middle, Subject::Bang) }));
    }
    figures.extend(heads.into_iter().map(Figure::Face));
}

/// A light moves a cell at a time, since its whole edge is sent again whenever it does.
fn push_darkness(picture: &Picture, grid: Grid, figures: &mut Vec<Figure>) {
    figures.push(Figure::Darkness);
    let copies: &[i32] = if picture.wraps { &[-1, 0, 1] } else { &[0] };
    for lamp in &picture.lamps {
        for across in copies {
            for down in copies {
                let at = lamp.at.moved(across * picture.field.width, down * picture.field.height);
                let glow =
                    Glow { at: grid.centre(at), radius: lamp.radius as f32, cell: grid.cell };
                figures.push(Figure::Glow(glow));
            }
        }
    }
}
