//! The cost of a step of the rules.

use std::hint::black_box;
use std::time::Instant;

use curses_snake::internals::{Dice, Direction, Game, Order, Orders, Rules, Size, Stream};

/// Each figure is the best of this many runs, which leaves out what else the machine was doing.
const RUNS: usize = 7;
const STEPS: u32 = 1_000_000;
const SIDE: i32 = 250;

fn main() {
    println!("\nEngine");
    let short = circling(3);
    let long = circling(10_000);
    println!("  a step at length 3         {short:.1} ns");
    println!("  a step at length 10,000    {long:.1} ns ({:.2} times)", long / short);
    let rate = (0..RUNS).map(|_| four_at_random()).fold(0.0, f64::max);
    println!("  four snakes on 11x11       {:.2} million steps a second", rate / 1e6);
}

fn solo(order: Direction) -> Orders {
    let mut orders = Orders::default();
    orders[0] = Order::Turn(order);
    orders
}

/// On a wrapping field, a row less one cell and then one down never meets the body.
fn spiral(step: u32) -> Orders {
    solo(if step.is_multiple_of(SIDE as u32) { Direction::Down } else { Direction::Right })
}

/// Nanoseconds a step, for a snake grown to `length` that then meets next to no food.
fn circling(length: usize) -> f64 {
    let size = Size::new(SIDE as usize, SIDE as usize).unwrap();
    let mut game =
        Game::new(&Rules { size, wrap: true, ..Rules::CLASSIC }, 1).unwrap().board().clone();
    while game.snakes()[0].length() < length {
        let orders = spiral(game.steps());
        let Order::Turn(way) = orders[0] else { unreachable!() };
        let ahead = game.field().exit(game.snakes()[0].head(), way).unwrap();
        if game.thing_at(ahead).is_none() {
            game.place_food(ahead);
        }
        game.advance(&orders);
    }
    let run = |_| {
        let mut game = Game::from_board(game.clone(), 1);
        let start = Instant::now();
        for _ in 0..STEPS {
            black_box(game.step(&spiral(game.board().steps())));
        }
        let time = start.elapsed();
        assert!(
            game.board().outcome().is_none() && game.board().snakes()[0].length() < length + 100
        );
        time.as_nanos() as f64 / f64::from(STEPS)
    };
    (0..RUNS).map(run).fold(f64::MAX, f64::min)
}

/// Each living snake takes a random way that is free, if it has one.
fn random_orders(game: &Game, dice: &mut Dice) -> Orders {
    let board = game.board();
    let mut orders = Orders::default();
    let mut bits = dice.below(1 << 16);
    for (seat, snake) in board.living() {
        let is_free = |way: &Direction| {
            board
                .field()
                .exit(snake.head(), *way)
                .is_some_and(|cell| board.occupant(cell).is_none())
        };
        let ways = [0, 1, 2, 3].map(|turn| Direction::ALL[(bits as usize + turn) % 4]);
        orders[seat] = ways.into_iter().find(is_free).into();
        bits >>= 2;
    }
    orders
}

/// Steps a second, with choosing the moves, placing food and starting over counted in.
fn four_at_random() -> f64 {
    let rules = Rules { size: Size::new(11, 11).unwrap(), snakes: 4, foods: 4, ..Rules::CLASSIC };
    let fresh = Game::new(&rules, 1).unwrap();
    let mut dice = Dice::new(1, Stream::Bot, 0);
    let mut game = fresh.clone();
    let start = Instant::now();
    for _ in 0..STEPS {
        if game.board().outcome().is_some() {
            game = fresh.clone();
        }
        black_box(game.step(&random_orders(&game, &mut dice)));
    }
    f64::from(STEPS) / start.elapsed().as_secs_f64()
}
