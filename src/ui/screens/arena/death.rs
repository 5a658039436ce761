//! The end of a life in an arena: saving it, and the report.

use crate::career::figures::clock;
use crate::game::Board;
use crate::play::Life;
use crate::store::{Fact, Pending};
use crate::term::Style;
use crate::ui::paint::Panel;
use crate::ui::screens::ending::Ending;
use crate::ui::screens::gains;
use crate::ui::state::{Context, Ui};
use crate::ui::text;

pub struct DeathReport {
    life: Life,
    /// The cause is put in words at once, since the killer's seat may go to someone else.
    cause: String,
    ending: Ending,
}

pub fn save_life(life: &Life, table: &str, context: &mut Context) -> Option<Fact> {
    let fact = life.fact(table, context.preferences.name(), context.environment())?;
    let game = Pending { fact: fact.clone(), recording: None };
    context.storage.save_pending(game, &mut context.notices);
    Some(fact)
}

impl DeathReport {
    /// Saves the life too. `best` is the top length of the table before it.
    pub fn new(
        life: Life,
        cause: String,
        best: u32,
        board: &Board,
        table: &str,
        context: &mut Context,
    ) -> Self {
        let before = context.stats();
        let fact = save_life(&life, table, context);
        Self { life, cause, ending: Ending::new(&before, best, fact, board, context) }
    }

    pub fn panel(&self, ui: &Ui) -> Panel {
        let Life { longest, kills, .. } = self.life;
        let time = clock(self.life.played_ms());
        let rank = self.ending.rank.map(|rank| match rank {
            1 => self.ending.top_line(ui),
            _ => (ui.fill(text::TABLE_RANK, &[&rank]), Style::PLAIN),
        });
        let medal = gains::medal_line(&self.ending.gains, ui).map(|line| (line, ui.look.prize()));
        let whole = ui.fill(text::LIFE_RESULT, &[&longest, &kills, &time]);
        let rest = ui.fill(text::LIFE_WITHOUT_LENGTH, &[&kills, &time]);
        let panel = Panel::with_figure(longest, ui.say(text::UNIT_LONG))
            .line(&self.cause, ui.look.alert())
            .line_with_figure(whole, Some(rest), Style::BOLD);
        rank.into_iter().chain(medal).fold(panel, |panel, (line, style)| panel.line(line, style))
    }
}
