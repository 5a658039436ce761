//! The line of news below a field.

use crate::game::{Board, Change, Events, Thing};
use crate::ui::text::{self, Words};

const STEPS_SHOWN: u32 = 20;
/// An arena's lines are longer.
const ARENA_STEPS_SHOWN: u32 = 25;

/// Whom a piece of news is about, from least to most important.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Weight {
    Bots,
    People,
    Player,
}

#[derive(Default)]
pub struct News(Option<Headline>);

struct Headline {
    words: String,
    weight: Weight,
    fades_at_step: u32,
}

impl News {
    /// Shows a line, unless more important news is still up.
    pub fn tell(&mut self, words: String, weight: Weight, board: &Board) {
        if self.current(board).is_none_or(|shown| shown.weight <= weight) {
            let steps = if board.rules().is_arena { ARENA_STEPS_SHOWN } else { STEPS_SHOWN };
            self.0 = Some(Headline { words, weight, fades_at_step: board.steps() + steps });
        }
    }

    pub fn line(&self, board: &Board) -> Option<String> {
        self.current(board).map(|headline| headline.words.clone())
    }

    fn current(&self, board: &Board) -> Option<&Headline> {
        self.0.as_ref().filter(|headline| board.steps() < headline.fades_at_step)
    }
}

/// What a step has changed about the game, if that is worth telling. `meal` is a player's.
pub fn of_step(
    events: &Events,
    meal: Option<Thing>,
    board: &Board,
    words: Words,
) -> Option<String> {
    Some(match (events.new_level, meal, events.new_item) {
        (Some(level), ..) => words.fill(text::LEVEL_UP, &[&level]),
        (_, Some(Thing::Item(kind)), _) => {
            let (name, effect) = text::item(kind);
            format!("{}! {}", words.say(name), words.say(effect))
        }
        (.., Some(item)) => words.fill(text::ITEM_APPEARS, &[&words.say(text::item(item.kind).0)]),
        _ if board.doomed_cells().next().is_some() => words.say(text::WALLS_CLOSE).into(),
        _ if events.has(Change::Creature) => words.say(text::CREATURE_APPEARS).into(),
        _ if events.has(Change::BoxBroke) && board.rules().is_solo() => {
            words.say(text::BOX_LOST).into()
        }
        _ => return None,
    })
}
