//! The chapters on the map. Each has a line for its name and a line of stages, in which those that
//! are cleared join up like a snake.

use super::Journey;
use crate::career::figures::maze_stars;
use crate::career::journey::{CHAPTERS, STAGES_A_CHAPTER, Stage};
use crate::game::{Name, Seat};
use crate::term::{ColorDepth, Frame, Key, Style};
use crate::ui::geometry::Rect;
use crate::ui::input::{keys_across, keys_down};
use crate::ui::look::palette;
use crate::ui::paint::{Span, draw_spans};
use crate::ui::state::{Permission, Ui};
use crate::ui::text;
use crate::width::width_of;

/// A stage takes three columns, and a link lies before and after each.
const STAGE_COLUMNS: i32 = 4;
pub const COLUMNS: i32 = STAGES_A_CHAPTER as i32 * STAGE_COLUMNS + 1;
const CHAPTER_ROWS: i32 = 2;

/// The rows that it takes to show all.
pub fn rows(ui: &Ui) -> i32 {
    CHAPTERS.len() as i32 * CHAPTER_ROWS + i32::from(ui.access.allows(Permission::EditMazes))
}

impl Journey {
    /// Where not all fit, the chapters round the cursor's are shown.
    pub(super) fn draw_trail(&self, frame: &mut Frame, room: Rect, ui: &Ui) {
        let all = Self::rows(ui.access);
        let shown =
            if room.height >= rows(ui) { all } else { (room.height / CHAPTER_ROWS) as usize };
        let first = self.cursor.index.saturating_sub(shown / 2).min(all - shown);
        for (index, top) in (first..first + shown).zip((room.top..).step_by(CHAPTER_ROWS as usize))
        {
            let row = Rect::row(room.left, top, COLUMNS);
            if index < CHAPTERS.len() {
                self.draw_chapter(frame, row, index, ui);
            } else {
                self.draw_own_mazes(frame, row, ui);
            }
        }
        ui.pointer.offer_list(self.cursor.index, all);
    }

    fn draw_chapter(&self, frame: &mut Frame, row: Rect, index: usize, ui: &Ui) {
        let look = &ui.look;
        let chapter = &CHAPTERS[index];
        let stages =
            (0..STAGES_A_CHAPTER).map(|column| Stage::at(index * STAGES_A_CHAPTER + column));
        let name = format!("{} {}", index + 1, ui.say(chapter.name));
        let spans = [
            (name, look.on_ground(look.strong(Style::ink(look.chapter_color(index))))),
            (format!("  {}", ui.say(chapter.idea)), faded(ui)),
        ];
        draw_spans(frame, row.left + 1, row.top, &spans);
        for (column, stage) in stages.enumerate() {
            let area = Rect::row(row.left + 1 + column as i32 * STAGE_COLUMNS, row.top + 1, 3);
            let (face, style) = self.face(stage, ui);
            frame.text(area.left, area.top, &face, style);
            if let Some(rival) = stage.rival() {
                let name = ui.say(text::rival(rival).name);
                frame.text(
                    row.right() - width_of(name),
                    row.top,
                    name,
                    look.on_ground(Style::PLAIN),
                );
            } else {
                let (link, style) = self.link(stage, ui);
                frame.text(area.right() + 1, area.top, &link, style);
            }
            // The first click shows a stage, and a click on the one that is shown plays it.
            let keys = keys_down(self.cursor.index, index).chain(keys_across(self.column, column));
            ui.pointer.offer_keys(area, keys.chain(self.is_at(stage).then_some(Key::Enter)));
        }
        if self.cursor.index == index {
            let left = row.left + self.column as i32 * STAGE_COLUMNS;
            frame.text(left, row.top + 1, ">", cursor_style(ui));
            frame.text(left + STAGE_COLUMNS, row.top + 1, "<", cursor_style(ui));
            frame.focus(left + 1, row.top + 1);
        }
    }

    fn is_at(&self, stage: &Stage) -> bool {
        self.stage().is_some_and(|shown| shown.index == stage.index)
    }

    /// The three columns of a stage.
    fn face(&self, stage: &Stage, ui: &Ui) -> Span {
        let look = &ui.look;
        let standing = self.progress.standing(stage);
        let color = look.chapter_color(stage.chapter());
        let is_next = self.progress.next().is_some_and(|next| next.index == stage.index);
        let face = match stage.rival() {
            Some(_) => "vs.".into(),
            None if standing.is_cleared() => maze_stars(standing.stars),
            None if standing.is_open || self.is_at(stage) => format!(" {} ", stage.number()),
            None => "─o─".into(),
        };
        let style = match stage.rival() {
            _ if self.is_at(stage) => cursor_style(ui),
            _ if standing.is_cleared() => look.label(color),
            _ if is_next => look.badge(Seat::FIRST),
            None if !standing.is_open => way_ahead(stage, ui),
            Some(rival) => {
                let names =
                    [Name::default(), Name::from(ui.say(text::rival(rival).name).to_owned())];
                let look = look.with_rival_skins(&names);
                look.on_ground(Style::ink(look.name_color(look.skin(Seat(1)))))
            }
            None => look.on_ground(look.strong(Style::ink(color))),
        };
        (face, style)
    }

    /// The column between a stage and the next.
    fn link(&self, stage: &Stage, ui: &Ui) -> Span {
        let color = ui.look.chapter_color(stage.chapter());
        let ends = [stage, Stage::at(stage.index + 1)].map(|end| self.progress.standing(end));
        if ends.iter().all(|end| end.is_cleared()) {
            (" ".into(), ui.look.label(color))
        } else if ends.iter().all(|end| end.is_open) {
            ("─".into(), ui.look.on_ground(Style::ink(color)))
        } else {
            ("─".into(), way_ahead(stage, ui))
        }
    }

    fn draw_own_mazes(&self, frame: &mut Frame, row: Rect, ui: &Ui) {
        let label = ui.fill(text::OWN_MAZES_COUNT, &[&self.own_mazes]);
        let is_chosen = self.stage().is_none();
        let style = if is_chosen { cursor_style(ui) } else { ui.look.on_ground(Style::PLAIN) };
        frame.text(
            row.left,
            row.top,
            &format!("{}{label} ", if is_chosen { "> " } else { " " }),
            style,
        );
        ui.pointer.offer_row(row, self.cursor.index, CHAPTERS.len(), Some(Key::Enter));
    }
}

fn cursor_style(ui: &Ui) -> Style {
    ui.look.label(ui.look.color(palette::WHITE))
}

/// The style of the trail where it is not open yet.
fn way_ahead(stage: &Stage, ui: &Ui) -> Style {
    match ui.look.depth {
        ColorDepth::Full if ui.look.is_painted() => {
            ui.look.on_ground(Style::ink(ui.look.muted_chapter_color(stage.chapter())))
        }
        _ => faded(ui),
    }
}

fn faded(ui: &Ui) -> Style {
    match ui.look.is_painted() {
        true => ui.look.on_ground(Style::ink(ui.look.color(palette::FADED))),
        false => Style::DIM,
    }
}
