//! The maze picker: a list beside a preview.

use std::sync::Arc;

use super::Play;
use crate::game::{Maze, Mode, RulesError, Setup, Size, Tweaks, builtin_mazes};
use crate::store::Progress;
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::look::Look;
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Picture, Placement, Rect, Row, Scale, Tile, draw_picture, fitted};
use crate::ui::{Context, Ui, text};

const NAME_COLUMNS: i32 = 15;
const LIST_COLUMNS: i32 = 28;

pub struct Mazes {
    /// The built-in ones, then the player's own, or why a file is none.
    mazes: Vec<Result<Arc<Maze>, String>>,
    progress: Progress,
    cursor: Cursor,
}

impl Mazes {
    pub fn new(context: &mut Context) -> Self {
        let own = context.records.store.own_mazes();
        let mazes = builtin_mazes().iter().cloned().map(Ok).chain(own).collect();
        let progress = context.records.progress(&mut context.notices);
        let place = builtin_mazes().iter().position(|maze| maze == progress.next_maze());
        Self { mazes, progress, cursor: Cursor { place: place.unwrap_or(0) } }
    }

    fn is_open(&self, place: usize) -> bool {
        place >= builtin_mazes().len() || self.progress.has_opened(place)
    }

    fn row(&self, place: usize, ui: &Ui) -> String {
        let (name, state) = match &self.mazes[place] {
            Err(_) => (ui.say(text::MAZE_BROKEN), ""),
            Ok(maze) if self.progress.has_cleared(maze) => {
                (&*maze.name, ui.say(text::MAZE_CLEARED))
            }
            Ok(maze) if self.is_open(place) => (&*maze.name, ""),
            Ok(maze) => (&*maze.name, ui.say(text::MAZE_LOCKED)),
        };
        let number =
            if place < builtin_mazes().len() { (place + 1).to_string() } else { String::new() };
        format!("{number:>2} {} {state}", fitted(name, NAME_COLUMNS))
    }

    fn about(&self, ui: &Ui) -> String {
        let maze = match &self.mazes[self.cursor.place] {
            Ok(_) if !self.is_open(self.cursor.place) => {
                return ui.say(text::MAZE_SHUT).into();
            }
            Ok(maze) => maze,
            Err(error) => return error.clone(),
        };
        let setup = match setup(maze) {
            Ok(setup) => setup,
            Err(error) => return text::rules_error(&error, ui.words),
        };
        let mut parts = Vec::from_iter(maze.oddity.map(|oddity| text::oddity(oddity, ui.words)));
        parts.push(ui.fill(text::MAZE_GOAL, &[&setup.rules.goal.unwrap_or(0)]));
        parts.extend(maze.wrap.then(|| ui.say(text::MAZE_WRAPS).into()));
        parts.extend((!maze.author.is_empty()).then(|| ui.fill(text::MAZE_BY, &[&maze.author])));
        parts.join(" ")
    }
}

fn setup(maze: &Arc<Maze>) -> Result<Setup, RulesError> {
    Setup::new(Mode::Maze, &Tweaks { maze: Some(Arc::clone(maze)), ..Tweaks::default() })
}

/// A maze that is too large is shrunk, and a wall anywhere in a patch shows.
fn draw_preview(frame: &mut Frame, room: Rect, maze: &Maze, look: &Look) {
    let (size, smallest) = (maze.size, Scale::smallest(look.medium));
    let most = smallest.cells(room.extent());
    let cells = (size.width().min(most.0), size.height().min(most.1));
    let scale = Scale::fitting(look.medium, cells, room.extent()).unwrap_or(smallest);
    let shrunk = |cell| {
        let (x, y) = size.xy(cell);
        (x * cells.0 / size.width(), y * cells.1 / size.height())
    };
    let mut picture = Picture::whole(cells);
    for wall in size.cells().filter(|cell| maze.walls[cell.index()]) {
        picture.put(shrunk(wall), Tile::Wall);
    }
    let (x, y) = shrunk(maze.start);
    let is_open = |behind: &i32| picture.tile((x - behind, y)) == Some(Tile::Ground);
    let behind = (1..=2).take_while(is_open).count();
    picture.put_path((x - behind as i32, y), &"R".repeat(behind), look.skin(0), scale.down);
    draw_picture(frame, &picture, &Placement::centred(picture.window, scale, room), look);
}

impl Screen for Mazes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.cursor.key(key, self.mazes.len(), context.keys()) != Pick::Chosen {
            return context.keys().leave_on(key);
        }
        match self.mazes[self.cursor.place].as_ref().map(setup) {
            Ok(Ok(setup)) if self.is_open(self.cursor.place) => Play::open(setup, context),
            _ => Next::refuse(self.about(&context.ui())),
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        self.progress = context.records.progress(&mut context.notices);
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let cleared = builtin_mazes().iter().filter(|maze| self.progress.has_cleared(maze)).count();
        let page = Page {
            heading: ui.fill(text::MAZES_HEADING, &[&cleared, &builtin_mazes().len()]),
            rows: (0..self.mazes.len()).map(|place| Row::plain(self.row(place, ui))).collect(),
            cursor: Some(self.cursor.place),
            least: (LIST_COLUMNS, 0),
            preview: Some((Size::STANDARD.width(), Size::STANDARD.height())),
            about: self.about(ui),
            hints: ui.keys.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        if let (Some(room), Ok(maze)) = (page.draw(frame, ui), &self.mazes[self.cursor.place]) {
            draw_preview(frame, room, maze, &ui.look);
        }
    }
}
