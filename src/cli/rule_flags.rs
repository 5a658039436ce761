//! The flags that change a mode's rules.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, bail};

use super::Usage;
use super::values::{twist, within};
use crate::career::journey::{Stage, stages};
use crate::game::{Maze, Mode, Rules, Setup, Size, Tweaks, Twist, builtin_mazes};
use crate::store::{self, RealSystem, Store, System};
use crate::translation::Words;
use crate::ui;

#[derive(clap::Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The same seed gives the same food
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// The field inside the border, from 4x4 to 250x250
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<Size>,
    /// A constant time for each step, from 1 to 10000
    #[arg(long, value_name = "MS", allow_negative_numbers = true, value_parser = within(Rules::STEP_MS))]
    speed: Option<u16>,
    /// The length at the start
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(1..=62_500))]
    length: Option<u16>,
    /// How many foods are out at once
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(1..=62_500))]
    foods: Option<u16>,
    /// The foods that end a sprint, such as 50 or 100 [default: 25]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(1..=1_000))]
    goal: Option<u16>,
    /// Leave by one edge and enter by the opposite one
    #[arg(long)]
    wrap: bool,
    /// How many blocks to scatter
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = within::<u16>(0..=62_500))]
    obstacles: Option<u16>,
    /// Gold, slow and ghost
    #[arg(long)]
    items: bool,
    /// Bend the rules; give it once for each twist, in any combination
    #[arg(long = "twist", value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = twist())]
    twists: Vec<Twist>,
    /// After 450 steps the walls close in, to end a round of several snakes
    #[arg(long)]
    closing_walls: bool,
    /// A maze from 1 to 32, a stage such as 1-5, one from your mazes folder, or a file
    #[arg(long, value_name = "NAME|FILE")]
    maze: Option<PathBuf>,
}

impl RuleFlags {
    /// Other flags may need the standard field, which many stages are smaller than.
    pub fn suit_any_stage(&self) -> bool {
        Self { speed: None, ..self.clone() } == Self::default()
    }

    /// A file is left unread, since it may be a pipe that can be read only once.
    pub fn name_a_stage(&self, store: &Store) -> bool {
        let maze = self.maze.as_ref().filter(|name| !name.exists());
        let maze = maze.and_then(|name| find_maze(name, store).ok());
        maze.is_some_and(|maze| Stage::with_maze(&maze).is_some())
    }

    /// `usual_maze` is for the maze mode without `--maze`.
    pub fn setup(
        &self,
        mode: Mode,
        rivals: Option<u8>,
        usual_maze: impl FnOnce() -> Arc<Maze>,
        store: &Store,
    ) -> Result<Setup> {
        if mode == Mode::Daily {
            if *self != Self::default() {
                bail!(Usage(
                    "daily is the same for everyone, so it takes no rule flags; leave them out"
                        .into()
                ));
            }
            if rivals.is_some_and(|count| count > 0) {
                bail!(Usage(
                    "daily has one snake; leave the rivals out, or take another mode".into()
                ));
            }
            return Ok(Setup::daily(RealSystem::local().today()));
        }
        if self.goal.is_some() && mode != Mode::Sprint {
            bail!(Usage("--goal is for a sprint; leave it out, or take the mode `sprint`".into()));
        }
        let maze = match &self.maze {
            Some(name) => {
                let maze = find_maze(name, store)?;
                if let Some(warning) = maze.warning {
                    let warning = ui::maze_warning(warning, Words::ENGLISH);
                    super::warn(&format!("{}: {warning}", name.display()));
                }
                Some(maze)
            }
            None => (mode == Mode::Maze).then(usual_maze),
        };
        let tweaks = Tweaks {
            seed: self.seed,
            size: self.size,
            step_ms: self.speed,
            length: self.length,
            foods: self.foods,
            wrap: self.wrap.then_some(true),
            obstacles: self.obstacles,
            items: self.items.then_some(true),
            twists: self.twists.iter().copied().collect(),
            closing_walls: self.closing_walls,
            maze,
            rivals,
            goal: self.goal,
        };
        Ok(Setup::new(mode, &tweaks).map_err(|error| Usage(error.to_string()))?)
    }
}

fn find_maze(wanted: &Path, store: &Store) -> Result<Arc<Maze>> {
    if wanted.exists() && !wanted.is_dir() {
        return store::read_maze(wanted);
    }
    let name = wanted.to_string_lossy();
    let numbered = name.parse::<usize>().ok().and_then(|n| builtin_mazes().get(n.checked_sub(1)?));
    if let Some(maze) =
        numbered.or_else(|| builtin_mazes().iter().find(|maze| maze.is_called(&name)))
    {
        return Ok(Arc::clone(maze));
    }
    let is_meant = |stage: &&Stage| stage.label() == name || stage.maze.is_called(&name);
    let stage = || stages().iter().find(is_meant);
    let of_stage = || stage().map(|stage| Ok(Arc::clone(&stage.maze)));
    store.own_maze(&name).or_else(of_stage).unwrap_or_else(|| {
        let way_out =
            "give a file, a stage such as 1-5, a number up to 32, or a name such as `rails`";
        Err(Usage(format!("there is no maze or file `{name}`; {way_out}")).into())
    })
}
