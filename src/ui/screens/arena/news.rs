//! The line of news below an arena.

use crate::game::{Board, Events, Seat};
use crate::ui::view::Occupants;
use crate::ui::{Words, text};

const STEPS_SHOWN: u32 = 25;

/// Whom a piece of news is about, from least to most important.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Weight {
    Bots,
    People,
    Player,
}

/// The words, their weight, and the step at which they fade.
#[derive(Default)]
pub struct News(Option<(String, Weight, u32)>);

impl News {
    /// Shows a line, unless more important news is still up.
    pub fn tell(&mut self, words: String, weight: Weight, board: &Board) {
        let stays = |&(_, shown, fades): &(_, Weight, u32)| shown > weight && board.steps() < fades;
        if !self.0.as_ref().is_some_and(stays) {
            self.0 = Some((words, weight, board.steps() + STEPS_SHOWN));
        }
    }

    /// Bots kill each other all the time, which is news only if the player has seen it.
    pub fn tell_kills(
        &mut self,
        (events, board): (&Events, &Board),
        occupants: &Occupants,
        is_seen: impl Fn(Seat) -> bool,
        words: Words,
    ) {
        for victim in events.deaths() {
            let snake = &board.snakes()[victim];
            let Some(killer) = snake.crash.and_then(|crash| crash.cause.killer()) else { continue };
            let Some(killer_name) = occupants.names.get(killer) else { continue };
            let line = words.fill(text::CUTS_OFF, &[killer_name, &occupants.names[victim]]);
            if killer == occupants.own {
                let foods = snake.length().div_ceil(2);
                let line = words.fill(text::YOU_CUT_OFF, &[&occupants.names[victim], &foods]);
                self.tell(line, Weight::Player, board);
            } else if victim == occupants.own {
                // The panel announces the player's own death.
            } else if occupants.is_person(killer) || occupants.is_person(victim) {
                self.tell(line, Weight::People, board);
            } else if is_seen(victim) {
                self.tell(line, Weight::Bots, board);
            }
        }
    }

    pub fn line(&self, board: &Board) -> Option<String> {
        self.0.as_ref().filter(|(.., fades)| board.steps() < *fades).map(|it| it.0.clone())
    }
}
