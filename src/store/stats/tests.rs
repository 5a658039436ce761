use std::fs;

use jiff::civil::date;

use super::*;
use crate::game::{Dice, Stream, builtin_fingerprints, builtin_mazes};
use crate::store::fact::Death;
use crate::store::tests::{KEPT, SCORES, game, kept, save_and_tidy, stats, store_with};
use crate::store::{Pending, Store, history};

const STATS: &str = include_str!("../../../tests/fixtures/stats-v1/stats.json");
const HISTORY: &str = include_str!("../../../tests/fixtures/stats-v1/games.jsonl");

impl Stats {
    /// Which games are still remembered depends on when tidying ran, and no player sees it.
    pub fn without_game_ids(self) -> Self {
        Self { counted: Counted::default(), ..self }
    }
}

/// A food and a second for each ten points.
fn played(mut game: Pending) -> Pending {
    let foods = game.fact.record.score / 10;
    (game.fact.foods, game.fact.record.played_ms) = (foods, u64::from(foods) * 1_000);
    game.fact.death = (!game.fact.kept).then(|| Death { cause: "self".into(), x: 1, y: 2 });
    game
}

fn in_table(mut game: Pending, table: &str) -> Pending {
    game.fact.record.mode = table.split(' ').next().unwrap().into();
    game.fact.record.table = table.into();
    game
}

fn totals(store: &Store) -> [u64; 4] {
    let stats = stats(store);
    [stats.games, stats.foods, stats.played_ms, stats.deaths().iter().map(|it| it.1).sum()]
}

#[test]
fn a_game_counts_once_however_often_it_is_kept_or_renamed_and_bots_never() {
    let (mut store, directory) = store_with(&[]);
    save_and_tidy(&mut store, played(kept(1, 30)));
    assert_eq!(totals(&store), [1, 3, 3_000, 0]);
    (2..102).for_each(|number| store.save(played(game(number, 10))).unwrap());
    let mut of_bots = played(game(200, 500));
    (of_bots.fact.bots_only, of_bots.recording) = (true, None);
    let mut renamed = played(game(1, 70));
    renamed.fact.record.name = "bob".to_owned().into();
    for game in [of_bots, played(kept(1, 50)), played(game(1, 70)), renamed] {
        save_and_tidy(&mut store, game);
    }
    assert_eq!(totals(&store), [101, 107, 107_000, 101]);
    fs::remove_file(directory.path().join(FILE)).unwrap();
    assert_eq!(totals(&store), [101, 107, 107_000, 101]);
}

#[test]
fn a_crowd_of_games_counts_once_if_their_files_outlive_a_tidying() {
    let (mut store, _directory) = store_with(&[]);
    (0..100).for_each(|number| store.save(played(game(number, 10))).unwrap());
    let files = store.pending_files().unwrap().into_iter();
    let files = Vec::from_iter(files.map(|(_, path)| (fs::read(&path).unwrap(), path)));
    store.tidy().unwrap();
    files.iter().for_each(|(bytes, path)| fs::write(path, bytes).unwrap());
    for _ in ["pending", "merged again"] {
        assert_eq!(totals(&store)[..2], [100, 100]);
        store.tidy().unwrap();
    }
}

#[test]
fn the_file_is_always_what_the_history_adds_up_to() {
    let ((mut store, directory), mut dice) = (store_with(&[]), Dice::new(1, Stream::Bot, 0));
    let mut slot = None;
    for number in 0..200 {
        let (id, before) = slot.take_if(|_| dice.below(9) == 0).unwrap_or((number, 0));
        let (score, is_kept) = (before + 10 * dice.below(9), dice.below(8) == 0);
        slot = is_kept.then_some((id, score)).or(slot);
        let game = played(if is_kept { kept(id, score) } else { game(id, score) });
        store
            .save(in_table(game, ["classic", "wrap", "daily 2030-01-02"][id as usize % 3]))
            .unwrap();
        if dice.below(20) == 0 || number == 199 {
            store.tidy().unwrap();
        }
    }
    let saved = stats(&store).without_game_ids();
    fs::remove_file(directory.path().join(FILE)).unwrap();
    assert_eq!(stats(&store).without_game_ids(), saved);
    assert!((150..200).contains(&saved.games), "{}", saved.games);
}

#[test]
fn released_data_is_where_they_start_and_it_outlives_its_tables() {
    let (mut store, directory) = store_with(&[("scores.jsonl", SCORES), ("continue.replay", KEPT)]);
    let before = stats(&store);
    assert_eq!(
        (before.games, before.mode(Mode::Classic).unwrap().best),
        (3, 420),
        "one row is an arcade visitor's"
    );
    assert!(store.lacks_stats() && (before.foods, before.longest) == (55, 45));

    (0..10).for_each(|number| store.save(played(game(number, 1_000))).unwrap());
    store.tidy().unwrap();
    fs::remove_file(directory.path().join(FILE)).unwrap();
    assert_eq!(totals(&store)[..2], [13, 1_055]);
    let mut continued = played(game(0, 100));
    continued.fact.record.id = store.kept_game().unwrap().unwrap().id;
    save_and_tidy(&mut store, continued);
    assert_eq!(totals(&store)[..2], [13, 1_061]);
}

