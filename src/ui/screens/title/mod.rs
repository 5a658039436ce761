//! The first menu: what it offers and its keys. `layout` draws it.

mod entry;
mod layout;
mod progress;

use entry::Entry;
use progress::TitleProgress;

use super::help::{Help, Topic};
use super::kept::{KeptGames, continue_game};
use super::{Next, Screen};
use crate::store::{Action, Choice, PaceChoice, Summary};
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick, cycle, cycle_choice};
use crate::ui::state::{Access, Context, Permission, Ui};
use crate::ui::text::{self, Text};

/// Its fields are filled in by `reveal`.
#[derive(Default)]
pub struct Title {
    cursor: Cursor,
    /// The game that Continue would take up.
    kept: Option<Summary>,
    /// How many other games are kept.
    more_kept: usize,
    /// The game that Play starts, and its best score.
    pace: PaceChoice,
    best: u32,
    /// `None` while a long history is being summed up in the background.
    progress: Option<TitleProgress>,
}

impl Title {
    /// Each with its label and a line about it.
    fn entries(&self, access: &Access) -> Vec<(Entry, Text, Text)> {
        let offer = |entry: Entry| {
            let (permission, label, about, _) = entry.row();
            let about = match entry {
                Entry::Play => text::pace(self.pace).1,
                Entry::Custom if !access.allows(Permission::SetRules) => text::ARCADE_CUSTOM_ABOUT,
                Entry::Online if !access.allows(Permission::Host) => text::VISITORS_ABOUT,
                _ => about,
            };
            let exists = entry != Entry::Continue || self.kept.is_some();
            (exists && access.allows(permission)).then_some((entry, label, about))
        };
        Entry::ALL.into_iter().filter_map(offer).collect()
    }

    fn read_pace(&mut self, context: &mut Context) {
        self.pace = context.preferences.settings.pace;
        self.best = context.best(&self.pace.setup());
    }

    fn choose(&mut self, entry: Entry, context: &mut Context) -> Next {
        let (.., open) = entry.row();
        let next = match (entry, &self.kept) {
            (Entry::Continue, Some(newest)) => continue_game(&newest.id, context),
            _ => open(context),
        };
        // Another terminal may have taken the kept game.
        if let Next::Refuse(_) = next {
            self.reveal(context);
        }
        next
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let entries = self.entries(&context.access);
        let games = entries.iter().filter(|(entry, ..)| entry.leads_to_a_game()).count();
        match (self.cursor.key(key, entries.len(), context.keys()), context.keys().action(key)) {
            (Pick::Chosen, _) => return self.choose(entries[self.cursor.index].0, context),
            (Pick::Other, Some(Action::Help)) => return Help::about(&Topic::GAME),
            (Pick::Other, Some(Action::Quit)) => return Next::Quit,
            (Pick::Turned(1), _) if entries[self.cursor.index].0 == Entry::Continue => {
                return KeptGames::open(context);
            }
            (Pick::Turned(by), _) if entries[self.cursor.index].0 == Entry::Play => {
                let pace = cycle_choice(PaceChoice::ALL, &self.pace, by);
                context.change_settings(|settings| settings.pace = pace);
                self.read_pace(context);
            }
            (Pick::Turned(by), _) if self.cursor.index >= games => {
                self.cursor.index =
                    games + cycle(self.cursor.index - games, by, entries.len() - games);
            }
            _ => {}
        }
        Next::Stay
    }

    fn tick(&mut self, context: &mut Context) -> Next {
        if self.progress.as_ref().is_none_or(|progress| progress.today != context.system.today()) {
            self.progress = TitleProgress::at_hand(context);
        }
        Next::Stay
    }

    fn reveal(&mut self, context: &mut Context) {
        let mut list = context.storage.kept_games(1, &mut context.notices);
        self.more_kept = list.more;
        let kept = list.games.pop();
        if kept != self.kept {
            self.kept = kept;
            self.cursor = Cursor::default();
        }
        self.read_pace(context);
        self.progress = TitleProgress::at_hand(context);
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.draw_menu(frame, ui);
    }
}
