//! The layout that all menus share: a heading, a boxed list, a line about it, and the keys.

use std::ops::Range;

use super::{HintLine, Scale, Span, Tile, draw_icon, wrapped};
use crate::game::Seat;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::{Cells, Position, Rect};
use crate::ui::input::{Cursor, Hint};
use crate::ui::state::Ui;
use crate::ui::text::Text;
use crate::width::{fitted, width_of};

/// The rows besides the list: the heading, two for the box, two of description, and the keys.
pub const OTHER_ROWS: i32 = 6;
const WIDEST: i32 = 78;
/// The columns besides the list: the box, the cursor's mark and some padding.
const MARGINS: i32 = 7;
/// A preview below the list must leave it this many rows.
const LEAST_LISTED: i32 = 3;
/// With fewer columns than this, a preview beside the list is not worth showing.
const LEAST_PREVIEW_COLUMNS: i32 = 8;

#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    pub value: String,
    /// The value again, split into styled spans.
    pub spans: Vec<Span>,
    /// This is drawn over the start of the label.
    pub icon: Option<Tile>,
    pub is_choice: bool,
    pub buttons: Vec<Button>,
    /// The column of the value that has the focus, such as a caret's.
    pub focus: Option<i32>,
}

/// A part of a row that stands for keys.
#[derive(Clone)]
pub struct Button {
    pub columns: Range<i32>,
    pub keys: Vec<Key>,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    pub fn styled(label: impl Into<String>, spans: Vec<Span>) -> Self {
        let value = String::from_iter(spans.iter().map(|(text, _)| text.as_str()));
        Self { spans, ..Self::new(label, value) }
    }

    /// A value that Left and Right change.
    pub fn choice(label: &str, value: &str) -> Self {
        Self { is_choice: true, ..Self::new(label, format!("< {value} >")) }
    }

    /// A row with a tick box, which a click toggles.
    pub fn tick(label: &str, is_ticked: bool) -> Self {
        let mark = if is_ticked { 'x' } else { ' ' };
        Self { is_choice: true, ..Self::plain(format!("[{mark}] {label}")) }
    }

    pub fn plain(label: impl Into<String>) -> Self {
        Self::new(label, "")
    }
}

/// What a click on a row does, where there is a cursor.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clicks {
    /// A click changes a choice, and presses Enter on any other row.
    #[default]
    Choose,
    /// Only the choices, which come first, can have the cursor.
    TurnChoices,
    MoveCursor,
    /// The screen is taking keys for something else.
    None,
}

#[derive(Default)]
pub struct Page {
    pub heading: String,
    /// This line stands above the rows, and does not scroll.
    pub header: Option<String>,
    pub rows: Vec<Row>,
    pub cursor: Option<usize>,
    /// The first row that is shown, if there is no cursor and not all rows fit.
    pub scroll: usize,
    pub clicks: Clicks,
    /// The values describe the labels. If they do not fit, only the cursor's is shown, below the
    /// box.
    pub describes: bool,
    /// The least size inside the box, so that it keeps still as its contents change.
    pub least: Extent,
    /// A longer list scrolls, however tall the terminal.
    pub most_rows: Option<i32>,
    /// A description of the row under the cursor. A question or a refusal takes its place.
    pub about: String,
    pub hints: Vec<Hint>,
    /// The cells of a picture to keep room for, beside the list or else below it.
    pub preview: Option<Cells>,
    /// The size of the icons, if they are larger than a row.
    pub icon_scale: Option<Scale>,
}

impl Page {
    /// A list with a cursor. `enter` says what Enter does.
    pub fn menu(heading: &str, rows: Vec<Row>, cursor: Cursor, enter: Text, ui: &Ui) -> Self {
        let heading = heading.into();
        let hints = ui.keys.menu_hints(enter);
        Self { heading, rows, cursor: Some(cursor.index), hints, ..Self::default() }
    }

