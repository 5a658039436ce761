//! The panels at the end of a game.

use std::cmp::Reverse;
use std::slice;
use std::time::{Duration, Instant};

use super::gains;
use super::name_field::NameField;
use crate::career::figures::{clock, seconds, stars, stopwatch, time_of};
use crate::career::journey::Stage;
use crate::career::{Challenge, Gains};
use crate::game::{Board, Cause, Mode, Name, Outcome, Seat, Setup, Standings};
use crate::play::Round;
use crate::store::{Fact, ScoreBook, Stats};
use crate::term::Style;
use crate::ui::paint::{Panel, Span};
use crate::ui::state::{Access, Context, Permission, Ui};
use crate::ui::text;
use crate::width::fitted;

/// This is longer than a keyboard waits before it repeats a key that was pressed just before the
/// crash.
const KEYS_IN_FLIGHT: Duration = Duration::from_millis(700);
/// This is longer than the gap between the repeats of a held key.
const KEY_REPEAT: Duration = Duration::from_millis(200);

pub struct Ending {
    /// Until then, steering keys are left over from the game and mean nothing.
    settling_until: Option<Instant>,
    /// The game's rank in its table, from 1.
    pub rank: Option<usize>,
    /// It is first in its table, and has beaten a score.
    pub is_record: bool,
    /// The player's better score, which keeps this one out of an arcade's table.
    own_best: Option<String>,
    pub gains: Gains,
    /// The stage of the journey after this one, if it is open.
    pub next_stage: Option<&'static Stage>,
    /// The name on the score, if there is a score.
    pub name: Option<Name>,
    /// This is set while the player changes that name.
    pub name_field: Option<NameField>,
}

impl Ending {
    /// `before` are the statistics without this game, whose `fact` has just been saved. `best` was
    /// the top score of its table.
    pub fn new(
        before: &Stats,
        best: u32,
        fact: Option<Fact>,
        board: &Board,
        context: &mut Context,
    ) -> Self {
        let gains = fact.as_ref().map(|fact| Gains::new(before, fact, board)).unwrap_or_default();
        let record = fact.and_then(|fact| fact.score().cloned());
        let mut book = ScoreBook::default();
        if let Some(record) = &record {
            book = context.scores(slice::from_ref(&record.table));
            // Add it, in case the scores could not be read.
            book.add(record.clone());
        }
        let rank = record.as_ref().and_then(|record| book.rank(record));
        // An arcade keeps one row for each player, so there the score that was beaten may be gone.
        let has_beaten = book.rows().count() > 1 || (context.storage.store.is_arcade() && best > 0);
        let is_record = rank == Some(1) && has_beaten;
        let mut own =
            book.rows().filter(|row| row.player.is_some() && context.storage.store.owns(row));
        let own_best = own
            .next()
            .map(|best| if best.is(Mode::Sprint) { time_of(best) } else { best.score.to_string() });
        let settling_until = Some(context.now + KEYS_IN_FLIGHT);
        let name = record.map(|record| record.name);
        Self {
            settling_until,
            rank,
            is_record,
            own_best,
            gains,
            next_stage: None,
            name,
            name_field: None,
        }
    }

    pub fn offers_renaming(&self, access: &Access) -> bool {
        self.name.is_some() && access.allows(Permission::ChooseName)
    }

    /// Whether a key is to be ignored. A held key stays ignored until it is let go.
    pub fn swallows(&mut self, steers: bool, now: Instant) -> bool {
        let until = self.settling_until.filter(|&until| steers && now < until);
        self.settling_until = until.map(|until| until.max(now + KEY_REPEAT));
        until.is_some()
    }

    /// What is said of a game at the top of its table.
    pub fn top_line(&self, ui: &Ui) -> Span {
        match self.is_record {
            true => (ui.say(text::NEW_RECORD).into(), ui.look.heading()),
            false => (ui.say(text::FIRST_SCORE).into(), Style::PLAIN),
        }
    }

    pub fn with_gains(&self, panel: Panel, round: &Round, ui: &Ui) -> Panel {
        let lines = gains::lines(&self.gains, round, ui).into_iter();
        lines.fold(panel, |panel, (text, style)| panel.line(text, style))
    }

    pub fn solo_panel(&self, round: &Round, outcome: Outcome, ui: &Ui) -> Panel {
        let board = round.board();
        let mut panel = self.with_gains(solo_result(round.setup(), board, outcome, ui), round, ui);
        if let (Some(Challenge::Maze(pars)), Outcome::Won(_)) = (round.challenge(), outcome) {
            panel = panel.starred(pars.stars(board.steps()));
        }
        panel = match (self.rank, &self.own_best) {
            (Some(1), _) => panel.spans(vec![self.top_line(ui)]),
            (Some(rank), _) => panel.line(ui.fill(text::RANK, &[&rank]), Style::PLAIN),
            (_, Some(best)) => panel.line(ui.fill(text::OWN_BEST_STANDS, &[&best]), Style::PLAIN),
            _ if self.name.is_some() => panel.line(ui.say(text::NO_RANK), Style::PLAIN),
            _ => panel,
        };
        match (&self.name_field, &self.name) {
            (Some(field), _) => {
                let (name, caret) = field.shown();
                panel.text_field(format!("{}: ", ui.say(text::NAME)), name, caret)
            }
            (None, Some(name)) if !ui.notices.has(text::SCORES_NOT_SAVED) => {
                panel.line(ui.fill(text::SAVED_AS, &[name]), Style::PLAIN)
            }
            _ => panel,
        }
    }
}

