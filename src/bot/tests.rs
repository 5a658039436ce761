use super::*;
use crate::game::testing::{board, twisted};
use crate::game::{
    ARENA_CROWD, Game, Items, Mode, Orders, Outcome, Rules, Setup, Size, Tweaks, Twist, Twists,
    builtin_mazes,
};

fn play(rules: &Rules, kinds: &[BotKind], seed: u64, most_steps: u32) -> Game {
    play_until(rules, kinds, seed, |board| board.steps() >= most_steps)
}

fn play_until(
    rules: &Rules,
    kinds: &[BotKind],
    seed: u64,
    is_enough: impl Fn(&Board) -> bool,
) -> Game {
    let mut game = Game::new(rules, seed).unwrap();
    let mut runners = Lineup { kinds: kinds.to_vec(), programs: None }.start(seed, Seat::FIRST);
    while game.board().outcome().is_none() && !is_enough(game.board()) {
        let mut orders = Orders::default();
        for (seat, _) in game.board().living() {
            orders[seat] = runners[seat].order(game.board(), seat);
        }
        game.step(&orders);
    }
    game
}

fn wins(better: Rival, worse: Rival, size: Size, duels: u64) -> usize {
    let rules = Rules { size, ..Mode::Versus.rules() };
    let kinds = [better, worse].map(BotKind::Rival);
    let won = |&seed: &u64| {
        play(&rules, &kinds, seed, u32::MAX).board().outcome() == Some(Outcome::Won(Seat::FIRST))
    };
    (0..duels).filter(won).count()
}

#[test]
fn normal_beats_easy() {
    assert!(wins(Skill::Normal.rival(), Skill::Easy.rival(), Size::STANDARD, 200) >= 160);
}

#[test]
fn hard_beats_normal() {
    assert!(wins(Skill::Hard.rival(), Skill::Normal.rival(), Size::new(14, 10).unwrap(), 10) >= 8);
}

/// The top rung takes minutes, and is left to `make bench`.
#[test]
fn each_rival_beats_the_one_below_in_most_duels_but_not_all() {
    for (pair, duels) in Rival::ALL.windows(2).zip([200, 200, 100, 40, 40, 20]) {
        let percent = wins(pair[1], pair[0], Size::STANDARD, duels) * 100 / duels as usize;
        assert!((60..=85).contains(&percent), "{pair:?}: {percent}%");
    }
}

#[test]
fn the_coward_keeps_away_the_hunter_closes_in_and_the_thief_leaves_the_least_food() {
    let duel = Setup::new(Mode::Battle, &Tweaks { rivals: Some(1), ..Tweaks::default() }).unwrap();
    // Against the same plain opponent: the mean steps between the heads, and its points.
    let style = |rival: Rival| {
        let mut steps = 0;
        let mut apart = 0;
        let mut points = 0;
        for seed in 0..8 {
            let mut game = Game::new(&duel.rules, seed).unwrap();
            let mut runners = Lineup::named(&[rival, Rival::Prudence]).start(seed, Seat::FIRST);
            while game.board().outcome().is_none() && game.board().steps() < 300 {
                let board = game.board();
                let mut orders = Orders::default();
                Seat::all(2).for_each(|seat| orders[seat] = runners[seat].order(board, seat));
                apart +=
                    board.field().steps_apart(board.snakes()[0].head(), board.snakes()[1].head());
                game.step(&orders);
            }
            steps += game.board().steps() as i32;
            points += game.board().scores()[1] as i32;
        }
        (apart / steps, points * 1_000 / steps)
    };
    let [coward, plain, thief, hunter] =
        [Rival::Jitters, Rival::Prudence, Rival::Magpie, Rival::Fang].map(style);
    assert!(coward.0 > plain.0 && plain.0 > hunter.0, "{coward:?} {plain:?} {hunter:?}");
    assert!(thief.1 < plain.1 && thief.1 < coward.1, "{thief:?} {plain:?} {coward:?}");
}

#[test]
fn a_battle_seats_different_rivals_from_around_its_skill() {
    let words = |skill| Lineup::around(skill, 3).kinds.iter().map(ToString::to_string).collect();
    let lineups: [Vec<_>; 3] = Skill::ALL.map(words);
    assert_eq!(
        lineups.map(|it| it.join(" ")),
        ["dozy noodle gobble", "gobble prudence jitters", "magpie fang sphinx"]
    );
    assert_eq!("FANG".parse(), Ok(BotKind::Rival(Rival::Fang)));
}

#[test]
fn greedy_takes_the_shortest_way_round_a_wall() {
    let mut greedy = greedy::Greedy::default();
    assert_eq!(greedy.choose(&board("..#.. >A#*. ..... ....."), Seat::FIRST), Direction::Down);
    assert_eq!(greedy.plan().len(), 4);
}

#[test]
fn normal_and_hard_leave_food_that_lies_in_a_trap() {
    for skill in [Skill::Normal, Skill::Hard] {
        let board = board("....##. >>>A*#. ....##. .......");
        assert_ne!(
            skill.bot(0, Seat::FIRST).choose(&board, Seat::FIRST),
            Direction::Right,
            "{skill:?}"
        );
    }
}

