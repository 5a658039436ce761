//! What the title says beside its entries: how far the player has got, and what comes next.

use jiff::civil::Date;

use super::entry::Entry;
use crate::career::figures::stopwatch;
use crate::career::journey::{Progress, Stage};
use crate::game::Mode;
use crate::store::Day;
use crate::term::Style;
use crate::ui::paint::Span;
use crate::ui::state::{Context, Ui};
use crate::ui::text;

pub struct TitleProgress {
    pub today: Date,
    day: Option<Day>,
    streak: u32,
    stage: Option<&'static Stage>,
    stars: u32,
    sprint_ms: Option<u64>,
}

impl TitleProgress {
    /// `None` if reading the statistics would keep the player waiting.
    pub fn at_hand(context: &mut Context) -> Option<Self> {
        let stats = context.storage.store.has_stats_at_hand().then(|| context.stats())?;
        let today = context.system.today();
        let journey = Progress::of(&stats);
        Some(Self {
            today,
            day: stats.day(today).filter(|day| !day.late),
            streak: stats.streak(today),
            stage: journey.next(),
            stars: journey.stars(),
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
            Entry::Journey => {
                let next = self.stage.map(|it| ui.fill(text::NEXT_STAGE, &[&it.title(ui.words)]));
                let stars = ui.fill(text::STAR_COUNT, &[&self.stars, &Progress::all_stars()]);
                let stars = (self.stars > 0).then(|| (stars, ui.look.prize()));
                [Some(plain(next.unwrap_or(ui.say(text::JOURNEY_DONE).into()))), stars, None]
            }
            Entry::Sprint => {
                [self.sprint_ms.map(|ms| plain(ui.fill(text::BEST, &[&stopwatch(ms)]))), None, None]
            }
            _ => return Vec::new(),
        };
        parts.into_iter().flatten().collect()
    }
}
