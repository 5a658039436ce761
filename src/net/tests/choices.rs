//! What a private room may choose, and what it may not.

use super::world::World;
use crate::bot::Skill;
use crate::game::{Cell, Maze, Seat, Size, Twist, Twists, builtin_mazes};
use crate::net::{Choices, Millis, PackedMaze, Reason, RoomPhase};

fn start(choices: Choices) -> World {
    let mut world = World::private_room(2);
    world.peers[0].session.choose(choices);
    world.wait(200);
    for peer in &mut world.peers {
        peer.session.set_ready(true);
        peer.bot = Some(Skill::Normal.bot(0, Seat::FIRST));
    }
    world.wait(200);
    world
}

#[test]
fn a_match_is_played_by_all_the_choices_and_no_board_diverges() {
    let maze = Maze::parse(include_str!("../../../tests/fixtures/v2/maze.txt")).unwrap();
    let twists = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Peaceful).collect();
    let chosen = Choices { step_ms: 50, wins_needed: 2, closing_walls: true, ..Choices::private() };
    let in_maze = Choices { maze: PackedMaze::pack(&maze), wins_needed: 1, ..chosen.clone() };
    for choices in [Choices { twists, bots: Some(Skill::Easy), ..chosen }, in_maze] {
        let mut world = start(choices.clone());
        let rules = world.board(1).rules().clone();
        assert_eq!(rules.maze.map(|it| it.fingerprint()), choices.maze.map(|_| maze.fingerprint()));
        assert!(rules.closing_walls && !rules.twists.is_empty());
        world.until(|world| world.board(1).steps() == 1);
        assert_eq!(world.until(|world| world.board(1).steps() == 2), Millis(50));
        world.until(|world| {
            assert!(!world.peers[1].session.has_diverged());
            world.is_in(1, RoomPhase::Lobby)
        });
        assert_eq!(world.room(1).standings.wins.iter().max(), Some(&choices.wins_needed));
    }
}

#[test]
fn choices_that_exclude_each_other_keep_the_room_in_its_lobby() {
    let twists = Twists::from_iter([Twist::Peaceful]);
    let tiny = PackedMaze::pack(&Maze::empty(Size::new(4, 4).unwrap()));
    let plain = Choices::private;
    for choices in
        [Choices { twists, closing_walls: true, ..plain() }, Choices { maze: tiny, ..plain() }]
    {
        let world = start(Choices { seats: 8, ..choices });
        assert!(world.is_in(0, RoomPhase::Lobby) && world.peers[0].bye.is_none());
        assert!(!world.room(0).players[0].ready);
    }
}

#[test]
fn choices_beyond_those_on_offer_are_refused() {
    let plain = Choices::private;
    for choices in [
        Choices { step_ms: 1, ..plain() },
        Choices { wins_needed: 0, ..plain() },
        Choices { seats: 9, ..plain() },
    ] {
        assert_eq!(start(choices).peers[0].bye, Some(Reason::ImpossibleRules));
    }
    let empty = |width, height| Maze::empty(Size::new(width, height).unwrap());
    let sound = empty(60, 30);
    assert!(PackedMaze::pack(&sound).is_some());
    let unsound = [
        empty(61, 30),
        empty(60, 31),
        Maze { start: Cell(1_800), ..sound.clone() },
        Maze { walls: vec![true; 1_800], ..sound.clone() },
        Maze { walls: Vec::new(), ..sound.clone() },
        Maze { portals: vec![[Cell(1), Cell(1_800)]], ..sound.clone() },
        Maze { portals: vec![[Cell(1), Cell(2)], [Cell(2), Cell(3)]], ..sound },
    ];
    assert_eq!(unsound.map(|maze| PackedMaze::pack(&maze)), [const { None }; 7]);
}

#[test]
fn every_built_in_maze_travels_whole() {
    for maze in builtin_mazes() {
        let choices = Choices { maze: PackedMaze::pack(maze), ..Choices::QUICK };
        let arrived = choices.rules().unwrap().maze.unwrap();
        assert_eq!(arrived.fingerprint(), maze.fingerprint());
        assert_eq!((&arrived.name, arrived.wrap), (&maze.name, maze.wrap));
    }
}

#[test]
fn bots_think_only_in_spare_time_and_steps_do_not_wait_for_them() {
    let mut world = start(Choices { seats: 8, bots: Some(Skill::Hard), ..Choices::private() });
    world.until(|world| world.board(0).steps() == 1);
    let mut steps = 0;
    for elapsed in 0..=1_000 {
        steps += usize::from(world.hub.tick(world.now + Millis(elapsed)).is_some());
    }
    assert!(steps >= 10 && world.hub.has_spare_work());
}
