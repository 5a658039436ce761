//! The art of all that lies on a field. Each piece fills a square of one unit round its middle.

mod fruit;
mod items;
mod plants;
mod portals;
mod props;
mod shadow;

use super::pen::Pen;
use super::spot::Spot;
use crate::game::{ItemKind, Thing};
use crate::term::Rgb;
use crate::ui::look::Look;
use crate::ui::look::true_colors::{BLACK, Shades};
use crate::ui::paint::{Art, Plant, Tile};

#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub at: Spot,
    pub size: f32,
    pub subject: Subject,
    /// It is about to vanish.
    pub is_fading: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Apple(Shades),
    Winged {
        colors: Shades,
        is_up: bool,
    },
    Rotten,
    Item(ItemKind),
    Swirl(Rgb),
    Doorway(Rgb),
    Key,
    Lock(Shades),
    Crate,
    Target,
    Beetle,
    Hatching,
    Lantern,
    Bang,
    /// With the colour of the ground.
    Plant(Plant, Rgb),
}

impl Subject {
    pub fn of(tile: Tile, look: &Look) -> Option<Self> {
        let field = look.palette.smooth;
        let color = || Art::of(tile, look).map_or(BLACK, |art| art.paint.rgb());
        Some(match tile {
            Tile::Thing(thing) | Tile::Paired(thing, _) => match thing {
                Thing::Food => Self::Apple(field.food),
                Thing::Item(kind) => Self::Item(kind),
                Thing::Portal => Self::Swirl(color()),
                Thing::Rotten => Self::Rotten,
                Thing::Key => Self::Key,
                Thing::Locked => Self::Lock(field.food),
                Thing::Box => Self::Crate,
                Thing::Mark => Self::Target,
                Thing::Bonus => Self::Beetle,
            },
            Tile::FadingItem(kind) => Self::Item(kind),
            Tile::Winged { is_up } => Self::Winged { colors: field.food, is_up },
            Tile::FixedPortal(_) => Self::Doorway(color()),
            Tile::Hatched => Self::Hatching,
            Tile::LitGround => Self::Lantern,
            Tile::Plant(plant) => Self::Plant(plant, field.ground[1]),
            _ => return None,
        })
    }
}

impl Sprite {
    pub fn new(at: Spot, subject: Subject) -> Self {
        Self { at, size: 1.0, subject, is_fading: false }
    }

    /// How far it reaches from its middle.
    pub fn reach(&self) -> f32 {
        self.size
            * match self.subject {
                Subject::Winged { .. } => 0.9,
                Subject::Plant(..) | Subject::Hatching => 0.5,
                _ => 0.64,
            }
    }

    pub fn draw(&self, pen: &mut Pen) {
        let pen = &mut pen.at(self.at).scaled(self.size).in_grey(self.is_fading);
        match self.subject {
            Subject::Apple(colors) => fruit::apple(pen, colors),
            Subject::Winged { colors, is_up } => fruit::winged(pen, colors, is_up),
            Subject::Rotten => fruit::rotten(pen),
            Subject::Item(ItemKind::Golden) => items::star(pen),
            Subject::Item(ItemKind::Slow) => items::hourglass(pen),
            Subject::Item(ItemKind::Ghost) => items::ghost(pen),
            Subject::Beetle => items::beetle(pen),
            Subject::Swirl(color) => portals::swirl(pen, color),
            Subject::Doorway(color) => portals::doorway(pen, color),
            Subject::Key => props::key(pen),
            Subject::Lock(colors) => props::lock(pen, colors),
            Subject::Crate => props::wooden_box(pen),
            Subject::Target => props::target(pen),
            Subject::Hatching => props::hatching(pen),
            Subject::Lantern => props::lantern(pen),
            Subject::Bang => props::bang(pen),
            Subject::Plant(plant, ground) => plants::draw(pen, plant, ground),
        }
    }
}
