//! A stage of the journey: its maze, its game, and how a game is known to be one.

use std::sync::{Arc, LazyLock};

use super::chapters::CHAPTERS;
use super::table::{Contest, Row, STAGES_A_CHAPTER, Source};
use crate::bot::{Lineup, Rival};
use crate::game::{MAZE_FILES, Maze, Mode, Rules, Setup, Tweaks, builtin_mazes};
use crate::translation::{Text, Words};

/// The steps for two stars, in percent of those for three.
const TWO_STARS_PERCENT: u32 = 125;

pub struct Stage {
    /// Its place in [`stages`].
    pub index: usize,
    pub name: Text,
    /// It gives the stage's idea away.
    pub line: Text,
    pub contest: Contest,
    pub maze: Arc<Maze>,
    pub setup: Setup,
    pub(in crate::career) fingerprint: String,
    /// The index of the numbered maze whose map it has.
    pub numbered: Option<usize>,
    pub(super) key: String,
    pub(in crate::career) table: String,
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let rows = CHAPTERS.iter().flat_map(|chapter| &chapter.rows);
        rows.enumerate().map(|(index, row)| Stage::new(index, row)).collect()
    });
    &STAGES
}

/// A stage's maze that is played alone gets that stage's food, unless a seed is chosen.
pub fn with_stage_seed(setup: Setup) -> Setup {
    let stage = setup.rules.maze.as_deref().and_then(Stage::with_maze);
    match stage {
        Some(stage) if setup.mode == Mode::Maze && setup.rules.is_solo() => {
            Setup { chosen_seed: setup.chosen_seed.or(stage.setup.chosen_seed), ..setup }
        }
        _ => setup,
    }
}

impl Stage {
    fn new(index: usize, row: &Row) -> Self {
        let namesake = || builtin_mazes().iter().position(|maze| maze.name == row.name.english);
        let (numbered, text) = match row.source {
            Source::File(text) => (None, text.to_owned()),
            Source::Numbered { settings } => {
                let number = namesake().expect("tested to exist");
                let lines = settings.replace(' ', "\n");
                (Some(number), format!("snake-maze=3\n{lines}\n{}", MAZE_FILES[number]))
            }
        };
        let maze = Arc::new(Maze::parse(&text).expect("tested to parse"));
        let tweaks = Tweaks { maze: Some(Arc::clone(&maze)), ..Tweaks::default() };
        let setup = match row.contest {
            Contest::Solo { seed, .. } => {
                Setup::unchecked(Mode::Maze, &Tweaks { seed: Some(seed), ..tweaks })
            }
            Contest::Duel(_) => {
                Setup::unchecked(Mode::Battle, &Tweaks { rivals: Some(1), ..tweaks })
            }
        };
        Self {
            index,
            name: row.name,
            line: row.line,
            contest: row.contest,
            fingerprint: maze.fingerprint(),
            numbered,
            key: maze.key(),
            table: setup.table(),
            maze,
            setup,
        }
    }

    pub fn at(index: usize) -> &'static Self {
        &stages()[index]
    }

    /// The stage that has this map and these rules, under whatever name.
    pub fn with_maze(maze: &Maze) -> Option<&'static Self> {
        stages().iter().find(|stage| stage.maze.plays_like(maze))
    }

    /// The stage that this game is, at whatever speed and in whatever round.
    pub fn of(setup: &Setup) -> Option<&'static Self> {
        let stage = Self::with_maze(setup.rules.maze.as_ref()?)?;
        let own = &stage.setup;
        let rules = Rules {
            pace: own.rules.pace,
            round: 0,
            maze: own.rules.maze.clone(),
            ..setup.rules.clone()
        };
        (Setup { rules, ..setup.clone() } == *own).then_some(stage)
    }

    /// The stage whose score table this is, at whatever speed.
    pub(in crate::career) fn of_table(key: &str) -> Option<&'static Self> {
        fn without_speed(key: &str) -> impl Iterator<Item = &str> {
            key.split(' ').filter(|word| !word.starts_with("speed="))
        }
        stages().iter().find(|stage| without_speed(&stage.table).eq(without_speed(key)))
    }

    /// The index of its chapter.
    pub fn chapter(&self) -> usize {
        self.index / STAGES_A_CHAPTER
    }

    /// Its place in that chapter, from 1.
    pub fn number(&self) -> usize {
        self.index % STAGES_A_CHAPTER + 1
    }

    /// As in `1-2`.
    pub fn label(&self) -> String {
        format!("{}-{}", self.chapter() + 1, self.number())
    }

    pub fn title(&self, words: Words) -> String {
        format!("{} {}", self.label(), words.say(self.name))
    }

    /// The game of the numbered maze whose map it has.
    pub fn plain(&self) -> Option<Setup> {
        Setup::of_maze(Arc::clone(&builtin_mazes()[self.numbered?])).ok()
    }

    pub fn following(&self) -> Option<&'static Self> {
        stages().get(self.index + 1)
    }

    pub fn rival(&self) -> Option<Rival> {
        match self.contest {
            Contest::Duel(rival) => Some(rival),
            Contest::Solo { .. } => None,
        }
    }

    pub fn lineup(&self) -> Lineup {
        Lineup::named(self.rival().as_slice())
    }

    /// The most steps that earn two stars, and three. A duel has no stars.
    pub fn pars(&self) -> Option<[u32; 2]> {
        let Contest::Solo { three_stars, .. } = self.contest else { return None };
        Some([(three_stars * TWO_STARS_PERCENT / 100).next_multiple_of(5), three_stars])
    }
}
