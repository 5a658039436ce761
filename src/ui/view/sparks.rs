//! What the effects look like. Each is a function of its progress, and moves without blinking.

use super::effects::{Effect, Moment};
use super::scene::Scene;
use crate::game::{Change, ItemKind, Placed, Thing};
use crate::term::Color;
use crate::ui::geometry::Point;
use crate::ui::look::Look;
use crate::ui::look::palette::{self, Paint, RAINBOW};
use crate::ui::paint::{Art, Flourish, Ring};

/// The share of the border that a light covers on its way round.
const LIGHT_LENGTH: f32 = 0.12;

pub fn of_effects(scene: &Scene, moment: &Moment, look: &Look) -> Vec<Flourish> {
    let mut all = Vec::new();
    for (effect, progress) in moment.effects() {
        match effect {
            // Sparks at every rival's meal would only be clutter.
            Effect::Meal { seat, .. } if scene.own.is_some_and(|own| own != seat) => {}
            Effect::Meal { meal, .. } => {
                let at = scene.point(meal.cell);
                let paints = paints_of_meal(meal, look);
                all.push(Flourish::Burst { at, ring: Ring::Small, paints, progress });
                if meal.points() != 0 {
                    all.push(Flourish::Points { at, points: meal.points(), progress });
                }
            }
            Effect::Change(Change::NewHead(seat) | Change::Arrival(seat, _), _)
                if scene.own.is_some_and(|own| own != seat) => {}
            Effect::Change(change, cell) => {
                all.extend(of_change(change, scene.point(cell), progress, look));
            }
            Effect::Death(seat) => {
                let dead = scene.board.snakes().get(seat.index()).filter(|snake| !snake.is_alive());
                let Some(snake) = dead else { continue };
                let paints = [palette::CRASH, palette::DARK_GOLD, palette::FAINT];
                let at = scene.impact(snake);
                all.push(Flourish::Burst { at, ring: Ring::Large, paints, progress });
                // A body that has left the field crumbles from its head on.
                let skin = scene.skin(seat, look);
                let gone = progress * snake.length() as f32;
                for (index, cell) in snake.body.cells().enumerate().skip(gone as usize) {
                    let progress = gone / (index + 1) as f32;
                    all.push(Flourish::Crumb { at: scene.point(cell), skin, progress });
                }
            }
            Effect::Win => all.push(Flourish::Confetti { progress }),
            Effect::Correction { .. } | Effect::Level | Effect::NewBest => {}
        }
    }
    all
}

/// Two lights chase each other round the border. `along` is a share of the way round.
pub fn border_glow(along: f32, moment: &Moment, look: &Look) -> Option<Color> {
    moment.effects().find_map(|(effect, progress)| {
        let behind =
            progress * (0.5 + LIGHT_LENGTH) - if along < 0.5 { along } else { along - 0.5 };
        let paint = match effect {
            _ if !(0.0..LIGHT_LENGTH).contains(&behind) => return None,
            Effect::Level => look.palette.edge,
            Effect::NewBest => palette::GOLD,
            Effect::Win => {
                palette::confetti((behind / LIGHT_LENGTH * RAINBOW.len() as f32) as usize)
            }
            _ => return None,
        };
        Some(look.color(paint))
    })
}

fn paints_of_meal(meal: Placed, look: &Look) -> [Paint; 3] {
    let [shade, _, highlight] = look.palette.food;
    match meal.thing {
        Thing::Food => [highlight, highlight, shade],
        Thing::Item(ItemKind::Golden) => [palette::GOLD, palette::GOLD, palette::DARK_GOLD],
        thing => fading(Art::of_thing(thing, look).paint),
    }
}

/// Sparks close in on what has appeared, which leads the eye there, and fly out from what has gone.
fn of_change(change: Change, at: Point, progress: f32, look: &Look) -> Option<Flourish> {
    let inward = 0.99 * (1.0 - progress);
    let (ring, paint, progress) = match change {
        Change::Brick => (Ring::Large, look.palette.wall[2], inward),
        Change::NewHead(_) | Change::Arrival(..) => (Ring::Large, palette::LIGHT, inward),
        Change::Creature => (Ring::Large, palette::CREATURE, inward),
        Change::BoxMoved | Change::WallsClosed => return None,
        Change::Unlocked => (Ring::Small, palette::GOLD, progress),
        Change::Delivered | Change::BoxBroke => (Ring::Small, palette::WOOD, progress),
    };
    Some(Flourish::Burst { at, ring, paints: fading(paint), progress })
}

fn fading(paint: Paint) -> [Paint; 3] {
    [paint, paint, palette::FAINT]
}
