//! Which text stands for which value.

use super::arena::*;
use super::game::*;
use super::menus::*;
use super::online::*;
use super::twists::*;
use super::{SPRINT_OF, Text, Words, maze_name, rival, stored_maze_name};
use crate::bot::{BotKind, Skill};
use crate::game::{
    Definition, Direction, ItemKind, MazeWarning, Mode, Rule, RulesError, Setup, Twists,
};
use crate::net::{ConnectionError, Reason, Side};
use crate::store::{Action, Language, LookChoice, Motion, SnakeColor, Theme};

/// Its name, and a line about it.
pub fn mode(mode: Mode) -> (Text, Text) {
    match mode {
        Mode::Classic => (CLASSIC, CLASSIC_ABOUT),
        Mode::Wrap => (WRAP, WRAP_ABOUT),
        Mode::Obstacles => (OBSTACLES, OBSTACLES_ABOUT),
        Mode::Levels => (LEVELS, LEVELS_ABOUT),
        Mode::Items => (ITEMS, ITEMS_ABOUT),
        Mode::Pocket => (POCKET, POCKET_ABOUT),
        Mode::Feast => (FEAST, FEAST_ABOUT),
        Mode::Maze => (MAZE, MAZE_ABOUT),
        Mode::Daily => (DAILY, DAILY_ABOUT),
        Mode::Versus => (VERSUS, VERSUS_ABOUT),
        Mode::Battle => (BATTLE, BATTLE_ABOUT),
        Mode::Sprint => (SPRINT, SPRINT_ABOUT),
        Mode::Arena => (ARENA, ARENA_ABOUT),
    }
}

fn each_twist(twists: Twists, text: fn(&Definition) -> Text, words: Words) -> Vec<&'static str> {
    twists.iter().map(|twist| words.say(text(twist.definition()))).collect()
}

pub fn twist_names(twists: Twists, words: Words) -> String {
    each_twist(twists, |twist| twist.name, words).join(", ")
}

pub fn maze_warning(warning: MazeWarning, words: Words) -> String {
    match warning {
        MazeWarning::FalseWall(symbol) => words.fill(MAZE_NOT_A_WALL, &[&symbol]),
        MazeWarning::NeedsVersion(2) => words.say(MAZE_NEEDS_VERSION_2).into(),
        MazeWarning::NeedsVersion(_) => words.say(MAZE_NEEDS_VERSION_3).into(),
    }
}

/// Its name, and its effect.
pub fn item(kind: ItemKind) -> (Text, Text) {
    match kind {
        ItemKind::Golden => (GOLDEN, GOLDEN_ABOUT),
        ItemKind::Slow => (SLOW, SLOW_ABOUT),
        ItemKind::Ghost => (GHOST, GHOST_ABOUT),
    }
}

pub fn skill(skill: Skill) -> Text {
    [EASY, NORMAL, HARD][skill as usize]
}

pub fn bot(kind: &BotKind, words: Words) -> String {
    match kind {
        BotKind::Skill(level) => words.say(skill(*level)).into(),
        BotKind::Rival(named) => words.say(rival(*named).name).into(),
        other => other.to_string(),
    }
}

pub fn direction(direction: Direction) -> Text {
    [UP, RIGHT, DOWN, LEFT][direction as usize]
}

/// `None` is a speed that rises.
pub fn speed(step_ms: Option<u16>, words: Words) -> String {
    step_ms.map_or(words.say(RISING).into(), |ms| words.fill(MS_A_STEP, &[&ms]))
}

pub fn switch(on: bool) -> Text {
    if on { ON } else { OFF }
}

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Classic => CLASSIC,
        Theme::Neon => THEME_NEON,
        Theme::Colorblind => THEME_COLORBLIND,
        Theme::Ascii => THEME_ASCII,
    }
}

pub fn look(look: LookChoice) -> Text {
    [AUTO, LOOK_SMOOTH, LOOK_PIXELS, LOOK_LINES][look as usize]
}

pub fn snake_color(color: SnakeColor) -> Text {
    [AUTO, GREEN, BLUE, PINK, ORANGE, SILVER, VIOLET, TEAL, YELLOW][color as usize]
}

pub fn motion(motion: Motion) -> Text {
    [AUTO, ON, OFF][motion as usize]
}

pub fn language(language: Language) -> Text {
    match language {
        Language::Auto => LANGUAGE_AUTO,
        Language::English => ENGLISH,
        Language::Korean => KOREAN,
    }
}

pub fn action(action: Action, words: Words) -> String {
    let text = match action {
        Action::Steer(seat, way) => {
            return words.fill(PLAYER_STEERS, &[&(seat.number()), &words.say(direction(way))]);
        }
        Action::Pause => PAUSE,
        Action::Restart => RESTART,
        Action::Shadow => SHADOW,
        Action::Help => HELP,
        Action::Quit => QUIT,
    };
    words.say(text).into()
}

pub fn rules_error(error: &RulesError, words: Words) -> String {
    match error {
        RulesError::OutOfRange { rule, range } => {
            let rule = match rule {
                Rule::Speed => RULE_SPEED,
                Rule::Length => RULE_LENGTH,
                Rule::Foods => RULE_FOODS,
                Rule::Rivals | Rule::Snakes => RULE_RIVALS,
            };
            words.fill(OUT_OF_RANGE, &[&words.say(rule), range.start(), range.end()])
        }
        RulesError::TooLong { room } => words.fill(TOO_LONG, &[room]),
        RulesError::TooManyFoods { room } => words.fill(TOO_MANY_FOODS, &[room]),
        RulesError::TooManyObstacles { room } => words.fill(TOO_MANY_OBSTACLES, &[room]),
        RulesError::Crowded => words.say(CROWDED).into(),
        RulesError::ClosingWalls => words.say(CLOSING_WALLS_NEED).into(),
        RulesError::MazeSize => words.say(MAZE_SIZE).into(),
    }
}

