//! A game as its rules, its seed and its turns.

use std::fmt;

use super::{Board, Events, Mode, Name, Order, Outcome, Seated, Setup, told_apart};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub id: GameId,
    pub setup: Setup,
    pub seed: u64,
    /// No person played, so the game counts as nobody's best run.
    pub by_bots: bool,
    /// There is a track for each seat.
    pub tracks: Vec<Track>,
    /// The result that the file states, which playing the turns can check.
    pub claim: Claim,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub name: Name,
    /// The orders that had an effect, each with the number of steps played before it.
    pub orders: Vec<(u32, Order)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub steps: u32,
    pub outcome: Option<Outcome>,
    pub scores: Vec<u32>,
}

/// An id has only letters, digits and dashes, so that it is safe in a file name.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(try_from = "String")]
pub struct GameId(String);

impl Recording {
    pub const MAX_STEPS: u32 = 10_000_000;

    /// The recording of a game that has not started yet.
    pub fn new(id: GameId, setup: Setup, seed: u64, names: Vec<Name>) -> Self {
        let claim = Claim { steps: 0, outcome: None, scores: vec![0; names.len()] };
        let tracks = names.into_iter().map(|name| Track { name, orders: Vec::new() }).collect();
        Self { id, setup, seed, by_bots: false, tracks, claim }
    }

    /// Adds the step that has just led to `board`.
    pub fn add_step(&mut self, events: &Events, board: &Board) {
        for (seat, track) in self.tracks.iter_mut().seated() {
            if events.applied[seat] != Order::Ahead {
                track.orders.push((self.claim.steps, events.applied[seat]));
            }
            self.claim.scores[seat] = board.snakes()[seat].score;
        }
        self.claim.steps = board.steps();
        self.claim.outcome = board.outcome();
    }

    /// The same game for somebody else to play. `None` if it has several snakes.
    pub fn rematch(&self) -> Option<Setup> {
        let mut setup = Setup { chosen_seed: Some(self.seed), ..self.setup.clone() };
        // A file can name any mode beside any rules. Some modes count on theirs.
        let suits_its_mode = match setup.mode {
            Mode::Daily => setup.daily_date().is_some(),
            Mode::Maze => setup.rules.maze.is_some() && setup.rules.goal.is_some(),
            Mode::Sprint => setup.rules.goal.is_some(),
            Mode::Arena | Mode::Versus => false,
            _ => true,
        };
        if !suits_its_mode {
            setup.mode = Mode::Classic;
        }
        setup.rules.round = 0;
        setup.rules.is_solo().then_some(setup)
    }

    /// The names to show, of which no two are alike.
    pub fn names(&self) -> Vec<Name> {
        told_apart(self.tracks.iter().map(|track| track.name.clone()).collect(), |_| false)
    }
}

impl Claim {
    pub fn of(board: &Board) -> Self {
        Self { steps: board.steps(), outcome: board.outcome(), scores: board.scores() }
    }

    pub fn outcome_word(&self) -> String {
        match self.outcome {
            None => "unfinished".into(),
            Some(Outcome::Died) => "died".into(),
            Some(Outcome::Draw) => "draw".into(),
            Some(Outcome::Won(seat)) => format!("won-by-{}", seat.number()),
        }
    }

    pub fn scores_text(&self) -> String {
        self.scores.iter().map(u32::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "score {} in {} steps, {}", self.scores_text(), self.steps, self.outcome_word())
    }
}

impl GameId {
    /// Ids sort by the time they were made.
    pub fn new(unix_ms: u64, random: u32) -> Self {
        Self(format!("{unix_ms:012x}-{random:08x}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn unix_ms(&self) -> Option<u64> {
        if !self.is_generated() {
            return None;
        }
        u64::from_str_radix(self.0.get(..12)?, 16).ok()
    }

    /// Whether it has the shape that [`Self::new`] gives.
    pub fn is_generated(&self) -> bool {
        let hex =
            |part: &str, digits| part.len() == digits && u64::from_str_radix(part, 16).is_ok();
        self.0.split_once('-').is_some_and(|(time, random)| hex(time, 12) && hex(random, 8))
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        let valid = plain && (1..=64).contains(&text.len());
        valid.then_some(Self(text)).ok_or("an id is up to 64 letters, digits and dashes")
    }
}
