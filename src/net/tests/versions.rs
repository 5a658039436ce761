//! A released client on this server, and this client on a released server.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Instant;

use super::wire::{FROM_CLIENT, pinned};
use super::world::World;
use crate::bot::Skill;
use crate::game::Name;
use crate::net::network::{Hosting, Link, LinkEvent, Network};
use crate::net::protocol::ToServer;
use crate::net::{frames, *};

#[test]
fn the_pinned_frames_of_a_released_client_get_answers_that_it_knows() {
    let mut world = World::private_room(1);
    world.peers[0].session.set_ready(true);
    world.wait(50);
    // They are a greeting, and a spectator's entry to "den".
    world.hub.connect(9, ([127, 0, 0, 1], 1).into(), world.now);
    world.hub.receive(9, &pinned(1)[..2].concat(), world.now);
    let mut kinds = Vec::new();
    for now in world.now..world.now + 4_000 {
        world.hub.catch_up(now);
        let outbox = world.hub.take_output().outbox.into_iter();
        kinds.extend(outbox.filter(|(to, _)| *to == 9).map(|(_, frame)| frame[2]));
    }
    kinds.dedup();
    assert_eq!(kinds, [1, 3, 4, 6], "Welcome, Room, Round and Step");
}

#[test]
fn old_and_new_clients_play_one_match() {
    let mut world = World::new(Limits::DEFAULT);
    let peers = [world.join_with_version_1(Some("den")), world.join(Some("den"), false)];
    world.wait(50);
    world.peers[0].session.configure(Options { items: true, ..Options::QUICK }, Extras::default());
    world.wait(200);
    for peer in &mut world.peers {
        peer.session.set_ready(true);
        peer.bot = Some(Skill::Normal.bot(0, 0));
    }
    world.until(|world| {
        assert!(peers.iter().all(|&peer| !world.peers[peer].session.has_diverged()));
        peers.iter().all(|&peer| world.room(peer).standings.rounds_played == 1)
    });
    assert_eq!(world.board(0).snapshot(), world.board(1).snapshot());
}

#[test]
fn an_old_client_is_only_ever_in_a_room_that_it_understands() {
    let mut world = World::private_room(1);
    let fast = Extras { step_ms: 50, ..Extras::default() };
    let hard = Extras { skill: Skill::Hard, ..Extras::default() };
    let byes = [&fast, &hard].map(|extras| {
        world.peers[0].session.configure(Options::PRIVATE, extras.clone());
        world.wait(200);
        let old = world.join_with_version_1(Some("den"));
        world.wait(50);
        world.peers[old].bye
    });
    assert_eq!(byes, [Some(Reason::Version), None]);
    world.peers[0].session.configure(Options::PRIVATE, fast);
    world.wait(200);
    assert_eq!((&world.room(0).extras, world.room(0).has_old_client), (&hard, true));

    world.inject(2, &frames::encode(&ToServer::Respawn));
    world.wait(20);
    assert_eq!(world.peers[2].bye, Some(Reason::Garbage));
}

/// Answers with the pinned frames of version 1, and keeps what it is sent.
#[derive(Clone, Default)]
struct ReleasedServer {
    heard: Rc<RefCell<Vec<u8>>>,
    answers: Vec<Vec<u8>>,
    has_connected: bool,
}

impl Network for ReleasedServer {
    fn dial(&self, _: &str) -> io::Result<Box<dyn Link>> {
        self.heard.take();
        Ok(Box::new(self.clone()))
    }

    fn host(&self, _: Name) -> io::Result<Hosting> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

impl Link for ReleasedServer {
    fn receive(&mut self) -> Vec<LinkEvent> {
        let first = !std::mem::replace(&mut self.has_connected, true);
        first
            .then_some(LinkEvent::Connected)
            .into_iter()
            .chain(self.answers.drain(..).map(LinkEvent::Bytes))
            .collect()
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let frames = pinned(1);
        let (bye_version, welcome_to_round) =
            (&frames[FROM_CLIENT..][..1], &frames[FROM_CLIENT..][2..6]);
        if self.heard.borrow().is_empty() {
            self.answers =
                if bytes.starts_with(&frames[0]) { welcome_to_round } else { bye_version }.into();
        }
        self.heard.borrow_mut().extend(bytes);
        Ok(())
    }
}

fn dial_released_server(session: Session) -> (Client, ReleasedServer) {
    let (server, now) = (ReleasedServer::default(), Instant::now());
    let mut client = Client::new("old", session, Rc::new(server.clone()), now);
    (0..5).for_each(|_| client.poll(now));
    (client, server)
}

#[test]
fn a_released_server_is_dialled_again_in_its_own_version() {
    let entry = Entry { name: Name::default(), room: Name::new("den"), spectator: true };
    let (mut client, server) = dial_released_server(Session::new(entry));
    assert_eq!(client.status(), &Status::Connected);
    assert!(client.session.has_old_server() && client.session.predictor().is_some());
    assert!(server.heard.take().starts_with(&pinned(1)[..2].concat()));

    client.session.configure(Options { maze: Some(3), ..Options::PRIVATE }, Extras::default());
    client.session.tick(0);
    assert_eq!(client.session.take_outgoing(), pinned(1)[6]);
}

#[test]
fn a_released_server_has_no_arena() {
    let person = Person { name: Name::default(), color: 0 };
    let (client, _) = dial_released_server(Session::for_arena(person));
    assert_eq!(client.status(), &Status::Ended(ConnectionError::Refused(Reason::Version)));
}
