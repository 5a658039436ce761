//! How it feels: turns show at once, and land where they were seen.

use std::time::Duration;

use super::world::World;
use crate::game::{Direction, Order, Spawns};
use crate::net::protocol::{Step, ToClient};
use crate::net::{Millis, TurnProbe, frames};

fn press_keys(world: &mut World, presses: usize) -> TurnProbe {
    let mut probe = TurnProbe::default();
    while probe.played < presses {
        world.tick();
        let time = world.client_time();
        probe.tick(&mut world.peers[0].session, time);
    }
    probe
}

#[test]
fn up_to_300_ms_of_round_trip_turns_show_within_a_step_and_land_where_they_were_seen() {
    for (delay, jitter) in [(0, 0), (25, 20), (75, 20), (150, 20)] {
        let mut world = World::quick_match(2, delay, jitter);
        world.peers[0].bot = None;
        let TurnProbe { played, landed, slowest, .. } = press_keys(&mut world, 200);
        println!(
            "round trip {} ms: {landed} of {played} landed, slowest shown after {slowest} ms",
            2 * delay
        );
        assert!(landed * 100 >= played * 99, "{landed} of {played} at {delay} ms");
        // A step is a little longer while the clock is being nudged back.
        assert!(slowest <= Millis(120), "{slowest} ms at {delay} ms");
    }
}

#[test]
fn in_an_arena_too_turns_land_where_they_were_seen_at_300_ms() {
    let TurnProbe { played, landed, .. } = press_keys(&mut World::arena(1, 150, 20), 200);
    println!("{landed} of {played} landed");
    assert!(landed * 100 >= played * 99, "{landed} of {played}");
}

#[test]
fn a_turn_from_a_far_terminal_lands_on_the_step_that_was_seen_there() {
    for lag in [50, 150, 300] {
        for phase in [25, 50, 75] {
            let mut world = World::quick_match(2, 75, 20);
            world.peers[0].bot = None;
            world.peers[0].session.set_terminal_lag(Duration::from_millis(lag));
            world.tick();
            let shown = world.round(0).shown().steps();
            world.until(|world| world.round(0).shown().steps() > shown + 1);
            let seen = world.round(0).shown().snakes()[0].clone();
            world.wait(lag as u32 + phase);
            let turn = seen.heading.clockwise();
            let time = world.client_time();
            world.peers[0].session.steer(turn, time);
            world.until(|world| world.board(0).snakes()[0].heading == turn);
            let neck = world.board(0).snakes()[0].body.cells().nth(1);
            assert_eq!(neck, Some(seen.head()), "{phase} ms into the step, at {lag} ms");
        }
    }
}

#[test]
fn the_clock_follows_a_link_that_slows_down() {
    let mut world = World::quick_match(4, 10, 5);
    world.peers[0].bot = None;
    world.delay = 150;
    let TurnProbe { played, landed, .. } = press_keys(&mut world, 10);
    assert!(landed < played, "the first turns must have been late");
    let TurnProbe { played, landed, .. } = press_keys(&mut world, 200);
    assert!(landed * 100 >= played * 99, "{landed} of {played}");
}

#[test]
fn a_late_turn_takes_the_next_step_and_a_u_turn_stays_whole() {
    let mut world = World::quick_match(2, 5, 0);
    world.peers[0].bot = None;
    world.wait(100);
    world.delay = 250;
    let stamped = world.round(0).shown().steps() + 1;
    let heading = world.round(0).shown().snakes()[0].heading;
    let time = world.client_time();
    world.peers[0].session.steer(heading.clockwise(), time);
    world.peers[0].session.steer(heading.opposite(), time);
    world.until(|world| world.board(0).snakes()[0].heading == heading.clockwise());
    let turned_at = world.board(0).steps();
    world.until(|world| world.board(0).snakes()[0].heading == heading.opposite());
    assert!(turned_at > stamped);
    assert_eq!(world.board(0).steps(), turned_at + 1);
}

#[test]
fn rivals_are_carried_on_and_only_confirmed_deaths_are_shown() {
    let mut world = World::quick_match(2, 150, 0);
    world.peers[1].bot = None;
    let shown = world.round(0).shown();
    let confirmed = world.board(0);
    let rival = &confirmed.snakes()[1];
    let ahead = (shown.steps() - confirmed.steps()) as usize;
    assert!(ahead >= 3);
    assert_eq!(
        confirmed.field().ray(rival.head(), rival.heading).nth(ahead - 1),
        Some(shown.snakes()[1].head())
    );
    world.until(|world| {
        assert_eq!(world.round(0).shown().living().count(), world.board(0).living().count());
        !world.board(0).snakes()[1].is_alive()
    });
}

#[test]
fn a_checksum_finds_divergence_and_a_snapshot_mends_it() {
    let mut world = World::quick_match(2, 5, 0);
    let stray = Step::new(&[Order::Ahead, Order::Turn(Direction::Left)], Spawns::default(), 0);
    let time = world.client_time();
    world.peers[0].session.receive(&frames::encode(&ToClient::Step(stray)), time).unwrap();
    assert_ne!(world.board(0).snapshot(), world.board(1).snapshot());
    world.wait(30);
    assert_eq!(world.board(0).snapshot(), world.board(1).snapshot());
}

#[test]
fn a_round_on_a_server_that_was_held_up_does_not_race() {
    let mut world = World::quick_match(2, 5, 0);
    let before = world.board(0).steps();
    world.now += Millis(3_000);
    world.wait(2_000);
    assert!((before + 19..=before + 21).contains(&world.board(0).steps()));
    assert!(world.round(0).shown().steps() <= world.board(0).steps() + 1);
}
