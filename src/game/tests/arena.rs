//! The rules of an arena, and copies of a board that follow it from another machine.

use super::properties::wander;
use crate::game::testing::{assert_picture, board_with, play};
use crate::game::{
    ARENA_SEATS, Board, Cause, Dice, Game, Mode, Order, Orders, Rules, Seat, Snake, Spawns, Stream,
};

fn arena(picture: &str) -> Board {
    board_with(picture, Rules { is_arena: true, wrap: true, ..Rules::CLASSIC })
}

fn shielded(picture: &str, seat: Seat) -> Board {
    let mut board = arena(picture);
    board.snake_mut(seat).shield_steps = Snake::SHIELD_STEPS;
    board
}

#[test]
fn a_dash_costs_two_segments_and_goes_two_cells_on_each_of_five_steps() {
    let rest = "..................";
    let mut board = arena(&format!(">>>>>A.*.......... {rest} >B................ {rest}"));
    play(&mut board, "!.");
    assert_picture(&board, &format!("...>>>>A.......... {rest} .>B............... {rest}"));
    play(&mut board, "!. .. .. .. ..");
    assert_picture(&board, &format!("............>>>>A. {rest} ......>B.......... {rest}"));
}

#[test]
fn a_short_snake_cannot_dash_and_nobody_can_in_a_round() {
    let round = board_with(">>>>>A.. ........ ........ ........", Rules::CLASSIC);
    for mut board in [arena("..>>>A.. ........ ........ ........"), round] {
        let length = board.snakes()[0].length();
        play(&mut board, "!");
        assert_eq!((board.snakes()[0].head().0, board.snakes()[0].length()), (6, length));
    }
}

#[test]
fn a_dash_cuts_a_rival_off_which_is_credited_and_becomes_food() {
    let mut board = arena("..>>>>A..... .>>>>B...... ............ ............");
    play(&mut board, "!. D.");
    assert_picture(&board, "........v... ...>>>>Bv... ........A... ............");
    play(&mut board, "..");
    assert_eq!(board.snakes()[1].crash.map(|crash| crash.cause), Some(Cause::Body(Seat::FIRST)));
    assert_eq!(board.snakes()[0].kills, 1);
    let foods = Vec::from_iter(board.foods().map(|cell| board.field().size().xy(cell)));
    assert_eq!((foods, board.outcome()), (vec![(7, 1), (5, 1), (3, 1)], None));
}

#[test]
fn a_newcomer_neither_dies_nor_kills_until_its_shield_is_gone() {
    for seat in Seat::all(2) {
        let mut board = shielded("..v.. >Av.. ..v.. ..B.. ..... .....", seat);
        play(&mut board, "..");
        assert_picture(&board, "..... >Av.. ..v.. ..v.. ..B.. .....");
        play(&mut board, "L.");
        assert_picture(&board, "..... .>A.. ..v.. ..v.. ..v.. ..B..");
    }
    let mut board = shielded(">A.B< ..... ..... .....", Seat::FIRST);
    play(&mut board, &".. ".repeat(Snake::SHIELD_STEPS.into()));
    assert_eq!(board.living().count(), 2);
    play(&mut board, "..");
    assert_eq!(board.living().count(), 0);
}

#[test]
fn whoever_follows_the_tail_of_a_newcomer_that_waits_waits_too() {
    let mut board = shielded("....v. >B>Av. ....v. ....C. ...... ......", Seat::FIRST);
    play(&mut board, "...");
    assert_picture(&board, "...... >B>Av. ....v. ....v. ....C. ......");
}

fn assert_grid_agrees(board: &Board) {
    let mut owners = vec![None; board.field().size().area()];
    for (seat, snake) in board.living() {
        snake.body.cells().for_each(|cell| assert_eq!(owners[cell.index()].replace(seat), None));
    }
    assert!(board.field().size().cells().all(|cell| board.occupant(cell) == owners[cell.index()]));
    assert!(board.foods().all(|cell| board.occupant(cell).is_none()));
}

/// Plays a step, and has the copy follow it as a client would.
pub fn step_with_copy(game: &mut Game, copy: &mut Board, orders: &Orders) -> Spawns {
    let (events, mut spawns) = game.step_for_copies(orders);
    if copy.rules().is_arena {
        for seat in Seat::all(ARENA_SEATS) {
            game.admit(seat, None, &mut spawns);
        }
    }
    let mut copied_events = copy.advance(&events.applied);
    assert_eq!(copy.apply(&spawns, &mut copied_events), Some(()));
    assert_eq!(copy.snapshot(), game.board().snapshot());
    assert_eq!(copy.checksum(), game.board().checksum());
    spawns
}

#[test]
fn a_full_arena_stays_sound_and_a_copy_follows_it_from_any_snapshot() {
    let rules = Mode::Arena.rules();
    let mut game = Game::new(&rules, 1).unwrap();
    let mut dice = Dice::new(1, Stream::Bot, 0);
    let blank = Board::new(&rules, 0).unwrap();
    let mut copy = game.board().clone();
    let mut arrivals = 0;
    for step in 0..400 {
        if step % 50 == 0 {
            copy = blank.restored(&game.board().snapshot()).unwrap();
        }
        let mut orders = wander(game.board(), &mut dice);
        orders[dice.below(64) as usize] = Order::Dash;
        orders[dice.below(64) as usize] = if step % 9 == 0 { Order::Forfeit } else { Order::Dash };
        arrivals += step_with_copy(&mut game, &mut copy, &orders).changes.len();
        assert_grid_agrees(game.board());
    }
    assert!(arrivals > 100 && game.board().living().count() == ARENA_SEATS, "{arrivals}");
}

#[test]
fn a_newcomer_has_a_clear_run_and_arrives_in_sight_of_a_friend() {
    for seed in 0..20 {
        let mut game = Game::new(&Mode::Arena.rules(), seed).unwrap();
        let friend = game.board().snakes()[0].head();
        assert!(!game.admit(Seat::FIRST, None, &mut Spawns::default()), "that seat is taken");
        assert!(game.admit(Seat(63), Some(friend), &mut Spawns::default()));
        let board = game.board();
        let snake = &game.board().snakes()[63];
        let mut ahead = board.field().ray(snake.head(), snake.heading).take(8);
        assert!(ahead.all(|cell| board.occupant(cell).is_none()) && snake.shield_steps > 0);
        let (across, down) = board.field().gap(friend, snake.head());
        assert!(across <= 9 && down <= 6 && across + down >= 7, "{across} {down}");
    }
}
