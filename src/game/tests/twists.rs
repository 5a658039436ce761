//! What holds under any set of twists, with any other rules.

use std::sync::Arc;

use proptest::prelude::*;

use super::arena::step_with_copy;
use super::properties::{assert_recording_verifies, wander};
use crate::game::testing::property_config;
use crate::game::{
    Board, Cell, Dice, Direction, Game, Maze, Mode, Order, Orders, Rules, Setup, Size, Stream,
    Thing, Tweaks, Twist, Twists, builtin_mazes, pushes_to_marks,
};

fn next_door() -> Arc<Maze> {
    let maze = Maze::parse(include_str!("../../../tests/fixtures/v2/maze.txt")).unwrap();
    Arc::new(Maze { twists: Twists::NONE, goal: None, ..maze })
}

prop_compose! {
    fn any_setup(snakes: std::ops::RangeInclusive<u8>)(
        ticks: [bool; Twist::ALL.len()], snakes in snakes, width in 8..20_usize, height in 8..12_usize,
        maze in 0..96_usize, length in 1..5_u16, foods in 1..6_u16, obstacles in 0..4_u16,
        wrap: bool, items: bool,
    ) -> Setup {
        let twists = Twist::ALL.into_iter().filter(|&twist| ticks[twist as usize]).collect();
        let maze = builtin_mazes().get(maze).cloned().or_else(|| (maze < 48).then(next_door));
        let tweaks = Tweaks {
            size: if maze.is_some() { None } else { Size::new(width, height).ok() },
            length: Some(length), foods: Some(foods), obstacles: Some(obstacles), wrap: Some(wrap),
            items: Some(items), rivals: Some(snakes - 1), twists, maze, ..Tweaks::default()
        };
        Setup::new(Mode::Classic, &tweaks).unwrap()
    }
}

/// From the heads, with locks for walls.
fn reachable(board: &Board, from: &[Cell]) -> Vec<Option<u16>> {
    let is_open = |cell: &Cell| board.thing_at(*cell) != Some(Thing::Locked);
    board.field().distances_by(from, |cell, way| board.field().exit(cell, way).filter(is_open))
}

/// Mostly toward the nearest prize, so that the twists have something to do.
fn forage(board: &Board, dice: &mut Dice) -> Orders {
    let is_goal =
        |thing: Thing| thing.traits().is_prize && !matches!(thing, Thing::Mark | Thing::Locked);
    let goals = board.things_by_cell(|placed| is_goal(placed.thing));
    let distances = reachable(board, &Vec::from_iter(goals.iter().map(|goal| goal.cell)));
    let mut orders = wander(board, dice);
    for (seat, snake) in board.living() {
        if dice.below(8) == 0 {
            continue;
        }
        let distance = |way| {
            let is_safe = board.occupant(board.landing(snake.head(), way)?).is_none();
            if !is_safe {
                return None;
            }
            distances[board.field().exit(snake.head(), way)?.index()]
        };
        let ways = Direction::ALL.into_iter().filter(|&way| distance(way).is_some());
        orders[seat] = ways.min_by_key(|&way| distance(way)).map_or(orders[seat], Order::Turn);
    }
    orders
}

fn assert_food_can_be_had(board: &Board) {
    let heads = Vec::from_iter(board.living().map(|(_, snake)| snake.head()));
    let distances = reachable(board, &heads);
    let pushes = pushes_to_marks(board);
    for number in 0..board.rules().foods {
        let parts = board.things_by_cell(|placed| placed.serving == Some(number));
        let mut next = parts
            .iter()
            .filter(|it| it.thing.is_food() || matches!(it.thing, Thing::Key | Thing::Box));
        assert!(next.clone().count() > 0 || board.room_for_food() == 0, "{parts:?}");
        assert!(next.all(|placed| distances[placed.cell.index()].is_some()), "{parts:?}");
        assert!(parts.iter().all(|it| it.thing != Thing::Box || pushes[it.cell.index()].is_some()));
    }
    let count = |thing| board.things_by_cell(|placed| placed.thing == thing).len();
    assert_eq!((count(Thing::Box), count(Thing::Portal) % 2), (count(Thing::Mark), 0));
}

