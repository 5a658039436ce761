//! A whole snake in a picture: where it lies, and what state it is in.

use crate::game::Direction;
use crate::store::SnakeColor;
use crate::ui::geometry::Point;
use crate::ui::look::Skin;
use crate::ui::look::palette::{RAINBOW, Tone};

/// Where a segment lies.
#[derive(Clone, Copy)]
pub struct Joint {
    pub at: Point,
    /// If the body came here through a portal, the way that it went in.
    pub jump: Option<Direction>,
}

pub struct Body {
    pub skin: Skin,
    /// Head first.
    pub joints: Vec<Joint>,
    /// `None` for a branch of the logo, which has no head.
    pub heading: Option<Direction>,
    /// How many cells it has moved. Its markings stay where they were laid down.
    pub moves: i64,
    pub state: State,
    pub slide: Slide,
    /// The moves with which it ate what is still inside it.
    pub meals: Vec<i64>,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    pub has_crashed: bool,
    pub is_ghost: bool,
    pub is_dashing: bool,
    /// How many segments from the head have faded in death, or taken the colours of a win.
    pub faded: usize,
    pub colored: usize,
}

/// Where the smooth look has a body between two steps.
#[derive(Clone, Copy, Default)]
pub struct Slide {
    /// The cells that its head and its tail have yet to go.
    pub head: f32,
    pub tail: f32,
    /// The cell that its tail has last left.
    pub trail: Option<Point>,
}

impl Body {
    pub fn new(skin: Skin, joints: Vec<Joint>, heading: Option<Direction>) -> Self {
        Self {
            skin,
            joints,
            heading,
            moves: 0,
            state: State::default(),
            slide: Slide::default(),
            meals: Vec::new(),
        }
    }

    /// The step at which the segment this far from the head was laid down.
    pub fn step_of(&self, distance: usize) -> i64 {
        self.moves - distance as i64
    }

    pub fn has_meal_at(&self, distance: usize) -> bool {
        self.meals.contains(&self.step_of(distance))
    }

    /// The colour that a win has given a segment.
    pub fn prize_color(&self, distance: usize) -> Option<SnakeColor> {
        let stripe = (self.joints.len() / 21).max(1);
        (distance < self.state.colored).then(|| RAINBOW[distance / stripe % RAINBOW.len()])
    }

    /// A segment's skin and tone in characters. `side` is the height of a cell in pixels.
    pub fn style(&self, distance: usize, side: i32) -> (Skin, Tone) {
        let skin = self.skin;
        let tone = skin.tone(self.step_of(distance), side);
        match self.prize_color(distance) {
            Some(color) => (skin.in_color(color), Tone::Mid),
            None if distance < self.state.faded || self.state.is_ghost => (skin, skin.faded(tone)),
            None if self.state.is_dashing => (skin, Tone::Shine),
            None if self.is_at_portal(distance) => (skin.in_color(SnakeColor::Violet), Tone::Mid),
            None => (skin, tone),
        }
    }

    /// Whether the body goes into a portal or comes out of one at this segment, behind its head.
    fn is_at_portal(&self, distance: usize) -> bool {
        let jumps =
            |index: usize| index + 1 < self.joints.len() && self.joints[index].jump.is_some();
        distance > 0 && (jumps(distance) || jumps(distance - 1))
    }
}
