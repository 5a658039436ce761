use std::fs;

use jiff::civil::date;

use super::*;
use crate::game::{builtin_fingerprints, builtin_mazes};
use crate::store::disk::Lock;
use crate::store::fact::Death;
use crate::store::tests::{KEPT, SCORES, game, kept, save_and_tidy, stats, store_with};
use crate::store::{Pending, Store, history};

const STATS: &str = include_str!("../../../tests/fixtures/stats-v1/stats.json");
const STATS_2: &str = include_str!("../../../tests/fixtures/stats-v2/stats.json");
const HISTORY: &str = include_str!("../../../tests/fixtures/stats-v1/games.jsonl");

/// A food and a second for each ten points.
pub fn played(mut game: Pending) -> Pending {
    let foods = game.fact.row.score / 10;
    (game.fact.foods, game.fact.row.played_ms) = (foods, u64::from(foods) * 1_000);
    game.fact.death = (!game.fact.kept).then(|| Death { cause: "self".into(), x: 1, y: 2 });
    game
}

pub fn in_table(mut game: Pending, table: &str) -> Pending {
    game.fact.row.mode = table.split(' ').next().unwrap().into();
    game.fact.row.table = table.into();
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
    renamed.fact.row.name = "bob".to_owned().into();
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
fn a_kept_game_is_found_wherever_it_lies_in_a_long_history() {
    let games = Vec::from_iter((0..600).map(|number| played(kept(number, 10)).fact));
    let lines = String::from_utf8(history::lines(&games).unwrap()).unwrap();
    let (mut store, _directory) = store_with(&[(history::FILE, &lines)]);
    store.tidy().unwrap();
    let across_a_border = lines[..64 << 10].lines().count() as u64 - 1;
    for number in [0, across_a_border - 1, across_a_border, across_a_border + 1, 599] {
        store.preview(Some(played(game(number, 20))));
        assert_eq!(totals(&store)[..2], [600, 601], "{number}");
    }
}

#[test]
fn the_sums_are_never_marked_within_a_line_that_was_cut_off() {
    let (mut store, directory) = store_with(&[]);
    save_and_tidy(&mut store, game(1, 10));
    let (path, cut_off) = (directory.path().join(history::FILE), game(2, 10));
    let line = history::lines([&cut_off.fact]).unwrap();
    fs::write(&path, [&fs::read(&path).unwrap(), &line[..50]].concat()).unwrap();
    let sums = fs::read(directory.path().join(FILE)).unwrap();
    let lock = Lock::directory(directory.path(), Default::default()).unwrap().unwrap();
    assert!(store.restore_stats(directory.path(), &[&cut_off], &lock).unwrap().is_none());
    assert_eq!(fs::read(directory.path().join(FILE)).unwrap(), sums);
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
    continued.fact.row.id = store.newest_kept_game().unwrap().id;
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
    assert_eq!(
        games(&[(FILE, STATS), (history::FILE, &torn)]),
        (6, Some("line 1 is damaged".into()))
    );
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
fn a_game_that_version_1_counted_twice_counts_once_again() {
    let twice = STATS.replacen(r#""games":6"#, r#""games":12"#, 1);
    assert_ne!(twice, STATS);
    let (store, _directory) = store_with(&[(FILE, &twice), (history::FILE, &HISTORY.repeat(2))]);
    for _ in ["as it was", "tidied"] {
        assert_eq!(stats(&store).games, 6);
        store.tidy().unwrap();
    }
}

#[test]
fn a_history_reads_the_same_and_grows_however_it_was_saved() {
    let untidy = format!("\u{feff}  {}", HISTORY.replace('\n', " \r\n\r\n").trim_end());
    let utf16 = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let joined = format!("{untidy}\n{untidy}").into_bytes();
    for bytes in [untidy.into_bytes(), utf16, joined, HISTORY.replace('\n', "\r").into()] {
        let (mut store, directory) = store_with(&[(FILE, STATS_2)]);
        fs::write(directory.path().join(history::FILE), bytes).unwrap();
        assert_eq!(stats(&store).games, 6);
        save_and_tidy(&mut store, game(1, 10));
        fs::remove_file(directory.path().join(FILE)).unwrap();
        assert_eq!(stats(&store).games, 7);
    }
}

#[test]
fn old_data_is_migrated_once_and_a_clear_is_stored_once() {
    let [played, only_listed] = [0, 1].map(|place| builtin_fingerprints()[place].as_str());
    let progress = format!(r#"{{"v":1,"cleared":["{played}","{only_listed}"]}}"#);
    let (store, directory) = store_with(&[("progress.json", &progress), (history::FILE, HISTORY)]);
    let path = |name| directory.path().join(name);
    store.tidy().unwrap();
    let migrated = fs::read_to_string(path("migrated.json")).unwrap();
    assert!(migrated.contains(only_listed) && !migrated.contains(played));
    assert!(!path("progress.json").exists());

    fs::write(path("scores.jsonl"), SCORES).unwrap();
    fs::remove_file(path(FILE)).unwrap();
    store.tidy().unwrap();
    assert_eq!(
        (stats(&store).games, &crate::store::tests::stars(&store)[..3]),
        (6, &[2, 1, 0][..])
    );
}

#[test]
fn statistics_of_each_format_open_whole_and_so_do_their_facts() {
    for line in HISTORY.lines() {
        assert_eq!(serde_json::to_string(&Fact::parse(line.as_bytes()).unwrap()).unwrap(), line);
    }
    let [saved, summed] =
        [(FILE, STATS), (history::FILE, HISTORY)].map(|it| stats(&store_with(&[it]).0));
    let current = stats(&store_with(&[(FILE, STATS_2), (history::FILE, HISTORY)]).0);
    assert_eq!([&saved, &current], [&summed; 2]);
    assert_eq!(saved.maze(&builtin_mazes()[0]), MazeBest { stars: 2, ms: Some(35_000) });
    assert_eq!(
        saved.day(date(2026, 12, 25)),
        Some(Day { best: 310, metal: Some(Metal::Silver), late: false })
    );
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
        stats.add(&in_table(game(number, 0), &format!("daily {day}")).fact);
    }
    assert_eq!([1, 2, 3, 4, 5].map(|day| stats.streak(date(2028, 3, day))), [4, 4, 1, 1, 0]);
    assert_eq!(stats.longest_streak(), 4);
    assert_eq!(stats.streak(date(2028, 2, 29)), 4, "tomorrow was played further east");
    stats.excused_day = Some(date(2028, 3, 2));
    assert_eq!([3, 4, 5].map(|day| stats.streak(date(2028, 3, day))), [5, 5, 0]);
    assert_eq!(stats.longest_streak(), 5);
}

#[test]
fn stars_never_fall_and_only_the_mazes_own_speed_sets_a_time() {
    let (mut stats, fingerprint) = (Stats::default(), &builtin_fingerprints()[0]);
    let mut clear = |number, rules: &str, stars, ms| {
        let mut fact = in_table(game(number, 150), &format!("maze maze={fingerprint}{rules}")).fact;
        (fact.cleared, fact.stars, fact.row.played_ms) = (Some(fingerprint.clone()), stars, ms);
        stats.add(&fact);
        stats.maze(&builtin_mazes()[0])
    };
    assert_eq!(clear(0, " foods=600", None, 1), MazeBest { stars: 1, ms: None });
    assert_eq!(clear(1, "", None, 50), MazeBest { stars: 1, ms: Some(50) });
    assert_eq!(clear(2, " speed=10", Some(3), 2), MazeBest { stars: 3, ms: Some(50) });
    assert_eq!(clear(3, "", Some(2), 40), MazeBest { stars: 3, ms: Some(40) });
}

#[test]
fn a_death_on_any_field_lands_on_the_map_and_no_number_is_too_large() {
    let mut stats = Stats::default();
    for (number, (x, y)) in (0..).zip([(3, 3), (i32::MAX, i32::MAX), (-1, 0)]) {
        let mut fact = in_table(game(number, u32::MAX), "classic size=4x4").fact;
        (fact.death, fact.row.played_ms) = (Some(Death { cause: "self".into(), x, y }), u64::MAX);
        stats.add(&fact);
    }
    assert_eq!(stats.death_map((2, 2)), [[1, 0], [0, 2]]);
    assert_eq!(stats.death_map((76, 36))[35][73..], [0, 2, 2]);
}

#[test]
fn a_day_that_was_played_late_keeps_its_score_and_makes_no_streak() {
    const LATE: &str = include_str!("../../../tests/fixtures/games-v1/late-daily.jsonl");
    let late = Fact::parse(LATE.as_bytes()).unwrap();
    assert_eq!(serde_json::to_string(&late).unwrap(), LATE.trim_end());
    let on = |number, day: u8| in_table(game(number, 0), &format!("daily 2026-12-{day}")).fact;

    let mut stats = Stats::default();
    [on(1, 23), late, on(2, 25)].iter().for_each(|fact| stats.add(fact));
    let day = Day { best: 120, metal: Some(Metal::Bronze), late: true };
    assert_eq!(stats.day(date(2026, 12, 24)), Some(day));
    assert_eq!((stats.streak(date(2026, 12, 25)), stats.longest_streak()), (1, 1));
    assert_eq!(
        serde_json::from_value::<Stats>(serde_json::to_value(&stats).unwrap()).unwrap(),
        stats
    );

    // Another machine's history may show that it was played on its day too.
    stats.add(&on(3, 24));
    assert_eq!((stats.streak(date(2026, 12, 25)), stats.longest_streak()), (3, 3));
}
