//! The index of High scores: each table with its best, and then the last games.

mod sheet;

use std::cell::Cell;
use std::rc::Rc;

use sheet::{Sheets, Subject, TABLE_COLUMNS};

use super::{Next, Screen};
use crate::career::figures::time_of;
use crate::game::Mode;
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row, right_aligned, wrapped};
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::width::fitted;

const BEST_COLUMNS: i32 = 8;
/// This includes the gap before a name.
const NAME_COLUMNS: i32 = 18;

pub struct Scores {
    subjects: Rc<[Subject]>,
    /// The pages move it too, as they are turned.
    cursor: Rc<Cell<usize>>,
}

impl Scores {
    pub fn open(context: &mut Context) -> Next {
        let book = context.storage.top_scores(&mut context.notices);
        let tables = text::in_index_order(book.into_tables()).into_iter();
        let mut subjects = Vec::from_iter(tables.flatten().map(Subject::Table));
        let (of_bots, of_people): (Vec<_>, Vec<_>) =
            context.storage.store.last_games().into_iter().partition(|game| game.by_bots);
        for (title, games) in [(text::LAST_GAMES, of_people), (text::LAST_BOT_GAMES, of_bots)] {
            if !games.is_empty() {
                subjects.push(Subject::LastGames(title, games));
            }
        }
        Next::open(Self { subjects: subjects.into(), cursor: Rc::default() })
    }
}

/// Its title, its best result and who holds that.
fn entry(subject: &Subject, ui: &Ui) -> [String; 3] {
    match subject {
        Subject::Table(top) => {
            let is_timed = top.is(Mode::Sprint);
            let best = if is_timed { time_of(top) } else { top.score.to_string() };
            [text::table_title(top, ui.words), best, top.name.to_string()]
        }
        Subject::LastGames(title, _) => [ui.say(*title).into(), String::new(), String::new()],
    }
}

/// The name goes where there is no room for it.
fn line([title, best, name]: [&str; 3], room: i32) -> String {
    let name = if room >= TABLE_COLUMNS {
        fitted(&format!("  {name}"), NAME_COLUMNS)
    } else {
        String::new()
    };
    let title_columns = room - BEST_COLUMNS - if name.is_empty() { 0 } else { NAME_COLUMNS };
    fitted(title, title_columns) + &right_aligned(best, BEST_COLUMNS) + &name
}

impl Screen for Scores {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.subjects.is_empty() {
            return if key == Key::Enter { Next::Back } else { Next::leave_on(key, context) };
        }
        let mut cursor = Cursor { index: self.cursor.get() };
        let pick = cursor.key(key, self.subjects.len(), context.keys());
        self.cursor.set(cursor.index);
        match pick {
            Pick::Chosen | Pick::Turned(1) => {
                Next::open(Sheets::new(Rc::clone(&self.subjects), Rc::clone(&self.cursor), context))
            }
            _ => Next::leave_on(key, context),
        }
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let room = Page::room(frame.extent().columns);
        let mut page = Page {
            heading: ui.say(text::HIGH_SCORES).into(),
            least: Extent { columns: TABLE_COLUMNS, rows: 10 },
            about: ui.notices.all().first().map_or("", |it| ui.say(it.headline)).into(),
            ..Page::default()
        };
        if self.subjects.is_empty() {
            page.rows =
                wrapped(ui.say(text::NO_SCORES), room).into_iter().map(Row::plain).collect();
            page.hints = ui.keys.leave_hints().into();
        } else {
            // Of thousands of tables, only those near the cursor can be on the screen.
            let row = |(index, subject): (usize, &Subject)| {
                if index.abs_diff(self.cursor.get()) > frame.extent().rows as usize {
                    return Row::default();
                }
                Row::plain(line(entry(subject, ui).each_ref().map(String::as_str), room))
            };
            let headings = [text::COLUMN_TABLE, text::COLUMN_BEST, text::NAME];
            page.header = Some(line(headings.map(|heading| ui.say(heading)), room));
            page.rows = self.subjects.iter().enumerate().map(row).collect();
            page.cursor = Some(self.cursor.get());
            page.hints = ui.keys.menu_hints(text::HINT_OPEN);
            if page.about.is_empty() && !matches!(self.subjects[0], Subject::Table(_)) {
                page.about = ui.say(text::NO_SCORES).into();
            }
        }
        page.draw(frame, ui);
    }
}
