//! How the custom game's columns are laid out, with a picture below the first two.

use std::ops::Range;

use super::form::Rule;
use super::pictures::{self, CELLS};
use super::{COLUMNS, Custom, Line, TWIST_COLUMN, lines};
use crate::game::Seat;
use crate::term::{Frame, Key, Style};
use crate::ui::geometry::Rect;
use crate::ui::input::{Hint, keys_across, keys_down};
use crate::ui::paint::{OTHER_ROWS, Scale, draw_foot};
use crate::ui::state::Ui;
use crate::ui::text::{self, Text};
use crate::width::{fitted, width_of};

/// Each column's heading, and its width with the cursor's mark.
const HEADINGS: [(Text, i32); COLUMNS] =
    [(text::PRESETS, 17), (text::TWISTS, 19), (text::RULES, 40)];
const RULE_LABEL_COLUMNS: i32 = 13;
const VALUE_COLUMNS: i32 = 15;

impl Custom {
    pub(super) fn draw_columns(&self, frame: &mut Frame, ui: &Ui) {
        let extent = frame.extent();
        let shown = self.shown_columns(extent.columns - 2);
        let width: i32 = HEADINGS[shown.clone()].iter().map(|&(_, width)| width).sum();
        let width = width.min(extent.columns - 2);
        let list_rows = lines(TWIST_COLUMN, ui.access).len() as i32;
        let picture_rows = Scale::ONE_ROW.extent(CELLS).rows;
        let room = (extent.rows - OTHER_ROWS).max(1);
        let has_picture = shown.start == 0 && shown.len() > 1 && list_rows + picture_rows <= room;
        let height =
            if has_picture { list_rows + picture_rows } else { room.min(Rule::ALL.len() as i32) };
        let top = ((extent.rows - height - OTHER_ROWS) / 2).max(0) + 2;
        let inside = Rect { left: ((extent.columns - width) / 2).max(1), top, width, height };

        frame.centred(top - 2, ui.say(text::CUSTOM), ui.look.heading());
        inside.grown(1).draw_box(frame, ui.look.border());
        let mut left = inside.left;
        for column in shown {
            let (heading, width) = HEADINGS[column];
            let width = width.min(inside.width);
            let style = if column == self.column { ui.look.heading() } else { Style::BOLD };
            frame.text(left + 2, top - 1, &format!(" {} ", ui.say(heading)), style);
            self.draw_column(frame, Rect { left, width, ..inside }, column, ui);
            left += width;
        }
        if has_picture {
            let width = HEADINGS[0].1 + HEADINGS[1].1;
            let room = Rect { top: top + list_rows, width, height: picture_rows, ..inside };
            let sketch = match self.line(ui.access) {
                Line::Twist(twist) => pictures::of_twist(twist),
                Line::Surprise => pictures::A_LITTLE_OF_ALL,
                Line::Preset(_) | Line::Rule(_) => pictures::of_preset(self.form.mode),
            };
            sketch.draw(frame, room, &ui.look);
        }
        draw_foot(frame, inside.bottom() + 2, &self.about(ui), &self.hints(ui), ui);
    }

    /// As many as fit, the cursor's among them.
    fn shown_columns(&self, room: i32) -> Range<usize> {
        let fits = |range: &Range<usize>| {
            range.contains(&self.column)
                && HEADINGS[range.clone()].iter().map(|it| it.1).sum::<i32>() <= room
        };
        [0..3, 0..2, 1..3].into_iter().find(fits).unwrap_or(self.column..self.column + 1)
    }

