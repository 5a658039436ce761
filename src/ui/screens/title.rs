//! The first menu.

use super::Play;
use super::bot_menu::BotMenu;
use super::help::Help;
use super::modes::Modes;
use super::online_menu::OnlineMenu;
use super::scores::Scores;
use super::settings::SettingsScreen;
use super::twists::TwistMenu;
use crate::game::{Mode, Recording, Setup};
use crate::store::Action;
use crate::term::{Extent, Frame, Key, Style};
use crate::ui::access::{Access, Permission, Role};
use crate::ui::app::{Next, Screen};
use crate::ui::controls::Hint;
use crate::ui::menu::{Cursor, Pick};
use crate::ui::paint::{HintLine, Logo, Rect, centre_spans, fitted, wrapped};
use crate::ui::text::{self, Text};
use crate::ui::{Context, Ui};

const ENTRY_COLUMNS: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Continue,
    Play,
    Relaxed,
    Modes,
    Twists,
    Online,
    Watch,
    Scores,
    Settings,
    Help,
    Quit,
}

const ENTRIES: [(Entry, Permission, Text, Text); 11] = [
    (Entry::Continue, Permission::Play, text::CONTINUE, text::CONTINUE_ABOUT),
    (Entry::Play, Permission::Play, text::PLAY, text::CLASSIC_ABOUT),
    (Entry::Relaxed, Permission::Play, text::RELAXED, text::RELAXED_ABOUT),
    (Entry::Modes, Permission::Play, text::MODES, text::MODES_ABOUT),
    (Entry::Twists, Permission::Play, text::TWISTS, text::TWISTS_ABOUT),
    (Entry::Online, Permission::PlayOnline, text::ONLINE, text::ONLINE_ABOUT),
    (Entry::Watch, Permission::WatchBots, text::WATCH, text::WATCH_ABOUT),
    (Entry::Scores, Permission::Play, text::HIGH_SCORES, text::HIGH_SCORES_ABOUT),
    (Entry::Settings, Permission::Play, text::SETTINGS, text::SETTINGS_ABOUT),
    (Entry::Help, Permission::Play, text::HELP, text::HELP_ABOUT),
    (Entry::Quit, Permission::Play, text::QUIT, text::QUIT_ABOUT),
];

#[derive(Default)]
pub struct Title {
    cursor: Cursor,
    /// The game that Continue would take up, and its score.
    kept: Option<(Setup, u32)>,
}

impl Title {
    fn entries(&self, access: &Access) -> Vec<(Entry, Text, Text)> {
        let offer = |(entry, permission, label, about)| {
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
        ENTRIES.into_iter().filter_map(offer).collect()
    }

    fn choose(&mut self, entry: Entry, context: &mut Context) -> Next {
        match entry {
            Entry::Continue => {
                let next = Play::continue_kept(context);
                if matches!(next, Next::Refuse(_)) {
                    self.reveal(context);
                }
                next
            }
            Entry::Play => Play::open(Setup::preset(Mode::Classic), context),
            Entry::Relaxed => Play::open(Setup::relaxed(), context),
            Entry::Modes => Next::open(Modes::new(context)),
            Entry::Twists => Next::open(TwistMenu::new(context)),
            Entry::Online => Next::open(OnlineMenu::new(&context.access)),
            Entry::Watch => Next::open(BotMenu::shows()),
            Entry::Scores => Next::open(Scores::new(context)),
            Entry::Settings => Next::open(SettingsScreen::default()),
            Entry::Help => Next::open(Help::default()),
            Entry::Quit => Next::Quit,
        }
    }

    fn about(&self, ui: &Ui) -> (String, Style) {
        let (entry, _, about) = self.entries(ui.access)[self.cursor.place];
        match (&ui.notices.refusal, &self.kept) {
            (Some(refusal), _) => (refusal.clone(), ui.look.alert()),
            (None, Some((setup, score))) if entry == Entry::Continue => {
                (ui.fill(about, &[&text::title(setup, ui.words), score]), Style::PLAIN)
            }
            _ => (ui.say(about).into(), Style::PLAIN),
        }
    }
}

/// Any trouble, or else a word to an arcade's visitor.
fn footnote(ui: &Ui) -> (String, Style) {
    let greeting = |text| ui.fill(text, &[&ui.preferences.name()]);
    match (ui.notices.all().first(), ui.access.role) {
        (Some(notice), _) => (notice.in_full(ui.words), ui.look.alert()),
        (None, Role::Guest) => {
            (format!("{} {}", greeting(text::GUEST), ui.say(text::GUEST_HOW)), Style::BOLD)
        }
        (None, Role::Visitor) => (greeting(text::WELCOME), Style::BOLD),
        (None, Role::Owner) => (String::new(), Style::PLAIN),
    }
}

impl Screen for Title {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        let entries = self.entries(&context.access);
        match (self.cursor.key(key, entries.len(), context.keys()), context.keys().action(key)) {
            (Pick::Chosen, _) => self.choose(entries[self.cursor.place].0, context),
            (Pick::Other, Some(Action::Help)) => Next::open(Help::default()),
            (Pick::Other, Some(Action::Quit)) => Next::Quit,
            _ => Next::Stay,
        }
    }

