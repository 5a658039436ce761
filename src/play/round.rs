//! One game on this machine: it takes turns in, and keeps its recording and its shadow.

use std::collections::VecDeque;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::environment::Environment;
use super::race::Race;
use crate::bot::{Forfeit, Lineup, RunningBot};
use crate::career::Challenge;
use crate::career::journey::Stage;
use crate::game::{
    Board, Cell, Direction, Events, Forecast, Game, Mode, Name, Order, Orders, Outcome, Playback,
    Recording, RulesError, Seat, Seated, Setup, Standings, TurnQueue,
};
use crate::store::{Fact, KeptGameLock, Store, date_of};

pub struct Round {
    game: Game,
    recording: Recording,
    /// People have the first seats, and bots the rest.
    queues: Vec<TurnQueue>,
    bots: Vec<SeatedBot>,
    lineup: Lineup,
    /// The standings of the match. This round is counted once it is finished.
    standings: Standings,
    /// The best earlier run of this seed, or the run that is raced.
    shadow: Option<Playback>,
    race: Option<Race>,
    stage: Option<&'static Stage>,
    /// `None` until [`Self::prepare`].
    challenge: Option<Challenge>,
    /// The lock on a game that Continue has taken up.
    lock: Option<KeptGameLock>,
    /// Whether it tries out a maze from the editor. Nothing of it is saved.
    pub is_trial: bool,
}

struct SeatedBot {
    seat: Seat,
    runner: RunningBot,
    /// Orders that the bot gave during a forecast. It keeps to them, whatever a late turn changes.
    orders: VecDeque<Order>,
}

/// A game as it is to be stored.
pub struct Save<'a> {
    pub fact: Fact,
    pub recording: &'a Recording,
    /// Nobody else may take a kept game up until this is stored.
    _lock: Option<KeptGameLock>,
}

impl Round {
    /// `names` has one for each seat.
    pub fn new(
        setup: Setup,
        lineup: Lineup,
        names: Vec<Name>,
        environment: Environment,
    ) -> Result<Self, RulesError> {
        let system = environment.system;
        let seed = setup.chosen_seed.unwrap_or_else(|| system.random().into());
        let game = Game::new(&setup.rules, seed)?;
        let by_bots = names.len() == lineup.kinds.len();
        let recording =
            Recording { by_bots, ..Recording::new(system.new_game_id(), setup, seed, names) };
        Ok(Self::of(game, recording, lineup, environment.store))
    }

    /// The round that follows `standings`, with the same seats and the rules of `setup`.
    pub fn next(
        &self,
        mut setup: Setup,
        standings: Standings,
        names: Vec<Name>,
        environment: Environment,
    ) -> Result<Self, RulesError> {
        setup.rules.round = standings.rounds_played;
        let is_same = setup == *self.setup();
        let is_same_day = is_same && setup.mode == Mode::Daily;
        let mut next = Self {
            standings,
            challenge: if is_same_day { self.challenge.clone() } else { None },
            is_trial: self.is_trial,
            ..Self::new(setup, self.lineup.clone(), names, environment)?
        };
        if is_same && let (Some(race), Some(shadow)) = (&self.race, &self.shadow) {
            next.shadow = Some(Playback::new(shadow.recording().clone())?);
            next.race = Some(race.clone());
        }
        Ok(next)
    }

