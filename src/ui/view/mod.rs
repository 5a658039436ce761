//! The one view of a game, whoever drives it: keys, bots, a recording or a server.

use std::ops::Range;

use super::paint::Stage;
use super::{Context, Ui, text};
use crate::game::{Board, Events, Meal, Seat};
use crate::term::Frame;

const ANNOUNCEMENT_STEPS: u32 = 20;

#[derive(Default)]
pub struct View {
    /// The seats that are steered from this keyboard.
    players: Range<Seat>,
    /// And the step at which it fades.
    announcement: Option<(String, u32)>,
}

impl View {
    pub fn new(players: Range<Seat>) -> Self {
        Self { players, ..Self::default() }
    }

    /// Takes in a step that has led to `board`.
    pub fn observe(&mut self, events: &Events, board: &Board, context: &mut Context) {
        if self.players.is_empty() {
            return;
        }
        let meal = self.players.clone().find_map(|seat| events.meal(seat));
        context.bell_due |= meal.is_some() || events.outcome.is_some();
        let words = context.words();
        let news = match (events.new_level, meal, events.new_item) {
            (Some(level), ..) => words.fill(text::LEVEL_UP, &[&level]),
            (_, Some(Meal::Item(kind)), _) => {
                let (name, effect) = text::item(kind);
                format!("{}! {}", words.say(name), words.say(effect))
            }
            (.., Some(item)) => {
                words.fill(text::ITEM_APPEARS, &[&words.say(text::item(item.kind).0)])
            }
            _ => return,
        };
        self.announcement = Some((news, board.steps() + ANNOUNCEMENT_STEPS));
    }

    pub fn draw(&self, mut stage: Stage, frame: &mut Frame, ui: &Ui) {
        let steps = stage.scene.board.steps();
        let news =
            self.announcement.clone().filter(|&(_, fades_at)| steps < fades_at && stage.running);
        stage.message = stage.message.or(news.map(|(news, _)| news));
        stage.draw(frame, ui);
    }
}