fn assert_all_lies_where_it_may(board: &Board) {
    let field = board.field();
    let mut owners = vec![None; board.field().size().area()];
    for (seat, snake) in board.living() {
        for cell in snake.body.cells() {
            assert!(
                !field.is_wall(cell) && owners[cell.index()].replace(seat).unwrap_or(seat) == seat
            );
        }
        for (ahead, cell) in snake.body.segments().zip(snake.body.cells().skip(1)) {
            assert!(ahead.jump.is_some() || field.steps_apart(ahead.cell, cell) <= 1);
        }
    }
    assert!(field.size().cells().all(|cell| board.occupant(cell) == owners[cell.index()]));
    for placed in board.things() {
        assert!(board.placed_at(placed.cell) == Some(*placed) && !field.is_wall(placed.cell));
        assert!(!field.is_portal(placed.cell));
        assert!(placed.thing == Thing::Mark || board.occupant(placed.cell).is_none(), "{placed:?}");
    }
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn food_can_be_had_after_every_step(setup in any_setup(1..=4), seed: u64) {
        prop_assume!(!setup.rules.twists.is_empty());
        let mut game = Game::new(&setup.rules, seed).unwrap();
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() && game.board().steps() < 300 {
            assert_all_lies_where_it_may(game.board());
            assert_food_can_be_had(game.board());
            let events = game.step(&forage(game.board(), &mut dice));
            prop_assert!(!(setup.rules.is_peaceful() && events.died.contains(&true)));
        }
    }

    #[test]
    fn the_order_of_the_seats_does_not_matter(setup in any_setup(2..=4), seed: u64) {
        let seats = usize::from(setup.rules.snakes);
        let mut rules = setup.rules;
        let mut game = Game::new(&rules, seed).unwrap();
        rules.round = 1;
        let mut rotated = Game::new(&rules, seed).unwrap();
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() && game.board().steps() < 300 {
            let mut orders = forage(game.board(), &mut dice);
            game.step(&orders);
            orders[..seats].rotate_left(1);
            rotated.step(&orders);
            let state = |game: &Game, first| {
                let board = game.board();
                let snakes = game.board().snakes().iter().cycle().skip(first);
                let snakes = snakes.take(seats).map(|snake| {
                    (Vec::from_iter(snake.body.cells()), snake.heading, snake.score, snake.is_alive())
                });
                (Vec::from_iter(snakes), board.things_by_cell(|_| true), board.field().walls().count())
            };
            prop_assert_eq!(state(&game, 1), state(&rotated, 0));
        }
    }

    #[test]
    fn closing_walls_leave_nothing_in_a_wall_and_end_the_round(setup in any_setup(2..=4), seed: u64) {
        prop_assume!(!setup.rules.is_peaceful());
        let mut board = Board::new(&Rules { closing_walls: true, ..setup.rules }, seed).unwrap();
        board.skip_to_step(440);
        let mut game = Game::from_board(board, seed);
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() {
            game.step(&forage(game.board(), &mut dice));
            assert_all_lies_where_it_may(game.board());
        }
        prop_assert!(game.board().steps() < 800);
    }

    #[test]
    fn a_copy_follows_from_any_snapshot(setup in any_setup(2..=4), seed: u64, closing: bool) {
        let closing_walls = closing && !setup.rules.is_peaceful();
        let blank = Board::new(&Rules { closing_walls, obstacles: 0, ..setup.rules }, 0).unwrap();
        let mut copy = blank.clone();
        copy.skip_to_step(420);
        let mut game = Game::from_board(copy.clone(), seed);
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() && game.board().steps() < 600 {
            if game.board().steps().is_multiple_of(20) {
                copy = blank.restored(&game.board().snapshot()).unwrap();
            }
            let orders = forage(game.board(), &mut dice);
            step_with_copy(&mut game, &mut copy, &orders);
        }
    }

    #[test]
    fn the_recording_verifies(setup in any_setup(1..=4), seed: u64) {
        assert_recording_verifies(setup, seed, forage);
    }
}

#[test]
fn every_set_starts_on_the_smallest_field_and_has_a_table_of_its_own() {
    let mut tables = std::collections::BTreeSet::new();
    for bits in 1..1 << Twist::ALL.len() {
        let twists =
            Twist::ALL.into_iter().filter(|&twist| bits >> twist as u16 & 1 == 1).collect();
        let tweaks = Tweaks { twists, size: Size::new(4, 4).ok(), ..Tweaks::default() };
        let setup = Setup::new(Mode::Classic, &tweaks).unwrap();
        assert_food_can_be_had(Game::new(&setup.rules, bits).unwrap().board());
        assert!(tables.insert(setup.table()));
    }
    assert!(tables.contains("classic size=4x4 twists=portals,dark"));
}

#[test]
fn a_fixed_portal_leads_to_the_other_and_opens_its_room_to_food() {
    let tweaks = Tweaks { maze: Some(next_door()), ..Tweaks::default() };
    let mut board = Board::new(&Setup::new(Mode::Maze, &tweaks).unwrap().rules, 0).unwrap();
    assert_eq!(board.field().reachable_len(), 17 * 8);
    crate::game::testing::play(&mut board, "U . L . .");
    let body = board.snakes()[0].body.cells().map(|cell| board.field().size().xy(cell));
    assert_eq!(Vec::from_iter(body), [(14, 5), (15, 5), (3, 2)]);
}

#[test]
fn a_room_that_lies_behind_the_exit_of_a_portal_can_be_entered() {
    let maze = "snake-maze=2\nportal=3,1 6,1\nstart\n...##.#.\n..@.#...\n...##.#.\n...##.#.\nend";
    let tweaks = Tweaks { maze: Some(Maze::parse(maze).unwrap().into()), ..Tweaks::default() };
    let mut board = Board::new(&Setup::new(Mode::Maze, &tweaks).unwrap().rules, 0).unwrap();
    crate::game::testing::play(&mut board, ". L");
    assert_eq!(board.field().size().xy(board.snakes()[0].head()), (5, 1));
}
