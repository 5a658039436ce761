//! What is stored stays readable, and what is newer or damaged is not destroyed.

use super::*;
use crate::game::{Direction, Name, Seat, builtin_mazes};

const PROGRESS: &str = include_str!("../../../tests/fixtures/v1/progress.json");
const MIGRATED: &str = include_str!("../../../tests/fixtures/migrated-v1/migrated.json");
const PENDING: &str =
    include_str!("../../../tests/fixtures/games-v1/2-01a2d5c2e100-00005eed.pending");
const HISTORY: &str = include_str!("../../../tests/fixtures/games-v1/games.jsonl");
const LAST_GAMES: &str = include_str!("../../../tests/fixtures/games-v1/last-games.json");
const LAST_GAMES_2: &str = include_str!("../../../tests/fixtures/last-games-v2/last-games.json");

fn clearing(mut game: Pending) -> Pending {
    game.fact.cleared = Some(builtin_mazes()[0].fingerprint());
    game
}

#[test]
fn every_file_of_format_1_opens_whole() {
    let (mut store, directory) = store_with(&[
        ("scores.jsonl", SCORES),
        ("config.toml", CONFIG),
        ("progress.json", PROGRESS),
        ("continue.replay", KEPT),
    ]);
    save_and_tidy(&mut store, game(1, 10));
    let saved = read(&directory, "scores.jsonl");
    assert!(saved.lines().count() == 4 && SCORES.lines().all(|line| saved.contains(line)));

    let mut keys = Layout::Dvorak.bindings();
    keys.set(Action::Pause, Binding::Char(' '));
    keys.set(Action::Steer(Seat(1), Direction::Up), Binding::Char('8'));
    let expected = Settings {
        name: Name::new("초록뱀"),
        theme: Theme::Colorblind,
        language: Language::Korean,
        bell: true,
        shadow: false,
        server: "localhost:7000".into(),
        layout: Layout::Dvorak,
        keys,
        ..Settings::default()
    };
    assert!(matches!(store.settings(), (settings, None) if settings == expected));

    assert_eq!(stars(&store), [1; 32], "a maze was redrawn");
    let (kept, _) = store.take_up_newest().unwrap();
    assert_eq!(Playback::new(kept.clone()).unwrap().result(), kept.claim);
}

#[test]
fn games_of_format_1_open_and_are_written_as_they_were() {
    for line in HISTORY.lines() {
        assert_eq!(serde_json::to_string(&Fact::parse(line.as_bytes()).unwrap()).unwrap(), line);
    }
    let (store, directory) = store_with(&[
        ("2-01a2d5c2e100-00005eed.pending", PENDING),
        ("games.jsonl", HISTORY),
        ("last-games.json", LAST_GAMES),
    ]);
    for _ in ["pending", "merged"] {
        assert_eq!((points(&store), kept_points(&store)), (vec![40], vec![40]));
        let last = store.read_ledger(
            |ledger, _| ledger.last_games = store.load_last_games().unwrap(),
            |ledger, ()| ledger.last_games,
        );
        assert_eq!(last.all().count(), 4);
        store.tidy().unwrap();
    }
    let (fact, recording) = PENDING.split_once('\n').unwrap();
    assert_eq!(read(&directory, "games.jsonl"), format!("{HISTORY}{fact}\n"));
    assert_eq!(read(&directory, "kept/1-01a2d5c2e100-00005eed.replay"), recording);
}

#[test]
fn the_last_games_of_format_1_are_sorted_into_the_lists_of_format_2() {
    let (store, directory) = store_with(&[("last-games.json", LAST_GAMES)]);
    let current = store_with(&[("last-games.json", LAST_GAMES_2)]).0.load_last_games().unwrap();
    assert_eq!((current.of_people.len(), current.of_bots.len()), (2, 1));
    let path = directory.path().join(format!("replays/{}.replay", current.of_bots[0].as_str()));
    let by_bots = Recording { by_bots: true, ..recording(1) };
    disk::replace(&path, by_bots.to_string().as_bytes()).unwrap();
    assert_eq!(store.load_last_games().unwrap(), current);
}

#[test]
fn what_a_migration_of_format_1_has_left_opens_whole() {
    let (store, _directory) = store_with(&[("migrated.json", MIGRATED)]);
    assert_eq!(stars(&store)[..3], [1, 1, 0]);
    assert!(!store.lacks_stats());

    let history = include_str!("../../../tests/fixtures/stats-v1/games.jsonl");
    let migrated = include_str!("../../../tests/fixtures/migrated-v1/with-excused-day.json");
    let (store, _directory) = store_with(&[("migrated.json", migrated), ("games.jsonl", history)]);
    assert_eq!(stats(&store).streak(jiff::civil::date(2026, 12, 27)), 1);
}

#[test]
fn no_file_from_a_newer_version_is_overwritten_and_games_wait_beside_it() {
    for (name, text) in [
        ("scores.jsonl", "{\"v\":2,\"points\":[1]}\n"),
        ("progress.json", "{\"v\":2,\"cleared\":7}"),
        ("continue.replay", "snake-recording 2\n"),
        ("last-games.json", "{\"v\":3}"),
        ("stats.json", "{\"v\":3}"),
        ("migrated.json", "{\"v\":2}"),
        ("1-a.pending", "{\"v\":2}\n"),
    ] {
        let (mut store, directory) = store_with(&[(name, text)]);
        store.save(clearing(kept(1, 10))).unwrap();
        let refusal = format!("{:#}", store.tidy().unwrap_err());
        assert!(refusal.contains(name) && refusal.contains("newer"), "{refusal}");
        assert_eq!(read(&directory, name), text);
        assert_eq!((points(&store), kept_points(&store)), (vec![10], vec![10]), "{name}");
    }
    let (store, directory) = store_with(&[("config.toml", "version = 4\n")]);
    let refusal = store.change_settings(|settings| settings.bell = true).unwrap_err();
    assert!(refusal.to_string().contains("newer"));
    assert_eq!(read(&directory, "config.toml"), "version = 4\n");
}

#[test]
fn a_damaged_file_is_set_aside_and_stops_nothing() {
    let names = ["scores.jsonl", "progress.json", "continue.replay", "1-a.pending"];
    let files =
        Vec::from_iter(names.iter().chain(&["last-games.json"]).map(|name| (*name, "{?\n")));
    let (mut store, directory) = store_with(&files);
    store.save(clearing(kept(1, 10))).unwrap();
    assert!(store.tidy().unwrap().unwrap().contains("damaged"));
    assert!(!store.needs_tidying() && stars(&store)[0] == 1);
    assert_eq!((points(&store), kept_points(&store)), (vec![10], vec![10]));
    for (stem, _) in names.iter().filter_map(|name| name.split_once('.')) {
        assert_eq!(read(&directory, &format!("{stem}.damaged")), "{?\n");
    }
}

#[test]
fn scores_read_the_same_however_they_were_saved() {
    let untidy = format!("\u{feff}  {}", SCORES.replace('\n', " \r\n\r\n").trim_end());
    let utf16 = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [untidy.into_bytes(), utf16, SCORES.replace('\n', "\r").into()] {
        let (mut store, directory) = store_with(&[]);
        fs::write(directory.path().join("scores.jsonl"), bytes).unwrap();
        assert_eq!(store.scores(&["classic".into()]).unwrap().0.best("classic"), 420);
        save_and_tidy(&mut store, game(1, 10));
        assert_eq!(points(&store), [420, 90, 10, 150]);
    }
}
