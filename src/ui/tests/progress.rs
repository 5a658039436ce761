//! Stars, sprints, the daily game, rivals, statistics and medals, as a player meets them.

use std::sync::Arc;

use super::rig::{Rig, ascii, in_color};
use crate::bot::{BotKind, Lineup, Rival, Skill};
use crate::career::maze_pars;
use crate::career::medals::MEDALS;
use crate::game::{Game, Mode, Name, Order, Orders, Seat, Setup, Tweaks, builtin_mazes};
use crate::store::tests::stats;
use crate::store::{Language, SnakeColor};
use crate::term::{Event, Key};
use crate::ui::app::Launch;
use crate::ui::input::ARROWS;
use crate::ui::state::Flags;

/// Presses what a bot would in the same game, for at most so many steps, after `laps` small
/// circles of four steps.
pub fn steer(rig: &mut Rig, setup: &Setup, bot: BotKind, laps: usize, most_steps: u32) {
    let mut game = Game::new(&setup.rules, setup.chosen_seed.unwrap()).unwrap();
    let mut runner = Lineup { kinds: vec![bot], programs: None }.start(0, Seat::FIRST).remove(0);
    while game.board().outcome().is_none() && game.board().steps() < most_steps {
        let board = game.board();
        let mut orders = Orders::default();
        orders[0] = match board.steps() as usize {
            step if step < 4 * laps => Order::Turn(board.snakes()[0].heading.clockwise()),
            _ => runner.order(board, Seat::FIRST),
        };
        let Order::Turn(way) = orders[0] else { unreachable!() };
        // The first key itself makes the first step.
        let wait = if board.steps() == 0 { 0 } else { board.step_ms() };
        rig.event(Event::Key(ARROWS[way as usize])).wait(wait.into());
        game.step(&orders);
    }
}

const NORMAL: BotKind = BotKind::Skill(Skill::Normal);

pub fn first_maze() -> Setup {
    Setup { chosen_seed: Some(1), ..Setup::of_maze(Arc::clone(&builtin_mazes()[0])).unwrap() }
}

pub fn sprint() -> Setup {
    Setup { chosen_seed: Some(1), ..Setup::sprint(25) }
}

fn start(setup: &Setup, flags: Flags) -> Rig {
    Rig::new(Launch::Play(setup.clone(), Lineup::default()), flags)
}

/// To its end, by the autopilot in a maze and by `normal` elsewhere.
pub fn played(setup: &Setup, laps: usize, flags: Flags) -> Rig {
    let mut rig = start(setup, flags);
    let bot = if setup.mode == Mode::Maze { BotKind::Perfect } else { NORMAL };
    steer(&mut rig, setup, bot, laps, u32::MAX);
    rig.wait(2_000);
    rig
}

#[test]
fn a_maze_earns_stars_by_its_steps_and_says_what_the_next_needs() {
    let setup = first_maze();
    let [two, three] = maze_pars(&setup.rules, 1).unwrap();
    start(&setup, in_color()).shows(&format!("*** {three} steps left"));
    start(&setup, in_color()).keys("w~").shows("15 more to eat for the first star");

    let mut rig = played(&setup, 60, in_color());
    rig.shows("*.. in")
        .shows(&format!("Next star within {two} steps"))
        .shows("medal: Appetite, Pathfinder");
    steer(rig.keys("r"), &setup, BotKind::Perfect, 18, u32::MAX);
    rig.shows("**. in").shows(&format!("Next star within {three} steps")).lacks("New medal");
    steer(rig.wait(2_000).keys("r"), &setup, BotKind::Perfect, 0, u32::MAX);
    rig.shows("*** in").shows("New medal: Perfectionist").shows("New record");
    rig.keys("<").shows("Next: 1-1 First Bite  3/192 stars").keys("{Journey}d");
    rig.shows("Your best: ***").shows("maze 1: 0:");
}

#[test]
fn a_maze_with_its_rules_changed_has_one_star_and_says_why() {
    let tweaks = Tweaks {
        maze: Some(Arc::clone(&builtin_mazes()[0])),
        foods: Some(641),
        ..Tweaks::default()
    };
    let mut rig = Rig::game(Mode::Maze, tweaks, in_color());
    rig.keys("d~").shows("*.. in 15 steps").shows("need the maze's own rules").lacks("Appetite");
}

