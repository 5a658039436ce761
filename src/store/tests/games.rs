//! Saving games, and tidying them away.

use std::collections::BTreeSet;
use std::thread;
use std::time::{Duration, SystemTime};

use super::*;
use crate::game::{Dice, Stream};
use crate::store::disk::Lock;

/// All that a player can find out.
fn seen(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let (book, last) = (store.all_scores().unwrap().0, store.last_games());
    let replays = Vec::from_iter(book.rows().map(|row| store.replay(&row.id)));
    let progress = stats(store);
    (book, replays, last, store.kept_games(usize::MAX).games, progress)
}

fn filed_replays(directory: &TempDir) -> BTreeSet<GameId> {
    let paths = disk::list(&directory.path().join("replays"));
    paths.iter().filter_map(|path| replays::generated_id(path)).collect()
}

/// A new game, or a kept one played on.
fn random_game(number: u64, store: &Store, dice: &mut Dice) -> Pending {
    let kept = store.kept_games(usize::MAX).games;
    let continued = kept.get(dice.below(4) as usize);
    let continued = continued.and_then(|game| store.take_up_kept_game(&game.id).unwrap());
    let number = continued
        .as_ref()
        .map_or(number, |(game, _)| (0..number).find(|&earlier| id(earlier) == game.id).unwrap());
    let before = continued.map_or(0, |(game, _)| game.claim.scores[0]);
    let mut game = game(number, before + 10 * dice.below(9));
    game.fact.row.table = format!("classic speed={}", number % 2);
    game.fact.kept = dice.below(3) == 0;
    game.fact.cleared = (dice.below(9) == 0).then(|| number.to_string());
    game
}

#[test]
fn tidying_at_any_moment_changes_nothing_that_is_seen() {
    for seed in 0..6 {
        let mut dice = Dice::new(seed, Stream::Bot, 0);
        let ((mut never, _kept_alive), (mut tidied, directory)) =
            (store_with(&[]), store_with(&[]));
        for number in 0..60 {
            let game = random_game(number, &never, &mut dice);
            never.save(game.clone()).unwrap();
            tidied.save(game).unwrap();
            if dice.below(1 + seed as u32 * 5) == 0 || number == 59 {
                tidied.tidy().unwrap();
                assert_eq!(seen(&tidied), seen(&never), "seed {seed}, game {number}");
            }
        }
        let (book, last) = (never.all_scores().unwrap().0, never.last_games());
        let wanted = book.rows().map(|row| &row.id).chain(last.iter().map(|game| &game.id));
        assert_eq!(filed_replays(&directory), wanted.cloned().collect());
        let facts = read(&directory, "games.jsonl");
        let ids = |facts: Vec<Fact>| BTreeSet::from_iter(facts.into_iter().map(|it| it.row.id));
        assert_eq!(
            ids(facts.lines().map(|line| Fact::parse(line.as_bytes()).unwrap()).collect()),
            ids(never.with_pending(<[_]>::to_vec).into_iter().map(|game| game.fact).collect())
        );
    }
}

#[test]
fn games_that_are_saved_and_tidied_at_once_all_count_and_never_flicker() {
    let (store, directory) = store_with(&[]);
    thread::scope(|scope| {
        for number in 0..30 {
            let mut store = store.clone();
            scope.spawn(move || {
                let mut game = game(number, 10);
                game.fact.row.table = format!("table {}", number % 3);
                save_and_tidy(&mut store, game);
                assert!(store.all_scores().unwrap().0.rows().any(|row| row.id == id(number)));
            });
        }
    });
    while store.needs_tidying() {
        store.tidy().unwrap();
    }
    assert_eq!((points(&store).len(), filed_replays(&directory).len()), (30, 30));
}

