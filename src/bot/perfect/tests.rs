use super::lanes::Lanes;
use super::tour::Tour;
use super::trail::Trail;
use super::{Bot, Perfect};
use crate::bot::normal::Normal;
use crate::game::{
    Board, Cell, Direction, Game, Items, Mode, Order, Orders, Outcome, Rules, Seat, Setup, Size,
    Tweaks, builtin_mazes, testing,
};

fn open_field(width: usize, height: usize) -> Rules {
    Rules { size: Size::new(width, height).unwrap(), ..Rules::CLASSIC }
}

fn small_fields() -> impl Iterator<Item = Rules> {
    (4..=8).flat_map(|width| (4..=8).map(move |height| open_field(width, height)))
}

fn step(game: &mut Game, bot: &mut impl Bot) {
    let mut orders = Orders::default();
    orders[0] = Order::Turn(bot.choose(game.board(), Seat::FIRST));
    game.step(&orders);
}

/// Plays to the end, which has to come.
fn finish(mut game: Game, mut bot: Perfect) -> Board {
    let area = game.board().field().size().area() as u32;
    while game.board().outcome().is_none() {
        assert!(game.board().steps() < 10 * area * area, "endless: {:?}", game.board().rules());
        step(&mut game, &mut bot);
    }
    game.board().clone()
}

fn play(rules: &Rules, seed: u64) -> Board {
    finish(Game::new(rules, seed).unwrap(), Perfect::default())
}

#[track_caller]
fn assert_wins(rules: &Rules, games: u64) {
    for seed in 0..games {
        assert_eq!(
            play(rules, seed).outcome(),
            Some(Outcome::Won(Seat::FIRST)),
            "seed {seed}: {rules:?}"
        );
    }
}

/// Grows `body` in every way that keeps the merging rule, and counts the bodies.
fn check_longer_bodies(trail: &mut Trail, body: &[Cell]) -> usize {
    let mut bodies = 1;
    for link in trail.lanes.exits(body[0]).to_vec() {
        let longer = [&[link.to], body].concat();
        let keeps_rule = trail.opens_at(link.to) == 0 && trail.merges_at(link) == 0;
        assert_eq!(Tour::along_lanes(&trail.lanes, &longer).is_some(), keeps_rule, "{longer:?}");
        if keeps_rule {
            trail.advance(link.to);
            bodies += check_longer_bodies(trail, &longer);
            trail.rewind(trail.now() - 1);
        }
    }
    bodies
}

#[test]
fn a_body_lies_on_a_tour_exactly_if_it_keeps_the_merging_rule() {
    // With items on, the trail counts on no cell ever emptying.
    let rules = Rules { length: 1, items: Items::All, ..open_field(6, 6) };
    let board = Board::new(&rules, 0).unwrap();
    let start = board.snakes()[0].head();
    for heading in [Direction::Right, Direction::Left] {
        let mut trail = Trail::new(Lanes::along(rules.size, start, heading).unwrap());
        trail.look(&board);
        assert!(check_longer_bodies(&mut trail, &[start]) > 1_000);
    }
}

#[test]
fn wins_every_small_field_from_every_length() {
    for field in small_fields() {
        for length in 1..=field.size.width() as u16 / 2 + 1 {
            for wrap in [false, true] {
                assert_wins(&Rules { length, wrap, ..field.clone() }, 2);
            }
        }
    }
}

#[test]
fn wins_with_several_foods_and_with_items() {
    for field in small_fields() {
        for (foods, items) in [(3, Items::Off), (12, Items::Off), (1, Items::All), (4, Items::All)]
        {
            assert_wins(&Rules { foods, items, ..field.clone() }, 3);
        }
    }
}

#[test]
fn wins_from_a_random_start() {
    let start = Mode::Pocket.rules().start;
    for field in small_fields() {
        for length in [1, 3] {
            assert_wins(&Rules { start, length, ..field.clone() }, 4);
        }
    }
}

