//! What every screen implements, and what it answers to an event.

use std::time::Instant;

use super::text_field::TextField;
use crate::game::RulesError;
use crate::store::{Action, Pending};
use crate::term::{Frame, Key, Mouse};
use crate::ui::input::Question;
use crate::ui::state::{Context, Ui};
use crate::ui::text;

pub trait Screen {
    fn key(&mut self, key: Key, context: &mut Context) -> Next;

    fn draw(&self, frame: &mut Frame, ui: &Ui);

    /// The field that takes pasted text, if one is open.
    fn text_field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Returns whether it has used the mouse itself. If not, a click or the wheel becomes keys.
    fn take_mouse(&mut self, _: Mouse, _: &mut Context) -> bool {
        false
    }

    /// When [`Self::tick`] next has work. Without a deadline the program sleeps.
    fn deadline(&self, _: &Context) -> Option<Instant> {
        None
    }

    /// Called after every event.
    fn tick(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether the player's next key may be a turn. Only then is the terminal's lag measured.
    fn takes_turns(&self, _: &Context) -> bool {
        false
    }

    /// Called when the terminal was resized or suspended, so the player may have lost sight of the
    /// game.
    fn interrupt(&mut self, _: &mut Context) {}

    /// Called when the player has switched to another window.
    fn lose_focus(&mut self, _: &mut Context) {}

    /// Called before the screen is shown again, after another.
    fn reveal(&mut self, _: &mut Context) {}

    /// The game that closing this screen would save.
    fn unsaved_game(&self, _: &Context) -> Option<Pending> {
        None
    }

    /// What to ask first, if closing this screen now would end something that Continue cannot bring
    /// back. A signal does not wait for that.
    fn question_before_closing(&self, _: &Context) -> Option<Question> {
        None
    }

    /// Called when the player has said yes to this screen's [`Next::Ask`].
    fn confirm(&mut self, _: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether it stays open to ask something of its own before quitting, which has more answers
    /// than yes and no.
    fn asks_before_quitting(&mut self) -> bool {
        false
    }

    /// Called last, however the screen ends.
    fn close(&mut self, _: &mut Context) {}

    fn escape_goes_back(&self) -> bool {
        true
    }
}

#[must_use]
pub enum Next {
    Stay,
    Open(Box<dyn Screen>),
    /// Opens a screen in the place of this one.
    Replace(Box<dyn Screen>),
    Back,
    Quit,
    /// Asks, and calls [`Screen::confirm`] on a yes.
    Ask(Question),
    /// Stays on the screen, and says why.
    Refuse(String),
    /// Stays on the screen, and says what the key has done.
    Report(String),
    /// Ends the program with this error.
    Fail(String),
}

impl Next {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    /// What every screen does with a key that it has no use for.
    pub fn leave_on(key: Key, context: &Context) -> Self {
        match (key, context.keys().action(key)) {
            (Key::Escape, _) => Self::Back,
            (Key::Char(_), Some(Action::Quit)) => Self::Quit,
            _ => Self::Stay,
        }
    }

    pub fn refuse(cause: impl Into<String>) -> Self {
        Self::Refuse(cause.into())
    }

    /// Refuses a game whose rules cannot be met.
    pub fn refuse_rules(error: &RulesError, context: &Context) -> Self {
        Self::Refuse(text::rules_error(error, context.words()))
    }
}
