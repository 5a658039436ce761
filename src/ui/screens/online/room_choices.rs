//! The lines of a private room's lobby: what each shows, and how Left and Right change it.

use crate::bot::Skill;
use crate::game::{MAX_SNAKES, Standings, builtin_mazes};
use crate::net::{Extras, Options, PackedMaze, RoomView, Session};
use crate::ui::menu::cycle_choice;
use crate::ui::{Context, Text, Ui, text};

enum_table! {
    pub enum Line {
        Seats => text::SEATS,
        Bots => text::BOTS,
        Wrap => text::RULE_WRAP,
        Items => text::RULE_ITEMS,
        Maze => text::RULE_MAZE,
        Speed => text::RULE_SPEED,
        Wins => text::ROUNDS_TO_WIN,
        ClosingWalls => text::RULE_CLOSING_WALLS,
        Twists => text::TWISTS,
    }
    pub fn label(self) -> Text;
}

impl Line {
    /// Whether version 1 of the protocol lacks it altogether.
    pub fn is_extra(self) -> bool {
        matches!(self, Self::Speed | Self::Wins | Self::ClosingWalls | Self::Twists)
    }

    pub fn value(self, RoomView { options, extras, .. }: &RoomView, ui: &Ui) -> String {
        let switch = |is_on| ui.say(text::switch(is_on)).to_owned();
        let builtin = options.maze.and_then(|place| builtin_mazes().get(usize::from(place)));
        match self {
            Self::Seats => options.seats.to_string(),
            Self::Bots if options.bots => ui.say(text::skill(extras.skill)).into(),
            Self::Bots => switch(false),
            Self::Wrap => switch(options.wrap),
            Self::Items => switch(options.items),
            Self::Maze => match (&extras.own_maze, builtin) {
                (Some(own), _) => own.name.to_string(),
                (_, Some(maze)) => text::maze_name(maze, ui.words).into(),
                _ => ui.say(text::NONE).into(),
            },
            Self::Speed => ui.fill(text::MS_A_STEP, &[&extras.step_ms]),
            Self::Wins => extras.wins_needed.to_string(),
            Self::ClosingWalls => switch(extras.closing_walls),
            Self::Twists if extras.twists.is_empty() => ui.say(text::NONE).into(),
            Self::Twists => text::twist_names(extras.twists, ui.words),
        }
    }
}

pub struct RoomChoices {
    own_mazes: Vec<PackedMaze>,
    /// Whether some of the player's own mazes are too large to send.
    pub lacks_large_mazes: bool,
}

impl RoomChoices {
    pub fn new(context: &Context) -> Self {
        let own = context.records.store.own_mazes().into_iter().flat_map(|own| own.maze);
        let packed = Vec::from_iter(own.map(|maze| PackedMaze::pack(&maze)));
        let lacks_large_mazes = packed.contains(&None);
        Self { own_mazes: packed.into_iter().flatten().collect(), lacks_large_mazes }
    }

    pub fn turn(
        &self,
        line: Line,
        by: i32,
        session: &Session,
        (options, extras): (&mut Options, &mut Extras),
    ) {
        let Some(room) = session.room() else { return };
        let moved = |now: u8, least: usize, most: usize| {
            (i32::from(now) + by).clamp(least as i32, most as i32) as u8
        };
        match line {
            Line::Seats => {
                options.seats = moved(options.seats, room.players.len().max(2), MAX_SNAKES)
            }
            Line::Bots if session.has_old_server() => options.bots = !options.bots,
            Line::Bots => {
                let skills = Vec::from_iter([None].into_iter().chain(Skill::ALL.map(Some)));
                let skill = cycle_choice(&skills, &options.bots.then_some(extras.skill), by);
                (options.bots, extras.skill) = (skill.is_some(), skill.unwrap_or_default());
            }
            Line::Wrap => options.wrap = !options.wrap,
            Line::Items => options.items = !options.items,
            Line::Maze => {
                let builtin = (0..builtin_mazes().len() as u8).map(|place| (Some(place), None));
                let own = self.own_mazes.iter().filter(|_| restriction(session).is_none());
                let mazes = builtin.chain(own.map(|maze| (None, Some(maze.clone()))));
                let mazes = Vec::from_iter([(None, None)].into_iter().chain(mazes));
                (options.maze, extras.own_maze) =
                    cycle_choice(&mazes, &(options.maze, extras.own_maze.take()), by);
            }
            Line::Speed => extras.step_ms = cycle_choice(&Extras::SPEEDS, &extras.step_ms, by),
            Line::Wins => {
                extras.wins_needed = moved(extras.wins_needed, 1, Standings::MOST_WINS.into())
            }
            Line::ClosingWalls => extras.closing_walls = !extras.closing_walls,
            Line::Twists => {}
        }
    }
}

/// Why only the choices of version 1 are open, if so.
pub fn restriction(session: &Session) -> Option<Text> {
    let has_old_client = session.room().is_some_and(|room| room.has_old_client);
    (session.has_old_server().then_some(text::OLD_SERVER))
        .or(has_old_client.then_some(text::OLD_CLIENT))
}