#[test]
fn while_another_has_the_lock_games_are_saved_continued_and_finished() {
    let (mut store, directory) = store_with(&[]);
    let _lock = Lock::directory(directory.path(), Duration::ZERO).unwrap().unwrap();
    save_and_tidy(&mut store, kept(1, 30));
    let (_, lock) = store.take_up_newest().unwrap();
    save_and_tidy(&mut store, game(1, 50));
    drop(lock);
    assert_eq!((points(&store), kept_points(&store)), (vec![50], vec![]));
    assert_eq!(store.replay(&id(1)).unwrap().claim.scores, [50]);
    assert!(!directory.path().join("scores.jsonl").exists());
}

#[test]
fn a_saved_score_never_falls_and_keeps_its_recording() {
    let (mut store, _directory) = store_with(&[]);
    save_and_tidy(&mut store, kept(1, 260));
    store.save(kept(1, 30)).unwrap();
    for _ in ["pending", "merged"] {
        assert_eq!(points(&store), [260]);
        assert_eq!(store.replay(&id(1)).unwrap().claim.scores, [260]);
        store.tidy().unwrap();
    }
}

#[test]
fn a_game_that_could_not_be_saved_counts_meanwhile_and_lands_whole_later() {
    let directory = TempDir::new().unwrap();
    let data = directory.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut store = Store::locate(Some(&data));
    let error = store.save(kept(0, 30)).unwrap_err();
    assert!(error.to_string().contains("data is in the way"), "{error:#}");
    assert_eq!((points(&store), kept_points(&store)), (vec![30], vec![30]));
    assert!(store.take_up_newest().is_some());

    fs::remove_file(&data).unwrap();
    let mut other = Store::locate(Some(&data));
    (1..=21).for_each(|number| save_and_tidy(&mut other, game(number, 0)));
    save_and_tidy(&mut store, game(22, 0));
    assert_eq!((points(&other), kept_points(&other)), (vec![30], vec![30]));
    assert!(other.replay(&id(0)).is_some());
}

#[test]
fn recordings_stay_while_in_a_table_or_among_the_last_twenty() {
    let (mut store, directory) = store_with(&[("replays/from-a-friend.replay", KEPT)]);
    save_and_tidy(&mut store, game(0, 10));
    (1..=25).for_each(|number| save_and_tidy(&mut store, game(number, 0)));
    assert_eq!(filed_replays(&directory), [0].into_iter().chain(6..=25).map(id).collect());
    assert_eq!(read(&directory, "replays/from-a-friend.replay"), KEPT);
}

#[test]
fn games_of_bots_push_out_only_each_other() {
    let (mut store, directory) = store_with(&[]);
    (0..5).for_each(|number| save_and_tidy(&mut store, game(number, 0)));
    for number in 5..30 {
        let mut watched = game(number, 100);
        watched.fact.bots_only = true;
        save_and_tidy(&mut store, watched);
    }
    assert_eq!(filed_replays(&directory), (0..5).chain(10..30).map(id).collect());
}

#[test]
fn a_recording_stays_if_a_player_has_named_it_or_a_damaged_score_may_name_it() {
    let mut named = game(0, 0);
    named.fact.row.id = "mine".to_owned().try_into().unwrap();
    for (first, damage) in [(named, ""), (game(0, 0), "{?\n")] {
        let (mut store, directory) = store_with(&[]);
        let path = directory.path().join(format!("replays/{}.replay", first.id().as_str()));
        save_and_tidy(&mut store, first);
        fs::write(directory.path().join("scores.jsonl"), damage).unwrap();
        (1..=20).for_each(|number| store.save(game(number, 0)).unwrap());
        store.tidy().unwrap();
        assert!(path.exists() && store.last_games().len() == 20, "{path:?}");
    }
}