#[test]
fn damage_costs_only_what_is_damaged() {
    let line = HISTORY.lines().next().unwrap();
    let torn = HISTORY.replace(line, &line[..50]);
    let games = |files: &[(&str, &str)]| {
        let (store, _directory) = store_with(files);
        let (stats, errors) = store.stats();
        let report = store.tidy().unwrap();
        assert_eq!(store.stats().0, stats);
        assert!(!store.lacks_stats() && report.is_some() != errors.is_empty());
        (stats.games, report.map(|report| report.split_once("jsonl: ").unwrap().1[..17].to_owned()))
    };
    assert_eq!(games(&[(FILE, &STATS[..99]), (history::FILE, HISTORY)]), (6, None));
    assert_eq!(games(&[(FILE, STATS), (history::FILE, &torn)]), (6, None));
    assert_eq!(games(&[(FILE, STATS)]), (6, None));
    assert_eq!(games(&[(history::FILE, &torn)]), (5, Some("line 1 is damaged".into())));
}

#[test]
fn lines_that_were_added_to_the_history_by_other_means_count() {
    let other = serde_json::to_string(&played(game(1, 10)).fact).unwrap();
    let (store, _directory) =
        store_with(&[(FILE, STATS), (history::FILE, &(HISTORY.to_owned() + &other))]);
    assert_eq!(stats(&store).games, 7);
}

#[test]
fn statistics_of_format_1_open_whole_and_so_do_their_facts() {
    for line in HISTORY.lines() {
        assert_eq!(serde_json::to_string(&Fact::parse(line.as_bytes()).unwrap()).unwrap(), line);
    }
    let [saved, summed] =
        [(FILE, STATS), (history::FILE, HISTORY)].map(|it| stats(&store_with(&[it]).0));
    assert_eq!(saved, summed);
    assert_eq!(saved.maze(&builtin_mazes()[0]), MazeBest { stars: 2, ms: Some(35_000) });
    assert_eq!(saved.day(date(2026, 12, 25)), Some(Day { best: 310, metal: Some(Metal::Silver) }));
    assert_eq!(saved.against(&["fang"]), WinsAndLosses { wins: 0, losses: 1 });
    assert_eq!(saved.against(&["noodle", "dozy", "gobble"]).wins, 1);
    assert_eq!(
        (saved.best_sprint(50), saved.deaths()),
        (Some(95_300), vec![("border", 2), ("rival", 1)])
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let mut stats = Stats::default();
    for (number, day) in
        (0..).zip(["2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01", "2028-03-03"])
    {
        stats.count(&in_table(game(number, 0), &format!("daily {day}")).fact);
    }
    assert_eq!([1, 2, 3, 4, 5].map(|day| stats.streak(date(2028, 3, day))), [4, 4, 1, 1, 0]);
    assert_eq!(stats.longest_streak(), 4);
}

#[test]
fn stars_never_fall_and_only_the_mazes_own_speed_sets_a_time() {
    let (mut stats, fingerprint) = (Stats::default(), &builtin_fingerprints()[0]);
    let mut clear = |number, rules: &str, stars, ms| {
        let mut fact = in_table(game(number, 150), &format!("maze maze={fingerprint}{rules}")).fact;
        (fact.cleared, fact.stars, fact.record.played_ms) = (Some(fingerprint.clone()), stars, ms);
        stats.count(&fact);
        (stats.maze(&builtin_mazes()[0]), stats.next_maze())
    };
    assert_eq!(clear(0, " foods=600", None, 1), (MazeBest { stars: 1, ms: None }, 1));
    assert_eq!(clear(1, "", None, 50).0, MazeBest { stars: 1, ms: Some(50) });
    assert_eq!(clear(2, " speed=10", Some(3), 2).0, MazeBest { stars: 3, ms: Some(50) });
    assert_eq!(clear(3, "", Some(2), 40).0, MazeBest { stars: 3, ms: Some(40) });
}

#[test]
fn a_death_on_any_field_lands_on_the_map_and_no_number_is_too_large() {
    let mut stats = Stats::default();
    for (number, (x, y)) in (0..).zip([(3, 3), (i32::MAX, i32::MAX), (-1, 0)]) {
        let mut fact = in_table(game(number, u32::MAX), "classic size=4x4").fact;
        (fact.death, fact.record.played_ms) =
            (Some(Death { cause: "self".into(), x, y }), u64::MAX);
        stats.count(&fact);
    }
    assert_eq!(stats.death_map((2, 2)), [[1, 0], [0, 2]]);
    assert_eq!(stats.death_map((76, 36))[35][73..], [0, 2, 2]);
}
