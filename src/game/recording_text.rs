//! The text form of a recording, as `docs/files.md` describes it.

use std::fmt;
use std::sync::Arc;

use super::recording::{Claim, Track};
use super::{
    Board, Direction, MAX_SNAKES, Maze, Mode, Name, Order, Outcome, Recording, Rules, RulesError,
    Seat, Setup, Twist, Twists,
};

const MAGIC: &str = "snake-recording";
const FORMAT_VERSION: u32 = 1;
/// Version 2 of the rules adds twists, fixed portals, sprints and closing walls. A recording asks
/// for the lowest version that it needs, so that as many releases as possible can play it.
const RULES_VERSION_2: u32 = 2;
/// The lines that may stand once, besides those of [`Rules::entries`].
const SINGLE_WORDS: &str =
    "rules id mode seed twists closing-walls steps result score bots-only end";
const ORDERS_A_LINE: usize = 16;
const LETTERS: [(char, Order); 5] = [
    ('U', Order::Turn(Direction::Up)),
    ('R', Order::Turn(Direction::Right)),
    ('D', Order::Turn(Direction::Down)),
    ('L', Order::Turn(Direction::Left)),
    ('X', Order::Forfeit),
];

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    #[error("this is not a recording: it does not begin with `{MAGIC}`")]
    Foreign,
    #[error("this recording comes from a newer version of snake; upgrade to play it")]
    Newer,
    #[error("this recording is cut short: its last line, `end`, is missing")]
    CutShort,
    #[error("this recording claims more than ten million steps")]
    TooLong,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("this recording has no `{0}` line")]
    Missing(&'static str),
    #[error("this recording's {0}")]
    Inconsistent(&'static str),
    #[error("this recording's rules cannot be met: {0}")]
    Rules(#[from] RulesError),
}

impl fmt::Display for Recording {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Setup { mode, rules, chosen_seed } = &self.setup;
        let is_new = rules.has_twists_or_portals() || rules.closing_walls || *mode == Mode::Sprint;
        let version = rules.twists.rules_version().max(if is_new { RULES_VERSION_2 } else { 1 });
        writeln!(f, "{MAGIC} {FORMAT_VERSION}\nrules {version}")?;
        writeln!(f, "id {}\nmode {}", self.id.as_str(), mode.word())?;
        writeln!(f, "seed {}{}", self.seed, if chosen_seed.is_some() { " chosen" } else { "" })?;
        for (word, value) in rules.all_entries() {
            let gap = if value.is_empty() { "" } else { " " };
            writeln!(f, "{word}{gap}{value}")?;
        }
        for line in rules.maze.as_ref().map(|maze| maze.to_text()).unwrap_or_default().lines() {
            writeln!(f, "maze {line}")?;
        }
        if self.by_bots {
            writeln!(f, "bots-only")?;
        }
        for track in &self.tracks {
            writeln!(f, "player {}", track.name)?;
            let mut previous = 0;
            for line in track.orders.chunks(ORDERS_A_LINE) {
                f.write_str("turns")?;
                for &(step, order) in line {
                    let letter = LETTERS.iter().find(|entry| entry.1 == order).ok_or(fmt::Error)?.0;
                    write!(f, " {}{letter}", step - previous)?;
                    previous = step;
                }
                writeln!(f)?;
            }
        }
        let claim = &self.claim;
        writeln!(f, "steps {}\nresult {}", claim.steps, claim.outcome_word())?;
        writeln!(f, "score {}\nend", claim.scores_text())
    }
}

impl Recording {
    /// Checks the form and the rules, but not the claim: that takes a [`super::Playback`].
    pub fn parse(text: &str) -> Result<Self, RecordingError> {
        let mut lines = (1..).zip(text.lines()).filter_map(|(number, line)| {
            let line = line.trim();
            let (word, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            (!line.is_empty()).then(|| (number, word.to_ascii_lowercase(), value.trim_start()))
        });
        match lines.next() {
            Some((line, word, value)) if word == MAGIC => {
                check_version(line, value, FORMAT_VERSION)?
            }
            _ => return Err(RecordingError::Foreign),
        }
        let last_line = text.trim_end().lines().last().unwrap_or_default();
        if !last_line.trim().eq_ignore_ascii_case("end") {
            return Err(RecordingError::CutShort);
        }
        let mut draft = Draft::default();
        for (line, word, value) in lines {
            draft.read(line, &word, value)?;
        }
        draft.finish()
    }
}

fn check_version(line: usize, value: &str, ours: u32) -> Result<(), RecordingError> {
    match value.parse::<u64>() {
        Ok(version) if version > ours.into() => Err(RecordingError::Newer),
        Ok(1..) => Ok(()),
        _ => Err(RecordingError::Line { line, cause: "expected a version number".into() }),
    }
}

/// What the lines have given so far.
#[derive(Default)]
struct Draft<'a> {
    /// The lines that may appear only once, each as its number, word and value.
    single: Vec<(usize, String, &'a str)>,
    maze_text: String,
    maze_line: usize,
    tracks: Vec<Track>,
}

impl<'a> Draft<'a> {
    fn read(&mut self, line: usize, word: &str, value: &'a str) -> Result<(), RecordingError> {
        let fail = |cause: &str| RecordingError::Line { line, cause: cause.into() };

        match word {
            "maze" => {
                self.maze_line = if self.maze_text.is_empty() { line } else { self.maze_line };
                self.maze_text.extend([value, "\n"]);
            }
            "player" if self.tracks.len() == MAX_SNAKES => return Err(fail("too many players")),
            "player" => {
                self.tracks.push(Track { name: Name::from(value.to_owned()), orders: Vec::new() });
            }
            "turns" => {
                let track = self.tracks.last_mut().ok_or_else(|| fail("turns before a player"))?;
                for turn in value.split_whitespace() {
                    let order = parse_order(turn, track.orders.last().map(|&(step, _)| step));
                    track.orders.push(order.ok_or_else(|| fail("expected turns such as `12U`"))?);
                }
            }
            _ if self.single.iter().any(|(_, seen, _)| seen == word) => {
                return Err(fail(&format!("a second `{word}` line")));
            }
            _ if SINGLE_WORDS.split(' ').any(|known| known == word)
                || Rules::CLASSIC.entries().iter().any(|e| e.0 == word) =>
            {
                if word == "rules" {
                    check_version(line, value, Twists::from_iter(Twist::ALL).rules_version())?;
                }
                self.single.push((line, word.to_owned(), value));
            }
            _ => return Err(fail("this line has no place in a recording")),
        }
        Ok(())
    }

    fn value<T>(
        &self,
        word: &'static str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, RecordingError> {
        let found = self.single.iter().find(|(_, seen, _)| seen == word);
        let &(line, _, value) = found.ok_or(RecordingError::Missing(word))?;
        parse(value).ok_or_else(|| RecordingError::Line {
            line,
            cause: format!("this is no value for `{word}`"),
        })
    }

    fn rules(&self) -> Result<Rules, RecordingError> {
        self.value("rules", |_| Some(()))?;
        let mut rules = Rules::CLASSIC;
        for (word, _) in rules.entries() {
            self.value(word, |value| rules.set(word, &value.to_ascii_lowercase()))?;
        }
        for word in ["twists", "closing-walls"] {
            match self.value(word, |value| rules.set(word, value)) {
                Ok(()) | Err(RecordingError::Missing(_)) => {}
                Err(error) => return Err(error),
            }
        }
        if !self.maze_text.is_empty() {
            let maze = Maze::parse(&self.maze_text).map_err(|error| RecordingError::Line {
                line: self.maze_line + error.line - 1,
                cause: error.cause,
            })?;
            rules.maze = Some(Arc::new(maze));
        }
        Ok(rules)
    }

    fn claim(&self) -> Result<Claim, RecordingError> {
        let steps: u128 = self.value("steps", |value| value.parse().ok())?;
        if steps > Recording::MAX_STEPS.into() {
            return Err(RecordingError::TooLong);
        }
        let scores = |value: &str| value.split_whitespace().map(|n| n.parse().ok()).collect();
        Ok(Claim {
            steps: steps as u32,
            outcome: self.value("result", parse_outcome)?,
            scores: self.value("score", scores)?,
        })
    }

    fn finish(self) -> Result<Recording, RecordingError> {
        let rules = self.rules()?;
        let claim = self.claim()?;
        let (seed, chosen) = self.value("seed", |value| {
            let number = value.trim_end_matches("chosen");
            Some((number.trim_end().parse().ok()?, number != value))
        })?;
        Board::new(&rules, seed)?;
        if [self.tracks.len(), claim.scores.len()] != [usize::from(rules.snakes); 2] {
            return Err(RecordingError::Inconsistent(
                "snakes, players and scores differ in number",
            ));
        }
        let mut last_orders = self.tracks.iter().filter_map(|track| track.orders.last());
        if last_orders.any(|&(step, _)| step >= claim.steps) {
            return Err(RecordingError::Inconsistent("turns go on past its last step"));
        }
        let mode = self.value("mode", |value| value.parse().ok())?;
        let id = self.value("id", |value| value.to_owned().try_into().ok())?;
        let setup = Setup { mode, rules, chosen_seed: chosen.then_some(seed) };
        let by_bots = self.value("bots-only", |_| Some(())).is_ok();
        Ok(Recording { id, setup, seed, by_bots, tracks: self.tracks, claim })
    }
}

fn parse_order(text: &str, previous: Option<u32>) -> Option<(u32, Order)> {
    let letter = text.chars().last()?.to_ascii_uppercase();
    let &(_, order) = LETTERS.iter().find(|entry| entry.0 == letter)?;
    let gap: u32 = text[..text.len() - 1].parse().ok()?;
    let step = previous.unwrap_or(0).checked_add(gap)?;
    (Some(step) != previous).then_some((step, order))
}

fn parse_outcome(text: &str) -> Option<Option<Outcome>> {
    match text.to_ascii_lowercase().as_str() {
        "unfinished" => Some(None),
        "died" => Some(Some(Outcome::Died)),
        "draw" => Some(Some(Outcome::Draw)),
        won => {
            let seat = won.strip_prefix("won-by-")?.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Some(Outcome::Won(Seat(seat))))
        }
    }
}
