//! How large a field is drawn in a terminal, and how much of it shows.

use super::camera::Following;
use super::sidebar::Sidebar;
use crate::game::{Rules, Size};
use crate::term::{Extent, Frame, Style};
use crate::ui::geometry::Cells;
use crate::ui::look::{Look, Medium};
use crate::ui::paint::{FIELD_MARGINS, HintLine, Scale, room_for_field, wrapped};
use crate::ui::state::Ui;
use crate::ui::text;
use crate::width::width_of;

/// With fewer cells in sight, a camera would show nothing in time.
const LEAST_CELLS: Cells = Cells::new(18, 8);
/// An arena's cells grow only while this many stay in sight.
const ARENA_CELLS: Cells = Cells::new(44, 28);
/// With fewer than this in sight, the cells shrink below the size that holds a face.
const FEW_ARENA_CELLS: Cells = Cells::new(24, 16);
/// With fewer rows than this, an arena takes the row of the keys too.
const ARENA_ROWS_WITH_KEYS: i32 = 20;

#[derive(Clone, Copy)]
pub struct Layout {
    pub scale: Scale,
    /// How many cells are in sight at once.
    pub cells: Cells,
    pub shows_whole_field: bool,
    pub camera: Following,
    /// It is 0 if there is no sidebar.
    pub sidebar_columns: i32,
}

impl Layout {
    /// `None` if the terminal is too small.
    pub fn of_game(rules: &Rules, extent: Extent, look: &Look) -> Option<Self> {
        match rules.is_arena {
            true => Self::of_arena(extent, look),
            false => Self::of_field(rules.size, extent, look.medium),
        }
    }

    pub fn of_field(size: Size, extent: Extent, medium: Medium) -> Option<Self> {
        let room = room_for_field(extent);
        let fitting = |size: Size| Scale::fitting(medium, Cells::of(size), room);
        Scale::fitting(medium, Cells::of(size).at_most(LEAST_CELLS), room)?;
        let whole = fitting(size);
        let scale = match (whole, fitting(Size::STANDARD)) {
            (Some(scale), _) => scale,
            // Under a camera, a body has ground between its coils if the standard field's would.
            (None, Some(standard)) if standard.across > 1 => Scale::ONE_ROW,
            (None, _) => Scale::smallest(medium),
        };
        Some(Self {
            scale,
            cells: scale.cells(room).at_most(Cells::of(size)),
            shows_whole_field: whole.is_some(),
            camera: Following::Calm,
            sidebar_columns: 0,
        })
    }

    fn of_arena(extent: Extent, look: &Look) -> Option<Self> {
        let sidebar_columns = Sidebar::columns(extent);
        let room = room_for_field(Extent {
            columns: extent.columns - sidebar_columns,
            rows: extent.rows - i32::from(extent.rows >= ARENA_ROWS_WITH_KEYS),
        });
        let fitting = |cells| Scale::fitting(look.medium, cells, room);
        fitting(LEAST_CELLS)?;
        let scale = match (fitting(ARENA_CELLS), fitting(FEW_ARENA_CELLS)) {
            (Some(roomy), _) if roomy.across > 1 => roomy,
            (_, Some(close)) if close.across > 1 => Scale::ONE_ROW,
            _ => Scale::smallest(look.medium),
        };
        Some(Self {
            scale,
            cells: scale
                .cells(room)
                .at_most(Cells::new(Size::ARENA.width() - 2, Size::ARENA.height() - 2)),
            shows_whole_field: false,
            camera: if look.animation.scrolls { Following::Centred } else { Following::Leading },
            sidebar_columns,
        })
    }

    /// The layout for one of two panes side by side.
    pub fn halved(self, size: Size, extent: Extent) -> Self {
        let across = (extent.columns / 2 - FIELD_MARGINS.columns) / self.scale.across;
        Self { cells: Cells { width: across.clamp(1, size.width()), ..self.cells }, ..self }
    }

    pub fn extent_with_border(self) -> Extent {
        let Extent { columns, rows } = self.scale.extent(self.cells);
        Extent { columns: columns + 2, rows: rows + 2 }
    }
}

/// `more_rows` are those that a screen needs besides a game's.
pub fn draw_too_small(frame: &mut Frame, size: Size, more_rows: i32, ui: &Ui) {
    let Extent { columns, rows } = frame.extent();
    let least = Scale::smallest(ui.look.medium).extent(Cells::of(size).at_most(LEAST_CELLS));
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
    let top = (rows - lines.len() as i32) / 2;
    frame.focus_centred(top, lines.first().map_or(0, |line| width_of(line)));
    for (row, line) in (top..).zip(lines) {
        frame.centred(row, &line, Style::BOLD);
    }
    if rows >= 8 {
        HintLine::new(&hints, columns, ui).centre(frame, rows - 1, ui);
    }
}
