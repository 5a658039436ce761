//! One life in an arena, and the report at its end.

use crate::career::Gains;
use crate::career::figures::clock;
use crate::game::{Board, Cause, Mode, Name, Seat};
use crate::store::{Fact, Pending, Record};
use crate::term::Style;
use crate::ui::paint::Panel;
use crate::ui::screens::ending::{self, Ending};
use crate::ui::screens::gains;
use crate::ui::{Context, Ui, text};

pub struct Life {
    first_step: u32,
    steps: u32,
    foods: u32,
    pub kills: u32,
    pub longest: u32,
    /// Whether the player has been told that they lead.
    pub has_led: bool,
}

pub struct DeathReport {
    life: Life,
    /// The cause is put in words at once, since the killer's seat may go to someone else.
    cause: String,
    ending: Ending,
}

impl Life {
    pub fn begin(board: &Board) -> Self {
        Self { first_step: board.steps(), steps: 0, foods: 0, kills: 0, longest: 0, has_led: false }
    }

    pub fn follow(&mut self, board: &Board, seat: Seat) {
        let snake = &board.snakes()[seat];
        self.steps = board.steps().saturating_sub(self.first_step);
        (self.foods, self.kills) = (snake.foods_eaten, snake.kills);
        self.longest = self.longest.max(snake.length() as u32);
    }

    fn played_ms(&self) -> u64 {
        u64::from(self.steps) * u64::from(Mode::Arena.rules().pace.step_ms(0))
    }

    /// The life's fact, or `None` if it has yet to take a step.
    fn fact(&self, table: &str, context: &Context) -> Option<Fact> {
        let (id, date) = (context.system.new_game_id(), context.system.date_now());
        let mut record =
            Record::of_arena(id, table, context.preferences.name(), self.longest, date);
        record.played_ms = self.played_ms();
        context.records.store.sign(&mut record);
        (self.steps > 0).then(|| Fact::of_arena(record, self.steps, self.foods))
    }

    pub fn save(&self, table: &str, context: &mut Context) -> Option<Fact> {
        let fact = self.fact(table, context)?;
        let game = Pending { fact: fact.clone(), recording: None };
        context.records.save_pending(game, &mut context.notices);
        Some(fact)
    }

    pub fn end(
        self,
        (cause, board): (Cause, &Board),
        names: &[Name],
        table: &str,
        context: &mut Context,
    ) -> DeathReport {
        let before = context.stats();
        let fact = self.save(table, context);
        let gains = fact.as_ref().map(|fact| Gains::new(&before, fact, board));
        let ending = Ending::new(
            fact.and_then(|fact| fact.score().cloned()),
            gains.unwrap_or_default(),
            context,
        );
        DeathReport { life: self, cause: ending::cause(cause, names, &context.ui()), ending }
    }
}

impl DeathReport {
    pub fn panel(&self, ui: &Ui) -> Panel {
        let (Life { longest, kills, .. }, time) = (&self.life, clock(self.life.played_ms()));
        let rank = self.ending.rank.map(|rank| match rank {
            1 => (ui.say(text::NEW_RECORD).into(), ui.look.heading()),
            _ => (ui.fill(text::TABLE_RANK, &[&rank]), Style::PLAIN),
        });
        let medal = gains::medal_line(&self.ending.gains, ui).map(|line| (line, ui.look.prize()));
        let panel = Panel::with_figure(longest)
            .line(&self.cause, ui.look.alert())
            .line(ui.fill(text::LIFE_RESULT, &[&longest, &kills, &time]), Style::BOLD);
        rank.into_iter().chain(medal).fold(panel, |panel, (line, style)| panel.line(line, style))
    }
}