#[test]
fn a_continued_maze_keeps_its_pars_and_counts_once() {
    let setup = first_maze();
    let three = maze_pars(&first_maze().rules, 1).unwrap()[1];
    let mut rig = start(&setup, in_color());
    steer(&mut rig, &setup, NORMAL, 0, 40);
    rig.keys("p<{Continue}").shows(&format!("*** {} steps left", three - 40)).keys("p~~");
    assert_eq!(stats(&rig.shows("GAME OVER").store).games, 1);
}

#[test]
fn a_sprint_shows_its_splits_against_the_best_run() {
    let setup = sprint();
    let mut rig = played(&setup, 5, in_color());
    rig.shows(" seconds").shows("The first score").lacks("your best").keys("r").shows("Best: 0:");
    steer(&mut rig, &setup, NORMAL, 20, 80);
    rig.shows("Time: 0:08.0  +").keys("pr");
    steer(&mut rig, &setup, NORMAL, 5, 100);
    rig.shows("Time: 0:10.0  -0.0").keys("pr");
    steer(&mut rig, &setup, NORMAL, 0, 60);
    rig.shows("Time: 0:06.0  -")
        .lacks("-0.0")
        .keys("~~")
        .shows("of 25 foods; only a finish counts");
    assert_eq!(rig.lacks("Saved as").store.all_scores().unwrap().0.rows().count(), 1);
}

#[test]
fn the_daily_game_says_its_rules_and_targets_and_leaves_a_line_to_share() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let setup = Setup::daily(jiff::civil::date(2030, 1, 1));
    rig.shows("Not played today").keys("{Daily}").shows("January 2030").shows("[ ] Bronze at");
    rig.shows("The edges are deadly.").keys("\n").shows("deadly edges").shows("Bronze at");
    steer(&mut rig, &setup, NORMAL, 0, 250);
    rig.keys("p")
        .event(Event::EscapeLikely)
        .shows("[x] Bronze")
        .shows("[ ] Gold")
        .shows("Days in a row: 1");
    let early = rig.screen();
    assert_eq!(rig.keys("<").screen(), early);
    rig.keys("<").shows("1-day streak").keys("{Continue}p~~~").shows("Silver needs 170");
    let day = stats(&rig.store).days().next().unwrap().1;
    let line = rig.app.close().unwrap().share_line.unwrap();
    let metal = format!("{:?}", day.metal.unwrap()).to_lowercase();
    assert_eq!(
        line,
        format!("curses-snake daily 2030-01-01: {} points, {metal}, 1-day streak", day.best)
    );

    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys(" d~<{Daily}\n");
    assert_eq!(rig.app.close().unwrap().share_line, None);
}

#[test]
fn a_past_days_game_is_played_from_the_calendar_and_makes_no_streak() {
    let yesterday = Setup::daily(jiff::civil::date(2029, 12, 31));
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Daily}dd").shows("game of 2030-01-01").keys("a").shows("December 2029");
    rig.shows("does not count toward a streak").keys("\n").shows("Daily 2029-12-31");
    steer(&mut rig, &yesterday, NORMAL, 0, u32::MAX);
    rig.shows("reached!").lacks("streak").keys("~r").shows("Daily 2029-12-31").keys("<");
    rig.shows("31g").shows("[x] Gold").shows("Days in a row: 0 (at best 0)");
    rig.keys("d\nd").wait(300).keys("p<").shows("Days in a row: 1 (at best 1)");
    let line = rig.app.close().unwrap().share_line.unwrap();
    assert!(line.contains("2030-01-01") && line.ends_with("1-day streak"), "{line}");
}

#[test]
fn the_calendar_goes_by_days_weeks_and_clicks_at_any_width() {
    for (size, is_wide) in [((80, 24), true), ((46, 19), false)] {
        let mut rig = Rig::new(Launch::Menu, in_color()).sized(size);
        rig.keys("{Daily}");
        if !is_wide {
            rig.event(Event::Key(Key::Tab));
        }
        rig.keys("ww").shows("game of 2029-12-18").click("27").shows("game of 2029-12-27");
        rig.keys(&"w".repeat(60)).shows("game of 2029-01-01").keys("\n").shows("to start");
    }
}