    pub fn resume(
        recording: Recording,
        lock: KeptGameLock,
        store: &Store,
    ) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        let claim = playback.result();
        let (game, recording) = playback.into_parts();
        Ok(Self {
            lock: Some(lock),
            ..Self::of(game, Recording { claim, ..recording }, Lineup::default(), store)
        })
    }

    fn of(game: Game, recording: Recording, lineup: Lineup, store: &Store) -> Self {
        let best = if lineup.kinds.is_empty() { store.best_run(&recording) } else { None };
        let shadow = best.and_then(|best| Playback::new(best).ok());
        let queues = vec![TurnQueue::default(); recording.tracks.len() - lineup.kinds.len()];
        let first_bot = Seat(queues.len() as u8);
        let runners = (first_bot.0..).map(Seat).zip(lineup.start(recording.seed, first_bot));
        let bots = runners
            .map(|(seat, runner)| SeatedBot { seat, runner, orders: VecDeque::new() })
            .collect();
        let stage = Stage::of(&recording.setup).filter(|it| it.lineup().kinds == lineup.kinds);
        let mut round = Self {
            game,
            recording,
            queues,
            bots,
            lineup,
            standings: Standings::default(),
            shadow,
            race: None,
            stage,
            challenge: None,
            lock: None,
            is_trial: false,
        };
        round.move_shadow(round.board().steps());
        round
    }

    /// Works out the game's challenge, unless that is already known.
    pub fn prepare(&mut self, store: &Store) {
        self.challenge.get_or_insert_with(|| Challenge::of(&self.recording, store));
    }

    pub fn into_trial(self) -> Self {
        Self { is_trial: true, ..self }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// Puts this run's shadow in the place of the player's own best.
    pub fn into_race(self, mut run: Playback) -> Self {
        let race = Race::against(&mut run);
        run.seek(0);
        Self { race: Some(race), shadow: Some(run), ..self }
    }

    pub fn race(&self) -> Option<&Race> {
        self.race.as_ref()
    }

    /// The stage of the journey that it is.
    pub fn stage(&self) -> Option<&'static Stage> {
        if self.is_trial { None } else { self.stage }
    }

    /// Whether the first seat has won the game, and the match if there is one.
    pub fn is_won(&self) -> bool {
        match self.board().rules().is_solo() {
            true => self.board().outcome() == Some(Outcome::Won(Seat::FIRST)),
            false => self.standings.champion() == Some(Seat::FIRST),
        }
    }

    /// The date of a daily game that was begun on another day.
    pub fn late_daily(&self, zone: &TimeZone) -> Option<Date> {
        let begun = zone.to_datetime(date_of(&self.recording.id)?).date();
        self.setup().daily_date().filter(|&date| date != begun)
    }

    pub fn standings(&self) -> Standings {
        self.standings
    }

    pub fn match_goes_on(&self) -> bool {
        !self.board().rules().is_solo() && self.standings.champion().is_none()
    }

    /// Where the living bots mean to go.
    pub fn plans(&self) -> Vec<(Seat, &[Cell])> {
        let living = self.bots.iter().filter(|bot| self.board().snakes()[bot.seat].is_alive());
        living.map(|bot| (bot.seat, bot.runner.plan())).collect()
    }

    /// An outside bot that is out of the game, and why.
    pub fn forfeit(&self) -> Option<(&Name, &Forfeit)> {
        let name = |bot: &SeatedBot| &self.recording.tracks[bot.seat].name;
        self.bots.iter().find_map(|bot| Some((name(bot), bot.runner.forfeit()?)))
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    pub fn only_bots_are_left(&self) -> bool {
        self.board().living().all(|(seat, _)| seat.index() >= self.queues.len())
    }

    pub fn kills_player(&self, events: &Events) -> bool {
        events.died[..self.queues.len()].contains(&true)
    }

    pub fn board(&self) -> &Board {
        self.game.board()
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    pub fn shadow(&self) -> Option<&Playback> {
        self.shadow.as_ref()
    }

    pub fn steer(&mut self, seat: Seat, direction: Direction) {
        self.queues[seat].steer(self.game.board(), seat, direction);
    }

    pub fn forget_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
    }

    pub fn step(&mut self) -> Events {
        let mut orders = take_turns(&mut self.queues);
        let board = self.game.board();
        for bot in self.bots.iter_mut().filter(|bot| board.snakes()[bot.seat].is_alive()) {
            orders[bot.seat] =
                bot.orders.pop_front().unwrap_or_else(|| bot.runner.order(board, bot.seat));
        }
        let events = self.game.step(&orders);
        forget_turns_of_old_heads(&mut self.queues, &events);
        self.recording.add_step(&events, self.game.board());
        events
    }

    /// Keeps the shadow beside the snake that is shown.
    pub fn move_shadow(&mut self, step: u32) {
        self.shadow.iter_mut().for_each(|shadow| shadow.seek(step));
    }

    /// Returns the board this many steps on, and the events of each step, if no other turn comes.
    pub fn forecast(&mut self, steps: usize) -> (Board, Vec<Events>) {
        let mut forecast = Forecast::new(&self.game);
        let mut queues = self.queues.clone();
        let mut events = vec![Events::default(); steps];
        let mut player_waits = false;
        for (ahead, events) in events.iter_mut().enumerate() {
            let mut orders = take_turns(&mut queues);
            for bot in self.bots.iter_mut().filter(|bot| forecast.is_alive(bot.seat)) {
                if bot.orders.len() == ahead {
                    bot.orders.push_back(bot.runner.order(&forecast.board(), bot.seat));
                }
                orders[bot.seat] = bot.orders[ahead];
            }
            *events = forecast.step(&orders);
            forget_turns_of_old_heads(&mut queues, events);
            // A player's crash is often undone, so the forecast goes on past it. Any other end
            // stops it.
            player_waits |= self.kills_player(events);
            if events.outcome.is_some() && !player_waits {
                break;
            }
        }
        (forecast.board(), events)
    }

    /// Puts a typed name on the score that is already saved.
    #[must_use]
    pub fn sign(&mut self, name: Name, environment: Environment) -> Option<Save<'_>> {
        if self.recording.tracks[0].name == name {
            return None;
        }
        self.recording.tracks[0].name = name;
        self.save(false, environment)
    }

    /// Counts the result of a game that will not go on.
    #[must_use]
    pub fn finish(&mut self, environment: Environment) -> Option<Save<'_>> {
        if let Some(outcome) = self.board().outcome() {
            self.standings.count(outcome);
        }
        self.save(false, environment)
    }

    /// Cuts the game short, so that a solo one with points can be continued.
    #[must_use]
    pub fn keep(&mut self, environment: Environment) -> Option<Save<'_>> {
        self.save(self.can_be_continued(), environment)
    }

    /// Whether Continue has taken it up.
    pub fn is_continued(&self) -> bool {
        self.lock.is_some()
    }

    pub fn can_be_continued(&self) -> bool {
        let board = self.board();
        let is_worth_keeping = board.snakes()[0].score > 0 || self.is_continued();
        is_worth_keeping && board.rules().is_solo() && board.outcome().is_none() && !self.is_trial
    }

    /// The game's fact, or `None` for a game that is not to be saved.
    pub fn fact(&self, kept: bool, environment: Environment) -> Option<Fact> {
        if self.is_trial || self.board().steps() == 0 {
            return None;
        }
        let mut fact = Fact::of(&self.recording, self.board(), environment.system.date_now());
        fact.kept = kept;
        fact.late = self.late_daily(environment.system.zone()).is_some();
        self.challenge.iter().for_each(|challenge| challenge.grade(self.board(), &mut fact));
        if self.queues.len() == 1 {
            fact.rivals = self.lineup.named_rivals().iter().map(|it| it.word().into()).collect();
            if !fact.rivals.is_empty() {
                fact.won_match = self.standings.champion().map(|seat| seat == Seat::FIRST);
            }
        }
        environment.store.sign(&mut fact.row);
        Some(fact)
    }

    fn save(&mut self, kept: bool, environment: Environment) -> Option<Save<'_>> {
        let lock = self.lock.take();
        Some(Save { fact: self.fact(kept, environment)?, recording: &self.recording, _lock: lock })
    }
}

/// The next turn of each player.
fn take_turns(queues: &mut [TurnQueue]) -> Orders {
    let mut orders = Orders::default();
    orders.iter_mut().zip(queues).for_each(|(order, queue)| *order = queue.pop().into());
    orders
}

fn forget_turns_of_old_heads(queues: &mut [TurnQueue], events: &Events) {
    for (seat, queue) in queues.iter_mut().seated() {
        queue.forget_old_head(seat, events);
    }
}
