//! A question that the player must answer before something is ended for good. `App` takes the
//! answer, and whatever screen is on top shows the question.

use super::controls::{Hint, binding};
use crate::store::Binding;
use crate::term::Key;
use crate::ui::text::{self, Text};

#[derive(Clone, Copy)]
pub struct Question {
    pub text: Text,
    /// What Y does, and what any other key does.
    pub yes: Text,
    pub no: Text,
}

impl Question {
    pub fn before_leaving(text: Text) -> Self {
        Self { text, yes: text::HINT_QUIT, no: text::HINT_STAY }
    }

    pub fn hints(&self) -> Vec<Hint> {
        vec![Hint::new(Key::Char('y'), self.yes), Hint::new(Key::Char('n'), self.no)]
    }
}

pub fn is_yes(key: Key) -> bool {
    binding(key) == Some(Binding::Char('y'))
}