#[test]
fn fills_ten_by_ten_in_few_steps() {
    let rules = Rules { length: 1, ..open_field(10, 10) };
    let steps: u32 = (0..30).map(|seed| play(&rules, seed).steps()).sum();
    assert!(steps < 30 * 990, "a mean of {}", steps / 30);
}

#[test]
fn finds_food_on_the_largest_fields() {
    let largest = open_field(250, 250);
    for rules in [largest.clone(), open_field(249, 250), Rules { obstacles: 99, ..largest }] {
        let mut game = Game::new(&rules, 1).unwrap();
        let mut bot = Perfect::default();
        (0..3_000).for_each(|_| step(&mut game, &mut bot));
        assert_eq!(game.board().outcome(), None);
        assert!(game.board().foods_eaten() >= 5, "{rules:?}");
    }
}

#[test]
fn a_seed_fixes_the_game() {
    assert_eq!(play(&open_field(8, 8), 1).steps(), play(&open_field(8, 8), 1).steps());
}

#[test]
fn the_plan_is_what_it_then_does() {
    let mut game = Game::new(&Rules::CLASSIC, 1).unwrap();
    let mut bot = Perfect::default();
    bot.choose(game.board(), Seat::FIRST);
    for cell in bot.plan().to_vec() {
        step(&mut game, &mut bot);
        assert_eq!(game.board().snakes()[0].head(), cell);
    }
    assert_eq!(game.board().snakes()[0].foods_eaten, 1);
}

#[test]
fn wins_a_game_that_it_joins_on_a_tour() {
    let mut game = Game::new(&open_field(8, 8), 1).unwrap();
    let mut first = Perfect::default();
    while game.board().snakes()[0].length() < 40 {
        step(&mut game, &mut first);
    }
    assert_eq!(finish(game, Perfect::default()).outcome(), Some(Outcome::Won(Seat::FIRST)));
}

#[test]
fn drops_its_plan_when_somebody_else_has_steered() {
    for seed in 0..10 {
        let mut game = Game::new(&open_field(8, 8), seed).unwrap();
        let mut bot = Perfect::default();
        (0..20).for_each(|_| step(&mut game, &mut bot));
        (0..20).for_each(|_| step(&mut game, &mut Normal::default()));
        assert!(finish(game, bot).snakes()[0].length() > 48, "seed {seed}");
    }
}

#[test]
fn passes_over_a_food_that_would_trap_it() {
    let mut board = testing::board(
        "......
         ...###
         >>A.*#
         ...###",
    );
    let mut bot = Perfect::default();
    for _ in 0..50 {
        let mut orders = Orders::default();
        orders[0] = Order::Turn(bot.choose(&board, Seat::FIRST));
        board.advance(&orders);
    }
    assert_eq!(board.outcome(), None);
}

#[test]
fn fills_most_of_a_field_with_obstacles() {
    for seed in 0..6 {
        let rules = Rules { obstacles: 4, items: Items::All, ..open_field(10, 10) };
        assert!(play(&rules, seed).snakes()[0].length() > 60, "seed {seed}");
    }
}

#[test]
fn golden_apples_do_not_keep_it_circling() {
    let rules = Rules { obstacles: 3, items: Items::All, ..open_field(4, 8) };
    for seed in 0..20 {
        let mut game = Game::new(&rules, seed).unwrap();
        let mut bot = Perfect::default();
        while game.board().outcome().is_none() {
            let eaten = game.board().foods_eaten();
            (0..8 * rules.size.area()).for_each(|_| step(&mut game, &mut bot));
            let board = game.board();
            assert!(board.foods_eaten() > eaten || board.outcome().is_some(), "seed {seed}");
        }
    }
}

#[test]
fn clears_the_built_in_mazes() {
    for maze in builtin_mazes() {
        let tweaks = Tweaks { maze: Some(maze.clone()), ..Tweaks::default() };
        assert_wins(&Setup::new(Mode::Maze, &tweaks).unwrap().rules, 1);
    }
}

#[test]
fn plays_a_round_of_several_snakes() {
    assert!(play(&Rules { snakes: 2, ..open_field(12, 12) }, 1).outcome().is_some());
}
