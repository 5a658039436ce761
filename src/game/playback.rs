//! Plays a recording's turns through the rules again.

use super::recording::Claim;
use super::{Board, Events, Game, MAX_SNAKES, Orders, Recording, RulesError, Seated};

/// Seeking back replays from a saved copy of the game. At most this many copies are kept.
const CHECKPOINTS: u32 = 32;
const SHORTEST_CHECKPOINT_GAP: u32 = 4_096;

pub struct Playback {
    recording: Recording,
    now: Position,
    /// These are evenly spaced from the start, as far as has been played.
    checkpoints: Vec<Position>,
}

#[derive(Clone)]
struct Position {
    game: Game,
    next_order: [usize; MAX_SNAKES],
}

impl Playback {
    pub fn new(recording: Recording) -> Result<Self, RulesError> {
        let game = Game::new(&recording.setup.rules, recording.seed)?;
        let now = Position { game, next_order: [0; MAX_SNAKES] };
        Ok(Self { recording, checkpoints: vec![now.clone()], now })
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn board(&self) -> &Board {
        self.now.game.board()
    }

    pub fn is_at_end(&self) -> bool {
        self.board().steps() >= self.recording.claim.steps || self.board().outcome().is_some()
    }

    /// Goes to the given step, or as near as the recording reaches.
    pub fn seek(&mut self, step: u32) {
        let nearest =
            &self.checkpoints[((step / self.gap()) as usize).min(self.checkpoints.len() - 1)];
        if !(nearest.game.board().steps()..=step).contains(&self.board().steps()) {
            self.now = nearest.clone();
        }
        while self.board().steps() < step && self.step().is_some() {}
    }

    /// Plays to the end, and says what the turns give.
    pub fn result(&mut self) -> Claim {
        self.seek(u32::MAX);
        Claim::of(self.board())
    }

    pub fn into_parts(self) -> (Game, Recording) {
        (self.now.game, self.recording)
    }

    /// Plays one step, or returns `None` at the end.
    pub fn step(&mut self) -> Option<Events> {
        if self.is_at_end() {
            return None;
        }
        let step = self.board().steps();
        let mut orders = Orders::default();
        for (seat, track) in self.recording.tracks.iter().seated() {
            let next = &mut self.now.next_order[seat];
            if let Some(&(_, order)) = track.orders.get(*next).filter(|(due, _)| *due == step) {
                orders[seat] = order;
                *next += 1;
            }
        }
        let events = self.now.game.step(&orders);
        if self.board().steps() == self.gap() * self.checkpoints.len() as u32 {
            self.checkpoints.push(self.now.clone());
        }
        Some(events)
    }

    /// The steps between checkpoints.
    fn gap(&self) -> u32 {
        (self.recording.claim.steps / CHECKPOINTS).max(SHORTEST_CHECKPOINT_GAP)
    }
}
