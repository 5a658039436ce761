//! The maze picker: a list beside a preview.

use std::sync::Arc;

use anyhow::Context as _;

use super::editor::Editor;
use super::{Next, Play, Screen};
use crate::career::figures::{maze_stars, stopwatch};
use crate::game::{Maze, Seat, Setup, Size, builtin_mazes, printable};
use crate::store::{MazeBest, MazeFile, OwnMaze, Stats};
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::geometry::{Cells, Point, Rect};
use crate::ui::input::{Cursor, Hint, Pick, binding};
use crate::ui::look::Look;
use crate::ui::paint::{Page, Picture, Placement, Row, Scale, Span, draw_picture};
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text::{self, Words};
use crate::width::fitted;

const NAME_COLUMNS: i32 = 14;
const LIST_COLUMNS: i32 = 30;
const NEW_KEY: char = 'n';
const EDIT_KEY: char = 'e';
const COPY_KEY: char = 'c';

pub struct Mazes {
    /// The player's own mazes, which follow the built-in ones.
    own: Vec<OwnMaze>,
    stats: Stats,
    cursor: Cursor,
}

impl Mazes {
    pub fn open(context: &mut Context) -> Next {
        let own = context.storage.store.own_mazes();
        let stats = context.stats();
        Next::open(Self { own, cursor: Cursor { index: stats.next_maze() }, stats })
    }

    fn len(&self) -> usize {
        builtin_mazes().len() + self.own.len()
    }

    fn own(&self, index: usize) -> Option<&OwnMaze> {
        self.own.get(index.checked_sub(builtin_mazes().len())?)
    }

    /// The maze at this place in the list, or why its file cannot be read.
    fn maze(&self, index: usize) -> Result<&Arc<Maze>, &String> {
        self.own(index).map_or_else(|| Ok(&builtin_mazes()[index]), |own| own.maze.as_ref())
    }

    /// The keys that open the editor, for those who may.
    fn editor_hints(&self, ui: &Ui) -> Vec<Hint> {
        if !ui.access.allows(Permission::EditMazes) {
            return Vec::new();
        }
        let edit = self.own(self.cursor.index).map(|_| (EDIT_KEY, text::HINT_EDIT));
        let keys = [(NEW_KEY, text::HINT_NEW)]
            .into_iter()
            .chain(edit)
            .chain([(COPY_KEY, text::HINT_EDIT_COPY)]);

        keys.filter_map(|(letter, what)| ui.keys.letter_hint(letter, what)).collect()
    }

    fn edit(&self, letter: char, words: Words) -> anyhow::Result<Next> {
        if letter == NEW_KEY {
            let name = words.say(text::NEW_MAZE_NAME).into();
            return Ok(Editor::open(
                MazeFile::default(),
                Maze { name, ..Maze::empty(Size::STANDARD) },
            ));
        }
        let (file, maze) = match self.own(self.cursor.index) {
            Some(own) => MazeFile::open(&own.path)?,
            None => (MazeFile::default(), Some(Maze::clone(&builtin_mazes()[self.cursor.index]))),
        };
        let maze = maze.context("that file has gone")?;
        Ok(match letter {
            EDIT_KEY => Editor::open(file, maze),
            _ => {
                let name =
                    Maze::label(&words.fill(text::COPY_NAME, &[&text::maze_name(&maze, words)]));
                Editor::open(file.into_copy(), Maze { name, ..maze })
            }
        })
    }

    fn is_open(&self, index: usize) -> bool {
        index >= builtin_mazes().len() || self.stats.has_opened(index)
    }

    fn row(&self, index: usize, ui: &Ui) -> Row {
        let (name, state) = match self.maze(index) {
            Err(_) => (ui.say(text::MAZE_BROKEN), Vec::new()),
            Ok(maze) => (text::maze_name(maze, ui.words), self.state(maze, index, ui)),
        };
        let number =
            if index < builtin_mazes().len() { (index + 1).to_string() } else { String::new() };
        Row::styled(format!("{number:>2} {}", fitted(name, NAME_COLUMNS)), state)
    }

