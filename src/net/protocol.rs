//! The messages. postcard writes a variant as its position, so nothing here may be moved or
//! removed, and a new version adds its own at the end. `net/tests/wire.rs` pins the bytes.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Extras, Millis, STEP_MS};
use crate::game::{
    Cell, Direction, FullSnapshot, Item, Items, MAX_SNAKES, Mode, Name, Order, Pace, Rules,
    Snapshot, Spawns, Standings, builtin_mazes,
};

pub const MAGIC: [u8; 5] = *b"snake";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub enum Version {
    One = 1,
    Two = 2,
}

impl Version {
    pub fn of(number: u16) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|&version| version as u16 == number)
    }
}

pub type Token = [u8; 16];

/// The first frame of a connection, the same in every version.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Greeting {
    pub magic: [u8; 5],
    pub version: u16,
}

/// Where a newcomer wants to go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: Name,
    /// `None` for a quick match.
    pub room: Option<Name>,
    pub spectator: bool,
}

/// Someone in an arena.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: Name,
    /// An index among the colours that a player can choose. It may be out of range.
    pub color: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    Enter(Entry),
    Resume(Token),
    /// `frames` counts those received, which shows the server that the client is reading.
    Ping {
        stamp: Millis,
        frames: u32,
    },
    Turn {
        round: u16,
        step: u32,
        direction: Direction,
    },
    Ready(bool),
    Configure(Options),
    NeedSnapshot,
    Leave,
    // This message and those after it came with version 2.
    EnterArena(Person),
    /// The server queues a dash together with the turns.
    Dash {
        step: u32,
    },
    Respawn,
    /// Sent in place of entering. The server answers, and hangs up.
    CountPeople,
    FullConfigure(Options, Extras),
}

