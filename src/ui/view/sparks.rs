//! What the effects look like. Each is a function of its progress, and moves without blinking.

use super::effects::{Effect, Moment};
use super::overlay::Overlay;
use super::scene::{RAINBOW, Scene};
use crate::game::{Change, ItemKind, Placed, Thing};
use crate::term::Color;
use crate::ui::geometry::{Pixel, Point, Position};
use crate::ui::look::Look;
use crate::ui::look::palette::{self, Paint, Tone};
use crate::ui::paint::{Art, Scale};

/// The share of the border that a light covers on its way round.
const LIGHT_LENGTH: f32 = 0.12;
/// Where the sparks of a quarter of a ring fly, in cells.
const MEAL_SPARKS: &[(f32, f32)] = &[(1.7, 0.7), (0.7, 1.7)];
const CRASH_SPARKS: &[(f32, f32)] = &[(3.9, 0.8), (3.3, 2.2), (2.2, 3.3), (0.8, 3.9)];
/// There is a piece of confetti for this many characters of the field.
const CONFETTI_SPREAD: i32 = 14;

pub fn draw_effects(overlay: &mut Overlay, scene: &Scene, moment: &Moment) {
    let look = *overlay.look;
    for (effect, progress) in moment.effects() {
        match effect {
            // Sparks at every rival's meal would only be clutter.
            Effect::Meal { seat, .. } if scene.own.is_some_and(|own| own != seat) => {}
            Effect::Meal { meal, .. } => draw_meal(overlay, meal, scene.point(meal.cell), progress),
            Effect::Change(Change::NewHead(seat) | Change::Arrival(seat, _), _)
                if scene.own.is_some_and(|own| own != seat) => {}
            Effect::Change(change, cell) => {
                draw_change(overlay, change, scene.point(cell), progress)
            }
            Effect::Death(seat) => {
                let dead = scene.board.snakes().get(seat.index()).filter(|snake| !snake.is_alive());
                let Some(snake) = dead else { continue };
                let fire = [palette::CRASH, palette::DARK_GOLD, palette::FAINT];
                burst(overlay, scene.impact(snake), CRASH_SPARKS, fire, progress);
                // A body that has left the field crumbles from its head on.
                let gone = (progress * snake.length() as f32) as usize;
                for cell in snake.body.cells().skip(gone) {
                    overlay.spark(
                        overlay.centre(scene.point(cell)),
                        look.snake(scene.skin(seat, &look), Tone::Dim),
                    );
                }
            }
            Effect::Win => draw_confetti(overlay, progress),
            Effect::Correction { .. } | Effect::Level | Effect::NewBest => {}
        }
    }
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
            Effect::Win => confetti((behind / LIGHT_LENGTH * RAINBOW.len() as f32) as usize),
            _ => return None,
        };
        Some(look.color(paint))
    })
}

fn draw_meal(overlay: &mut Overlay, meal: Placed, cell: Point, progress: f32) {
    let [shade, _, highlight] = overlay.look.palette.food;
    let paints = match meal.thing {
        Thing::Food => [highlight, highlight, shade],
        Thing::Item(ItemKind::Golden) => [palette::GOLD, palette::GOLD, palette::DARK_GOLD],
        thing => fading(Art::of_thing(thing, overlay.look).paint),
    };
    burst(overlay, cell, MEAL_SPARKS, paints, progress);
    if meal.points() != 0 {
        let above = overlay.placement.characters(cell);
        let at = Position::new(
            above.left + above.width / 2 - 1,
            above.top - 1 - (progress * 2.0) as i32,
        );
        overlay.text(at, &format!("{:+}", meal.points()), overlay.look.color(palette::LIGHT));
    }
}

/// Sparks close in on what has appeared, which leads the eye there, and fly out from what has gone.
fn draw_change(overlay: &mut Overlay, change: Change, cell: Point, progress: f32) {
    let inward = 0.99 * (1.0 - progress);
    let (sparks, paint, progress) = match change {
        Change::Brick => (CRASH_SPARKS, overlay.look.palette.wall[2], inward),
        Change::NewHead(_) | Change::Arrival(..) => (CRASH_SPARKS, palette::LIGHT, inward),
        Change::Creature => (CRASH_SPARKS, palette::CREATURE, inward),
        Change::BoxMoved | Change::WallsClosed => return,
        Change::Unlocked => (MEAL_SPARKS, palette::GOLD, progress),
        Change::Delivered | Change::BoxBroke => (MEAL_SPARKS, palette::WOOD, progress),
    };
    burst(overlay, cell, sparks, fading(paint), progress);
}

fn fading(paint: Paint) -> [Paint; 3] {
    [paint, paint, palette::FAINT]
}

/// A ring of sparks that slows and cools as it grows.
fn burst(
    overlay: &mut Overlay,
    cell: Point,
    sparks: &[(f32, f32)],
    paints: [Paint; 3],
    progress: f32,
) {
    let scale = overlay.placement.scale;
    // At this scale a spark would be as large as a food.
    if scale.coils_touch() {
        return;
    }
    let centre = overlay.centre(cell);
    let color = overlay.look.color(paints[(progress * 3.0) as usize]);
    let flown = 0.35 + 0.65 * progress * (2.0 - progress);
    for &(across, down) in sparks {
        let pixels = |cells: f32, side: i32| (cells * flown * side as f32 + 0.5) as i32;
        let (dx, dy) = (pixels(across, scale.across), pixels(down, scale.down));
        for (dx, dy) in [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)] {
            let at = centre.moved(dx, dy);
            match scale {
                // A red pixel would be as large as a food that is no emoji.
                Scale::ONE_ROW => overlay.text(at.position(), "*", color),
                _ => overlay.spark(at, color),
            }
        }
    }
}

fn confetti(piece: usize) -> Paint {
    palette::tones(RAINBOW[piece % RAINBOW.len()])[Tone::Shine as usize]
}

/// Confetti is thrown up from the bottom of the field, and falls back out of it.
fn draw_confetti(overlay: &mut Overlay, progress: f32) {
    let rect = overlay.placement.rect;
    for piece in 0..rect.width * rect.height / CONFETTI_SPREAD {
        // Multiples of these strides spread evenly, so no random numbers are needed.
        let share = |stride: i32| (piece * stride % 10_000) as f32 / 1e4;
        let height = (0.15 + 0.85 * share(7_549)) * 4.0 * progress * (1.0 - progress);
        let across = share(6_181) + (share(4_143) - 0.5) * 0.3 * progress;
        let x = rect.left + (across * rect.width as f32) as i32;
        let y = (rect.bottom() + 1) * 2 - (height * 2.0 * rect.height as f32) as i32;
        overlay.spark(Pixel { x, y }, overlay.look.color(confetti(piece as usize)));
    }
}
