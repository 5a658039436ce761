//! The games that the title has no entry for.

use super::custom::Custom;
use super::watch_menu::WatchMenu;
use super::{Next, Play, Screen};
use crate::game::{Mode, Setup};
use crate::store::ScoreBook;
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Permission, Ui};
use crate::ui::text::{self, Text};

#[derive(Clone, Copy)]
enum Entry {
    Relaxed,
    Preset(Mode),
    Custom,
    Watch,
}

const ENTRIES: [Entry; 10] = [
    Entry::Relaxed,
    Entry::Preset(Mode::Wrap),
    Entry::Preset(Mode::Obstacles),
    Entry::Preset(Mode::Levels),
    Entry::Preset(Mode::Items),
    Entry::Preset(Mode::Pocket),
    Entry::Preset(Mode::Feast),
    Entry::Preset(Mode::Versus),
    Entry::Custom,
    Entry::Watch,
];

impl Entry {
    fn setup(self) -> Option<Setup> {
        match self {
            Self::Relaxed => Some(Setup::relaxed()),
            Self::Preset(mode) => Some(Setup::preset(mode)),
            Self::Custom | Self::Watch => None,
        }
    }

    /// Its name, a line about it, and who may choose it.
    fn row(self) -> ((Text, Text), Permission) {
        match self {
            Self::Relaxed => ((text::RELAXED, text::RELAXED_ABOUT), Permission::Play),
            Self::Preset(mode) => (text::mode(mode), permission(mode)),
            Self::Custom => ((text::CUSTOM, text::CUSTOM_ABOUT), Permission::CustomGame),
            Self::Watch => ((text::WATCH, text::WATCH_ABOUT), Permission::WatchBots),
        }
    }
}

pub fn permission(mode: Mode) -> Permission {
    if mode.players() == 1 { Permission::Play } else { Permission::ShareKeyboard }
}

pub struct Modes {
    entries: Vec<Entry>,
    scores: ScoreBook,
    cursor: Cursor,
}

impl Modes {
    pub fn open(context: &mut Context) -> Next {
        Next::open(Self::new(context))
    }

    fn new(context: &mut Context) -> Self {
        let mut entries = Vec::from(ENTRIES);
        entries.retain(|entry| context.access.allows(entry.row().1));
        let tables = entries.iter().filter_map(|entry| Some(entry.setup()?.table()));
        let scores = context.scores(&Vec::from_iter(tables));
        Self { entries, scores, cursor: Cursor::default() }
    }
}

impl Screen for Modes {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.cursor.key(key, self.entries.len(), context.keys()) != Pick::Chosen {
            return Next::leave_on(key, context);
        }
        match self.entries[self.cursor.index] {
            Entry::Relaxed => Play::open(Setup::relaxed(), context),
            Entry::Preset(mode) => Play::open(Setup::preset(mode), context),
            Entry::Custom => Next::open(Custom::new(context)),
            Entry::Watch => Next::open(WatchMenu::new()),
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        *self = Self { cursor: self.cursor, ..Self::new(context) };
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |entry: &Entry| {
            let ((name, about), _) = entry.row();
            Row::new(ui.say(name), ui.say(about))
        };
        let table = self.entries[self.cursor.index].setup().map(|setup| setup.table());
        let best = table.map(|table| self.scores.best(&table));
        let best = best.filter(|&best| best > 0).map(|best| ui.fill(text::BEST, &[&best]));
        let rows = self.entries.iter().map(row).collect();
        let menu = Page::menu(ui.say(text::MODES), rows, self.cursor, text::HINT_PLAY, ui);
        Page { describes: true, about: best.unwrap_or_default(), ..menu }.draw(frame, ui);
    }
}
