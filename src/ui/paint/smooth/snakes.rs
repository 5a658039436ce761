//! Lays a body along its cells, between two steps, and gives its head a face.

use super::figure::Figure;
use super::gate::Gate;
use super::head::{Eyes, Head};
use super::markings::motif_at;
use super::pen::grey;
use super::spot::{Grid, Spot, ease};
use super::stretch::{Coat, Stretch, Taper};
use crate::game::Direction;
use crate::term::Rgb;
use crate::ui::look::Light;
use crate::ui::look::palette::PAIRS;
use crate::ui::look::true_colors::{self, Shades, WHITE, mix};
use crate::ui::paint::{Body, Joint, Picture};

/// In cells. Each of them is sent again with every frame.
const TAPER: f32 = 2.5;
/// How far a tip reaches beyond the middle of its cell.
const TIP_REACH: f32 = 0.3;
/// A tongue shows for two moves in this many.
const FLICK_MOVES: i64 = 13;
/// Eyes turn by this angle at a time, so that a head that was painted before can be used again.
const GAZE_STEP: f32 = std::f32::consts::PI / 8.0;

pub struct Snake<'a> {
    body: &'a Body,
    picture: &'a Picture,
    grid: Grid,
    ground: Rgb,
    /// Its joints, and then the cell that its tail has left.
    joints: Vec<Joint>,
    /// How far along those joints its tip lies.
    tip: f32,
}

impl<'a> Snake<'a> {
    pub fn new(body: &'a Body, picture: &'a Picture, grid: Grid, ground: Rgb) -> Self {
        let mut joints = body.joints.clone();
        let mut tip = (joints.len() - 1) as f32 + TIP_REACH;
        if let (Some(at), Some(tail)) = (body.slide.trail, joints.last())
            && (tail.jump.is_some() || picture.way(tail.at, at).is_some())
            // After a reversal, the tail has left no cell.
            && joints.iter().rev().take(2).all(|joint| joint.at != at)
        {
            joints.push(Joint { at, jump: None });
            tip += body.slide.tail;
        }
        Self { body, picture, grid, ground, joints, tip }
    }

    pub fn has_head(&self) -> bool {
        self.body.heading.is_some()
    }

    /// The ways from a joint toward the head and toward the tail.
    fn ways(&self, index: usize) -> [Direction; 2] {
        match self.picture.ways_from(&self.joints, index) {
            [Some(ahead), Some(behind)] if ahead != behind => [ahead, behind],
            [Some(ahead), _] => [ahead, ahead.opposite()],
            [None, Some(behind)] => [behind.opposite(), behind],
            [None, None] => {
                let ahead = self.body.heading.unwrap_or(Direction::Right);
                [ahead, ahead.opposite()]
            }
        }
    }

    /// Out of one portal and straight back into another, a body only shows as a knob.
    fn turns_back_at(&self, index: usize) -> bool {
        let [ahead, behind] = self.picture.ways_from(&self.joints, index);
        ahead.is_some() && ahead == behind
    }

    fn is_in_sight(&self, index: usize) -> bool {
        // A body goes on for a cell into the dark, where it has all but faded.
        let near = &self.joints[index.saturating_sub(1)..self.joints.len().min(index + 2)];
        let is_lit = |joint: &Joint| {
            self.picture.window.contains(joint.at) && self.picture.light(joint.at) != Light::Dark
        };
        self.picture.window.contains(self.joints[index].at) && near.iter().any(is_lit)
    }

    fn colors(&self, distance: usize) -> Shades {
        let state = self.body.state;
        let colors =
            true_colors::of_snake(self.body.prize_color(distance).unwrap_or(self.body.skin.color));
        // The head keeps its colour, so that its dazed face stands out.
        if (1..state.faded).contains(&distance) {
            colors.map(|color| mix(mix(color, grey(color), 0.55), self.ground, 0.3))
        } else if state.is_ghost {
            let pale = colors.map(|color| mix(color, self.ground, 0.66));
            Shades { outline: mix(colors.body, WHITE, 0.4), ..pale }
        } else if state.is_dashing {
            Shades { outline: colors.light, ..colors.map(|color| mix(color, WHITE, 0.3)) }
        } else {
            colors
        }
    }

