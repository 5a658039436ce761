use super::*;
use crate::game::testing::board;
use crate::game::{Game, Items, Mode, Orders, Outcome, Rules, Setup, Size, Tweaks, builtin_mazes};

fn play(rules: &Rules, kinds: &[BotKind], seed: u64, most_steps: u32) -> Game {
    let mut game = Game::new(rules, seed).unwrap();
    let mut pilots = Lineup { kinds: kinds.to_vec(), programs: None }.start(seed, 0);
    while game.board().outcome().is_none() && game.board().steps() < most_steps {
        let mut orders = Orders::default();
        for (seat, _) in game.board().living() {
            orders[seat] = pilots[seat].order(game.board(), seat);
        }
        game.step(&orders);
    }
    game
}

fn wins(better: Skill, worse: Skill, size: Size, duels: u64) -> usize {
    let (rules, kinds) =
        (Rules { size, ..Mode::Versus.rules() }, [better, worse].map(BotKind::Rival));
    let won = |&seed: &u64| {
        play(&rules, &kinds, seed, u32::MAX).board().outcome() == Some(Outcome::Won(0))
    };
    (0..duels).filter(won).count()
}

#[test]
fn normal_beats_easy() {
    assert!(wins(Skill::Normal, Skill::Easy, Size::STANDARD, 200) >= 160);
}

#[test]
fn hard_beats_normal() {
    assert!(wins(Skill::Hard, Skill::Normal, Size::new(14, 10).unwrap(), 10) >= 8);
}

#[test]
fn greedy_takes_the_shortest_way_round_a_wall() {
    let mut greedy = greedy::Greedy::default();
    assert_eq!(greedy.choose(&board("..#.. >A#*. ..... ....."), 0), Direction::Down);
    assert_eq!(greedy.plan().len(), 4);
}

#[test]
fn normal_and_hard_leave_food_that_lies_in_a_trap() {
    for skill in [Skill::Normal, Skill::Hard] {
        let board = board("....##. >>>A*#. ....##. .......");
        assert_ne!(skill.bot(0, 0).choose(&board, 0), Direction::Right, "{skill:?}");
    }
}

#[test]
fn hard_closes_the_lane_of_a_snake_along_the_wall() {
    let mut board = board(">>>B........ .>>>>A...... ............ ............ ............");
    let (mut hard, mut normal) = (Skill::Hard.bot(0, 0), Skill::Normal.bot(0, 1));
    while board.outcome().is_none() && board.steps() < 12 {
        let mut orders = Orders::default();
        (orders[0], orders[1]) =
            (Order::Turn(hard.choose(&board, 0)), Order::Turn(normal.choose(&board, 1)));
        board.advance(&orders);
    }
    assert_eq!(board.outcome(), Some(Outcome::Won(0)));
}

#[test]
fn eight_bots_of_every_kind_play_any_rules_and_a_seed_fixes_the_game() {
    let kinds: Vec<_> = "easy normal hard greedy perfect easy normal normal"
        .split(' ')
        .map(|name| name.parse().unwrap())
        .collect();
    for maze in [None, Some(builtin_mazes()[23].clone())] {
        let tweaks = Tweaks {
            maze,
            rivals: Some(7),
            wrap: Some(true),
            obstacles: Some(5),
            ..Tweaks::default()
        };
        let rules = Rules { items: Items::All, ..Setup::new(Mode::Battle, &tweaks).unwrap().rules };
        let [first, again] =
            [(); 2].map(|()| state_line(play(&rules, &kinds, 7, 90).board(), None));
        assert_eq!(first, again);
        assert!(first.contains("\"step\":90"), "{first}");
    }
}
