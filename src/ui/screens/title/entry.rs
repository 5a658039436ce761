//! The entries of the first menu, and what each opens.

use crate::ui::screens::custom::Custom;
use crate::ui::screens::daily::Daily;
use crate::ui::screens::help::{Help, Topic};
use crate::ui::screens::journey::Journey;
use crate::ui::screens::kept::KeptGames;
use crate::ui::screens::medals::Medals;
use crate::ui::screens::online_menu::OnlineMenu;
use crate::ui::screens::scores::Scores;
use crate::ui::screens::settings::SettingsScreen;
use crate::ui::screens::sprints::Sprints;
use crate::ui::screens::statistics::Statistics;
use crate::ui::screens::watch_menu::WatchMenu;
use crate::ui::screens::{Arena, Next, Play};
use crate::ui::state::{Context, Permission};
use crate::ui::text::{self, Text};

enum_table! {
    /// `Title` has its own line about Play, and opens the newest kept game by itself.
    pub enum Entry {
        Continue => (Permission::Play, text::CONTINUE, text::CONTINUE_ABOUT, KeptGames::open),
        Play => (Permission::Play, text::PLAY, text::CLASSIC_ABOUT, play),
        Journey => (Permission::Play, text::JOURNEY, text::JOURNEY_ABOUT, Journey::open),
        Arena => (Permission::Play, text::ARENA, text::ARENA_ABOUT, Arena::open_offline),
        Daily => (Permission::Play, text::DAILY, text::DAILY_ABOUT, Daily::open),
        Sprint => (Permission::Play, text::SPRINT, text::SPRINT_ABOUT, Sprints::open),
        Custom => (Permission::Play, text::CUSTOM, text::CUSTOM_ABOUT, Custom::open),
        Online => (Permission::PlayOnline, text::ONLINE, text::ONLINE_ABOUT, OnlineMenu::open),
        Watch => (Permission::WatchBots, text::WATCH, text::WATCH_ABOUT, |_| Next::open(WatchMenu::new())),
        Scores => (Permission::Play, text::HIGH_SCORES, text::HIGH_SCORES_ABOUT, Scores::open),
        Stats => (Permission::Play, text::STATISTICS, text::STATISTICS_ABOUT, Statistics::open),
        Medals => (Permission::Play, text::MEDALS, text::MEDALS_ABOUT, Medals::open),
        Settings => (Permission::Play, text::SETTINGS, text::SETTINGS_ABOUT, SettingsScreen::open),
        Help => (Permission::Play, text::HELP, text::HELP_ABOUT, |_| Help::about(&Topic::GAME)),
        Quit => (Permission::Play, text::QUIT, text::QUIT_ABOUT, |_| Next::Quit),
    }
    /// Who may choose it, its label, a line about it, and what it does.
    pub fn row(self) -> (Permission, Text, Text, fn(&mut Context) -> Next);
}

fn play(context: &mut Context) -> Next {
    Play::open(context.preferences.settings.pace.setup(), context)
}

impl Entry {
    pub fn leads_to_a_game(self) -> bool {
        self < Self::Scores
    }
}
