//! The pieces of a drawing. Each holds all that its look depends on, so equal figures paint equal
//! pixels.

use std::hash::{Hash, Hasher};

use super::gate::Gate;
use super::head::{Eyes, Head};
use super::light::Glow;
use super::pen::Pen;
use super::signs::Sign;
use super::spark::Spark;
use super::spot::{Spot, spot};
use super::stretch::Stretch;
use super::things::Sprite;
use super::tube::draw_tube;
use super::walls::Wall;

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Wall(Wall),
    Sprite(Sprite),
    Spark(Spark),
    Sign(Sign),
    /// A head's outline lies under the body and its face on top, so that no line crosses the neck.
    Skull(Head),
    Face(Head),
    Stretch(Stretch),
    Gate(Gate),
    /// All that is painted so far turns black, except in the glows that follow.
    Darkness,
    Glow(Glow),
}

impl Figure {
    /// Two corners that it lies between.
    pub fn bounds(&self) -> [Spot; 2] {
        let round =
            |middle: Spot, reach: f32| [middle - spot(reach, reach), middle + spot(reach, reach)];
        match self {
            Self::Wall(wall) => wall.bounds(),
            Self::Sprite(sprite) => round(sprite.at, sprite.reach()),
            Self::Spark(spark) => round(spark.at, spark.radius),
            Self::Sign(sign) => round(sign.at, sign.reach()),
            Self::Skull(head) | Self::Face(head) => head.bounds(),
            Self::Stretch(stretch) => stretch.bounds(),
            Self::Gate(gate) => round(gate.at, Gate::REACH),
            Self::Darkness => round(Spot::default(), f32::MAX),
            Self::Glow(glow) => [glow.at - glow.reach(), glow.at + glow.reach()],
        }
    }

    /// Where it lies, unless it lies everywhere.
    pub fn place_mut(&mut self) -> Option<&mut Spot> {
        Some(match self {
            Self::Wall(wall) => &mut wall.at,
            Self::Sprite(sprite) => &mut sprite.at,
            Self::Spark(spark) => &mut spark.at,
            Self::Sign(sign) => &mut sign.at,
            Self::Skull(head) | Self::Face(head) => &mut head.at,
            Self::Stretch(stretch) => &mut stretch.centre,
            Self::Gate(gate) => &mut gate.at,
            Self::Glow(glow) => &mut glow.at,
            Self::Darkness => return None,
        })
    }

    pub fn glow(&self) -> Option<Glow> {
        if let Self::Glow(glow) = self { Some(*glow) } else { None }
    }

    /// Darkness is no work for a pen.
    pub fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Wall(wall) => wall.draw(pen),
            Self::Sprite(sprite) => sprite.draw(pen),
            Self::Spark(spark) => spark.draw(pen),
            Self::Sign(sign) => sign.draw(pen),
            Self::Skull(head) => head.draw_skull(pen),
            Self::Face(head) => head.draw_face(pen),
            Self::Stretch(stretch) => draw_tube(pen, stretch),
            Self::Gate(gate) => gate.draw(pen),
            Self::Darkness | Self::Glow(_) => {}
        }
    }
}

/// It takes in only what most often tells figures apart.
impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Spot { x, y } = self.clone().place_mut().copied().unwrap_or_default();
        let (kind, number, other_number) = match *self {
            Self::Stretch(it) => {
                let along = it.taper.map_or(it.from, |taper| taper.tip);
                (4 * it.ahead as u8 + it.behind as u8, along, it.bend)
            }
            Self::Skull(head) => (16, head.angle, head.mouth + head.tongue),
            Self::Face(Head { eyes: Eyes::Looking(gaze), angle, mouth, .. }) => {
                (17, angle, gaze + mouth)
            }
            Self::Spark(spark) => (18, spark.radius, spark.angle),
            _ => (19, 0.0, 0.0),
        };
        [f32::from(kind), x, y, number, other_number].map(f32::to_bits).hash(state);
    }
}

/// No figure holds a NaN. One that did would only be painted again.
impl Eq for Figure {}