    /// From the tail to the head, so that a ghost crosses over itself and not under.
    pub fn push_body(&self, figures: &mut Vec<Figure>) {
        let head = self.body.slide.head;
        let length = TAPER.min(self.body.joints.len() as f32 - 0.7);
        for index in (0..self.joints.len()).rev().filter(|&index| self.is_in_sight(index)) {
            // It is rounded, so that it repeats exactly at any length.
            let mut tip = ((self.tip - index as f32) * 1024.0).round() / 1024.0;
            let mut length = length;
            if self.turns_back_at(index) {
                tip = tip.min(TIP_REACH);
                length = TIP_REACH;
            }
            let from = (head - index as f32).max(-0.5);
            let to = tip.min(0.5);
            if from >= to {
                continue;
            }
            let distance = index.min(self.body.joints.len() - 1);
            let coat = Coat::Snake(self.colors(distance));
            let (centre, cell) = self.grid.snapped(self.joints[index].at);
            figures.push(Figure::Stretch(Stretch {
                from,
                to,
                // A bend opens out behind the head, and closes again before the tip.
                bend: (index as f32 - head).min(tip).clamp(0.0, 0.5),
                taper: (tip - 0.5 < length).then_some(Taper { tip, length }),
                bulge: if self.body.has_meal_at(index) { 1.0 } else { 0.0 },
                motif: motif_at(self.body.step_of(index), self.body.skin.markings()),
                ..Stretch::new(centre, cell, self.ways(index), coat)
            }));
        }
    }

    pub fn push_gates(&self, figures: &mut Vec<Figure>) {
        for (index, pair) in self.joints.windows(2).enumerate() {
            let Some(way) = pair[0].jump.filter(|_| self.tip > index as f32 + 0.5) else {
                continue;
            };
            let pair = self.body.step_of(index).rem_euclid(PAIRS.len() as i64);
            let color = PAIRS[pair as usize].rgb();
            for (index, way) in [(index, way.opposite()), (index + 1, way)] {
                if self.is_in_sight(index) {
                    let at = self.grid.centre(self.joints[index].at) + self.grid.step(way) * 0.5;
                    figures.push(Figure::Gate(Gate { at, way, color }));
                }
            }
        }
    }

    /// It has two while it crosses an edge of the field, or goes through a portal.
    pub fn heads(&self, foods: &[Spot]) -> Vec<Head> {
        let Some(heading) = self.body.heading else { return Vec::new() };
        let slide = self.body.slide.head;
        let index = (slide as usize).min(self.joints.len() - 1);
        let left = slide.fract();
        let [_, back] = self.ways(index);
        let arriving = self.grid.centre(self.joints[index].at) + self.grid.step(back) * left;
        let is_jump = self.joints[index].jump.is_some();
        let mut places = vec![(index, arriving, if is_jump { 1.0 - left } else { 1.0 })];
        let mut angle = Spot::toward(heading).angle();
        if let Some(neck) = self.joints.get(index + 1).filter(|_| left > 0.0) {
            let [way, behind] = self.ways(index + 1);
            // Half of a turn shows in its first frame.
            let turned = 1.0 - left.powi(4);
            angle = (Spot::toward(way) * turned - Spot::toward(behind) * (1.0 - turned)).angle();
            if neck.at.beside(way) != self.joints[index].at {
                let leaving = self.grid.centre(neck.at) + self.grid.step(way) * (1.0 - left);
                places.push((index + 1, leaving, if is_jump { left } else { 1.0 }));
            }
        }
        // It is still to be seen as it slides out of the window.
        let has_neck = left > 0.0 && self.joints.len() > 1;
        let is_in_sight =
            |index: usize| self.is_in_sight(index) || (has_neck && self.is_in_sight(1));
        let in_sight = places.into_iter().filter(|&(index, ..)| is_in_sight(index));
        in_sight
            .map(|(_, at, size)| Head { size, ..self.head(at, angle, heading, foods) })
            .collect()
    }

    fn head(&self, at: Spot, angle: f32, heading: Direction, foods: &[Spot]) -> Head {
        let body = self.body;
        let ahead = Spot::toward(heading);
        let colors = self.colors(0);
        let resting = Head {
            at,
            angle,
            size: 1.0,
            colors,
            eyes: Eyes::Looking(angle),
            mouth: 0.0,
            tongue: 0.0,
        };
        if body.state.has_crashed {
            return Head { eyes: Eyes::Dazed, ..resting };
        }
        let offsets = foods.iter().map(|&food| food - at);
        let nearest = offsets.clone().min_by(|one, other| one.length().total_cmp(&other.length()));
        let in_line = offsets.filter(|offset| offset.dot(ahead.across()).abs() < 0.5);
        let opening = |gap: f32| ease(gap, 3.0, 1.3).min(ease(gap, 0.0, 0.6));
        let mouth = in_line.map(|offset| opening(offset.dot(ahead))).fold(0.0, f32::max);
        let eyes = match nearest {
            _ if body.has_meal_at(1) && mouth == 0.0 => Eyes::Content,
            Some(offset) => Eyes::Looking((offset.angle() / GAZE_STEP).round() * GAZE_STEP),
            None => resting.eyes,
        };
        let since_flick = (body.moves + 1).rem_euclid(FLICK_MOVES) as f32 - body.slide.head;
        let flick = ease(since_flick, 0.0, 0.6).min(ease(since_flick, 2.0, 1.4));
        let tongue = if mouth == 0.0 && self.picture.shows_tongues { flick } else { 0.0 };
        Head { eyes, mouth, tongue, ..resting }
    }
}
