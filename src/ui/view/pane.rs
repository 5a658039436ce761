//! One window on a field. Two players who cannot both see all of it get one each.

use super::camera::{Camera, Following, Framing};
use super::effects::Moment;
use super::glide::{Glide, Progress};
use super::layout::Layout;
use super::scene::Scene;
use super::sparks;
use crate::game::Seat;
use crate::term::Frame;
use crate::ui::geometry::{Cells, Point, Position};
use crate::ui::look::Look;
use crate::ui::paint::{Canvas, Picture, Placement, draw_border, draw_crash};

/// It keeps only what it needs to draw the next frame cheaply.
#[derive(Default)]
pub struct Pane {
    camera: Camera,
    canvas: Canvas,
}

/// What a pane is to show.
pub struct Subject<'a> {
    pub scene: &'a Scene<'a>,
    pub followed: Seat,
    pub moment: &'a Moment,
    pub glide: &'a Glide,
    pub progress: Option<Progress>,
}

/// What a pane has drawn, for all that goes on top.
pub struct Drawn<'a> {
    pub scene: Scene<'a>,
    pub followed: Seat,
    pub picture: Picture,
    pub placement: Placement,
}

impl Pane {
    /// `corner` is the top left corner of its border.
    pub fn draw<'a>(
        &mut self,
        frame: &mut Frame,
        subject: Subject<'a>,
        layout: Layout,
        corner: Position,
        look: &Look,
    ) -> Drawn<'a> {
        let Subject { scene, followed, moment, glide, progress } = subject;
        let field = scene.board.field();
        let snake = &scene.board.snakes()[followed];
        let head = scene.point(snake.head());
        let size = Cells::of(field.size());
        let Framing { window, shift } = match layout.camera {
            Following::Calm => self.camera.aim(size, field.wraps(), layout.cells, head),
            Following::Centred => self.camera.centre(size, layout.cells, head),
            Following::Leading => self.camera.lead(size, layout.cells, head, snake.heading),
        };
        let scene = Scene { shift, ..scene.clone() };
        let placement =
            Placement::new(window, layout.scale, Position::new(corner.column + 1, corner.row + 1));
        let mut picture = scene.picture(&placement, moment, look);
        if let Some(progress) = progress {
            scene.set_gliding(&mut picture, glide, progress.behind, moment);
        }
        if look.smooth.is_some() {
            let share = progress.map_or(0.0, |it| it.behind as f32 / it.parts as f32);
            scene.set_sliding(&mut picture, glide, share);
        }
        self.canvas.begin(frame, &picture, &placement, look);
        let glow = |along| sparks::border_glow(along, moment, look);
        draw_border(frame, &picture, &placement, look, (!moment.is_still()).then_some(&glow));
        Drawn { scene, followed, picture, placement }
    }

    /// Call this once the picture has its flourishes.
    pub fn finish(&mut self, frame: &mut Frame, drawn: &Drawn, look: &Look) {
        self.canvas.finish(frame, &drawn.picture, &drawn.placement, look);
    }
}

impl Drawn<'_> {
    pub fn mark_crashes(&self, frame: &mut Frame, look: &Look) {
        self.picture.crashes.iter().for_each(|&at| draw_crash(frame, &self.placement, at, look));
    }

    pub fn head(&self, seat: Seat) -> Point {
        self.scene.point(self.scene.board.snakes()[seat].head())
    }
}
