//! Random keys, resizes and waits, through every screen.

use std::collections::BTreeSet;
use std::net::SocketAddr;
use std::time::Duration;

use super::rig::Rig;
use crate::game::{Dice, Stream};
use crate::net::{Limits, Server};
use crate::store::{ArcadeLimits, Arrival, Language, Store};
use crate::term::{Event, Extent, Key};
use crate::ui::{ArcadeTerms, Flags, Launch};

/// After this many, a new run starts afresh, so that no corner holds the monkey for long.
const EVENTS_A_RUN: u32 = 250;
const LOOPBACK: SocketAddr =
    SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), 0);

/// Text that only one screen, or one state of it, shows.
const LANDMARKS: [&str; 22] = [
    "High scores   ",
    "Two players on this keyboard",
    "Their skill",
    "Mazes: ",
    "They turn late",
    "Straight for the food",
    "to start",
    "PAUSED",
    "GAME OVER",
    "Quit the match?",
    "Get ready",
    "Last games",
    "Keyboard ",
    "press a key",
    "Redraw the screen",
    "Host a game",
    "Address",
    "Room: ",
    "ping ",
    "seek",
    "path",
    "needs ",
];
/// Keys that lead deep into the menus, where chance seldom would. `~` waits and `<` is Esc.
const HEAD_STARTS: [&str; 16] = [
    "",
    " ",
    " d~v",
    " d~<sssss ",
    "ss ",
    "ss sssssss ",
    "ss w ",
    "ss ww  ",
    "ss www q",
    "sss ",
    "sss  ",
    "sss w ",
    "ssss ",
    "ssss  ",
    "ssssss w  ",
    "?",
];
/// What would lead out of an arcade.
const OUTSIDE: [&str; 5] = ["Host a game", "Address", "Their skill", "Watch the bots", "Versus"];

/// `make fuzz` asks for more.
fn events() -> u32 {
    std::env::var("MONKEY_EVENTS").map_or(25_000, |events| events.parse().unwrap())
}

fn random_key(dice: &mut Dice) -> Key {
    use Key::*;
    match dice.below(10) {
        0..3 => dice.pick(&[Up, Down, Down, Down, Left, Right]),
        3..5 => Enter,
        5 => dice.pick(&[Escape, Escape, Escape, Tab, Home, End, Backspace, Control('u')]),
        6..9 => Char(dice.pick(b"wasdwasd  prv?ynq+-.,0159").into()),
        _ => Char(dice.pick(&['ㅈ', '뱀', 'é', 'İ', '\u{301}', '🐍', '%', '{', '@', 'g', 'o'])),
    }
}

fn random_extent(dice: &mut Dice) -> Extent {
    let mut side = |usual: u32| match dice.below(4) {
        0 => 1 + dice.below(usual) as i32,
        1 => (usual + dice.below(usual)) as i32,
        _ => usual as i32,
    };
    Extent { columns: side(80), rows: side(24) }
}

/// A typed address is replaced before Enter, so that nothing but our own server is dialled.
fn press(rig: &mut Rig, key: Key, server: &str) {
    let extent = std::mem::replace(&mut rig.extent, Extent { columns: 80, rows: 24 });
    if key == Key::Enter {
        let screen = rig.event(Event::Wake).screen();
        if screen.contains("> Address") || screen.contains("> 주소") {
            rig.event(Event::Key(Key::Control('u'))).keys(server);
        }
    }
    rig.extent = extent;
    rig.event(Event::Key(key));
}

fn follow(rig: &mut Rig, keys: &str) {
    for key in keys.chars() {
        match key {
            '~' => rig.wait(5_000),
            '<' => rig.event(Event::Key(Key::Escape)),
            _ => rig.event(Event::Key(Key::Char(key))),
        };
    }
}

/// Returns those of `texts` that were ever on screen.
fn roam(
    events: u32,
    texts: &[&'static str],
    start: impl Fn(u32, &str) -> Rig,
) -> BTreeSet<&'static str> {
    let limits = Limits { trust_loopback: true, ..Limits::DEFAULT };
    let server = Server::bind(LOOPBACK, limits, None).unwrap();
    let (address, _server) = (server.address().unwrap().to_string(), server.spawn().unwrap());

    let (mut dice, mut seen, mut sent) = (Dice::new(9, Stream::Bot, 0), BTreeSet::new(), 0);
    for run in 0.. {
        let (mut rig, run_end) = (start(run, &address), events.min(sent + EVENTS_A_RUN));
        follow(&mut rig, HEAD_STARTS[run as usize % HEAD_STARTS.len()]);
        while rig.app.is_running() && sent < run_end {
            if dice.below(25) == 0 {
                rig.extent = random_extent(&mut dice);
                rig.event(Event::Disturbed);
            } else {
                press(&mut rig, random_key(&mut dice), &address);
            }
            sent += 1;
            match dice.below(40) {
                0 => rig.event(Event::EscapeLikely),
                1 => rig.wait(2_500),
                2..8 => rig.wait(150),
                _ => &mut rig,
            };
            let screen = rig.screen();
            assert!(screen.chars().all(|shown| shown == '\n' || !shown.is_control()));
            seen.extend(texts.iter().filter(|text| screen.contains(**text)));
        }
        assert_eq!(rig.app.close().unwrap(), [""; 0], "something could not be saved");
        if sent == events {
            break;
        }
    }
    seen
}

#[test]
fn random_keys_and_resizes_reach_every_screen_and_break_none() {
    let seen = roam(events(), &LANDMARKS, |run, _| {
        let language = (run % 5 == 0).then_some(Language::Korean);
        let flags = Flags {
            color: run % 3 > 0,
            language,
            host_address: Some(LOOPBACK),
            ..Flags::default()
        };
        Rig::new(Launch::Menu, flags)
    });
    assert_eq!(seen, LANDMARKS.into());
}

#[test]
fn no_keys_lead_out_of_the_arcade() {
    let seen =
        roam(events() / 2, &[&OUTSIDE[..], &["Private room", "Feast"]].concat(), |run, server| {
            let limits = ArcadeLimits { visitors: 1, per_address: 1, megabytes: 10 };
            let arrival = Arrival { key: (run % 2 == 0).then_some("key"), address: None };
            let terms = ArcadeTerms {
                server: Some(server.into()),
                idle_limit: Duration::MAX,
                no_profile: None,
            };
            let flags =
                Flags { arcade: Some(terms), host_address: Some(LOOPBACK), ..Flags::default() };
            Rig::with_store(Launch::Menu, flags, |store: Store| {
                store.admit(&arrival, limits).unwrap().store
            })
        });
    assert_eq!(seen, ["Feast", "Private room"].into());
}