    /// Its stars and the best time, or that it is locked.
    fn state(&self, maze: &Maze, index: usize, ui: &Ui) -> Vec<Span> {
        let MazeBest { stars, ms } = self.stats.maze(maze);
        match ms.map(|ms| format!(" {}", stopwatch(ms))) {
            _ if !self.is_open(index) => vec![(ui.say(text::MAZE_LOCKED).into(), Style::DIM)],
            time => {
                vec![(maze_stars(stars), ui.look.prize()), (time.unwrap_or_default(), Style::PLAIN)]
            }
        }
    }

    fn about(&self, ui: &Ui) -> String {
        let maze = match self.maze(self.cursor.index) {
            Ok(_) if !self.is_open(self.cursor.index) => {
                return ui.say(text::MAZE_SHUT).into();
            }
            Ok(maze) => maze,
            Err(error) => return error.clone(),
        };
        let setup = match Setup::of_maze(Arc::clone(maze)) {
            Ok(setup) => setup,
            Err(error) => return text::rules_error(&error, ui.words),
        };
        let mut parts =
            Vec::from_iter(maze.warning.map(|warning| text::maze_warning(warning, ui.words)));
        parts.push(ui.fill(text::MAZE_GOAL, &[&setup.rules.goal.unwrap_or(0)]));
        parts.push(ui.say(text::MAZE_PARS).into());
        parts.extend(maze.wrap.then(|| ui.say(text::MAZE_WRAPS).into()));
        parts.extend(
            (!maze.twists.is_empty()).then(|| text::twist_names(maze.twists, ui.words) + "."),
        );
        parts.extend((!maze.author.is_empty()).then(|| ui.fill(text::MAZE_BY, &[&maze.author])));
        parts.join(" ")
    }
}

/// A maze that is too large is shrunk, and a wall anywhere in a patch shows.
fn draw_preview(frame: &mut Frame, room: Rect, maze: &Maze, look: &Look) {
    let size = maze.size;
    let smallest = Scale::smallest(look.medium);
    let cells = Cells::of(size).at_most(smallest.cells(room.extent()));
    let scale = Scale::fitting(look.medium, cells, room.extent()).unwrap_or(smallest);
    let shrunk = |Point { x, y }| {
        Point::new(x * cells.width / size.width(), y * cells.height / size.height())
    };
    let mut picture = Picture::whole(cells);
    picture.put_maze(maze, shrunk, look.skin(Seat::FIRST), scale.down);
    draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
}

impl Screen for Mazes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let mut offered = self.editor_hints(&context.ui()).into_iter().filter_map(|hint| hint.key);
        if let Some(Key::Char(letter)) = offered.find(|&it| binding(it) == binding(key)) {
            let refuse = |error| Next::refuse(printable(&format!("{error:#}")));
            return self.edit(letter, context.words()).unwrap_or_else(refuse);
        }
        if self.cursor.key(key, self.len(), context.keys()) != Pick::Chosen {
            return Next::leave_on(key, context);
        }
        match self.maze(self.cursor.index).cloned().map(Setup::of_maze) {
            Ok(Ok(setup)) if self.is_open(self.cursor.index) => Play::open(setup, context),
            _ => Next::refuse(self.about(&context.ui())),
        }
    }

    /// Moves the cursor to a maze that has just been made.
    fn reveal(&mut self, context: &mut Context) {
        let known = std::mem::replace(&mut self.own, context.storage.store.own_mazes());
        let new = self.own.iter().position(|own| known.iter().all(|old| old.path != own.path));
        let index = new.map_or(self.cursor.index, |index| builtin_mazes().len() + index);
        self.cursor.index = index.min(self.len() - 1);
        self.stats = context.stats();
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let cleared = self.stats.mazes_cleared();
        let stars = self.stats.all_stars();
        let mut hints = ui.keys.menu_hints(text::HINT_PLAY);
        hints.splice(2..2, self.editor_hints(ui));
        let page = Page {
            heading: ui.fill(
                text::MAZES_HEADING,
                &[&cleared, &builtin_mazes().len(), &stars, &MazeBest::all_stars()],
            ),
            rows: (0..self.len()).map(|index| self.row(index, ui)).collect(),
            cursor: Some(self.cursor.index),
            least: Extent { columns: LIST_COLUMNS, rows: 0 },
            preview: Some(Cells::of(Size::STANDARD)),
            about: self.about(ui),
            hints,
            ..Page::default()
        };
        if let (Some(room), Ok(maze)) = (page.draw(frame, ui), self.maze(self.cursor.index)) {
            draw_preview(frame, room, maze, &ui.look);
        }
    }
}
