//! One game on this machine: it takes turns in, and keeps its recording and its shadow.

use std::collections::VecDeque;

use super::Context;
use super::text::{self, Words};
use crate::bot::{Lineup, Pilot};
use crate::game::{
    Board, Cell, Change, Direction, Events, Forecast, Game, Name, Order, Orders, Playback,
    Recording, RulesError, Seat, Setup, Standings, TurnQueue,
};
use crate::store::{Fact, Hold, Record};

pub struct Round {
    game: Game,
    recording: Recording,
    /// People have the first seats, and bots the rest.
    queues: Vec<TurnQueue>,
    bots: Vec<SeatedBot>,
    lineup: Lineup,
    /// Of the match, with this round counted once it is finished.
    standings: Standings,
    /// The best earlier run of this seed.
    shadow: Option<Playback>,
    /// Of a game taken up by Continue.
    hold: Option<Hold>,
    /// Of a maze in the editor. Nothing of it is saved.
    pub is_trial: bool,
}

struct SeatedBot {
    seat: Seat,
    pilot: Pilot,
    /// Given in a forecast, for the next steps. It keeps them, whatever a late turn changes.
    orders: VecDeque<Order>,
}

impl Round {
    pub fn new(setup: Setup, lineup: Lineup, context: &Context) -> Result<Self, RulesError> {
        let seed = setup.chosen_seed.unwrap_or_else(|| context.stamps.random().into());
        let game = Game::new(&setup.rules, seed)?;
        let mut names = match usize::from(setup.rules.snakes) - lineup.kinds.len() {
            1 => vec![context.preferences.name()],
            people => (1..=people).map(|number| Name::from(format!("P{number}"))).collect(),
        };
        names.extend(bot_names(&lineup, names.len(), context.words()));
        let by_bots = names.len() == lineup.kinds.len();
        let recording = Recording {
            by_bots,
            ..Recording::new(context.stamps.new_game_id(), setup, seed, names)
        };
        Ok(Self::of(game, recording, lineup, context))
    }

    /// The same seats in `setup`, as the round that follows `standings`.
    pub fn next(
        &self,
        mut setup: Setup,
        standings: Standings,
        context: &Context,
    ) -> Result<Self, RulesError> {
        setup.rules.round = standings.rounds_played;
        Ok(Self {
            standings,
            is_trial: self.is_trial,
            ..Self::new(setup, self.lineup.clone(), context)?
        })
    }

    pub fn resume(recording: Recording, hold: Hold, context: &Context) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        let claim = playback.result();
        let (game, recording) = playback.into_parts();
        Ok(Self {
            hold: Some(hold),
            ..Self::of(game, Recording { claim, ..recording }, Lineup::default(), context)
        })
    }

    fn of(game: Game, recording: Recording, lineup: Lineup, context: &Context) -> Self {
        let best =
            lineup.kinds.is_empty().then(|| context.records.store.best_run(&recording)).flatten();
        let shadow = best.and_then(|best| Playback::new(best).ok());
        let queues = vec![TurnQueue::default(); recording.tracks.len() - lineup.kinds.len()];
        let pilots = (queues.len()..).zip(lineup.start(recording.seed, queues.len()));
        let bots = pilots
            .map(|(seat, pilot)| SeatedBot { seat, pilot, orders: VecDeque::new() })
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
            hold: None,
            is_trial: false,
        };
        round.move_shadow(round.board().steps());
        round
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
        living.map(|bot| (bot.seat, bot.pilot.plan())).collect()
    }

    /// Why an outside bot is out of the game, if one is.
    pub fn forfeit(&self, words: Words) -> Option<String> {
        self.bots.iter().find_map(|bot| {
            let name = &self.recording.tracks[bot.seat].name;
            Some(words.fill(text::FORFEITS, &[name, bot.pilot.forfeit()?]))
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
                bot.orders.pop_front().unwrap_or_else(|| bot.pilot.order(board, bot.seat));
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

    /// The board to show so many steps on, and what each brings if no other turn comes.
    pub fn forecast(&mut self, steps: usize) -> (Board, Vec<Events>) {
        let (mut forecast, mut queues) = (Forecast::new(&self.game), self.queues.clone());
        let (mut events, mut player_waits) = (vec![Events::default(); steps], false);
        for (ahead, events) in events.iter_mut().enumerate() {
            let mut orders = take_turns(&mut queues);
            for bot in self.bots.iter_mut().filter(|bot| forecast.is_alive(bot.seat)) {
                if bot.orders.len() == ahead {
                    bot.orders.push_back(bot.pilot.order(&forecast.board(), bot.seat));
                }
                orders[bot.seat] = bot.orders[ahead];
            }
            *events = forecast.step(&orders);
            forget_turns_of_old_heads(&mut queues, events);
            // A player's crash is often undone, so the others go on. Any other end seldom is.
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

    /// Counts the result of a game that will not go on, and saves it. Returns its score.
    pub fn finish(&mut self, context: &mut Context) -> Option<Record> {
        if let Some(outcome) = self.board().outcome() {
            self.standings.count(outcome);
        }
        self.save(false, context)
    }

    /// Saves a game that is cut short, so that a solo one can be continued.
    pub fn keep(&mut self, context: &mut Context) {
        self.save(self.can_be_continued(), context);
    }

    pub fn can_be_continued(&self) -> bool {
        let board = self.board();
        board.steps() > 0 && board.rules().is_solo() && board.outcome().is_none()
    }

    fn save(&mut self, kept: bool, context: &mut Context) -> Option<Record> {
        if self.is_trial {
            return None;
        }
        let mut fact = Fact::of(&self.recording, self.board(), context.stamps.date_now());
        fact.kept = kept;
        context.records.store.sign(&mut fact.record);
        let score = fact.score().cloned();
        if self.board().steps() > 0 {
            context.records.save(fact, &self.recording, &mut context.notices);
        }
        self.hold = None;
        score
    }
}

/// The next turn of each player.
fn take_turns(queues: &mut [TurnQueue]) -> Orders {
    let mut orders = Orders::default();
    orders.iter_mut().zip(queues).for_each(|(order, queue)| *order = queue.pop().into());
    orders
}

/// They would send the new head off in a way that nobody chose.
fn forget_turns_of_old_heads(queues: &mut [TurnQueue], events: &Events) {
    for (seat, queue) in queues.iter_mut().enumerate() {
        if events.has(Change::NewHead(seat)) {
            queue.clear();
        }
    }
}

/// By kind where that tells them apart, and with the seat's number where it does not.
fn bot_names(lineup: &Lineup, people: usize, words: Words) -> Vec<Name> {
    let kinds: Vec<_> = lineup.kinds.iter().map(|kind| text::bot(kind, words)).collect();
    let name = |(number, kind): (usize, &String)| match kinds
        .iter()
        .filter(|&other| other == kind)
        .count()
    {
        1 => kind.clone(),
        alike if alike == kinds.len() => words.fill(text::BOT, &[&number]),
        _ => format!("{kind} {number}"),
    };
    (people + 1..).zip(&kinds).map(name).map(Name::from).collect()
}