    /// Returns the room for the preview, if there is any.
    pub fn draw(mut self, frame: &mut Frame, ui: &Ui) -> Option<Rect> {
        let extent = frame.extent();
        let look = ui.look;
        if let Some(index) = self.cursor
            && self.describes
            && !self.fits(extent.columns)
        {
            self.about = self.rows[index].value.clone();
            self.rows.iter_mut().for_each(|row| row.value.clear());
        }
        let lines = self.lines();
        let label_width = self.label_width();
        let widest = lines.iter().chain(&self.header).map(|line| width_of(line)).max().unwrap_or(0);
        let list_width = (widest.max(self.least.columns) + MARGINS).min(WIDEST).min(extent.columns);
        let (beside, below) = self.preview_room(list_width, extent, ui);
        let width = match beside.columns {
            0 => list_width.max(below.columns + 2),
            columns => list_width + columns + 1,
        };

        let header_rows = i32::from(self.header.is_some());
        let listed = (lines.len() as i32).min(self.most_rows.unwrap_or(i32::MAX));
        let wanted = (listed.max(self.least.rows) + header_rows).max(beside.rows) + below.rows;
        let padding = i32::from(wanted + OTHER_ROWS + 2 <= extent.rows);
        let inside_rows = wanted.min(extent.rows - OTHER_ROWS).max(1 + header_rows) - below.rows;
        let height = inside_rows + below.rows + 2 + 2 * padding;
        let top = ((extent.rows - height - OTHER_ROWS + 2) / 2).max(0) + 1;
        let rect = Rect { left: (extent.columns - width) / 2, top, width, height };
        frame.centred(top - 1, &self.heading, look.heading());
        frame.focus_centred(top - 1, width_of(&self.heading));
        rect.draw_box(frame, look.border());

        let inside = Rect {
            left: rect.left + 4,
            top: top + 1 + padding,
            width: if below.rows > 0 { width } else { list_width } - MARGINS,
            height: inside_rows,
        };
        if let Some(header) = &self.header {
            frame.text(inside.left, inside.top, &fitted(header, inside.width), Style::BOLD);
        }
        let icon_scale = self.icon_scale.unwrap_or(Scale::ONE_ROW);
        let visible = (inside_rows - header_rows) as usize;
        let first = self.cursor.map_or(self.scroll, |index| index.saturating_sub(visible / 2));
        let first = first.min(lines.len().saturating_sub(visible));
        let shown = lines.iter().enumerate().skip(first).take(visible);
        for (row, (index, line)) in (inside.top + header_rows..).zip(shown) {
            let (mark, style) = match self.cursor == Some(index) {
                true => (" >", look.badge(Seat::FIRST)),
                false => ("  ", Style::PLAIN),
            };
            frame.text(rect.left + 1, row, mark, look.heading());
            frame.text(rect.left + 3, row, &format!(" {} ", fitted(line, inside.width)), style);
            let focus = self.rows[index].focus.map(|column| label_width + column);
            if self.cursor.map_or(focus.is_some(), |cursor| cursor == index) {
                frame.focus(inside.left + focus.unwrap_or(0), row);
            }
            if self.cursor == Some(index) {
                continue;
            }
            let mut column = inside.left + label_width;
            for (text, style) in &self.rows[index].spans {
                let shown = fitted(text, width_of(text).min(inside.right() + 1 - column));
                column = frame.text(column, row, &shown, *style);
            }
        }
        for (row, listed) in
            (inside.top + header_rows..).zip(self.rows.iter().skip(first).take(visible))
        {
            if let Some(icon) = listed.icon {
                draw_icon(frame, Position::new(inside.left, row), icon, icon_scale, &look);
            }
            for Button { columns, keys } in &listed.buttons {
                let area = Rect::row(inside.left + columns.start, row, columns.len() as i32);
                ui.pointer.offer_keys(area, keys.iter().copied());
            }
        }
        let list = Rect { top: inside.top + header_rows, height: visible as i32, ..inside };
        self.offer_rows(list, first, ui);
        let below_last = Some(first + visible).filter(|&index| index < lines.len());
        for (hidden, row, mark) in
            [(first.checked_sub(1), top, " ^ "), (below_last, rect.bottom(), " v ")]
        {
            let Some(index) = hidden else { continue };
            let area = Rect::row(inside.right() - 2, row, 3);
            frame.text(area.left, row, mark, look.heading());
            if let Some((cursor, rows)) = self.reach() {
                ui.pointer.offer_row(area, cursor, index.min(rows - 1), None);
            }
        }
        draw_foot(frame, rect.bottom() + 1, &self.about, &self.hints, ui);
        let aside = Rect { left: rect.left + list_width - 1, width: beside.columns, ..inside };
        let under = Rect {
            left: rect.left + 1,
            top: inside.bottom() + 1,
            width: width - 2,
            height: below.rows,
        };
        [aside, under].into_iter().find(|room| room.width > 0 && room.height > 0)
    }

    /// The cursor, and how many rows the mouse may move it to.
    fn reach(&self) -> Option<(usize, usize)> {
        let rows = match self.clicks {
            Clicks::Choose | Clicks::MoveCursor => self.rows.len(),
            Clicks::TurnChoices => self.rows.iter().filter(|row| row.is_choice).count(),
            Clicks::None => 0,
        };
        (rows > 0).then_some((self.cursor?, rows))
    }

