//! The bytes of each version, which every later release must still speak.

use crate::bot::Skill;
use crate::game::{
    Cell, Direction, Game, Item, ItemKind, Maze, Mode, Name, Order, Orders, Size, Standings, Twist,
};
use crate::net::frames::{self, Deframer};
use crate::net::protocol::*;
use crate::net::{Extras, PackedMaze};

/// The pinned frames of version 1 begin with so many that a client sends.
pub const FROM_CLIENT: usize = 9;

pub fn pinned(version: usize) -> Vec<Vec<u8>> {
    let files = [
        include_str!("../../../tests/fixtures/v1/frames.hex"),
        include_str!("../../../tests/fixtures/v2/frames.hex"),
    ];
    let byte = |line: &str, at: usize| u8::from_str_radix(&line[at..at + 2], 16).unwrap();
    let bytes = |line: &str| (0..line.len()).step_by(2).map(|at| byte(line, at)).collect();
    files[version - 1].lines().map(bytes).collect()
}

fn encoded(version: Version, to_server: &[ToServer], to_client: &[ToClient]) -> Vec<Vec<u8>> {
    let greeting = frames::encode(&Greeting { magic: MAGIC, version: version as u16 });
    let messages = to_server.iter().map(frames::encode).chain(to_client.iter().map(frames::encode));
    [greeting].into_iter().chain(messages).collect()
}

fn room_view(options: Options) -> RoomView {
    RoomView {
        name: None,
        phase: RoomPhase::BetweenRounds,
        options,
        players: vec![PlayerView { name: Name::default(), ready: true, connected: false }],
        you: Some(0),
        spectators: 2,
        seats: vec![Some(Name::default()), None],
        standings: Standings::default(),
        closing: true,
        extras: Extras::default(),
        has_old_client: false,
    }
}

#[test]
fn every_message_of_version_1_is_pinned() {
    let (name, options) = (Name::default(), Options { maze: Some(3), ..Options::PRIVATE });
    let to_server = [
        ToServer::Enter(Entry { name: name.clone(), room: Name::new("den"), spectator: true }),
        ToServer::Resume([9; 16]),
        ToServer::Ping { stamp: 1_000, frames: 300 },
        ToServer::Turn { round: 2, step: 130, direction: Direction::Left },
        ToServer::Ready(true),
        ToServer::Configure(options),
        ToServer::NeedSnapshot,
        ToServer::Leave,
    ];
    let board = Game::new(&options.rules().unwrap(), 1).unwrap().board().clone();
    let item = Some(Item { kind: ItemKind::Ghost, cell: Cell(5), steps_left: 70 });
    let to_client = [
        ToClient::Bye(Reason::Version),
        ToClient::Bye(Reason::ShuttingDown),
        ToClient::Welcome([9; 16]),
        ToClient::Pong { stamp: 1_000, arrived: 5 },
        ToClient::Room(room_view(options)),
        ToClient::Round(RoundState {
            round: 1,
            start: 9,
            options,
            seat: Some(1),
            board: board.snapshot(),
        }),
        ToClient::TurnTaken { early: -3 },
        ToClient::Step(Step {
            turns: vec![(1, Direction::Down)],
            foods: vec![Cell(600)],
            item,
            checksum: board.checksum(),
        }),
    ];
    assert_eq!(encoded(Version::One, &to_server, &to_client), pinned(1));
}

#[test]
fn every_message_that_version_2_adds_is_pinned() {
    let (person, options) = (Person { name: Name::default(), color: 3 }, Options::PRIVATE);
    let maze = Maze::parse(include_str!("../../../tests/fixtures/v2/maze.txt")).unwrap();
    let extras = Extras {
        step_ms: 150,
        wins_needed: 5,
        skill: Skill::Hard,
        twists: Twist::ALL.into_iter().filter(|&twist| twist < Twist::Peaceful).collect(),
        closing_walls: true,
        own_maze: PackedMaze::pack(&maze),
    };
    let to_server = [
        ToServer::EnterArena(person.clone()),
        ToServer::Dash { step: 130 },
        ToServer::Respawn,
        ToServer::CountPeople,
        ToServer::FullConfigure(options, extras.clone()),
    ];
    let round = Game::new(&extras.rules(options).unwrap(), 1).unwrap().board().full_snapshot();
    let (mut arena, mut orders) = (Game::new(&Mode::Arena.rules(), 1).unwrap(), Orders::default());
    orders[..3].copy_from_slice(&[Order::Dash, Order::Forfeit, Order::Turn(Direction::Up)]);
    let (events, mut spawns) = arena.step_for_copies(&orders);
    assert!(arena.admit(63, None, &mut spawns));
    let (view, board) = (room_view(options), (extras.clone(), round));
    let to_client = [
        ToClient::Bye(Reason::NoArena),
        ToClient::FullRoom { view, extras, wins_needed: 2, has_old_client: true },
        ToClient::FullRound(RoundState { round: 1, start: 9, options, seat: Some(1), board }),
        ToClient::FullStep(FullStep::new(&*events.applied, spawns, arena.board().checksum())),
        ToClient::Arena(ArenaState {
            start: -9,
            seat: 63,
            people: vec![None, Some(person.clone())],
            board: arena.board().full_snapshot(),
        }),
        ToClient::Seated(63, Some(person)),
        ToClient::Rescheduled(9_000),
        ToClient::People(300),
    ];
    assert_eq!(encoded(Version::Two, &to_server, &to_client), pinned(2));
}

#[test]
fn a_name_is_cleaned_as_it_is_decoded_and_a_frame_may_come_byte_by_byte() {
    let mut deframer = Deframer::new(64);
    let mut names = Vec::<Name>::new();
    for byte in frames::encode(&"\x1b[31mEve\x07") {
        deframer.feed(&[byte]);
        names.extend(deframer.next::<Name>().unwrap());
    }
    assert_eq!(names[..], [Name::new("[31mEve").unwrap()]);
}

#[test]
fn the_longest_names_and_the_largest_maze_fit_in_a_frame_to_a_server() {
    let name = Name::from("e\u{20d7}\u{20d7}\u{20d7}".repeat(40));
    let maze = Maze {
        name: name.to_string(),
        portals: (0..9).map(|pair| [Cell(1_000 + pair), Cell(1_700 + pair)]).collect(),
        ..Maze::empty(Size::new(60, 30).unwrap())
    };
    let extras = Extras { own_maze: PackedMaze::pack(&maze), ..Extras::default() };
    let choices = frames::encode(&ToServer::FullConfigure(Options::PRIVATE, extras));
    assert!((300..=frames::LARGEST_TO_SERVER).contains(&choices.len()));
    let entry = Entry { name: name.clone(), room: Some(name), spectator: false };
    // A released server takes no more.
    assert!((180..=256).contains(&frames::encode(&ToServer::Enter(entry)).len()));
}