#[test]
fn a_new_recording_is_the_last_even_among_twenty_that_are_dated_ahead() {
    let (mut store, directory) = store_with(&[]);
    for number in 101..=120 {
        let path = directory.path().join(format!("replays/{}.replay", id(number).as_str()));
        disk::replace(&path, recording(number).to_string().as_bytes()).unwrap();
        let ahead = SystemTime::now() + Duration::from_secs(3_600 + 1_000 - 5 * number);
        fs::File::options().write(true).open(path).unwrap().set_modified(ahead).unwrap();
    }
    save_and_tidy(&mut store, game(1, 0));
    let last = Vec::from_iter(store.last_games().into_iter().map(|game| game.id));
    assert_eq!(last, Vec::from_iter([1].into_iter().chain(101..120).map(id)));
}

#[test]
fn every_kept_game_stays_until_it_ends_and_only_one_terminal_plays_it() {
    let (mut store, directory) = store_with(&[]);
    [(1, 180), (2, 20), (3, 30)]
        .into_iter()
        .for_each(|it| save_and_tidy(&mut store, kept(it.0, it.1)));
    let (_, lock) = store.take_up_kept_game(&id(1)).unwrap().unwrap();
    assert_eq!(kept_points(&store), [30, 20]);
    assert!(store.take_up_kept_game(&id(1)).unwrap().is_none());
    save_and_tidy(&mut store, kept(1, 190));
    drop(lock);
    assert_eq!(kept_points(&store), [190, 30, 20]);

    save_and_tidy(&mut store, game(1, 200));
    assert_eq!(kept_points(&store), [30, 20]);
    assert_eq!(disk::list(&directory.path().join("kept")).len(), 2);
    assert!(!format!("{:?}", disk::list(directory.path())).contains(".hold"));
}

#[test]
fn a_kept_game_that_cannot_be_read_is_told_and_costs_no_other() {
    let files = [("kept/8-a.replay", "{?\n"), ("kept/9-b.replay", "snake-recording 2\n")];
    let (mut store, directory) = store_with(&[("kept/1-c.replay", KEPT), files[0], files[1]]);
    let list = store.kept_games(1);
    assert!(list.games.len() == 1 && list.problem.is_some());
    save_and_tidy(&mut store, kept(1, 10));
    assert_eq!(kept_points(&store), [10, 40]);
    assert_eq!(read(&directory, "kept/8-a.damaged"), files[0].1);
    assert_eq!(read(&directory, files[1].0), files[1].1);
}

#[test]
fn a_table_that_is_read_again_has_what_others_have_saved_meanwhile() {
    let (reader, directory) = store_with(&[("scores.jsonl", SCORES)]);
    let mut other = Store::locate(Some(directory.path()));
    let best = || reader.scores(&["classic".into()]).unwrap().0.best("classic");
    assert_eq!(best(), 420);
    other.save(game(1, 500)).unwrap();
    assert_eq!(best(), 500);
    save_and_tidy(&mut other, game(2, 600));
    assert_eq!(best(), 600);
}

#[test]
fn sprints_rank_by_time_if_they_are_finished_and_so_do_equal_scores_in_a_maze() {
    let ranked = |mode: &str| {
        let (mut store, _directory) = store_with(&[]);
        for (number, score, ms, result) in [
            (1, 250, 50, "won-by-1"),
            (2, 270, 60, "won-by-1"),
            (3, 250, 40, "won-by-1"),
            (4, 90, 9, "died"),
        ] {
            let mut fact = serde_json::to_value(game(number, score).fact).unwrap();
            (fact["result"], fact["record"]["mode"]) = (result.into(), mode.into());
            fact["record"]["played_ms"] = ms.into();
            let fact = serde_json::from_value(fact).unwrap();
            save_and_tidy(&mut store, Pending { fact, recording: None });
        }
        Vec::from_iter(store.all_scores().unwrap().0.rows().map(|row| row.played_ms))
    };
    assert_eq!(ranked("sprint"), [40, 50, 60]);
    assert_eq!(ranked("maze"), [60, 40, 50, 9]);
    assert_eq!(ranked("classic"), [60, 50, 40, 9]);
}
