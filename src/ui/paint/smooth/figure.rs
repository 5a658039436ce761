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

    /// Whether two figures are painted in one go, as the parts of one body are.
    pub fn joins(&self, next: &Self) -> bool {
        match (self, next) {
            (Self::Stretch(one), Self::Stretch(next)) => one.coat == next.coat,
            (_, Self::Glow(_)) => true,
            _ => false,
        }
    }
}

/// It takes in only what most often tells figures apart.
impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Spot { x, y } = self.clone().place_mut().copied().unwrap_or_default();
        let more = match self {
            Self::Stretch(stretch) => stretch.taper.map_or(stretch.from, |taper| taper.tip),
            Self::Face(Head { eyes: Eyes::Looking(gaze), .. }) => *gaze,
            _ => 0.0,
        };
        [x, y, more].map(f32::to_bits).hash(state);
    }
}

/// No figure holds a NaN. One that did would only be painted again.
impl Eq for Figure {}

/// Paints figures that join. Darkness is no work for a pen.
pub fn draw_group(pen: &mut Pen, group: &[Figure]) {
    match &group[0] {
        Figure::Wall(wall) => wall.draw(pen),
        Figure::Sprite(sprite) => sprite.draw(pen),
        Figure::Spark(spark) => spark.draw(pen),
        Figure::Sign(sign) => sign.draw(pen),
        Figure::Skull(head) => head.draw_skull(pen),
        Figure::Face(head) => head.draw_face(pen),
        Figure::Gate(gate) => gate.draw(pen),
        Figure::Stretch(_) => {
            let stretches = group.iter().filter_map(|figure| match figure {
                Figure::Stretch(stretch) => Some(stretch),
                _ => None,
            });
            draw_tube(pen, &Vec::from_iter(stretches));
        }
        Figure::Darkness | Figure::Glow(_) => {}
    }
}
