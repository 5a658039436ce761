//! The bytes of version 1, which every later release must still speak.

use std::fmt::Write;

use crate::game::{Cell, Direction, Game, Item, ItemKind, Name, Standings};
use crate::net::frames::{self, Deframer};
use crate::net::protocol::*;

fn hex(message: &impl serde::Serialize) -> String {
    frames::encode(message).iter().fold(String::new(), |mut text, byte| {
        write!(text, "{byte:02x}").unwrap();
        text
    })
}

#[test]
fn every_message_is_pinned() {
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
        ToClient::Room(RoomView {
            name: None,
            phase: RoomPhase::BetweenRounds,
            options,
            players: vec![PlayerView { name: name.clone(), ready: true, connected: false }],
            you: Some(0),
            spectators: 2,
            seats: vec![Some(name), None],
            standings: Standings::default(),
            closing: true,
        }),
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
    let greeting = hex(&Greeting { magic: MAGIC, version: VERSION });
    let lines: Vec<_> = [greeting]
        .into_iter()
        .chain(to_server.iter().map(hex))
        .chain(to_client.iter().map(hex))
        .collect();
    assert_eq!(
        lines,
        include_str!("../../../tests/fixtures/v1/frames.hex").lines().collect::<Vec<_>>()
    );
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
fn the_longest_names_fit_in_a_frame_to_a_server() {
    let name = Name::from("e\u{20d7}\u{20d7}\u{20d7}".repeat(40));
    let entry = Entry { name: name.clone(), room: Some(name), spectator: false };
    assert!(
        (180..=frames::LARGEST_TO_SERVER).contains(&frames::encode(&ToServer::Enter(entry)).len())
    );
}