    /// Tells the pointer what a click on each row does. `list` is where the rows from `first` on
    /// are shown.
    fn offer_rows(&self, list: Rect, first: usize, ui: &Ui) {
        let Some((cursor, rows)) = self.reach() else { return };
        ui.pointer.offer_list(cursor, rows);
        let label_width = self.label_width();
        for (top, index) in (list.top..=list.bottom()).zip(first..rows) {
            let offer = |left, width, key| {
                ui.pointer.offer_row(Rect::row(list.left + left, top, width), cursor, index, key)
            };
            let is_choice = self.rows[index].is_choice;
            let key = if is_choice { Key::Right } else { Key::Enter };
            offer(-3, list.width + 4, (self.clicks != Clicks::MoveCursor).then_some(key));
            if is_choice {
                offer(label_width - 1, 3, Some(Key::Left));
            }
        }
    }

    /// The room for a preview beside the list and below it. At least one of the two is empty.
    fn preview_room(&self, list_width: i32, extent: Extent, ui: &Ui) -> (Extent, Extent) {
        let none = Extent::default();
        let Some(cells) = self.preview else { return (none, none) };
        let usual = Scale::usual(ui.look.medium, extent).extent(cells);
        let fitting = |columns: i32, rows: i32| {
            let room = Extent { columns: columns.min(usual.columns), rows: rows.min(usual.rows) };
            Scale::fitting(ui.look.medium, cells, room).map(|scale| scale.extent(cells))
        };
        let (columns, rows) = (extent.columns - list_width - 1, extent.rows - OTHER_ROWS);
        match (fitting(columns, rows), fitting(extent.columns - 2, rows - LEAST_LISTED)) {
            (Some(beside), _) => (beside, none),
            (None, Some(below)) => (none, below),
            _ if columns >= LEAST_PREVIEW_COLUMNS => {
                (Extent { columns: columns.min(usual.columns), rows: 0 }, none)
            }
            _ => (none, none),
        }
    }

    /// Whether a terminal of this size can show every row whole, and all at once.
    pub fn has_room_for_all(&self, extent: Extent) -> bool {
        let rows = self.rows.len() as i32 + i32::from(self.header.is_some());
        self.fits(extent.columns) && rows + OTHER_ROWS <= extent.rows
    }

    fn fits(&self, columns: i32) -> bool {
        self.lines().iter().all(|line| width_of(line) <= Self::room(columns))
    }

    /// The widest row that a terminal of this width shows whole.
    pub fn room(columns: i32) -> i32 {
        columns.min(WIDEST) - MARGINS
    }

    /// The width of the labels, with the gap before the values.
    fn label_width(&self) -> i32 {
        let two_columns =
            self.rows.iter().filter(|row| !row.value.is_empty() && !row.label.is_empty());
        two_columns.map(|row| width_of(&row.label) + 3).max().unwrap_or(0)
    }

    fn lines(&self) -> Vec<String> {
        let label_width = self.label_width();
        let line =
            |row: &Row| fitted(&row.label, label_width.max(width_of(&row.label))) + &row.value;
        self.rows.iter().map(line).collect()
    }
}

/// The three rows below a menu's box: two about it, and the keys. A question, a refusal, a prompt
/// or a confirmation takes their place.
pub fn draw_foot(frame: &mut Frame, top: i32, about: &str, hints: &[Hint], ui: &Ui) {
    let columns = frame.extent().columns;
    let lines =
        |text: &str| Vec::from_iter(text.lines().flat_map(|it| wrapped(it, columns.min(WIDEST))));
    let (lines, style) = match (ui.alert(), ui.prompt, &ui.notices.confirmation) {
        (Some(alert), ..) => (lines(alert), ui.look.alert()),
        (None, Some(prompt), _) => (vec![prompt.line(columns)], ui.look.prompt()),
        (None, None, Some(done)) => (lines(done), Style::BOLD),
        (None, None, None) => (lines(about), Style::PLAIN),
    };
    if let (Some(_), Some(first)) = (ui.question, lines.first()) {
        frame.focus_centred(top, width_of(first));
    }
    for (row, line) in (top..top + 2).zip(lines) {
        frame.centred(row, &line, style);
    }
    let hints = match (ui.question, ui.prompt) {
        (Some(question), _) => &question.hints(),
        (None, Some(prompt)) => &prompt.hints,
        (None, None) => hints,
    };
    // A terminal cannot be given the last character of its last row.
    HintLine::new(hints, columns - 1, ui).centre(frame, top + 2, ui);
}
