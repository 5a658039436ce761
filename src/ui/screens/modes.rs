//! The list of modes.

use super::Play;
use super::bot_menu::BotMenu;
use super::custom::Custom;
use super::mazes::Mazes;
use crate::game::{Mode, Setup};
use crate::term::{Frame, Key};
use crate::ui::app::{Next, Screen};
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::{Context, text};

#[derive(Default)]
pub struct Modes {
    cursor: Cursor,
}

/// `None` is the custom game. An arcade has only the presets for one person.
fn entries(context: &Context) -> Vec<Option<Mode>> {
    let offered = |entry: &Option<Mode>| {
        !context.store.is_arcade() || entry.is_some_and(|mode| mode.players() == 1)
    };
    Mode::ALL.into_iter().map(Some).chain([None]).filter(offered).collect()
}

fn setup(mode: Mode, context: &Context) -> Setup {
    if mode == Mode::Daily { context.stamps.todays_daily() } else { Setup::preset(mode) }
}

impl Screen for Modes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let entries = entries(context);
        match (self.cursor.key(key, entries.len(), context), entries[self.cursor.place]) {
            (Pick::Chosen, None) => Next::open(Custom::new(context)),
            (Pick::Chosen, Some(Mode::Maze)) => Next::open(Mazes::new(context)),
            (Pick::Chosen, Some(Mode::Battle)) => Next::open(BotMenu::battles()),
            (Pick::Chosen, Some(mode)) => Play::open(setup(mode, context), context),
            _ => context.leave_on(key),
        }
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let row = |entry: &Option<Mode>| {
            let (name, about) = entry.map_or((text::CUSTOM, text::CUSTOM_ABOUT), text::mode);
            Row::new(context.say(name), context.say(about))
        };
        let entries = entries(context);
        let marked = entries[self.cursor.place].map(|mode| setup(mode, context));
        let best = marked.as_ref().map(|setup| context.scores.best(&setup.table()));
        let best = best.filter(|&best| best > 0).map(|best| context.fill(text::BEST, &[&best]));
        let daily = marked.filter(|setup| setup.mode == Mode::Daily);
        let rules = daily.map(|daily| text::daily_rules(daily, context));
        let page = Page {
            heading: context.say(text::MODES).into(),
            rows: entries.iter().map(row).collect(),
            cursor: Some(self.cursor.place),
            describes: true,
            about: rules.into_iter().chain(best).collect::<Vec<_>>().join(". "),
            hints: context.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        page.draw(frame, context);
    }
}
