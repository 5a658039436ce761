//! The player's own mazes: a list beside a preview.

use std::sync::Arc;

use anyhow::Context as _;

use super::editor::Editor;
use super::maze_keys::{self, MazeKey};
use super::{Next, Play, Screen, sharing};
use crate::career::figures::{maze_stars, stopwatch};
use crate::career::journey::with_stage_seed;
use crate::game::{Maze, Setup, Size, printable};
use crate::store::{MazeBest, MazeFile, OwnMaze, Stats};
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::Cells;
use crate::ui::input::{Cursor, Hint, Pick, Question};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Words};
use crate::ui::view::draw_preview;
use crate::width::fitted;

const NAME_COLUMNS: i32 = 17;
const LIST_COLUMNS: i32 = 30;
/// The standard field, with room for a border where its cells are smallest.
const PREVIEW: Cells = Cells::new(40, 22);

pub struct OwnMazes {
    mazes: Vec<OwnMaze>,
    stats: Stats,
    /// The row after the mazes makes a new one.
    cursor: Cursor,
}

impl OwnMazes {
    pub fn open(context: &mut Context) -> Next {
        let mazes = context.storage.store.own_mazes();
        Next::open(Self { mazes, stats: context.stats(), cursor: Cursor::default() })
    }

    fn chosen(&self) -> Option<&OwnMaze> {
        self.mazes.get(self.cursor.index)
    }

    fn row(&self, own: &OwnMaze, ui: &Ui) -> Row {
        let Ok(maze) = &own.maze else { return Row::plain(ui.say(text::MAZE_BROKEN)) };
        let MazeBest { stars, ms } = self.stats.maze(maze);
        let time = ms.map(|ms| format!(" {}", stopwatch(ms))).unwrap_or_default();
        let state = vec![(maze_stars(stars), ui.look.prize()), (time, Style::PLAIN)];
        Row::styled(fitted(text::maze_name(maze, ui.words), NAME_COLUMNS), state)
    }

    fn hints(&self, ui: &Ui) -> Vec<Hint> {
        if self.chosen().is_none() {
            return ui.keys.menu_hints(text::HINT_NEW);
        }
        let hints = [
            Some(Hint::new(Key::Enter, text::HINT_PLAY)),
            MazeKey::Edit.hint(ui),
            sharing::save_hint(ui),
            Some(Hint::new(Key::Delete, text::HINT_DELETE)),
            MazeKey::Copy.hint(ui),
            MazeKey::New.hint(ui),
        ];
        ui.keys.and_leave_hints(hints.into_iter().flatten())
    }
}

fn edit_new(words: Words) -> Next {
    let name = words.say(text::NEW_MAZE_NAME).into();
    Editor::open(MazeFile::default(), Maze { name, ..Maze::empty(Size::STANDARD) })
}

fn edit(own: &OwnMaze, key: MazeKey, words: Words) -> anyhow::Result<Next> {
    let (file, maze) = MazeFile::open(&own.path)?;
    let maze = maze.context("that file has gone")?;
    Ok(if key == MazeKey::Copy {
        maze_keys::edit_copy(file, maze, words)
    } else {
        Editor::open(file, maze)
    })
}

fn refusal(error: anyhow::Error) -> Next {
    Next::refuse(printable(&format!("{error:#}")))
}

/// The maze's game, or why there is none.
fn setup(own: &OwnMaze, words: Words) -> Result<Setup, String> {
    let setup = Setup::of_maze(Arc::clone(own.maze.as_ref()?));
    setup.map(with_stage_seed).map_err(|error| text::rules_error(&error, words))
}

fn about(maze: &Maze, goal: u16, ui: &Ui) -> String {
    let mut parts = Vec::from_iter(maze.warning.map(|it| text::maze_warning(it, ui.words)));
    parts.push(ui.fill(text::MAZE_GOAL, &[&goal]));
    parts.push(ui.say(text::MAZE_PARS).into());
    parts.extend(maze.wrap.then(|| ui.say(text::MAZE_WRAPS).into()));
    parts.extend((!maze.twists.is_empty()).then(|| text::twist_names(maze.twists, ui.words) + "."));
    parts.extend((!maze.author.is_empty()).then(|| ui.fill(text::MAZE_BY, &[&maze.author])));
    parts.join(" ")
}

impl Screen for OwnMazes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let words = context.words();
        if MazeKey::New.is(key, context) {
            return edit_new(words);
        }
        if let Some(own) = self.chosen() {
            if let Some(pressed) =
                [MazeKey::Edit, MazeKey::Copy].into_iter().find(|it| it.is(key, context))
            {
                return edit(own, pressed, words).unwrap_or_else(refusal);
            } else if sharing::is_save_key(key, context) {
                return sharing::report(context.storage.store.export_maze_file(&own.path), context);
            } else if matches!(key, Key::Delete | Key::Backspace) {
                return Next::Ask(Question {
                    text: text::CONFIRM_DELETE_MAZE,
                    yes: text::HINT_DELETE,
                    no: text::HINT_KEEP,
                });
            }
        }
        if self.cursor.key(key, self.mazes.len() + 1, context.keys()) != Pick::Chosen {
            return Next::leave_on(key, context);
        }
        match self.chosen().map(|own| setup(own, words)) {
            Some(Ok(setup)) => Play::open(setup, context),
            Some(Err(cause)) => Next::refuse(cause),
            None => edit_new(words),
        }
    }

    /// Deletes the maze.
    fn confirm(&mut self, context: &mut Context) -> Next {
        let deleted = self.chosen().map_or(Ok(()), |own| context.storage.store.delete_maze(own));
        self.reveal(context);
        deleted.map_or_else(refusal, |()| Next::Stay)
    }

    /// Moves the cursor to a maze that has just been made.
    fn reveal(&mut self, context: &mut Context) {
        let known = std::mem::replace(&mut self.mazes, context.storage.store.own_mazes());
        let new = self.mazes.iter().position(|own| known.iter().all(|old| old.path != own.path));
        self.cursor.index = new.unwrap_or(self.cursor.index).min(self.mazes.len());
        self.stats = context.stats();
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let mut rows = Vec::from_iter(self.mazes.iter().map(|own| self.row(own, ui)));
        rows.push(Row::plain(ui.say(text::DRAW_A_MAZE)));
        let maze = self.chosen().and_then(|own| own.maze.as_ref().ok());
        let about = match (self.chosen().map(|own| setup(own, ui.words)), maze) {
            (Some(Ok(setup)), Some(maze)) => about(maze, setup.rules.goal.unwrap_or(0), ui),
            (Some(Err(cause)), _) => cause,
            _ => ui.say(text::OWN_MAZES_ABOUT).into(),
        };
        let page = Page {
            heading: ui.say(text::OWN_MAZES).into(),
            rows,
            cursor: Some(self.cursor.index),
            least: Extent { columns: LIST_COLUMNS, rows: 0 },
            preview: (!self.mazes.is_empty()).then_some(PREVIEW),
            about,
            hints: self.hints(ui),
            ..Page::default()
        };
        if let (Some(room), Some(maze)) = (page.draw(frame, ui), maze) {
            draw_preview(frame, room, maze, None, &ui.look);
        }
    }
}
