//! The journey's map: its keys. `layout` draws it, with the chapters from `trail` and the stage
//! under the cursor from `card`.

mod card;
mod layout;
mod trail;

use super::maze_keys::{self, MazeKey};
use super::own_mazes::OwnMazes;
use super::{Next, Play, Screen, sharing};
use crate::career::journey::{CHAPTERS, Progress, STAGES_A_CHAPTER, Stage, stages};
use crate::game::{Maze, Setup};
use crate::store::MazeFile;
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick};
use crate::ui::state::{Access, Context, Permission, Ui};
use crate::ui::text;

/// It plays the numbered maze that a stage is built on.
const PLAIN_KEY: char = 'm';

pub struct Journey {
    progress: Progress,
    /// Its rows are the chapters, and then the player's own mazes.
    cursor: Cursor,
    /// The place within a chapter.
    column: usize,
    /// How many mazes the player has made.
    own_mazes: usize,
}

impl Journey {
    pub fn open(context: &mut Context) -> Next {
        let progress = Progress::of(&context.stats());
        let own_mazes = context.storage.store.own_mazes().len();
        let mut journey = Self { progress, cursor: Cursor::default(), column: 0, own_mazes };
        journey.move_to(journey.progress.next().map_or(0, |next| next.index));
        Next::open(journey)
    }

    fn move_to(&mut self, stage: usize) {
        self.cursor.index = stage / STAGES_A_CHAPTER;
        self.column = stage % STAGES_A_CHAPTER;
    }

    /// `None` on the row of the player's own mazes.
    fn stage(&self) -> Option<&'static Stage> {
        let is_chapter = self.cursor.index < CHAPTERS.len();
        is_chapter.then(|| Stage::at(self.cursor.index * STAGES_A_CHAPTER + self.column))
    }

    fn rows(access: &Access) -> usize {
        CHAPTERS.len() + usize::from(access.allows(Permission::EditMazes))
    }

    fn play(&self, stage: &Stage, setup: Setup, context: &mut Context) -> Next {
        match self.progress.standing(stage).is_open {
            true => Play::against(setup, stage.lineup(), context),
            false => Next::refuse(context.words().say(text::STAGE_SHUT)),
        }
    }

    fn choose(&self, context: &mut Context) -> Next {
        match self.stage() {
            Some(stage) => self.play(stage, stage.setup.clone(), context),
            None => OwnMazes::open(context),
        }
    }
}

impl Screen for Journey {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if let Some(stage) = self.stage() {
            if MazeKey::Copy.is(key, context) {
                let maze = Maze::clone(&stage.maze);
                return maze_keys::edit_copy(MazeFile::default(), maze, context.words());
            } else if sharing::is_save_key(key, context) {
                return sharing::report(context.storage.store.export_maze(&stage.maze), context);
            } else if context.keys().is_free_letter(key, PLAIN_KEY)
                && let Some(plain) = stage.plain()
            {
                return self.play(stage, plain, context);
            }
        }
        match (self.cursor.key(key, Self::rows(&context.access), context.keys()), self.stage()) {
            (Pick::Chosen, _) => return self.choose(context),
            (Pick::Turned(by), Some(stage)) => {
                let last = stages().len() - 1;
                self.move_to(stage.index.saturating_add_signed(by as isize).min(last));
            }
            (Pick::Other, _) => return Next::leave_on(key, context),
            (Pick::Turned(_) | Pick::Moved, _) => {}
        }
        Next::Stay
    }

    /// The cursor follows the player's progress, and goes to a maze that they have just made.
    fn reveal(&mut self, context: &mut Context) {
        let next_before = self.progress.next().map(|stage| stage.index);
        self.progress = Progress::of(&context.stats());
        if let Some(next) = self.progress.next().filter(|next| Some(next.index) != next_before) {
            self.move_to(next.index);
        }
        let own_mazes = context.storage.store.own_mazes().len();
        if own_mazes > self.own_mazes {
            self.cursor.index = CHAPTERS.len();
        }
        self.own_mazes = own_mazes;
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.draw_map(frame, ui);
    }
}
