//! The keys that open the editor, from the journey's map and from the player's own mazes.

use super::Next;
use super::editor::Editor;
use crate::game::Maze;
use crate::store::MazeFile;
use crate::term::Key;
use crate::ui::input::Hint;
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text::{self, Text, Words};

#[derive(Clone, Copy, PartialEq)]
pub enum MazeKey {
    New,
    Edit,
    Copy,
}

impl MazeKey {
    fn row(self) -> (char, Text) {
        match self {
            Self::New => ('n', text::HINT_NEW),
            Self::Edit => ('e', text::HINT_EDIT),
            Self::Copy => ('c', text::HINT_EDIT_COPY),
        }
    }

    /// `None` for those who may not edit.
    pub fn hint(self, ui: &Ui) -> Option<Hint> {
        let (letter, what) = self.row();
        if ui.access.allows(Permission::EditMazes) {
            ui.keys.letter_hint(letter, what)
        } else {
            None
        }
    }

    pub fn is(self, key: Key, context: &Context) -> bool {
        context.access.allows(Permission::EditMazes)
            && context.keys().is_free_letter(key, self.row().0)
    }
}

/// The copy keeps the comments of `file`.
pub fn edit_copy(file: MazeFile, maze: Maze, words: Words) -> Next {
    let name = Maze::label(&words.fill(text::COPY_NAME, &[&text::maze_name(&maze, words)]));
    Editor::open(file.into_copy(), Maze { name, ..maze })
}
