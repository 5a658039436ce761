//! The smooth form of the effects.

use super::backdrop::Backdrop;
use super::figure::Figure;
use super::pen::faint;
use super::signs::{row_of, width_of};
use super::spark::{Shape, Spark};
use super::spot::{Grid, ease, spot};
use crate::ui::geometry::Position;
use crate::ui::look::palette;
use crate::ui::look::true_colors::{self, WHITE, mix};
use crate::ui::paint::{Flourish, confetti_place};

/// Each piece has a block or two sent again with every frame.
const CONFETTI: i32 = 44;
const POINTS_HEIGHT: f32 = 0.56;

/// `corner` is where the drawing lies on the screen.
pub fn push(
    flourish: Flourish,
    grid: Grid,
    backdrop: &Backdrop,
    corner: Position,
    figures: &mut Vec<Figure>,
) {
    match flourish {
        Flourish::Burst { at, ring, paints, progress } => {
            let color = mix(paints[0].rgb(), paints[1].rgb(), progress);
            let size = ease(progress, -0.05, 0.2).min(ease(progress, 1.0, 0.35));
            for (number, (across, down)) in ring.sparks(progress).enumerate() {
                let at = grid.centre(at) + spot(across, down) * 0.85;
                let spark = match number % 3 {
                    0 => Spark::round(at, 0.15 * size, color),
                    _ => {
                        let ink = mix(color, WHITE, 0.3).into();
                        Spark {
                            at,
                            radius: 0.3 * size,
                            angle: progress * 2.0,
                            ink,
                            shape: Shape::Twinkle,
                        }
                    }
                };
                figures.push(Figure::Spark(spark));
            }
        }
        Flourish::Points { at, points, progress } => {
            let text = format!("{points:+}").replace('-', "−");
            let risen = 1.05 + 0.55 * progress * (2.0 - progress);
            let cell = grid.centre(at);
            // In the top rows they sink instead.
            let y = if cell.y < 2.2 { cell.y + risen } else { cell.y - risen };
            let margin = POINTS_HEIGHT * width_of(&text) / 2.0;
            let middle = spot(cell.x.min(backdrop.size().x - margin).max(margin), y);
            let ink = faint(WHITE, ease(progress, 0.05, 0.2).min(ease(progress, 1.0, 0.6)));
            figures.extend(row_of(&text, middle, POINTS_HEIGHT, ink).map(Figure::Sign));
        }
        Flourish::Crumb { at, skin, progress } => {
            // Few sizes, so that a long body is not sent whole with every frame.
            let radius = 0.34 - 0.08 * (progress * 3.0).floor();
            let color = true_colors::of_snake(skin.color).shade;
            figures.push(Figure::Spark(Spark::round(grid.centre(at), radius, faint(color, 0.6))));
        }
        Flourish::Confetti { progress } => {
            let field = backdrop.size();
            for piece in 0..CONFETTI {
                let (across, height) = confetti_place(piece, progress);
                figures.push(Figure::Spark(Spark {
                    at: spot(across * field.x, (1.0 - height) * field.y),
                    radius: 0.36,
                    angle: piece as f32 + progress * (5 + piece % 5) as f32,
                    ink: palette::confetti(piece as usize).rgb().into(),
                    shape: Shape::Paper,
                }));
            }
        }
        Flourish::Count { count, rect } => {
            let size = backdrop.units(rect.width, rect.height);
            let middle =
                backdrop.units(rect.left - corner.column, rect.top - corner.row) + size * 0.5;
            let height = (0.72 * size.y).min(1.3 * size.x);
            figures
                .extend(row_of(&count.to_string(), middle, height, WHITE.into()).map(Figure::Sign));
        }
    }
}