#[test]
fn hard_closes_the_lane_of_a_snake_along_the_wall() {
    let mut board = board(">>>B........ .>>>>A...... ............ ............ ............");
    let mut hard = Skill::Hard.bot(0, Seat::FIRST);
    let mut normal = Skill::Normal.bot(0, Seat(1));
    while board.outcome().is_none() && board.steps() < 12 {
        let mut orders = Orders::default();
        orders[0] = Order::Turn(hard.choose(&board, Seat::FIRST));
        orders[1] = Order::Turn(normal.choose(&board, Seat(1)));
        board.advance(&orders);
    }
    assert_eq!(board.outcome(), Some(Outcome::Won(Seat::FIRST)));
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

/// Each twist by itself, and then all but `peaceful` at once.
fn twist_sets() -> impl Iterator<Item = Twists> {
    let all = Twist::ALL.into_iter().filter(|&twist| twist != Twist::Peaceful).collect();
    Twist::ALL.into_iter().map(|twist| Twists::from_iter([twist])).chain([all])
}

#[test]
fn normal_and_hard_score_under_every_twist() {
    for (twists, skill) in twist_sets().flat_map(|set| [(set, Skill::Normal), (set, Skill::Hard)]) {
        let rules = Rules { twists, size: Size::new(16, 12).unwrap(), ..Rules::CLASSIC };
        // Hard thinks far longer, so it stops once it has shown enough.
        let enough_foods = if skill == Skill::Hard { 10 } else { u32::MAX };
        let game = play_until(&rules, &[BotKind::Skill(skill)], 1, |board| {
            board.steps() >= 400 || board.foods_eaten() >= enough_foods
        });
        let snake = &game.board().snakes()[0];
        assert!(snake.foods_eaten >= 7, "{skill:?} ate {} under {twists}", snake.foods_eaten);
        assert_eq!(snake.length(), 3 + snake.foods_eaten as usize, "{skill:?} under {twists}");
    }
}

#[test]
fn normal_beats_easy_under_every_twist() {
    let kinds = [Skill::Normal, Skill::Easy].map(BotKind::Skill);
    for twists in twist_sets() {
        let rules = Rules { twists, size: Size::new(20, 12).unwrap(), ..Mode::Versus.rules() };
        let outcomes = (0..20).map(|seed| play(&rules, &kinds, seed, u32::MAX).board().outcome());
        let wins = outcomes.filter(|&outcome| outcome == Some(Outcome::Won(Seat::FIRST))).count();
        assert!(wins >= 13, "{wins} of 20 under {twists}");
    }
}

#[test]
fn an_outside_bot_is_told_of_twists_only_in_a_game_that_has_them() {
    let picture = ">A.w .k.. ..L. ....";
    let line = state_line(&twisted("wings,twin,keys,dark", picture), Some(Seat::FIRST));
    let things = r#""things":[{"kind":"food","at":[3,0],"points":10,"serving":0,"flight":[1,1]},{"kind":"key","at":[1,1],"points":0,"serving":0},{"kind":"locked","at":[2,2],"points":0,"serving":0}]"#;
    let twists = r#""rest":0,"light":10}],"twists":["wings","twin","keys","dark"]"#;
    assert!(line.ends_with(&format!(r#"{twists},{things},"portals":[],"you":0}}"#)), "{line}");
    assert!(line.contains(r#""foods":[[3,0]]"#));
    assert!(
        state_line(&board(">A.* .... .... ...."), Some(Seat::FIRST))
            .ends_with(r#""ghost":0}],"you":0}"#)
    );
}

#[test]
fn bots_keep_an_arena_lively_and_leave_it_room() {
    let mut game = Game::new(&Mode::Arena.rules(), 1).unwrap();
    let mut crowd = Crowd::new(1);
    let mut kills = 0;
    let mut suicides = 0;
    let mut dashes = 0;
    let mut longest = 0;
    for step in 1..=6_000 {
        let mut orders = Orders::default();
        game.board().living().for_each(|(seat, _)| orders[seat] = crowd.order(game.board(), seat));
        let (events, mut spawns) = game.step_for_copies(&orders);
        dashes += events.applied.iter().filter(|&&order| order == Order::Dash).count();
        for (_, snake) in game.board().just_fallen() {
            match snake.crash.and_then(|it| it.cause.killer()) {
                Some(_) => kills += 1,
                None => suicides += 1,
            }
        }
        for seat in Seat::all(ARENA_CROWD).filter(|&seat| events.died[seat] || step % 10 == 0) {
            game.admit(seat, None, &mut spawns);
        }
        longest = game.board().living().map(|(_, it)| it.length()).fold(longest, usize::max);
    }
    let covered: usize = game.board().living().map(|(_, snake)| snake.length()).sum();
    assert!(kills > 300 && kills > suicides && dashes > 100, "{kills} {suicides} {dashes}");
    assert!(covered < 2_500 && longest > 80, "{covered} {longest}");
}
