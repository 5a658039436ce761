//! The one painter of boards: solo, shared, replayed and online.

use super::Rect;
use crate::game::{Board, Cell, Meal, Seat, Size, Snake};
use crate::term::{Extent, Frame, Style};
use crate::ui::look::{Look, Thing};

/// An item or a ghost flickers for its last steps.
pub const WARNING_STEPS: u16 = 15;
/// How long a crash stays marked while the others play on.
const CRASH_STEPS: u32 = 8;

/// Where a board lies on the screen.
#[derive(Clone, Copy)]
pub struct Placement {
    /// With the border.
    pub rect: Rect,
    size: Size,
    cell_width: i32,
}

impl Placement {
    /// Centred from side to side, with square cells if they fit.
    pub fn new(size: Size, extent: Extent, top: i32) -> Self {
        let cell_width = if size.width() * 2 + 2 <= extent.columns { 2 } else { 1 };
        let (width, height) = (size.width() * cell_width + 2, size.height() + 2);
        Self {
            rect: Rect { left: (extent.columns - width) / 2, top, width, height },
            size,
            cell_width,
        }
    }

    pub fn column_and_row(&self, cell: Cell) -> (i32, i32) {
        let (x, y) = self.size.xy(cell);
        (self.rect.left + 1 + x * self.cell_width, self.rect.top + 1 + y)
    }

    fn draw(&self, frame: &mut Frame, look: &Look, cell: Cell, thing: Thing) {
        let (column, row) = self.column_and_row(cell);
        look.sprite(thing).draw(frame, column, row, self.cell_width);
    }
}

/// A board, and what is shown on it besides.
pub struct Scene<'a> {
    pub board: &'a Board,
    /// The seat that is drawn as `@` and `#`.
    pub own: Option<Seat>,
    pub shadow: Option<&'a Snake>,
    pub plans: Vec<(Seat, &'a [Cell])>,
}

impl<'a> Scene<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, own: Some(0), shadow: None, plans: Vec::new() }
    }

    pub fn draw(&self, frame: &mut Frame, place: &Placement, look: &Look) {
        let board = self.board;
        let border = Style { dim: board.field().wraps(), ..Style::ink(look.border) };
        place.rect.draw_box(frame, border);
        let mut draw = |cell, thing| place.draw(frame, look, cell, thing);
        board.field().walls().for_each(|cell| draw(cell, Thing::Wall));
        for cell in self.shadow.iter().flat_map(|snake| snake.body.cells()) {
            draw(cell, Thing::Shadow);
        }
        for &(seat, plan) in &self.plans {
            plan.iter().for_each(|&cell| draw(cell, Thing::Plan(seat)));
        }
        board.foods().iter().for_each(|&cell| draw(cell, Thing::Meal(Meal::Food)));
        let shows = |steps_left: u16| steps_left > WARNING_STEPS || !steps_left.is_multiple_of(3);
        if let Some(item) = board.item().filter(|item| shows(item.steps_left)) {
            draw(item.cell, Thing::Meal(Meal::Item(item.kind)));
        }
        // The last to die stay on the final picture, under the living.
        let fallen = board.just_fallen().filter(|_| board.outcome().is_some());
        for (seat, snake) in fallen.chain(board.living()) {
            let own = self.own == Some(seat);
            snake.body.cells().for_each(|cell| draw(cell, Thing::Body { seat, own }));
            draw(snake.head(), Thing::Head { seat, own, heading: snake.heading });
        }
        for snake in board.snakes() {
            if snake.crash.is_some_and(|crash| board.steps() - crash.step < CRASH_STEPS) {
                self.mark_crash(frame, place, look, snake);
            }
        }
    }

    fn mark_crash(&self, frame: &mut Frame, place: &Placement, look: &Look, snake: &Snake) {
        match place.size.beside(snake.head(), snake.heading, self.board.field().wraps()) {
            // It must not hide a snake that is still moving.
            Some(cell) if self.board.outcome().is_none() && !self.board.is_free(cell) => {}
            Some(cell) => place.draw(frame, look, cell, Thing::Crash),
            None => {
                let ((column, row), (dx, dy)) =
                    (place.column_and_row(snake.head()), snake.heading.delta());
                let column = column + if dx > 0 { place.cell_width } else { dx };
                let width = if dx == 0 { place.cell_width } else { 1 };
                look.sprite(Thing::Crash).draw(frame, column, row + dy, width);
            }
        }
    }
}
