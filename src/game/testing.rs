//! Boards as pictures, for tests.
//!
//! `#` is a wall and `*` a food; `$`, `%` and `&` are a golden apple, slow and ghost. A snake is a
//! head, `A` for seat 0 and so on, and a trail of `^>v<`, each pointing at the segment before it.
//! The things of twists are in `THINGS`, and all belong to one serving.

use std::sync::Arc;

use super::body::Body;
use super::{
    Board, Cell, Direction, Events, Field, Game, Item, ItemKind, Order, Orders, Placed, Rules,
    Size, Snake, Thing,
};

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];
const ITEMS: [char; 3] = ['$', '%', '&'];
/// `w` has wings, and flies right and down.
const THINGS: [(char, Thing); 9] = [
    ('*', Thing::Food),
    ('w', Thing::Food),
    ('o', Thing::Portal),
    ('!', Thing::Rotten),
    ('k', Thing::Key),
    ('L', Thing::Locked),
    ('b', Thing::Box),
    ('x', Thing::Mark),
    ('?', Thing::Bonus),
];

pub fn board(picture: &str) -> Board {
    board_with(picture, Rules::CLASSIC)
}

pub fn twisted(twists: &str, picture: &str) -> Board {
    board_with(picture, Rules { twists: twists.parse().unwrap(), ..Rules::CLASSIC })
}

/// On the standard field.
pub fn game_with(twists: &str, seed: u64) -> Game {
    Game::new(&Rules { twists: twists.parse().unwrap(), ..Rules::CLASSIC }, seed).unwrap()
}

/// One step straight on, into a food that is put there.
pub fn feed(game: &mut Game) -> Events {
    let snake = &game.board.snakes()[0];
    game.board.place_food(game.board.field().exit(snake.head(), snake.heading).unwrap());
    game.step(&Orders::default())
}

pub fn board_with(picture: &str, rules: Rules) -> Board {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let symbols: Vec<char> = rows.concat().chars().collect();
    let find = |symbol| size.cells().find(|cell| symbols[cell.index()] == symbol);
    let follower = |cell: Cell| {
        Direction::ALL.into_iter().find_map(|way| {
            let behind = size.beside(cell, way.opposite(), rules.wraps())?;
            (symbols[behind.index()] == ARROWS[way as usize]).then_some((behind, way))
        })
    };
    let snake = |head| {
        let cells: Vec<_> =
            std::iter::successors(Some(head), |&at| Some(follower(at)?.0)).collect();
        let heading = follower(head).map_or(Direction::Right, |(_, way)| way);
        Snake::new(Body::through(&cells).unwrap(), heading)
    };
    let snakes: Vec<_> = ('A'..='H').map_while(find).map(snake).collect();
    let walls = symbols.iter().map(|&symbol| symbol == '#').collect();
    let field = Field::new(size, rules.wraps(), walls, &[], snakes[0].head());
    let rules = Rules { size, snakes: snakes.len() as u8, ..rules };
    let mut board = Board::assemble(Arc::new(rules), Arc::new(field), snakes);
    for (symbol, thing) in THINGS {
        let flight = (symbol == 'w').then_some(Direction::Right);
        let (serving, worth) = if thing == Thing::Bonus { (None, 100) } else { (Some(0), 0) };
        for cell in size.cells().filter(|cell| symbols[cell.index()] == symbol) {
            board.place(Placed { thing, cell, serving, flight, worth });
        }
    }
    for (symbol, kind) in ITEMS.into_iter().zip(ItemKind::ALL) {
        if let Some(cell) = find(symbol) {
            board.place_item(Item { kind, cell, steps_left: 10 });
        }
    }
    board
}

/// Each word is a step, with a letter for each seat: `U`, `R`, `D`, `L`, `!` for a dash, or `.` for
/// straight on.
pub fn play(board: &mut Board, steps: &str) {
    for step in steps.split_whitespace() {
        let mut orders = Orders::default();
        for (order, letter) in orders.iter_mut().zip(step.chars()) {
            let turn = Order::from("URDL".find(letter).map(|way| Direction::ALL[way]));
            *order = if letter == '!' { Order::Dash } else { turn };
        }
        board.advance(&orders);
    }
}

#[track_caller]
pub fn assert_picture(board: &Board, expected: &str) {
    let size = board.field().size();
    let ground = |cell| match board.placed_at(cell) {
        Some(Placed { flight: Some(_), .. }) => 'w',
        Some(Placed { thing: Thing::Item(kind), .. }) => ITEMS[kind as usize],
        Some(placed) => THINGS.iter().find(|entry| entry.1 == placed.thing).unwrap().0,
        None if board.field().is_wall(cell) => '#',
        None => '.',
    };
    let mut symbols: Vec<char> = size.cells().map(ground).collect();
    for (seat, snake) in board.living() {
        for (ahead, cell) in snake.body.segments().zip(snake.body.cells().skip(1)) {
            let leads_on = |&way: &Direction| board.field().exit(cell, way) == Some(ahead.cell);
            if let Some(way) = ahead.jump.or(Direction::ALL.into_iter().find(leads_on)) {
                symbols[cell.index()] = ARROWS[way as usize];
            }
        }
        symbols[snake.head().index()] = (b'A' + seat.0) as char;
    }
    let rows: Vec<String> = symbols.chunks(size.width() as usize).map(String::from_iter).collect();
    assert_eq!(rows, expected.split_whitespace().collect::<Vec<_>>());
}

/// Seeded, so that a failure comes back on every run.
pub fn property_config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 128,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
