//! Choosing which bots to watch.

use super::{Next, Screen, Watch};
use crate::bot::{BotKind, Lineup, Skill};
use crate::game::{Mode, Pace, Rules, Setup, Size};
use crate::term::{Frame, Key};
use crate::ui::input::{Cursor, Pick};
use crate::ui::paint::{Page, Row};
use crate::ui::state::{Context, Ui};
use crate::ui::text::{self, Text};

pub struct WatchMenu {
    /// Each game has its name and a line about it.
    games: Vec<((Text, Text), Setup, Lineup)>,
    cursor: Cursor,
}

impl WatchMenu {
    pub fn new() -> Self {
        let show = |label, size, kinds: Vec<BotKind>| {
            let snakes = kinds.len() as u8;
            let pace = Pace::Constant { step_ms: 80 };
            let rules = Rules { size, pace, snakes, foods: snakes.into(), ..Rules::CLASSIC };
            (
                label,
                Setup { rules, ..Setup::preset(Mode::Classic) },
                Lineup { kinds, programs: None },
            )
        };
        let small = Size::new(10, 10).unwrap_or(Size::POCKET);
        let standard = Size::STANDARD;
        let brawlers = Skill::ALL.into_iter().cycle().take(8).map(BotKind::Skill).collect();
        let games = vec![
            show((text::SHOW_SMALL, text::SHOW_SMALL_ABOUT), small, vec![BotKind::Perfect]),
            show((text::SHOW_FULL, text::SHOW_FULL_ABOUT), standard, vec![BotKind::Perfect]),
            show((text::SHOW_GREEDY, text::SHOW_GREEDY_ABOUT), standard, vec![BotKind::Greedy]),
            show(
                (text::SHOW_DUEL, text::SHOW_DUEL_ABOUT),
                standard,
                vec![BotKind::Skill(Skill::Hard); 2],
            ),
            show((text::SHOW_BRAWL, text::SHOW_BRAWL_ABOUT), standard, brawlers),
        ];
        Self { games, cursor: Cursor::default() }
    }
}

impl Screen for WatchMenu {
    fn key(&mut self, key: Key, context: &mut Context) -> Next {
        if self.cursor.key(key, self.games.len(), context.keys()) != Pick::Chosen {
            return Next::leave_on(key, context);
        }
        let (_, setup, lineup) = self.games[self.cursor.index].clone();
        Watch::open(setup, lineup, context)
    }

    fn draw(&self, frame: &mut Frame, ui: &Ui) {
        let row = |&((name, about), ..): &(_, _, _)| Row::new(ui.say(name), ui.say(about));
        let rows = self.games.iter().map(row).collect();
        let menu = Page::menu(ui.say(text::WATCH), rows, self.cursor, text::HINT_WATCH, ui);
        Page { describes: true, ..menu }.draw(frame, ui);
    }
}
