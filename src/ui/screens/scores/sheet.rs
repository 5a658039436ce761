//! One page of High scores: a table, or the last games.

use std::cell::Cell;
use std::rc::Rc;
use std::slice;

use crate::career::figures::time_of;
use crate::game::{GameId, Mode, Outcome, Recording, Seat};
use crate::store::{ScoreRow, Summary};
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, cycle};
use crate::ui::paint::{Page, Row, right_aligned};
use crate::ui::screens::{Next, Replay, Screen, sharing};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};
use crate::width::{fitted, width_of};

pub const TABLE_COLUMNS: i32 = 58;

/// A page as the index lists it.
pub enum Subject {
    /// Only its top row is known. The rest is read when it is shown, since there may be thousands.
    Table(ScoreRow),
    LastGames(Text, Vec<Summary>),
}

/// One page as it is shown.
struct Sheet {
    title: String,
    /// The header and each row are cells of the same widths.
    header: Vec<String>,
    rows: Vec<(Vec<String>, GameId)>,
}

pub struct Sheets {
    subjects: Rc<[Subject]>,
    /// The one that is shown. The index has its cursor there.
    shown: Rc<Cell<usize>>,
    sheet: Sheet,
    cursor: Cursor,
}

impl Sheets {
    pub fn new(subjects: Rc<[Subject]>, shown: Rc<Cell<usize>>, context: &mut Context) -> Self {
        let sheet = match &subjects[shown.get()] {
            Subject::Table(top) => {
                let mut book = context.scores(slice::from_ref(&top.table));
                context.storage.store.show_held_names(&mut book);
                table_sheet(top, book.table(&top.table), &context.ui())
            }
            Subject::LastGames(title, games) => recent_sheet(*title, games, &context.ui()),
        };
        Self { subjects, shown, sheet, cursor: Cursor::default() }
    }

    fn with_recording(
        &self,
        context: &mut Context,
        act: fn(Recording, &mut Context) -> Next,
    ) -> Next {
        let row = self.sheet.rows.get(self.cursor.index);
        match row.and_then(|(_, id)| context.storage.store.replay(id)) {
            Some(recording) => act(recording, context),
            None => Next::refuse(context.words().say(text::NO_REPLAY)),
        }
    }
}

fn table_sheet(top: &ScoreRow, table: &[ScoreRow], ui: &Ui) -> Sheet {
    let cells = |rank: &str, [name, score, length, time, date]: [&str; 5]| {
        let who = format!("{rank:>2}  {}", fitted(name, 17));
        let date = format!("   {}", fitted(date, 10));
        vec![who, right_aligned(score, 7), right_aligned(length, 8), right_aligned(time, 8), date]
    };
    let row = |(rank, record): (u32, &ScoreRow)| {
        let score = record.score.to_string();
        let length = record.length.to_string();
        let time = time_of(record);
        let day = record.day(ui.zone);
        let texts = [record.name.as_str(), &score, &length, &time, &day];
        (cells(&rank.to_string(), texts), record.id.clone())
    };
    let headings =
        [text::NAME, text::COLUMN_SCORE, text::RULE_LENGTH, text::COLUMN_TIME, text::COLUMN_DATE];
    Sheet {
        title: text::table_title(top, ui.words),
        header: cells("", headings.map(|heading| ui.say(heading))),
        rows: (1..).zip(table).map(row).collect(),
    }
}

fn recent_sheet(title: Text, games: &[Summary], ui: &Ui) -> Sheet {
    let cells = |[name, score, mode, result, date]: [&str; 5]| {
        let text = |text, columns| format!("  {}", fitted(text, columns));
        vec![
            fitted(name, 16),
            right_aligned(score, 7),
            text(mode, 16),
            text(result, 9),
            text(date, 10),
        ]
    };
    let row = |game: &Summary| {
        let title = text::title(&game.setup, ui.words);
        let score = game.score.to_string();
        let date = ui.start_of(&game.id, "%F");
        (cells([game.name.as_str(), &score, &title, &result(game, ui), &date]), game.id.clone())
    };
    let headings =
        [text::NAME, text::COLUMN_SCORE, text::RULE_MODE, text::COLUMN_RESULT, text::COLUMN_DATE];
    Sheet {
        title: ui.say(title).into(),
        header: cells(headings.map(|heading| ui.say(heading))),
        rows: games.iter().map(row).collect(),
    }
}

/// The result for the first seat, whose name and score the row shows.
fn result(game: &Summary, ui: &Ui) -> String {
    let text = match (game.outcome, game.setup.mode) {
        (None, _) => text::RESULT_LEFT,
        (Some(Outcome::Died), _) => text::RESULT_DIED,
        (Some(Outcome::Draw), _) => text::RESULT_DRAW,
        (Some(Outcome::Won(Seat(1..))), _) => text::RESULT_LOST,
        (_, Mode::Maze) if game.setup.rules.is_solo() => text::MAZE_CLEARED,
        _ if game.setup.is_sprint() => text::RESULT_FINISHED,
        _ => text::RESULT_WON,
    };
    ui.say(text).into()
}

/// Joins as many whole columns as there is room for.
fn line(cells: &[String], room: i32) -> String {
    let mut lines = (1..=cells.len()).rev().map(|count| cells[..count].concat());
    lines.find(|line| width_of(line) <= room).unwrap_or_else(|| cells.concat())
}

impl Screen for Sheets {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if sharing::is_save_key(key, context) {
            return self.with_recording(context, |recording, context| {
                sharing::report(context.storage.store.export_recording(&recording), context)
            });
        }
        match self.cursor.key(key, self.sheet.rows.len(), context.keys()) {
            Pick::Turned(by) => {
                self.shown.set(cycle(self.shown.get(), by, self.subjects.len()));
                *self = Self::new(Rc::clone(&self.subjects), Rc::clone(&self.shown), context);
                Next::Stay
            }
            Pick::Chosen => self.with_recording(context, Replay::open),
            Pick::Moved | Pick::Other => Next::leave_on(key, context),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let room = Page::room(frame.extent().columns);
        let sheet = &self.sheet;
        // A title with many twists needs the whole line.
        let headed = format!("{}: {}", ui.say(text::HIGH_SCORES), sheet.title);
        let is_table = matches!(self.subjects[self.shown.get()], Subject::Table(_));
        let hints =
            [ui.keys.sideways_hint(text::HINT_TABLE), Hint::new(Key::Enter, text::HINT_REPLAY)];
        let page = Page {
            heading: if is_table && width_of(&headed) <= room {
                headed
            } else {
                sheet.title.clone()
            },
            header: Some(line(&sheet.header, room)),
            rows: sheet.rows.iter().map(|(cells, _)| Row::plain(line(cells, room))).collect(),
            cursor: Some(self.cursor.index),
            least: Extent { columns: TABLE_COLUMNS, rows: 10 },
            most_rows: Some(10),
            about: format!("< {} / {} >", self.shown.get() + 1, self.subjects.len()),
            hints: ui.keys.and_leave_hints(hints.into_iter().chain(sharing::save_hint(ui))),
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
