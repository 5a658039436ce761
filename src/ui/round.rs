//! One game on this machine: it takes turns in, and keeps its recording and its shadow in step.

use super::Context;
use super::text;
use crate::game::{
    Board, Direction, Events, Game, Name, Orders, Playback, Recording, RulesError, Seat, Setup,
    TurnQueue,
};
use crate::store::{self, Hold, Record};

pub struct Round {
    game: Game,
    recording: Recording,
    queues: Vec<TurnQueue>,
    /// The best earlier run of this seed.
    shadow: Option<Playback>,
    /// Of a game taken up by Continue.
    hold: Option<Hold>,
}

impl Round {
    pub fn new(setup: Setup, context: &Context) -> Result<Self, RulesError> {
        let seed = setup.chosen_seed.unwrap_or_else(|| store::random().into());
        let game = Game::new(&setup.rules, seed)?;
        let names = match setup.mode.players() {
            1 => vec![context.name()],
            players => (1..=players).map(|number| Name::from(format!("P{number}"))).collect(),
        };
        Ok(Self::of(game, Recording::new(store::new_game_id(), setup, seed, names), context))
    }

    pub fn resume(recording: Recording, hold: Hold, context: &Context) -> Result<Self, RulesError> {
        let mut playback = Playback::new(recording)?;
        let claim = playback.result();
        let (game, recording) = playback.into_parts();
        Ok(Self { hold: Some(hold), ..Self::of(game, Recording { claim, ..recording }, context) })
    }

    fn of(game: Game, recording: Recording, context: &Context) -> Self {
        let mut shadow = best_run(&recording, context).and_then(|best| Playback::new(best).ok());
        shadow.iter_mut().for_each(|shadow| shadow.seek(game.board().steps()));
        let queues = vec![TurnQueue::default(); recording.tracks.len()];
        Self { game, recording, queues, shadow, hold: None }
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
        let starts_backward = direction == heading.opposite() && board.allows(seat, direction);
        // The queue refuses a reversal, so it is shown a heading from which this is a turn.
        self.queues[seat]
            .push(direction, if starts_backward { heading.clockwise() } else { heading });
    }

    pub fn forget_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
    }

    pub fn step(&mut self) -> Events {
        let mut orders = Orders::default();
        for (order, queue) in orders.iter_mut().zip(&mut self.queues) {
            *order = queue.pop().into();
        }
        let events = self.game.step(&orders);
        self.recording.add_step(&events, self.game.board());
        if let Some(shadow) = &mut self.shadow {
            shadow.seek(self.game.board().steps());
        }
        events
    }

    pub fn rename_player(&mut self, name: Name) {
        self.recording.tracks[0].name = name;
    }

    /// Saves the score and the recording of a game that will not go on.
    pub fn finish(&mut self, context: &mut Context) -> Option<Record> {
        let record = self.save(context);
        if let Some(hold) = self.hold.take() {
            let emptied = context.store.finish_kept_game(&self.recording.id, hold);
            context.attempt(text::CONTINUE_TROUBLE, emptied);
        }
        record
    }

    /// Saves a game that is cut short, so that a solo one can be continued.
    pub fn keep(&mut self, context: &mut Context) {
        self.save(context);
        if self.board().steps() > 0 && self.board().rules().is_solo() {
            context.attempt(text::CONTINUE_TROUBLE, context.store.keep_game(&self.recording));
        }
        self.hold = None;
    }

    fn save(&self, context: &mut Context) -> Option<Record> {
        let record = Record::of(&self.recording, self.board());
        if let Some(record) = record.clone() {
            context.save_score(record);
        }
        if self.board().steps() > 0 {
            context.attempt(text::REPLAY_NOT_SAVED, context.store.save_replay(&self.recording));
        }
        record
    }
}

/// Among the recordings that are still kept.
fn best_run(game: &Recording, context: &Context) -> Option<Recording> {
    let Setup { rules, chosen_seed: Some(seed), .. } = &game.setup else { return None };
    if !rules.is_solo() {
        return None;
    }
    let scored = context.scores.records().filter(|record| record.seed == *seed);
    let scored = scored.filter_map(|record| context.store.replay(&record.id).ok());
    scored
        .chain(context.store.recent_replays())
        .filter(|run| run.seed == *seed && run.setup.rules == *rules && run.id != game.id)
        .filter(|run| run.claim.scores[0] > 0)
        .max_by_key(|run| run.claim.scores[0])
}
