//! Where the parts of the journey's map lie.

use super::{Journey, PLAIN_KEY, card, trail};
use crate::career::figures::stopwatch;
use crate::career::journey::Progress;
use crate::game::Size;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::{Cells, Rect};
use crate::ui::input::Hint;
use crate::ui::paint::{OTHER_ROWS, Scale, draw_foot};
use crate::ui::screens::maze_keys::MazeKey;
use crate::ui::screens::sharing;
use crate::ui::state::Ui;
use crate::ui::text;

/// The standard field at its smallest, with its border.
const LEAST_CARD_COLUMNS: i32 = 40;

struct Areas {
    /// All that is inside the box.
    inside: Rect,
    trail: Rect,
    card: Rect,
}

impl Journey {
    pub(super) fn draw_map(&self, frame: &mut Frame, ui: &Ui) {
        let Areas { inside, trail, card } = areas(frame.extent(), trail::rows(ui), ui);
        let heading =
            ui.fill(text::JOURNEY_HEADING, &[&self.progress.stars(), &Progress::all_stars()]);
        frame.centred(inside.top - 2, &heading, ui.look.heading());
        inside.fill(frame, ui.look.on_ground(Style::PLAIN));
        inside.grown(1).draw_box(frame, ui.look.on_ground(ui.look.border()));
        self.draw_trail(frame, trail, ui);
        let about = match self.stage() {
            Some(stage) => {
                card::draw(frame, card, stage, &self.progress, ui);
                let line = ui.say(stage.line);
                match (stage.numbered, self.progress.standing(stage).numbered_ms) {
                    (Some(index), Some(ms)) => {
                        let best = ui.fill(text::NUMBERED_BEST, &[&(index + 1), &stopwatch(ms)]);
                        format!("{line}\n{best}")
                    }
                    _ => line.into(),
                }
            }
            None => ui.say(text::OWN_MAZES_ABOUT).into(),
        };
        draw_foot(frame, inside.bottom() + 2, &about, &self.hints(ui), ui);
    }

    fn hints(&self, ui: &Ui) -> Vec<Hint> {
        let Some(stage) = self.stage() else { return ui.keys.menu_hints(text::HINT_CHOOSE) };
        let mut hints = vec![Hint::new(Key::Enter, text::HINT_PLAY)];
        hints.extend(MazeKey::Copy.hint(ui));
        hints.extend(sharing::save_hint(ui));
        if stage.numbered.is_some() {
            hints.extend(ui.keys.letter_hint(PLAIN_KEY, text::HINT_PLAIN_MAZE));
        }
        ui.keys.and_leave_hints(hints)
    }
}

/// The card stands beside the chapters with a picture, or else below them without.
fn areas(screen: Extent, trail_rows: i32, ui: &Ui) -> Areas {
    let room = Extent { columns: screen.columns - 2, rows: (screen.rows - OTHER_ROWS).max(2) };
    let beside = room.columns - trail::COLUMNS;
    let is_wide = beside >= LEAST_CARD_COLUMNS && room.rows >= card::TEXT_ROWS;
    let inside = if is_wide {
        let picture_room = Extent { columns: beside - 2, rows: room.rows - card::TEXT_ROWS - 2 };
        let cells = Cells::of(Size::STANDARD);
        let scale = Scale::fitting(ui.look.medium, cells, picture_room);
        let picture = scale.unwrap_or(Scale::smallest(ui.look.medium)).extent(cells);
        let rows = trail_rows.max(picture.rows + 2 + card::TEXT_ROWS).min(room.rows);
        Extent { columns: trail::COLUMNS + picture.columns + 2, rows }
    } else {
        let rows = (trail_rows + card::TEXT_ROWS).min(room.rows);
        Extent { columns: LEAST_CARD_COLUMNS.min(room.columns), rows }
    };
    let left = ((screen.columns - inside.columns) / 2).max(1);
    let top = ((screen.rows - inside.rows - OTHER_ROWS) / 2).max(0) + 2;
    let all = Rect { left, top, width: inside.columns, height: inside.rows };
    if is_wide {
        let height = trail_rows.min(all.height);
        let trail =
            Rect { top: top + (all.height - height) / 2, width: trail::COLUMNS, height, ..all };
        let card = Rect { left: trail.right() + 1, width: all.width - trail.width, ..all };
        Areas { inside: all, trail, card }
    } else {
        let trail = Rect { height: (all.height - card::TEXT_ROWS).max(2), ..all };
        let card = Rect { top: trail.bottom() + 1, height: all.height - trail.height, ..all };
        Areas { inside: all, trail, card }
    }
}
