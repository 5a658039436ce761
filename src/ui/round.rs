//! One game on this machine: it takes turns in, and keeps its recording and its shadow.

use std::collections::VecDeque;

use super::Context;
use super::text::{self, Words};
use crate::bot::{BotKind, Lineup, Rival, RunningBot};
use crate::career::Challenge;
use crate::game::{
    Board, Cell, Change, Direction, Events, Forecast, Game, Mode, Name, Order, Orders, Playback,
    Recording, Rules, RulesError, Seat, Setup, Standings, TurnQueue,
};
use crate::store::{Fact, KeptGameLock, Pending};

pub struct Round {
    game: Game,
    recording: Recording,
    /// People have the first seats, and bots the rest.
    queues: Vec<TurnQueue>,
    bots: Vec<SeatedBot>,
    lineup: Lineup,
    /// The standings of the match. This round is counted once it is finished.
    standings: Standings,
    /// The best earlier run of this seed.
    shadow: Option<Playback>,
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

impl Round {
    pub fn new(setup: Setup, lineup: Lineup, context: &Context) -> Result<Self, RulesError> {
        let seed = setup.chosen_seed.unwrap_or_else(|| context.system.random().into());
        let game = Game::new(&setup.rules, seed)?;
        let mut names = match usize::from(setup.rules.snakes) - lineup.kinds.len() {
            1 => vec![context.preferences.name()],
            people => (1..=people).map(|number| Name::from(format!("P{number}"))).collect(),
        };
        names.extend(bot_names(&lineup, names.len(), context));
        let by_bots = names.len() == lineup.kinds.len();
        let recording = Recording {
            by_bots,
            ..Recording::new(context.system.new_game_id(), setup, seed, names)
        };
        Ok(Self::of(game, recording, lineup, context))
    }

    /// The round that follows `standings`, with the same seats and the rules of `setup`.
    pub fn next(
        &self,
        mut setup: Setup,
        standings: Standings,
        context: &Context,
    ) -> Result<Self, RulesError> {
        setup.rules.round = standings.rounds_played;
        let is_same_day = setup.mode == Mode::Daily && setup == *self.setup();
        Ok(Self {
            standings,
            challenge: self.challenge.clone().filter(|_| is_same_day),
            is_trial: self.is_trial,
            ..Self::new(setup, self.lineup.clone(), context)?
        })
    }

    pub fn resume(
        recording: Recording,
        lock: KeptGameLock,
        context: &Context,
    ) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        let claim = playback.result();
        let (game, recording) = playback.into_parts();
        Ok(Self {
            lock: Some(lock),
            ..Self::of(game, Recording { claim, ..recording }, Lineup::default(), context)
        })
    }

    fn of(game: Game, recording: Recording, lineup: Lineup, context: &Context) -> Self {
        let best =
            lineup.kinds.is_empty().then(|| context.records.store.best_run(&recording)).flatten();
        let shadow = best.and_then(|best| Playback::new(best).ok());
        let queues = vec![TurnQueue::default(); recording.tracks.len() - lineup.kinds.len()];
        let runners = (queues.len()..).zip(lineup.start(recording.seed, queues.len()));
        let bots = runners
            .map(|(seat, runner)| SeatedBot { seat, runner, orders: VecDeque::new() })
            .collect();
        let standings = Standings::default();
        let mut round = Self {
            game,
            recording,
            queues,
            bots,
            lineup,
            standings,
            shadow,
            challenge: None,
            lock: None,
            is_trial: false,
        };
        round.move_shadow(round.board().steps());
        round
    }

    /// Works out the game's challenge, unless that is already known.
    pub fn prepare(&mut self, context: &Context) {
        self.challenge
            .get_or_insert_with(|| Challenge::of(&self.recording, &context.records.store));
    }

    pub fn into_trial(self) -> Self {
        Self { is_trial: true, ..self }
    }

    pub fn challenge(&self) -> Option<&Challenge> {
        self.challenge.as_ref()
    }

