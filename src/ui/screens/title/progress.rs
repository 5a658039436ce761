//! What the title says beside its entries: how far the player has got, and what comes next.

use jiff::civil::Date;

use super::entry::Entry;
use crate::bot::Rival;
use crate::career::figures::stopwatch;
use crate::career::next_rival;
use crate::game::{Mode, builtin_mazes};
use crate::store::{Day, MazeBest};
use crate::term::Style;
use crate::ui::paint::Span;
use crate::ui::state::{Context, Ui};
use crate::ui::text;

pub struct TitleProgress {
    pub today: Date,
    day: Option<Day>,
    streak: u32,
    maze: usize,
    stars: u32,
    rival: Option<Rival>,
    sprint_ms: Option<u64>,
}

impl TitleProgress {
    /// `None` if reading the statistics would keep the player waiting.
    pub fn at_hand(context: &mut Context) -> Option<Self> {
        let stats = context.storage.store.has_stats_at_hand().then(|| context.stats())?;
        let today = context.system.today();
        Some(Self {
            today,
            day: stats.day(today),
            streak: stats.streak(today),
            maze: stats.next_maze(),
            stars: stats.all_stars(),
            rival: next_rival(&stats),
            sprint_ms: stats.best_sprint(Mode::SPRINT_GOALS[0]),
        })
    }

    /// The pieces of text beside an entry, most important first.
    pub(super) fn parts(&self, entry: Entry, ui: &Ui) -> Vec<Span> {
        let plain = |text: String| (text, Style::PLAIN);
        let parts = match entry {
            Entry::Daily => [
                Some(match self.day {
                    Some(day) => plain(ui.fill(text::DAILY_TODAY, &[&day.best])),
                    None => (ui.say(text::DAILY_UNPLAYED).into(), ui.look.prize()),
                }),
                self.day
                    .and_then(|day| day.metal)
                    .map(|metal| (ui.say(text::metal(metal)).into(), ui.look.metal(metal))),
                (self.streak > 0).then(|| plain(ui.fill(text::STREAK, &[&self.streak]))),
            ],
            Entry::Mazes => {
                let name = text::maze_name(&builtin_mazes()[self.maze], ui.words);
                let stars = ui.fill(text::STAR_COUNT, &[&self.stars, &MazeBest::all_stars()]);
                let stars = (self.stars > 0).then(|| (stars, ui.look.prize()));
                [Some(plain(ui.fill(text::NEXT_MAZE, &[&name]))), stars, None]
            }
            Entry::Rivals => {
                let next = self.rival.map(text::rival).map(|rival| {
                    ui.fill(text::NEXT_RIVAL, &[&ui.say(rival.name), &ui.say(rival.kind)])
                });
                [Some(plain(next.unwrap_or(ui.say(text::ALL_RIVALS_BEATEN).into()))), None, None]
            }
            Entry::Sprint => {
                [self.sprint_ms.map(|ms| plain(ui.fill(text::BEST, &[&stopwatch(ms)]))), None, None]
            }
            _ => return Vec::new(),
        };
        parts.into_iter().flatten().collect()
    }
}