#[test]
fn a_rival_has_its_own_colour_in_any_seat_unless_the_player_has_that() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    let mut colors = |own, names: [&str; 4]| {
        rig.preferences().settings.snake_color = own;
        let look = rig
            .preferences()
            .look()
            .with_rival_skins(&names.map(|name| Name::from(name.to_owned())));
        [0, 1, 2, 3].map(Seat).map(|seat| look.skin(seat).color)
    };
    use SnakeColor::*;
    assert_eq!(colors(Auto, ["Fang", "Gobble", "bot.py", "송곳니"]), [Green, Orange, Pink, Violet]);
    assert_eq!(
        colors(Violet, ["ann", "Fang", "Jitters", "Prudence"]),
        [Violet, Orange, Pink, Blue]
    );
}

#[test]
fn copies_of_a_skill_go_by_their_rivals_name() {
    let launch = || Launch::Play(Setup::preset(Mode::Battle), Lineup::rivals(Skill::Hard, 3));
    Rig::new(launch(), in_color()).shows("Sphinx 2");
    Rig::new(launch(), ascii()).shows("Sphinx 2");
    assert_eq!(Skill::Hard.rival(), *Rival::ALL.last().unwrap());
}

#[test]
fn a_medal_waits_for_the_end() {
    let setup = Setup { chosen_seed: Some(1), ..Setup::preset(Mode::Classic) };
    let mut rig = start(&setup, ascii());
    steer(&mut rig, &setup, NORMAL, 0, 400);
    rig.lacks("medal").keys("~~").shows("New medal: Appetite");
    rig.keys("<{Medals}")
        .shows(&format!("Medals: 1 of {}", MEDALS.len()))
        .shows("> Pathfinder")
        .shows("/40");
}

#[test]
fn a_guests_progress_lasts_for_the_visit() {
    let mut rig = Rig::visiting(false, in_color(), 0);
    rig.keys(" w~<{Statistics}").shows("Games: 1.").keys("d").shows("The border");
}

#[test]
fn watching_bots_and_trying_a_maze_count_for_nothing() {
    let mut rig = Rig::new(Launch::Menu, in_color());
    rig.keys("{Watch}{Greedy}++++++++~~~~").shows("GAME OVER");
    rig.keys("<<{Journey}w\nntw~").shows("GAME OVER");
    assert_eq!(stats(&rig.store).games, 0);
}

#[test]
fn what_a_game_has_gained_shows_at_every_size() {
    for (setup, text) in [
        (first_maze(), "Three stars"),
        (sprint(), "YOU WIN"),
        (Setup::daily(jiff::civil::date(2030, 1, 1)), "reached!"),
    ] {
        let mut rig = played(&setup, 0, in_color());
        for size in super::fitting::sizes() {
            rig = rig.sized(size);
            rig.shows(text).shows("New medal").shows("Saved as").shows("Q quit");
        }
    }
}

#[test]
fn in_korean_no_english_word_is_left_on_the_new_screens() {
    let korean = || Flags { language: Some(Language::Korean), ..in_color() };
    let mut rig = played(&first_maze(), 0, korean());
    let visits = [
        "",
        "<",
        "{Daily}",
        "\n",
        "<<{Journey}",
        "sssd",
        "ddddddd",
        "<{Custom}",
        "d",
        "d",
        "<{Sprint}",
    ];
    let more = ["<{High scores}", "\n", "d", "<<{Statistics}", "d", "<{Medals}", "w"];
    for keys in visits.into_iter().chain(more) {
        let screen = rig.keys(keys).screen();
        let mut words = screen.split(|letter: char| !letter.is_ascii_alphabetic());
        let known = ["Enter", "Esc", "WASD", "UTC", "ann", "Space", "Backspace", "vs"];
        assert_eq!(words.find(|word| word.len() > 1 && !known.contains(word)), None, "{screen}");
    }
}

#[test]
fn a_newcomer_has_no_medal_and_each_has_a_word_of_its_own() {
    for (index, medal) in MEDALS.iter().enumerate() {
        assert_eq!(medal.reached(&Default::default()), 0, "{}", medal.word);
        assert!(MEDALS[..index].iter().all(|earlier| earlier.word != medal.word));
    }
}
