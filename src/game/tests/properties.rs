//! What holds in every game, whatever the rules and the turns.

use proptest::prelude::*;

use crate::game::testing::property_config;
use crate::game::{
    Board, Dice, Direction, Events, Game, GameId, Items, Mode, Name, Order, Orders, Outcome,
    Playback, Recording, Rules, Seat, Seated, Setup, Size, Stream, Thing,
};

prop_compose! {
    fn any_rules(snakes: std::ops::RangeInclusive<u8>)(
        width in 8..16_usize, height in 8..12_usize, snakes in snakes, length in 1..4_u16,
        foods in 1..12_u16, obstacles in 0..4_u16, wrap: bool, items: bool,
    ) -> Rules {
        let size = Size::new(width, height).unwrap();
        let items = if items { Items::All } else { Items::Off };
        Rules { size, snakes, length, foods, obstacles, wrap, items, ..Rules::CLASSIC }
    }
}

/// Mostly safe moves, so that games last; now and then anything at all.
pub fn wander(board: &Board, dice: &mut Dice) -> Orders {
    let mut orders = Orders::default();
    for (seat, snake) in board.living() {
        let open = |&way: &Direction| {
            board.field().exit(snake.head(), way).is_some_and(|to| board.occupant(to).is_none())
        };
        let safe: Vec<_> = Direction::ALL.into_iter().filter(open).collect();
        let reckless = safe.is_empty() || dice.below(100) == 0;
        orders[seat] = Order::Turn(dice.pick(if reckless { &Direction::ALL } else { &safe }));
    }
    orders
}

fn assert_consistent(board: &Board) {
    let size = board.field().size();
    let mut owners = vec![None; size.area()];
    for (seat, snake) in board.living() {
        for cell in snake.body.cells() {
            assert!(!board.field().is_wall(cell));
            assert_eq!(owners[cell.index()].replace(seat).unwrap_or(seat), seat);
        }
        for (ahead, cell) in snake.body.cells().zip(snake.body.cells().skip(1)) {
            assert!(board.field().neighbours(cell).any(|next| next == ahead));
        }
    }
    for cell in size.cells() {
        assert_eq!(board.occupant(cell), owners[cell.index()]);
        assert_eq!(
            board.thing_at(cell) == Some(Thing::Food),
            board.foods().any(|food| food == cell)
        );
        assert!(board.thing_at(cell).is_none() || board.occupant(cell).is_none());
    }
    let topped_up =
        board.foods().count() == usize::from(board.rules().foods) || board.room_for_food() == 0;
    assert!(topped_up || board.outcome().is_some());
}

/// Whoever has the board before a step and its events can tell what has changed.
fn assert_all_is_reported(before: &Board, events: &Events, after: &Board) {
    for (seat, (was, is)) in before.snakes().iter().zip(after.snakes()).seated() {
        assert_eq!(events.died[seat], was.is_alive() && !is.is_alive());
        assert!(events.meal(seat).is_none_or(|meal| meal.cell == is.head()));
    }
    let meals = || events.meals.iter().map(|(_, meal)| meal);
    let eaten = meals().filter(|meal| meal.thing == Thing::Food).count();
    let (old, new) = after.things().split_at(before.things().len() - eaten);
    assert!(
        old.iter().all(|food| before.things().contains(food)) && new.len() == events.new_things
    );

    let taken = meals().any(|meal| meal.thing != Thing::Food);
    assert!(!(taken && events.expired_item.is_some()));
    let kept = if taken || events.expired_item.is_some() { None } else { before.item() };
    let item = events
        .new_item
        .or(kept)
        .map(|item| item.cell)
        .filter(|&cell| new.iter().all(|food| food.cell != cell));
    assert_eq!(after.item().map(|item| item.cell), item);
    assert_eq!(events.new_level.or(before.level()), after.level());
    assert_eq!(events.outcome, after.outcome());
}

pub fn assert_recording_verifies(setup: Setup, seed: u64, steer: fn(&Board, &mut Dice) -> Orders) {
    let mut game = Game::new(&setup.rules, seed).unwrap();
    let names = vec![Name::default(); setup.rules.snakes.into()];
    let mut recording = Recording::new(GameId::new(1, 2), setup, seed, names);
    let mut dice = Dice::new(seed, Stream::Bot, 0);
    while game.board().outcome().is_none() && game.board().steps() < 300 {
        let events = game.step(&steer(game.board(), &mut dice));
        recording.add_step(&events, game.board());
    }
    let read = Recording::parse(&recording.to_string()).unwrap();
    assert_eq!(read, recording);
    let mut playback = Playback::new(read).unwrap();
    assert_eq!(playback.result(), recording.claim);
    assert_eq!(playback.board().things(), game.board().things());
}

proptest! {
    #![proptest_config(property_config())]

    #[test]
    fn bodies_grid_and_food_agree_after_every_step(rules in any_rules(1..=4), seed: u64) {
        let mut game = Game::new(&rules, seed).unwrap();
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() && game.board().steps() < 300 {
            let before = game.board().clone();
            let events = game.step(&wander(&before, &mut dice));
            assert_consistent(game.board());
            for (seat, snake) in game.board().living() {
                let meal = events.meal(seat);
                let was = &before.snakes()[seat];
                prop_assert_eq!(snake.score, was.score + meal.map_or(0, |meal| meal.points() as u32));
                let grown = usize::from(meal.is_some_and(|meal| meal.thing.grows()));
                prop_assert_eq!(snake.length(), was.length() + grown);
            }
            assert_all_is_reported(&before, &events, game.board());
        }
    }

    #[test]
    fn swapping_the_seats_swaps_the_result(rules in any_rules(2..=2), seed: u64) {
        let rules = Rules { obstacles: 0, ..rules };
        let mut game = Game::new(&rules, seed).unwrap();
        let mut swapped = Game::new(&Rules { round: 1, ..rules }, seed).unwrap();
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        while game.board().outcome().is_none() {
            let mut orders = wander(game.board(), &mut dice);
            game.step(&orders);
            orders.swap(0, 1);
            swapped.step(&orders);
        }
        let expected = match game.board().outcome() {
            Some(Outcome::Won(seat)) => Some(Outcome::Won(Seat(1 - seat.0))),
            other => other,
        };
        prop_assert_eq!(swapped.board().outcome(), expected);
        let scores = game.board().scores();
        prop_assert_eq!(swapped.board().scores(), [scores[1], scores[0]]);
    }

    #[test]
    fn obstacles_keep_their_distance_and_seal_nothing_off(seed: u64, obstacles in 1..200_u16) {
        let board = Board::new(&Rules { obstacles, ..Rules::CLASSIC }, seed).unwrap();
        let size = board.field().size();
        prop_assert_eq!(board.field().reachable_len(), size.area() - usize::from(obstacles));
        for (x, y) in board.field().walls().map(|cell| size.xy(cell)) {
            prop_assert!((1..37).contains(&x) && (1..17).contains(&y));
            prop_assert!(y != 9 || !(17..=24).contains(&x));
        }
    }

    #[test]
    fn a_recording_written_and_read_gives_the_same_game(rules in any_rules(1..=4), seed: u64) {
        assert_recording_verifies(Setup { mode: Mode::Classic, rules, chosen_seed: None }, seed, wander);
    }
}
