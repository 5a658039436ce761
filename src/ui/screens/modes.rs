//! The list of modes.

use super::Play;
use super::bot_menu::BotMenu;
use super::custom::Custom;
use super::mazes::Mazes;
use crate::game::{Mode, Recording, Setup};
use crate::store::{ScoreBook, Stamps};
use crate::term::{Frame, Key};
use crate::ui::access::Permission;
use crate::ui::app::{Next, Screen};
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::{Context, Ui, text};

pub struct Modes {
    /// `None` is the custom game.
    entries: Vec<Option<Setup>>,
    scores: ScoreBook,
    cursor: Cursor,
    /// The table and the score of a game that is about to be saved.
    unsaved: Option<(String, u32)>,
}

impl Modes {
    pub fn new(context: &mut Context) -> Self {
        let entries =
            Mode::ALL.into_iter().filter(|&mode| mode != Mode::Sprint).map(Some).chain([None]);
        let entries = entries.filter(|&entry| context.access.allows(permission(entry)));
        let entries = Vec::from_iter(entries.map(|entry| Some(setup(entry?, &*context.stamps))));
        let scores = context.scores(&Vec::from_iter(entries.iter().flatten().map(Setup::table)));
        Self { entries, scores, cursor: Cursor::default(), unsaved: None }
    }
}

pub fn permission(entry: Option<Mode>) -> Permission {
    match entry.map(Mode::players) {
        None => Permission::CustomGame,
        Some(1) => Permission::Play,
        Some(_) => Permission::ShareKeyboard,
    }
}

fn setup(mode: Mode, stamps: &dyn Stamps) -> Setup {
    if mode == Mode::Daily { stamps.todays_daily() } else { Setup::preset(mode) }
}

impl Screen for Modes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let mode = self.entries[self.cursor.place].as_ref().map(|setup| setup.mode);
        match (self.cursor.key(key, self.entries.len(), context.keys()), mode) {
            (Pick::Chosen, None) => Next::open(Custom::new(context)),
            (Pick::Chosen, Some(Mode::Maze)) => Next::open(Mazes::new(context)),
            (Pick::Chosen, Some(Mode::Battle)) => Next::open(BotMenu::battles()),
            (Pick::Chosen, Some(mode)) => Play::open(setup(mode, &*context.stamps), context),
            _ => context.keys().leave_on(key),
        }
    }

    /// The day may have changed during a game.
    fn reveal(&mut self, context: &mut Context) {
        *self = Self { cursor: self.cursor, ..Self::new(context) };
    }

    fn anticipate(&mut self, game: &Recording) {
        self.unsaved = Some((game.setup.table(), game.claim.scores[0]));
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |entry: &Option<Setup>| {
            let mode = entry.as_ref().map(|setup| setup.mode);
            let (name, about) = mode.map_or((text::CUSTOM, text::CUSTOM_ABOUT), text::mode);
            Row::new(ui.say(name), ui.say(about))
        };
        let marked = self.entries[self.cursor.place].clone();
        let best = marked.as_ref().map(Setup::table).map(|table| match &self.unsaved {
            Some((unsaved, score)) if *unsaved == table => self.scores.best(&table).max(*score),
            _ => self.scores.best(&table),
        });
        let best = best.filter(|&best| best > 0).map(|best| ui.fill(text::BEST, &[&best]));
        let daily = marked.filter(|setup| setup.mode == Mode::Daily);
        let rules = daily.map(|daily| text::daily_rules(daily, ui.words));
        let page = Page {
            heading: ui.say(text::MODES).into(),
            rows: self.entries.iter().map(row).collect(),
            cursor: Some(self.cursor.place),
            describes: true,
            about: rules.into_iter().chain(best).collect::<Vec<_>>().join(". "),
            hints: ui.keys.menu_hints(text::HINT_PLAY),
            ..Page::default()
        };
        page.draw(frame, ui);
    }
}