impl ToServer {
    pub fn first_version(&self) -> Version {
        match self {
            Self::EnterArena(_)
            | Self::Dash { .. }
            | Self::Respawn
            | Self::CountPeople
            | Self::FullConfigure(..) => Version::Two,
            _ => Version::One,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// This comes first in every version, as does [`Reason::Version`], so that any client can read
    /// it.
    Bye(Reason),
    Welcome(Token),
    /// `arrived` is the server's time.
    Pong {
        stamp: Millis,
        arrived: Millis,
    },
    Room(RoomView),
    Round(RoundState),
    /// The player's oldest waiting turn is in the next `Step`. It arrived this long before that
    /// step.
    TurnTaken {
        early: Millis,
    },
    Step(Step),
    // Version 2 sends this and the next two in place of `Room`, `Round` and `Step`.
    FullRoom {
        view: RoomView,
        extras: Extras,
        /// This belongs to the view's standings, whose match may have had other extras.
        wins_needed: u8,
        has_old_client: bool,
    },
    FullRound(RoundState<(Extras, FullSnapshot)>),
    FullStep(FullStep),
    // This message and those after it came with version 2.
    Arena(ArenaState),
    /// Who has this seat of the arena from the next step on. `None` is a bot.
    Seated(u8, Option<Person>),
    /// The arena's new `start`, after the server was held up.
    Rescheduled(Millis),
    /// The number of people in all arenas.
    People(u32),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundState<Board = Snapshot> {
    /// The number differs from one round to the next.
    pub round: u16,
    /// Step n is played n step times after this, on the server's clock.
    pub start: Millis,
    pub options: Options,
    pub seat: Option<u8>,
    pub board: Board,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArenaState {
    /// Step n is played n step times after this, on the server's clock.
    pub start: Millis,
    pub seat: u8,
    /// The person on each seat. `None` is a bot.
    pub people: Vec<Option<Person>>,
    pub board: FullSnapshot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FullStep {
    pub orders: Vec<(u8, Order)>,
    pub spawns: Spawns,
    pub checksum: u16,
}

impl FullStep {
    /// `applied` has an order for each seat.
    pub fn new(applied: &[Order], spawns: Spawns, checksum: u16) -> Self {
        let orders = (0..).zip(applied.iter().copied()).filter(|&(_, it)| it != Order::Ahead);
        Self { orders: orders.collect(), spawns, checksum }
    }

    /// The same step in version 1. Nothing is lost in a room whose choices suit that version.
    pub fn for_version_1(&self) -> Step {
        let turn = |&(seat, order)| match order {
            Order::Turn(direction) => Some((seat, direction)),
            _ => None,
        };
        Step {
            turns: self.orders.iter().filter_map(turn).collect(),
            foods: self.spawns.things.iter().map(|food| food.cell).collect(),
            item: self.spawns.item,
            checksum: self.checksum,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub turns: Vec<(u8, Direction)>,
    pub foods: Vec<Cell>,
    pub item: Option<Item>,
    pub checksum: u16,
}

impl From<Step> for FullStep {
    fn from(Step { turns, foods, item, checksum }: Step) -> Self {
        let orders = turns.into_iter().map(|(seat, way)| (seat, Order::Turn(way))).collect();
        Self { orders, spawns: Spawns::of_foods(&foods, item), checksum }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub seats: u8,
    pub bots: bool,
    pub wrap: bool,
    pub items: bool,
    /// An index among the built-in mazes.
    pub maze: Option<u8>,
}

impl Options {
    pub const QUICK: Self = Self { seats: 4, bots: true, wrap: false, items: false, maze: None };
    /// The seats grow as friends come in.
    pub const PRIVATE: Self = Self { seats: 2, ..Self::QUICK };

    /// `None` for options that no room can have.
    pub fn rules(self) -> Option<Rules> {
        let maze = match self.maze {
            Some(place) => Some(Arc::clone(builtin_mazes().get(usize::from(place))?)),
            None => None,
        };
        (2..=MAX_SNAKES).contains(&self.seats.into()).then(|| Rules {
            pace: Pace::Constant { step_ms: STEP_MS as u16 },
            snakes: self.seats,
            foods: self.seats.into(),
            wrap: self.wrap || maze.as_ref().is_some_and(|maze| maze.wrap),
            items: if self.items { Items::WithoutSlow } else { Items::Off },
            maze,
            ..Mode::Versus.rules()
        })
    }
}

/// A room as one of its members sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    /// `None` for a quick match.
    pub name: Option<Name>,
    pub phase: RoomPhase,
    pub options: Options,
    /// They are in the order of their arrival, and the first chooses the options.
    pub players: Vec<PlayerView>,
    /// The receiver's index in `players`, or `None` for a spectator.
    pub you: Option<u8>,
    pub spectators: u8,
    /// The name on each seat of the current or last match. `None` is a bot.
    pub seats: Vec<Option<Name>>,
    pub standings: Standings,
    /// The server stops when this round ends.
    pub closing: bool,
    /// Version 1 lacks this field and the next, so `FullRoom` sends them beside the view.
    #[serde(skip)]
    pub extras: Extras,
    /// Someone here speaks version 1, so the extras must suit that.
    #[serde(skip)]
    pub has_old_client: bool,
}

impl RoomView {
    pub(super) fn into_message(self, version: Version) -> ToClient {
        match version {
            Version::One => ToClient::Room(self),
            Version::Two => ToClient::FullRoom {
                extras: self.extras.clone(),
                wins_needed: self.standings.wins_needed,
                has_old_client: self.has_old_client,
                view: self,
            },
        }
    }

    /// Whether a server that keeps to the protocol could have sent it.
    pub(super) fn is_sound(&self) -> bool {
        self.extras.rules(self.options).is_some()
            && (1..=Standings::MOST_WINS).contains(&self.standings.wins_needed)
            && self.seats.len().max(self.players.len()) <= MAX_SNAKES
            && self.you.is_none_or(|you| usize::from(you) < self.players.len())
            && self.standings.champion().is_none_or(|seat| seat < self.seats.len())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerView {
    pub name: Name,
    pub ready: bool,
    pub connected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomPhase {
    Lobby,
    Playing,
    /// Only bots are alive, and the round is being played out unseen.
    Skipping,
    BetweenRounds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Reason {
    #[error("the server speaks another version of the protocol")]
    Version,
    #[error("a message made no sense")]
    Garbage,
    #[error("a message was too large")]
    Oversized,
    #[error("too many messages")]
    Flood,
    #[error("nothing was heard for too long")]
    Silent,
    #[error("the client stopped reading")]
    NotReading,
    #[error("idle for too long")]
    Idle,
    #[error("the server is full")]
    ServerFull,
    #[error("too many connections from this address")]
    AddressFull,
    #[error("too many tries at room names")]
    TooManyTries,
    #[error("the room is full")]
    RoomFull,
    #[error("there is no such room")]
    NoSuchRoom,
    #[error("the seat is no longer held")]
    SeatGone,
    #[error("the seat was taken up by another connection")]
    Replaced,
    #[error("the server is shutting down")]
    ShuttingDown,
    // This reason came with version 2.
    #[error("this server has no arena")]
    NoArena,
}

impl Reason {
    /// Whether the link may be at fault. If so, the seat is held and the client reconnects.
    pub(super) fn is_bad_link(self) -> bool {
        matches!(self, Self::Silent | Self::NotReading)
    }
}
