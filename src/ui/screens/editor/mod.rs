//! The maze editor: what keys and the mouse do. `view` draws it.

mod draft;
mod keys;
mod options;
mod tools;
mod view;

use std::cell::RefCell;
use std::sync::Arc;

use draft::{Draft, Mirror};
use keys::{HELP, MIRROR_KEY, OPTIONS_KEY, REDO_KEY, SAVE_KEY, UNDO_KEY};
use options::Options;
use tools::Tool;

use super::help::Help;
use super::play::TRY_KEY;
use super::text_field::TextField;
use super::{Next, Play, Screen};
use crate::game::{Maze, Setup};
use crate::store::{Action, MazeFile};
use crate::term::{Frame, Key, Mouse};
use crate::ui::geometry::{Cells, Point, Position};
use crate::ui::input::cycle_choice;
use crate::ui::paint::Canvas;
use crate::ui::state::{Context, Ui};
use crate::ui::text;
use crate::ui::view::Camera;

pub struct Editor {
    draft: Draft,
    file: MazeFile,
    /// The maze as it was last saved. While the draft equals it, leaving loses nothing.
    saved: Maze,
    cursor: Point,
    /// What the camera follows: the cursor, but not during a drag.
    focus: Point,
    tool: Tool,
    mirror: Mirror,
    /// The first of a tool's two cells.
    anchor: Option<Point>,
    drag: Option<Drag>,
    options: Option<Options>,
    /// Where the player is going, once they have said whether to save.
    leaving: Option<Next>,
    /// A message that is shown until the next key.
    news: Option<String>,
    camera: RefCell<Camera>,
    canvas: RefCell<Canvas>,
}

/// A drag, which lasts while the mouse button is held.
struct Drag {
    /// The pen draws or erases all the way, as it did on its first cell.
    draws: bool,
    /// The stroke has changed the maze, and so already has its step for undo.
    has_changed: bool,
}

impl Editor {
    pub fn open(file: MazeFile, maze: Maze) -> Next {
        let cursor = Point::new(maze.size.width() / 4, maze.size.height() / 4);
        Next::open(Self {
            saved: maze.clone(),
            draft: Draft::new(maze),
            file,
            cursor,
            focus: cursor,
            tool: Tool::Pen,
            mirror: Mirror::default(),
            anchor: None,
            drag: None,
            options: None,
            leaving: None,
            news: None,
            camera: RefCell::default(),
            canvas: RefCell::default(),
        })
    }

    fn has_changes(&self) -> bool {
        self.draft.maze != self.saved
    }

    /// Picks a tool. Its advice is shown as news, since a warning would otherwise hide it.
    fn take_up(&mut self, tool: Tool, context: &Context) {
        self.tool = tool;
        self.anchor = None;
        self.news = Some(context.words().say(tool.texts().1).into());
    }

    /// Uses the tool at the cursor, for Space or a click. Returns whether the maze changed.
    fn use_tool(&mut self, context: &mut Context) -> bool {
        let tool = self.tool;
        let mirror = self.mirror;
        let to = self.cursor;
        let from = self.anchor.unwrap_or(to);
        if let Some(refusal) = tool.refusal(&self.draft.maze, from, to) {
            context.notices.refusal = Some(context.words().say(refusal).into());
        } else if self.anchor.take().is_none() && tool.begins_at(&self.draft.maze, to) {
            self.anchor = Some(to);
        } else {
            return self.draft.change(|maze| tool.apply(maze, from, to, mirror));
        }
        false
    }

    fn move_to(&mut self, to: Point) {
        self.cursor = to.clamped(Cells::of(self.draft.maze.size));
    }

    /// A failure leaves a copy in the `mazes` folder, if that can be written.
    fn save(&mut self, context: &mut Context) -> Result<(), String> {
        self.draft.maze.warning = None;
        let maze = &self.draft.maze;
        let store = &context.storage.store;
        let words = context.words();
        let saved =
            self.file.save(maze, store).map_err(|error| match self.file.rescue(maze, store) {
                Ok(spare) => {
                    words.fill(text::MAZE_NOT_SAVED, &[&format!("{error:#}"), &spare.display()])
                }
                Err(_) => format!("{error:#}"),
            })?;
        self.saved = maze.clone();
        self.news = Some(match saved.replaced {
            Some(copy) => words.fill(text::MAZE_REPLACED, &[&copy.display()]),
            None => words.fill(text::SAVED_FILE, &[&saved.path.display()]),
        });
        Ok(())
    }

    fn answer(&mut self, key: Key, way_out: Next, context: &mut Context) -> Next {
        match key {
            Key::Char('y' | 'Y') | SAVE_KEY => {
                self.save(context).map_or_else(Next::refuse, |()| way_out)
            }
            Key::Char('n' | 'N') => {
                self.saved = self.draft.maze.clone();
                way_out
            }
            _ => {
                self.leaving = (key != Key::Escape).then_some(way_out);
                Next::Stay
            }
        }
    }

