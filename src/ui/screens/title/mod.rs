//! The first menu: its entries and its keys. `layout` draws it.

mod layout;
mod progress;

use progress::TitleProgress;

use super::daily::Daily;
use super::help::{Help, Topic};
use super::kept::{KeptGames, continue_game};
use super::mazes::Mazes;
use super::medals::Medals;
use super::modes::Modes;
use super::online_menu::OnlineMenu;
use super::rivals::Rivals;
use super::scores::Scores;
use super::settings::SettingsScreen;
use super::sprints::Sprints;
use super::statistics::Statistics;
use super::twists::TwistMenu;
use super::{Arena, Next, Play, Screen};
use crate::game::{Mode, Setup};
use crate::store::{Action, Summary};
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick, cycle};
use crate::ui::state::{Access, Context, Permission, Ui};
use crate::ui::text::{self, Text};

enum_table! {
    enum Entry {
        Continue => (Permission::Play, text::CONTINUE, text::CONTINUE_ABOUT, KeptGames::open),
        Play => (Permission::Play, text::PLAY, text::CLASSIC_ABOUT, play_classic),
        Arena => (Permission::Play, text::ARENA, text::ARENA_ABOUT, Arena::open_offline),
        Daily => (Permission::Play, text::DAILY, text::DAILY_ABOUT, Daily::open),
        Mazes => (Permission::Play, text::MAZES, text::MAZE_ABOUT, Mazes::open),
        Rivals => (Permission::Play, text::RIVALS, text::RIVALS_ABOUT, Rivals::open),
        Sprint => (Permission::Play, text::SPRINT, text::SPRINT_ABOUT, Sprints::open),
        Twists => (Permission::Play, text::TWISTS, text::TWISTS_ABOUT, TwistMenu::open),
        Modes => (Permission::Play, text::MODES, text::MODES_ABOUT, Modes::open),
        Online => (Permission::PlayOnline, text::ONLINE, text::ONLINE_ABOUT, OnlineMenu::open),
        Scores => (Permission::Play, text::HIGH_SCORES, text::HIGH_SCORES_ABOUT, Scores::open),
        Stats => (Permission::Play, text::STATISTICS, text::STATISTICS_ABOUT, Statistics::open),
        Medals => (Permission::Play, text::MEDALS, text::MEDALS_ABOUT, Medals::open),
        Settings => (Permission::Play, text::SETTINGS, text::SETTINGS_ABOUT, SettingsScreen::open),
        Help => (Permission::Play, text::HELP, text::HELP_ABOUT, |_| Help::about(&Topic::GAME)),
        Quit => (Permission::Play, text::QUIT, text::QUIT_ABOUT, |_| Next::Quit),
    }
    /// Who may choose it, its label, a line about it, and what it does.
    fn row(self) -> (Permission, Text, Text, fn(&mut Context) -> Next);
}

fn play_classic(context: &mut Context) -> Next {
    Play::open(Setup::preset(Mode::Classic), context)
}

impl Entry {
    fn leads_to_a_game(self) -> bool {
        self < Self::Scores
    }
}

/// Its fields are filled in by `reveal`.
#[derive(Default)]
pub struct Title {
    cursor: Cursor,
    /// The game that Continue would take up.
    kept: Option<Summary>,
    /// How many other games are kept.
    more_kept: usize,
    /// The best score of the game that Play starts.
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
                Entry::Modes if !access.allows(Permission::ShareKeyboard) => {
                    text::ARCADE_MODES_ABOUT
                }
                Entry::Online if !access.allows(Permission::Host) => text::VISITORS_ABOUT,
                _ => about,
            };
            let exists = entry != Entry::Continue || self.kept.is_some();
            (exists && access.allows(permission)).then_some((entry, label, about))
        };
        Entry::ALL.into_iter().filter_map(offer).collect()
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
        self.best = context.best(&Setup::preset(Mode::Classic));
        self.progress = TitleProgress::at_hand(context);
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        self.draw_menu(frame, ui);
    }
}
