//! A snake's head, from above. It is drawn looking to the right, and then turned.

use super::pen::{Corner, Pen, faint};
use super::spot::{Spot, TO_LIGHT, spot};
use super::stretch::SHADOW;
use super::tube::{OUTLINE, SHADOW_INK};
use crate::term::Rgb;
use crate::ui::look::true_colors::{Shades, WHITE, hex};

#[rustfmt::skip]
const SKULL: [Corner; 8] = [
    (0.64, -0.18), (0.64, 0.18), (0.3, 0.44), (-0.44, 0.62), (-0.78, 0.22), (-0.78, -0.22), (-0.44, -0.62), (0.3, -0.44),
];
const EYE: Corner = (-0.12, 0.26);
const EYE_RADIUS: f32 = 0.23;
const PUPIL: Rgb = hex(0x141226);
const THROAT: Rgb = hex(0x5e0f24);
const TONGUE: Rgb = hex(0xff5c7a);
const STARS: Rgb = hex(0xffdf4d);

#[derive(Clone, Copy, PartialEq)]
pub struct Head {
    pub at: Spot,
    pub angle: f32,
    /// It is less than 1 on the way through a portal.
    pub size: f32,
    pub colors: Shades,
    pub eyes: Eyes,
    /// How far the mouth is open and the tongue is out, from 0 to 1.
    pub mouth: f32,
    pub tongue: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Eyes {
    /// At this angle on the field.
    Looking(f32),
    /// Shut with pleasure, after a meal.
    Content,
    Dazed,
}

impl Head {
    pub fn bounds(&self) -> [Spot; 2] {
        let reach = if self.eyes == Eyes::Dazed { 1.15 } else { 0.56 };
        let reach = spot(reach, reach);
        let ahead = Spot::at_angle(self.angle);
        let nape = self.at - ahead * 0.25;
        let snout = self.at + ahead * (0.1 + (0.25 * self.mouth).max(0.45 * self.tongue));
        let first = spot(nape.x.min(snout.x), nape.y.min(snout.y));
        let last = spot(nape.x.max(snout.x), nape.y.max(snout.y));
        [first - reach, last + reach + spot(SHADOW, SHADOW)]
    }

    /// A pen for the head, moved this far toward the light.
    fn pen<'a>(&self, pen: &'a mut Pen, lift: f32) -> Pen<'a> {
        pen.at(self.at + TO_LIGHT * lift).turned(self.angle).scaled(self.size)
    }

    /// The upper jaw draws back as the mouth opens.
    fn skull(&self, inset: f32) -> [Corner; 8] {
        let scale = 1.0 - inset / 0.55;
        SKULL.map(|(x, y)| (scale * (x - x.max(0.0) * 0.36 * self.mouth), scale * y))
    }

    pub fn draw_skull(&self, pen: &mut Pen) {
        self.pen(pen, -SHADOW).blob(&self.skull(0.0), SHADOW_INK);
        let pen = &mut self.pen(pen, 0.0);
        if self.eyes == Eyes::Dazed {
            pen.line(&[(0.3, 0.2), (0.52, 0.4), (0.5, 0.62)], 0.2, TONGUE);
        } else if self.tongue > 0.0 {
            let fork = 0.42 + 0.42 * self.tongue;
            for side in [-1.0, 1.0] {
                let tip = (fork + 0.17, side * 0.13 * self.tongue);
                pen.line(&[(0.3, 0.0), (fork - 0.2, 0.0), (fork, 0.0), tip], 0.085, TONGUE);
            }
        }
        if self.mouth > 0.0 {
            let jaw = (0.14 + 0.2 * self.mouth, 0.0);
            let radius = 0.38 + 0.12 * self.mouth;
            pen.disc(jaw, radius, self.colors.outline);
            pen.disc(jaw, radius - OUTLINE, self.colors.body);
            pen.disc(jaw, radius - 0.14, THROAT);
            pen.oval((jaw.0 + 0.06, 0.0), (0.17, 0.13), TONGUE);
            let front = 0.36 - 0.1 * self.mouth;
            for side in [-0.2, 0.2] {
                let tip = (front + 0.34 * self.mouth, side * 0.9);
                pen.polygon(&[(front, side - 0.09), tip, (front, side + 0.09)], WHITE);
            }
        }
        pen.blob(&self.skull(0.0), self.colors.outline);
        pen.blob(&self.skull(OUTLINE), self.colors.shade);
    }

    pub fn draw_face(&self, pen: &mut Pen) {
        self.pen(pen, 0.05).blob(&self.skull(OUTLINE + 0.05), self.colors.body);
        let light = TO_LIGHT.turned(-self.angle);
        let face = &mut self.pen(pen, 0.0);
        for side in [-1.0, 1.0] {
            face.disc(
                (0.41 - 0.17 * self.mouth, side * 0.11),
                0.04,
                faint(self.colors.outline, 0.8),
            );
            let middle = spot(EYE.0 - 0.05 * self.mouth, side * EYE.1);
            self.draw_eye(&mut face.at(middle), light);
        }
        if self.eyes == Eyes::Dazed {
            for (offset, radius) in
                [(spot(-0.62, -0.62), 0.24), (spot(0.1, -0.88), 0.19), (spot(0.72, -0.56), 0.22)]
            {
                let mut pen = pen.at(self.at + offset).turned(offset.x);
                pen.star(5, radius, 0.5, STARS);
            }
        }
    }

    fn draw_eye(&self, pen: &mut Pen, light: Spot) {
        let middle = (0.0, 0.0);
        if self.eyes != Eyes::Content {
            pen.disc(middle, EYE_RADIUS + 0.04, self.colors.outline);
            pen.disc(middle, EYE_RADIUS, WHITE);
        }
        match self.eyes {
            Eyes::Looking(gaze) => {
                let pupil = Spot::at_angle(gaze - self.angle) * 0.085;
                let glint = pupil + light * 0.06;
                pen.disc((pupil.x, pupil.y), 0.135, PUPIL);
                pen.disc((glint.x, glint.y), 0.042, WHITE);
            }
            Eyes::Content => {
                let lid = [(0.1, -0.15), (-0.1, -0.13), (-0.1, 0.13), (0.1, 0.15)];
                pen.line(&lid, 0.1, self.colors.outline);
            }
            Eyes::Dazed => {
                for slant in [-0.11, 0.11] {
                    pen.line(&[(-0.11, slant), (0.11, -slant)], 0.08, PUPIL);
                }
            }
        }
    }
}
