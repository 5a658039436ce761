//! Which text stands for which value.

use super::game::*;
use super::mazes::*;
use super::menus::*;
use super::online::*;
use super::{Text, Words, rival};
use crate::bot::{BotKind, Skill};
use crate::career::titles::*;
use crate::game::{Direction, ItemKind, MazeWarning, Rule, RulesError};
use crate::net::{ConnectionError, Reason, Side};
use crate::store::{Action, Language, LookChoice, Motion, SnakeColor, Theme};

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
pub fn speed(step_ms: Option<impl std::fmt::Display>, words: Words) -> String {
    step_ms.map_or(words.say(RISING).into(), |ms| words.fill(MS_A_STEP, &[&ms]))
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