pub fn connection_error(connection_error: &ConnectionError, address: &str, words: Words) -> String {
    let text = match connection_error {
        ConnectionError::Unreachable(cause) => return words.fill(UNREACHABLE, &[&address, cause]),
        ConnectionError::NoAnswer => return words.fill(NO_ANSWER, &[&address]),
        ConnectionError::WrongKey(_) => BYE_OTHER_GAME,
        ConnectionError::Refused(Reason::Altered) => BYE_ALTERED,
        ConnectionError::Lost | ConnectionError::Refused(Reason::Silent | Reason::NotReading) => {
            LOST
        }
        ConnectionError::Outdated(Side::Client) => BYE_UPGRADE_GAME,
        ConnectionError::Outdated(Side::Server) | ConnectionError::Refused(Reason::Version) => {
            BYE_UPGRADE_SERVER
        }
        ConnectionError::Refused(Reason::UnknownTwist) => BYE_UNKNOWN_TWIST,
        ConnectionError::Refused(
            Reason::Garbage
            | Reason::Oversized
            | Reason::OutOfTurn
            | Reason::ImpossibleRules
            | Reason::Inconsistent,
        ) => BYE_GARBAGE,
        ConnectionError::Refused(Reason::Flood) => BYE_FLOOD,
        ConnectionError::Refused(Reason::Idle) => BYE_IDLE,
        ConnectionError::Refused(Reason::ServerFull) => BYE_SERVER_FULL,
        ConnectionError::Refused(Reason::AddressFull) => BYE_ADDRESS_FULL,
        ConnectionError::Refused(Reason::TooManyTries) => BYE_TRIES,
        ConnectionError::Refused(Reason::RoomFull) => BYE_ROOM_FULL,
        ConnectionError::Refused(Reason::NoSuchRoom) => BYE_NO_ROOM,
        ConnectionError::Refused(Reason::SeatGone | Reason::Replaced) => BYE_SEAT_GONE,
        ConnectionError::Refused(Reason::ShuttingDown) => BYE_SHUTDOWN,
        ConnectionError::Refused(Reason::TurnedAway) => BYE_TURNED_AWAY,
        ConnectionError::Refused(Reason::DoorBusy) => BYE_DOOR_BUSY,
        ConnectionError::Refused(Reason::TooManyKnocks) => BYE_KNOCKS,
        ConnectionError::Refused(Reason::Removed) => BYE_REMOVED,
    };
    words.say(text).into()
}

/// A game in a word or two.
pub fn title(setup: &Setup, words: Words) -> String {
    let game = match &setup.rules.maze {
        _ if *setup == Setup::relaxed() => Some(words.say(RELAXED).into()),
        Some(maze) => Some(maze_name(maze, words).into()),
        None if setup.mode == Mode::Classic && !setup.rules.twists.is_empty() => None,
        None if setup.is_sprint() => setup.rules.goal.map(|goal| words.fill(SPRINT_OF, &[&goal])),
        None => Some(words.say(mode(setup.mode).0).into()),
    };
    let twists = match each_twist(setup.rules.twists, |twist| twist.name, words) {
        names if names.len() > 3 => vec![words.fill(TWIST_COUNT, &[&names.len()])],
        names => names.into_iter().map(String::from).collect(),
    };
    Vec::from_iter(game.into_iter().chain(twists)).join(" + ")
}

/// A table's key as a title that people can read.
pub fn table_title(key: &str, maze: Option<&str>, words: Words) -> String {
    if key == Setup::relaxed().table() {
        return words.say(RELAXED).into();
    }
    if let Some(goal) = Mode::SPRINT_GOALS.iter().find(|&&goal| key == Setup::sprint(goal).table())
    {
        return words.fill(SPRINT_OF, &[goal]);
    }
    let rules = [
        ("size", RULE_SIZE),
        ("speed", RULE_SPEED),
        ("length", RULE_LENGTH),
        ("foods", RULE_FOODS),
        ("wrap", RULE_WRAP),
        ("obstacles", RULE_OBSTACLES),
        ("items", RULE_ITEMS),
        ("goal", RULE_GOAL),
        ("closing-walls", RULE_CLOSING_WALLS),
    ];
    let part = |word: &str| match (word.split_once('='), word.parse()) {
        (Some(("maze", fingerprint)), _) => {
            maze.map_or(fingerprint, |name| stored_maze_name(name, fingerprint, words)).into()
        }
        (Some(("twists", list)), _) => {
            list.parse().map_or(list.into(), |twists| twist_names(twists, words))
        }
        (Some((rule, value)), _) => {
            let known = rules.iter().find(|(known, _)| *known == rule);
            let rule = known.map_or(rule, |&(_, text)| words.say(text)).to_lowercase();
            let is_switch = matches!(value, "on" | "off");
            format!("{rule} {}", if is_switch { words.say(switch(value == "on")) } else { value })
        }
        (None, Ok(known)) => words.say(mode(known).0).into(),
        _ if word == "seeded" => words.say(SEEDED).into(),
        _ if word == "online" => words.say(ONLINE).to_lowercase(),
        _ => word.into(),
    };
    key.split(' ').map(part).collect::<Vec<String>>().join(", ")
}
