//! How large a field is drawn in a terminal, and how much of it shows.

use crate::game::Size;
use crate::term::{Extent, Frame, Style};
use crate::ui::look::Medium;
use crate::ui::paint::{FIELD_MARGINS, HintLine, Point, Scale, room_for_field, wrapped};
use crate::ui::{Ui, text};

/// With fewer cells in sight, a camera would show nothing in time.
pub const LEAST_CELLS: Point = (18, 8);
/// An arena's cells grow only while this many stay in sight.
const ARENA_CELLS: Point = (44, 28);
/// With fewer than this in sight, the cells shrink below the size that holds a face.
const FEW_ARENA_CELLS: Point = (24, 16);

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: Scale,
    /// How many cells are in sight at once.
    pub cells: Point,
    pub needs_camera: bool,
}

impl Layout {
    /// `None` if the terminal is too small.
    pub fn new(size: Size, extent: Extent, medium: Medium) -> Option<Self> {
        let room = room_for_field(extent);
        let fitting = |size: Size| Scale::fitting(medium, (size.width(), size.height()), room);
        Scale::fitting(medium, least_cells(size), room)?;
        // Under a camera, a body still has ground between its coils if the standard field's would.
        let close_up =
            || fitting(Size::STANDARD).filter(|scale| scale.across > 1).map(|_| Scale::ONE_ROW);
        let whole = fitting(size);
        let scale = whole.or_else(close_up).unwrap_or(Scale::smallest(medium));
        let (across, down) = scale.cells(room);
        Some(Self {
            scale,
            cells: (across.min(size.width()), down.min(size.height())),
            needs_camera: whole.is_none(),
        })
    }

    /// A window on an arena, with `extent` for it and its margins. `None` if that is too small.
    pub fn of_arena(extent: Extent, medium: Medium) -> Option<Self> {
        let room = room_for_field(extent);
        let fitting = |cells| Scale::fitting(medium, cells, room);
        let roomy = fitting(ARENA_CELLS).filter(|scale| scale.across > 1);
        let close = || fitting(FEW_ARENA_CELLS).filter(|it| it.across > 1).map(|_| Scale::ONE_ROW);
        let scale =
            roomy.or_else(close).or(fitting(LEAST_CELLS).map(|_| Scale::smallest(medium)))?;
        let ((across, down), size) = (scale.cells(room), Size::ARENA);
        let cells = (across.min(size.width() - 2), down.min(size.height() - 2));
        Some(Self { scale, cells, needs_camera: true })
    }

    /// The layout for one of two panes side by side.
    pub fn halved(self, size: Size, extent: Extent) -> Self {
        let across = (extent.columns / 2 - FIELD_MARGINS.columns) / self.scale.across;
        Self { cells: (across.clamp(1, size.width()), self.cells.1), ..self }
    }

    pub fn extent_with_border(self) -> Extent {
        let Extent { columns, rows } = self.scale.extent(self.cells);
        Extent { columns: columns + 2, rows: rows + 2 }
    }
}

fn least_cells(size: Size) -> Point {
    (size.width().min(LEAST_CELLS.0), size.height().min(LEAST_CELLS.1))
}

/// `more_rows` are those that a screen needs besides a game's.
pub fn draw_too_small(frame: &mut Frame, size: Size, more_rows: i32, ui: &Ui) {
    let (Extent { columns, rows }, medium) = (frame.extent(), ui.look.medium);
    let least = Scale::smallest(medium).extent(least_cells(size));
    let needed = format!(
        "{}x{}",
        least.columns + FIELD_MARGINS.columns,
        least.rows + FIELD_MARGINS.rows + more_rows
    );
    let (message, in_short, hints) = match ui.question {
        Some(question) => (ui.say(question.text).into(), "Y/N".into(), question.hints()),
        None => {
            let message = ui.fill(text::TOO_SMALL, &[&needed, &format!("{columns}x{rows}")]);
            (message, needed, ui.keys.leave_hints().into())
        }
    };
    let lines = wrapped(&message, columns);
    let lines = if lines.len() as i32 <= rows { lines } else { vec![in_short] };
    for (row, line) in ((rows - lines.len() as i32) / 2..).zip(lines) {
        frame.centred(row, &line, Style::BOLD);
    }
    if rows >= 8 {
        HintLine::new(&hints, columns, ui).centre(frame, rows - 1, ui);
    }
}
