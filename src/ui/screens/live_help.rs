//! The help of an online game. It lies over the game's own screen, which must go on reading from
//! the server meanwhile.

use super::help::{Help, Topic};
use super::{Next, Screen};
use crate::game::Board;
use crate::store::Action;
use crate::term::{Frame, Key};
use crate::ui::state::{Context, Ui};

#[derive(Default)]
pub struct LiveHelp {
    help: Option<Help>,
    could_steer: bool,
}

impl LiveHelp {
    pub fn open(&mut self, topic: &'static Topic, board: Option<&Board>) {
        self.help = Some(Help::new(topic, board));
    }

    pub fn close(&mut self) {
        self.help = None;
    }

    /// It gives way when the player gets a snake, and when they lose it.
    pub fn follow(&mut self, can_steer: bool) {
        if std::mem::replace(&mut self.could_steer, can_steer) != can_steer {
            self.close();
        }
    }

    pub fn is_open(&self) -> bool {
        self.help.is_some()
    }

    /// `None` if the key is for the game. A turn always is, while the player `can_steer`.
    pub fn key(&mut self, key: Key, can_steer: bool, context: &mut Context) -> Option<Next> {
        if can_steer && matches!(context.keys().action(key), Some(Action::Steer(..))) {
            self.close();
        }
        match self.help.as_mut()?.key(key, context) {
            Next::Back => {
                self.close();
                Some(Next::Stay)
            }
            next => Some(next),
        }
    }

    pub fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.help.iter().for_each(|help| help.draw(frame, ui));
    }
}