/// The result of a watched or replayed game, once it has one.
pub fn result_panel(
    setup: &Setup,
    board: &Board,
    names: &[Name],
    standings: Option<Standings>,
    ui: &Ui,
) -> Option<Panel> {
    let outcome = board.outcome()?;
    Some(match board.rules().is_solo() {
        true => solo_result(setup, board, outcome, ui),
        false => match_panel(board, names, standings, None, ui),
    })
}

pub fn solo_result(setup: &Setup, board: &Board, outcome: Outcome, ui: &Ui) -> Panel {
    let snake = &board.snakes()[0];
    let why = match (snake.crash, board.rules().goal) {
        (Some(crash), _) => cause(crash.cause, &[], ui),
        _ if setup.is_sprint() => ui.fill(text::SPRINT_DONE, &[&stopwatch(board.played_ms())]),
        _ if Stage::of(setup).is_some() => ui.say(text::STAGE_CLEARED).into(),
        (None, Some(goal)) if snake.foods_eaten >= goal.into() => ui.say(text::GOAL_MET).into(),
        (None, _) => ui.say(text::FIELD_FILLED).into(),
    };
    let style = if outcome == Outcome::Died { ui.look.alert() } else { ui.look.heading() };
    let verdict = verdict(board, outcome, &[], ui);
    let length = snake.length();
    if setup.is_sprint() && outcome != Outcome::Died {
        return Panel::with_figure(seconds(board.played_ms()), ui.say(text::UNIT_SECONDS))
            .line(verdict, style)
            .line_with_figure(why, None, Style::PLAIN)
            .line(ui.fill(text::RESULT_WITHOUT_TIME, &[&snake.score, &length]), Style::BOLD);
    }
    let time = clock(board.played_ms());
    let whole = ui.fill(text::RESULT, &[&snake.score, &length, &time]);
    let rest = ui.fill(text::RESULT_WITHOUT_SCORE, &[&length, &time]);
    Panel::with_figure(snake.score, ui.say(text::UNIT_POINTS))
        .line(verdict, style)
        .line(why, Style::PLAIN)
        .line_with_figure(whole, Some(rest), Style::BOLD)
}

/// The end in a few words.
pub fn verdict(board: &Board, outcome: Outcome, names: &[Name], ui: &Ui) -> String {
    match outcome {
        Outcome::Won(_) if board.rules().is_solo() => ui.say(text::YOU_WIN).into(),
        Outcome::Won(seat) => ui.fill(text::TAKES_ROUND, &[&names[seat]]),
        Outcome::Died => ui.say(text::GAME_OVER).into(),
        Outcome::Draw => ui.say(text::DRAW).into(),
    }
}

/// The panel at the end of a round of several snakes. `own` is the seat of the only person at this
/// keyboard. A replay has no standings.
pub fn match_panel(
    board: &Board,
    names: &[Name],
    standings: Option<Standings>,
    own: Option<Seat>,
    ui: &Ui,
) -> Panel {
    let look = ui.look.seen_from(own).with_rival_skins(names);
    let mut panel = Panel::default();
    if let Some(champion) = standings.and_then(|standings| standings.champion()) {
        panel = match own {
            Some(seat) if seat != champion => panel.line(ui.say(text::GAME_OVER), look.alert()),
            Some(_) => panel.line(ui.say(text::YOU_WIN), look.heading()),
            None => panel.line(ui.say(text::GAME_OVER), look.heading()),
        };
        panel = panel.line(ui.fill(text::TAKES_MATCH, &[&names[champion]]), Style::BOLD);
    } else if let Some(outcome) = board.outcome() {
        panel = panel.line(verdict(board, outcome, names, ui), look.heading());
    }
    let crashes = board.just_fallen().filter_map(|(seat, snake)| Some((seat, snake.crash?)));
    for (seat, crash) in crashes.take(2) {
        let why = cause(crash.cause, names, ui);
        panel = panel.line(format!("{}: {why}", names[seat]), Style::PLAIN);
    }
    if board.living().count() > 1 {
        panel = panel.line(ui.say(text::TIME_UP), Style::PLAIN);
    }
    let Some(standings) = standings else { return panel };
    let mut seats = Vec::from_iter(Seat::all(names.len()));
    seats.sort_by_key(|&seat| Reverse((standings.wins[seat], board.snakes()[seat].score)));
    panel = panel.detail(Vec::new());
    for seat in seats {
        let name = format!(" {} ", fitted(names[seat].as_str(), Name::MAX_COLUMNS as i32));
        let stars = stars(standings.wins[seat]);
        let room = standings.wins_needed.max(Standings::USUAL_WINS).into();
        let figures = format!("  {stars:<room$} {:>5}", board.snakes()[seat].score);
        panel = panel.detail(vec![(name, look.badge(seat)), (figures, Style::BOLD)]);
    }
    let mut tally = vec![(format!("{}  ", ui.say(text::ROUNDS_WON)), Style::PLAIN)];
    for seat in Seat::all(names.len()) {
        tally.push((format!(" {} ", standings.wins[seat]), look.badge(seat)));
        tally.push((" ".into(), Style::PLAIN));
    }
    tally.pop();
    panel.spans(tally)
}

pub fn cause(cause: Cause, names: &[Name], ui: &Ui) -> String {
    let with =
        |text, seat: Seat| ui.fill(text, &[&names.get(seat.index()).map_or("", Name::as_str)]);
    match cause {
        Cause::Border => ui.say(text::HIT_WALL).into(),
        Cause::Block => ui.say(text::HIT_BLOCK).into(),
        Cause::OwnBody => ui.say(text::HIT_SELF).into(),
        Cause::Body(seat) => with(text::HIT_RIVAL, seat),
        Cause::HeadOn(seat) => with(text::HIT_HEAD_ON, seat),
        Cause::Lock => ui.say(text::HIT_LOCK).into(),
        Cause::Forfeit => ui.say(text::FORFEITED).into(),
    }
}