    /// The next rival up the ladder, if the player has just won a duel.
    pub fn next_rival(&self) -> Option<Rival> {
        let is_duel = Rules { round: 0, ..self.setup().rules.clone() } == Setup::duel().rules;
        match self.lineup.kinds[..] {
            [BotKind::Rival(rival)] if is_duel && self.standings.champion() == Some(0) => {
                rival.above()
            }
            _ => None,
        }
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

    /// Why an outside bot is out of the game, if one is.
    pub fn forfeit(&self, words: Words) -> Option<String> {
        self.bots.iter().find_map(|bot| {
            let name = &self.recording.tracks[bot.seat].name;
            Some(words.fill(text::FORFEITS, &[name, bot.runner.forfeit()?]))
        })
    }

    pub fn only_bots_are_left(&self) -> bool {
        self.board().living().all(|(seat, _)| seat >= self.queues.len())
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
        let board = self.game.board();
        let heading = board.snakes()[seat].heading;
        let turns_back = direction == heading.opposite() && board.allows(seat, direction);
        // The queue refuses a reversal, so it is shown a heading from which this is a turn.
        self.queues[seat].push(direction, if turns_back { heading.clockwise() } else { heading });
    }

    pub fn forget_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
    }

    pub fn step(&mut self) -> Events {
        let (mut orders, board) = (take_turns(&mut self.queues), self.game.board());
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
        let (mut forecast, mut queues) = (Forecast::new(&self.game), self.queues.clone());
        let (mut events, mut player_waits) = (vec![Events::default(); steps], false);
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
    pub fn sign(&mut self, name: Name, context: &mut Context) {
        if self.recording.tracks[0].name != name {
            self.recording.tracks[0].name = name;
            self.save(false, context);
        }
    }

    /// Counts the result of a game that will not go on, and saves it.
    pub fn finish(&mut self, context: &mut Context) -> Option<Fact> {
        if let Some(outcome) = self.board().outcome() {
            self.standings.count(outcome);
        }
        self.save(false, context)
    }

    /// Saves a game that is cut short, so that a solo one with points can be continued.
    pub fn keep(&mut self, context: &mut Context) {
        self.save(self.can_be_continued(), context);
    }

    /// Ends a kept game where it stands. Nothing was played, so it does not become the last game.
    pub fn discard(mut self, context: &mut Context) {
        self.prepare(context);
        if let Some(fact) = self.fact(false, context) {
            context.records.save_pending(Pending { fact, recording: None }, &mut context.notices);
        }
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
    pub fn fact(&self, kept: bool, context: &Context) -> Option<Fact> {
        if self.is_trial || self.board().steps() == 0 {
            return None;
        }
        let mut fact = Fact::of(&self.recording, self.board(), context.system.date_now());
        fact.kept = kept;
        self.challenge.iter().for_each(|challenge| challenge.grade(self.board(), &mut fact));
        if self.queues.len() == 1 {
            fact.rivals = self.lineup.ladder_rivals().iter().map(|it| it.word().into()).collect();
            let champion = self.standings.champion().filter(|_| !fact.rivals.is_empty());
            fact.won_match = champion.map(|seat| seat == 0);
        }
        context.records.store.sign(&mut fact.record);
        Some(fact)
    }

    fn save(&mut self, kept: bool, context: &mut Context) -> Option<Fact> {
        let fact = self.fact(kept, context);
        if let Some(fact) = fact.clone() {
            context.records.save(fact, &self.recording, &mut context.notices);
        }
        self.lock = None;
        fact
    }
}

/// The next turn of each player.
fn take_turns(queues: &mut [TurnQueue]) -> Orders {
    let mut orders = Orders::default();
    orders.iter_mut().zip(queues).for_each(|(order, queue)| *order = queue.pop().into());
    orders
}

/// After a twin's swap, the queued turns would send the new head off in a way that nobody chose.
fn forget_turns_of_old_heads(queues: &mut [TurnQueue], events: &Events) {
    for (seat, queue) in queues.iter_mut().enumerate() {
        if events.has(Change::NewHead(seat)) {
            queue.clear();
        }
    }
}

/// Names each bot by its kind, and adds the seat's number where kinds repeat. Against a person a
/// skill takes the name of its rival.
fn bot_names(lineup: &Lineup, people: usize, context: &Context) -> Vec<Name> {
    let words = context.words();
    let kinds = Vec::from_iter(lineup.kinds.iter().map(|kind| match kind.rival() {
        Some(rival) if people > 0 => BotKind::Rival(rival),
        _ => kind.clone(),
    }));
    let names = Vec::from_iter(kinds.iter().map(|kind| text::bot(kind, words)));
    let name = |(place, name): (usize, &String)| {
        let (number, is_named) = (people + place + 1, matches!(kinds[place], BotKind::Rival(_)));
        match names.iter().filter(|&other| other == name).count() {
            1 => name.clone(),
            alike if alike == names.len() && !is_named => words.fill(text::BOT, &[&number]),
            _ => format!("{name} {number}"),
        }
    };
    names.iter().enumerate().map(name).map(Name::from).collect()
}