    fn reveal(&mut self, context: &mut Context) {
        context.scores(&[]);
        let kept = context
            .notices
            .attempt(text::CONTINUE_TROUBLE, context.records.store.kept_game())
            .flatten();
        let kept = kept.map(|game| (game.setup, game.score));
        if kept != self.kept {
            (self.kept, self.cursor) = (kept, Cursor::default());
        }
    }

    fn anticipate(&mut self, game: &Recording) {
        (self.kept, self.cursor) =
            (Some((game.setup.clone(), game.claim.scores[0])), Cursor::default());
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let (extent, look, entries) = (frame.extent(), ui.look, self.entries(ui.access));
        let lines = |(text, style): (String, Style), most: usize| {
            let lines = wrapped(&text, extent.columns.min(78)).into_iter().take(most);
            Vec::from_iter(lines.map(|line| HintLine::message(line, style)))
        };
        let hints = [
            Hint::unclickable(ui.say(text::UP_DOWN), text::HINT_MOVE),
            Hint::new(Key::Enter, text::HINT_CHOOSE),
            ui.keys.hint(Action::Help, text::HINT_HELP),
            ui.keys.hint(Action::Quit, text::HINT_QUIT),
        ];
        let mut foot = lines(self.about(ui), 2);
        foot.resize(2, HintLine::default());
        foot.push(HintLine::new(&hints, extent.columns, ui));
        foot.extend(lines(footnote(ui), 3));

        // Room is kept for Continue, so that the logo is the same with it and without.
        let list_rows = entries.len() as i32 + i32::from(self.kept.is_none());
        let room = extent.rows - foot.len() as i32;
        let logo = Logo::fitting(Extent { rows: room - list_rows - 2, ..extent }, &look);
        let title_rows = logo.as_ref().map_or(1, Logo::rows);
        let spare_rows = room - title_rows - list_rows;
        let (gap, spacing) =
            (i32::from(spare_rows >= 2), 1 + i32::from(spare_rows >= list_rows + 4));
        let top = ((spare_rows - (spacing - 1) * list_rows - 1) / 2).max(0);
        match logo {
            Some(logo) => logo.draw(frame, top, &look),
            None => frame.centred(top, "S N A K E", look.heading()),
        }
        // Where not all fits, the list scrolls to keep the cursor in sight.
        let visible = (room - title_rows).max(1) as usize;
        let first = (self.cursor.place + 1).saturating_sub(visible);
        let mut row = top + title_rows + gap * spacing;
        for (place, &(_, label, _)) in entries.iter().enumerate().skip(first).take(visible) {
            let (mark, style) = match place == self.cursor.place {
                true => (" >", look.badge(0)),
                false => ("  ", Style::PLAIN),
            };
            let label = fitted(&format!(" {}", ui.say(label)), ENTRY_COLUMNS);
            let (more, beyond) = match place {
                _ if place == first && first > 0 => (" ^", place - 1),
                _ if place + 1 == first + visible && place + 1 < entries.len() => (" v", place + 1),
                _ => ("  ", self.cursor.place),
            };
            let margin = (more.into(), look.heading());
            centre_spans(frame, row, &[(mark.into(), look.heading()), (label, style), margin]);
            let left = ((extent.columns - ENTRY_COLUMNS - 4) / 2).max(0);
            let offer =
                |area, place, key| ui.pointer.offer_row(area, self.cursor.place, place, key);
            offer(Rect::row(left, row, ENTRY_COLUMNS + 2), place, Some(Key::Enter));
            offer(Rect::row(left + ENTRY_COLUMNS + 2, row, 2), beyond, None);
            row += spacing;
        }
        ui.pointer.offer_list(self.cursor.place, entries.len());
        (row + gap..).zip(foot).for_each(|(row, line)| line.centre(frame, row, ui));
    }
}