    fn key_on_map(&mut self, key: Key, context: &mut Context) -> Next {
        let command =
            if let Key::Char(typed) = key { Key::Char(typed.to_ascii_lowercase()) } else { key };
        match command {
            Key::Char(' ') | Key::Enter => _ = self.use_tool(context),
            Key::Char(digit @ '1'..='6') => {
                self.take_up(Tool::ALL[digit as usize - '1' as usize], context)
            }
            Key::Tab => self.take_up(cycle_choice(&Tool::ALL, &self.tool, 1), context),
            Key::Backspace | Key::Delete => {
                let at = self.cursor;
                let mirror = self.mirror;
                self.draft.change(|maze| Tool::Erase.apply(maze, at, at, mirror));
            }
            Key::Home => self.move_to(Point { x: 0, ..self.cursor }),
            Key::End => self.move_to(Point { x: i32::MAX, ..self.cursor }),
            Key::Char(MIRROR_KEY) => self.mirror = cycle_choice(&Mirror::ALL, &self.mirror, 1),
            Key::Escape | Key::Char(UNDO_KEY) if self.anchor.is_some() => self.anchor = None,
            Key::Char(UNDO_KEY) => self.draft.undo(),
            Key::Char(REDO_KEY) => {
                self.anchor = None;
                self.draft.redo();
            }
            Key::Char(OPTIONS_KEY) => {
                self.options = Some(Options::default());
                self.anchor = None;
            }
            Key::Char(TRY_KEY) => {
                return match Setup::of_maze(Arc::new(self.draft.maze.clone())) {
                    Ok(setup) => Play::try_out(setup, context),
                    Err(error) => Next::refuse_rules(&error, context),
                };
            }
            _ if context.keys().action(key) == Some(Action::Help) => {
                return Help::about(&HELP);
            }
            Key::Escape if self.has_changes() => self.leaving = Some(Next::Back),
            _ => match context.keys().direction(key) {
                Some(way) => self.move_to(self.cursor.beside(way)),
                None => return Next::leave_on(key, context),
            },
        }
        Next::Stay
    }

    fn drag_to(&mut self, to: Point) {
        let from = self.cursor;
        self.move_to(to);
        if self.tool == Tool::Pen
            && let Some(Drag { draws, has_changed }) = &mut self.drag
        {
            let points = draft::line(from, self.cursor);
            let mirror = self.mirror;
            let stroke = |maze: &mut Maze| draft::set_walls(maze, &points, mirror, *draws);
            if *has_changed {
                stroke(&mut self.draft.maze);
            } else {
                *has_changed = self.draft.change(stroke);
            }
        }
    }
}

impl Screen for Editor {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        self.news = None;
        self.drag = None;
        let next = match (self.leaving.take(), &mut self.options) {
            (Some(way_out), _) => self.answer(key, way_out, context),
            (None, options) if key == SAVE_KEY => {
                let typed = options.as_mut().map(|it| it.finish_typing(&mut self.draft, context));
                match typed {
                    Some(refusal @ Next::Refuse(_)) => refusal,
                    _ => self.save(context).map_or_else(Next::refuse, |()| Next::Stay),
                }
            }
            (None, Some(options)) => match options.key(key, &mut self.draft, context) {
                Next::Back => {
                    self.options = None;
                    Next::Stay
                }
                next => next,
            },
            (None, None) => self.key_on_map(key, context),
        };
        // The maze may have shrunk.
        self.move_to(self.cursor);
        self.focus = self.cursor;
        next
    }

    fn take_mouse(&mut self, mouse: Mouse, context: &mut Context) -> bool {
        if self.options.is_some() || self.leaving.is_some() {
            return false;
        }
        let placement = self.placement(context.extent, &context.preferences.look());
        let Some(placement) = placement else { return false };
        match mouse {
            Mouse::Click { column, row } if placement.rect.contains(Position { column, row }) => {
                self.news = None;
                context.notices.refusal = None;
                self.move_to(placement.cell(Position { column, row }.top_pixel()));
                let maze = &self.draft.maze;
                let draws = !maze.walls[self.cursor.cell(maze.size).index()];
                self.drag = Some(Drag { draws, has_changed: self.use_tool(context) });
            }
            Mouse::Drag { column, row } if self.drag.is_some() => {
                self.drag_to(placement.cell(Position { column, row }.top_pixel()))
            }
            // If the mouse has not moved, this was the first of two clicks.
            Mouse::Release if self.drag.take().is_some() => {
                if self.anchor.is_some_and(|anchor| anchor != self.cursor) {
                    self.use_tool(context);
                }
                self.focus = self.cursor;
            }
            _ => return false,
        }
        true
    }

    fn asks_before_quitting(&mut self) -> bool {
        self.leaving = self.has_changes().then_some(Next::Quit);
        self.leaving.is_some()
    }

    /// After a signal the player cannot be asked, so changes are saved as a copy.
    fn close(&mut self, context: &mut Context) {
        if self.has_changes() {
            match self.file.rescue(&self.draft.maze, &context.storage.store) {
                Ok(path) => context.notices.add(text::MAZE_RESCUED, path.display().to_string()),
                Err(error) => context.notices.add(text::MAZE_LOST, format!("{error:#}")),
            }
        }
    }

    fn escape_goes_back(&self) -> bool {
        !self.has_changes()
            && self.anchor.is_none()
            && self.options.is_none()
            && self.leaving.is_none()
    }

    fn text_field(&mut self) -> Option<&mut TextField> {
        self.options.as_mut().filter(|_| self.leaving.is_none())?.typing.as_mut()
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        match &self.options {
            Some(options) if self.leaving.is_none() => {
                options.draw(&self.draft.maze, self.news.as_deref(), frame, ui)
            }
            _ => self.draw_map(frame, ui),
        }
    }
}