    fn draw_column(&self, frame: &mut Frame, room: Rect, column: usize, ui: &Ui) {
        let lines = lines(column, ui.access);
        let cursor = self.cursors[column].index;
        let visible = room.height as usize;
        let first = cursor.saturating_sub(visible / 2).min(lines.len().saturating_sub(visible));
        for (row, (index, &line)) in
            (room.top..).zip(lines.iter().enumerate().skip(first).take(visible))
        {
            let has_cursor = column == self.column && index == cursor;
            let (label, is_set) = self.label(line, index, has_cursor, ui);
            let style = match line {
                _ if has_cursor => {
                    frame.text(room.left + 1, row, ">", ui.look.heading());
                    frame.focus(room.left + 3, row);
                    ui.look.badge(Seat::FIRST)
                }
                _ if is_set => ui.look.heading(),
                _ => Style::PLAIN,
            };
            frame.text(room.left + 2, row, &format!(" {} ", fitted(&label, room.width - 4)), style);

            let offer = |left, width, key| {
                let keys = keys_across(self.column, column).chain(keys_down(cursor, index));
                ui.pointer.offer_keys(Rect::row(room.left + left, row, width), keys.chain(key));
            };
            // The first click on a preset or a rule only moves the cursor there.
            match line {
                Line::Preset(_) | Line::Rule(_) if !has_cursor => offer(0, room.width, None),
                Line::Preset(_) | Line::Surprise => offer(0, room.width, Some(Key::Enter)),
                Line::Twist(_) => offer(0, room.width, Some(Key::Char(' '))),
                Line::Rule(_) => {
                    offer(0, room.width, Some(Key::Char('+')));
                    offer(RULE_LABEL_COLUMNS + 2, 5, Some(Key::Char('-')));
                }
            }
        }
        let scrolled = [
            (first > 0, room.top - 1, "^"),
            (first + visible < lines.len(), room.bottom() + 1, "v"),
        ];
        for (_, row, mark) in scrolled.into_iter().filter(|&(has_more, ..)| has_more) {
            frame.text(room.right() - 1, row, mark, ui.look.heading());
        }
        if column == self.column {
            ui.pointer.offer_list(cursor, lines.len());
        }
    }

    /// Its text, and whether it is a part of the game that the player has chosen.
    fn label(&self, line: Line, index: usize, has_cursor: bool, ui: &Ui) -> (String, bool) {
        match line {
            Line::Preset(mode) => (
                format!("{} {}", (index + 1) % 10, ui.say(text::mode(mode).0)),
                mode == self.form.mode,
            ),
            Line::Twist(twist) => {
                let is_on = self.ticked.has(twist) || self.form.rules().twists.has(twist);
                (
                    format!(
                        "[{}] {}",
                        if is_on { 'x' } else { ' ' },
                        ui.say(twist.definition().name)
                    ),
                    is_on,
                )
            }
            Line::Surprise => (ui.say(text::SURPRISE).into(), false),
            Line::Rule(rule) => {
                let value = self.form.value(rule, ui.words);
                let value = fitted(&value, width_of(&value).min(VALUE_COLUMNS));
                let label = fitted(ui.say(rule.label()), RULE_LABEL_COLUMNS);
                let (less, more) = if has_cursor { ("[-]", " [+]") } else { ("   ", "") };
                (format!("{label}{less} {value}{more}"), self.form.is_changed(rule))
            }
        }
    }

    fn about(&self, ui: &Ui) -> String {
        let about = match self.line(ui.access) {
            Line::Twist(twist) => twist.definition().about,
            Line::Surprise => return ui.say(text::SURPRISE_ABOUT).into(),
            Line::Rule(Rule::ClosingWalls) => text::CLOSING_WALLS_ABOUT,
            Line::Rule(_) if self.typed_rule(ui.access).is_some() => text::NUMBER_ADVICE,
            Line::Rule(_) | Line::Preset(_) => text::mode(self.form.mode).1,
        };
        match &self.record {
            Some(record) => format!("{}. {record}", ui.say(about)),
            None => ui.say(about).into(),
        }
    }

    fn hints(&self, ui: &Ui) -> Vec<Hint> {
        let own = match self.line(ui.access) {
            Line::Preset(_) => Some(Hint::unclickable("0-9", text::HINT_PRESET)),
            Line::Twist(_) => Some(Hint::new(Key::Char(' '), text::HINT_TICK)),
            Line::Surprise => None,
            Line::Rule(_) => Some(Hint::unclickable("+ -", text::HINT_CHANGE)),
        };
        let play = Hint::new(Key::Enter, text::HINT_PLAY);
        ui.keys.and_leave_hints(
            [play].into_iter().chain(own).chain([ui.keys.sideways_hint(text::HINT_COLUMN)]),
        )
    }
}
