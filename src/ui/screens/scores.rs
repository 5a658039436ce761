//! The score tables, and after them the last games.

use std::slice;

use super::{Next, Replay, Screen};
use crate::career::figures::time_of;
use crate::game::{GameId, Mode, Outcome, Seat};
use crate::store::{ScoreRow, Summary};
use crate::term::{Extent, Frame, Key};
use crate::ui::input::{Cursor, Hint, Pick, cycle};
use crate::ui::paint::{Page, Row, right_aligned, wrapped};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};
use crate::width::{fitted, width_of};

const TABLE_COLUMNS: i32 = 58;

/// One table as it is shown.
struct Sheet {
    title: String,
    /// The header and each row are cells of the same widths.
    header: Vec<String>,
    rows: Vec<(Vec<String>, GameId)>,
}

pub struct Scores {
    /// The tables' keys. A table is read only when it is shown, since there may be thousands.
    tables: Vec<String>,
    /// The last games of people and of bots, each with its title, unless there are none.
    last_games: Vec<(Text, Vec<Summary>)>,
    index: usize,
    sheet: Option<Sheet>,
    cursor: Cursor,
}

impl Scores {
    pub fn open(context: &mut Context) -> Next {
        let tables = context.storage.table_keys(&mut context.notices);
        let (of_bots, of_people): (Vec<_>, Vec<_>) =
            context.storage.store.last_games().into_iter().partition(|game| game.by_bots);
        let mut last_games = vec![(text::LAST_GAMES, of_people), (text::LAST_BOT_GAMES, of_bots)];
        last_games.retain(|(_, games)| !games.is_empty());
        let mut scores =
            Self { tables, last_games, index: 0, sheet: None, cursor: Cursor::default() };
        scores.turn_to(0, context);
        Next::open(scores)
    }

    fn sheets(&self) -> usize {
        self.tables.len() + self.last_games.len()
    }

    fn turn_to(&mut self, index: usize, context: &mut Context) {
        self.index = index;
        self.cursor = Cursor::default();
        self.sheet = match self.tables.get(index) {
            Some(key) => {
                let mut book = context.scores(slice::from_ref(key));
                context.storage.store.show_held_names(&mut book);
                Some(table_sheet(key, book.table(key), &context.ui()))
            }
            None => {
                let list = self.last_games.get(index - self.tables.len());
                list.map(|(title, games)| recent_sheet(*title, games, &context.ui()))
            }
        };
    }
}

fn table_sheet(key: &str, table: &[ScoreRow], ui: &Ui) -> Sheet {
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
        title: text::table_title(key, table.first().and_then(|row| row.maze.as_deref()), ui.words),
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

impl Screen for Scores {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let Some(sheet) = &self.sheet else {
            return if key == Key::Enter { Next::Back } else { Next::leave_on(key, context) };
        };
        match self.cursor.key(key, sheet.rows.len(), context.keys()) {
            Pick::Turned(by) => self.turn_to(cycle(self.index, by, self.sheets()), context),
            Pick::Chosen => {
                let row = sheet.rows.get(self.cursor.index);
                return match row.and_then(|(_, id)| context.storage.store.replay(id)) {
                    Some(recording) => Replay::open(recording, context),
                    None => Next::refuse(context.words().say(text::NO_REPLAY)),
                };
            }
            Pick::Moved | Pick::Other => return Next::leave_on(key, context),
        }
        Next::Stay
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let room = Page::room(frame.extent().columns);
        let mut page = Page {
            heading: ui.say(text::HIGH_SCORES).into(),
            rows: wrapped(ui.say(text::NO_SCORES), room).into_iter().map(Row::plain).collect(),
            least: Extent { columns: TABLE_COLUMNS, rows: 10 },
            most_rows: Some(10),
            ..Page::default()
        };
        if let Some(sheet) = &self.sheet {
            // A title with many twists needs the whole line.
            let headed = format!("{}: {}", page.heading, sheet.title);
            let has_heading = self.index < self.tables.len() && width_of(&headed) <= room;
            page.heading = if has_heading { headed } else { sheet.title.clone() };
            page.header = Some(line(&sheet.header, room));
            page.rows = sheet.rows.iter().map(|(cells, _)| Row::plain(line(cells, room))).collect();
            page.cursor = Some(self.cursor.index);
            page.about = format!("< {} / {} >", self.index + 1, self.sheets());
            page.hints.push(ui.keys.sideways_hint(text::HINT_TABLE));
            page.hints.push(Hint::new(Key::Enter, text::HINT_REPLAY));
        }
        if let Some(notice) = ui.notices.all().first() {
            page.about += &format!("  {}", ui.say(notice.headline));
        }
        page.hints.extend(ui.keys.leave_hints());
        page.draw(frame, ui);
    }
}
