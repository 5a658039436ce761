use std::{fs, thread};

use tempfile::TempDir;

use super::*;
use crate::game::{Direction, GameId, Name, Playback, Recording, builtin_mazes};

const SCORES: &str = include_str!("../../tests/fixtures/v1/scores.jsonl");
const CONFIG: &str = include_str!("../../tests/fixtures/v1/config.toml");
const CONFIG_2: &str = include_str!("../../tests/fixtures/v2/config.toml");
const PROGRESS: &str = include_str!("../../tests/fixtures/v1/progress.json");
const KEPT: &str = include_str!("../../tests/fixtures/v1/continue.replay");

fn store_with(files: &[(&str, &str)]) -> (Store, TempDir) {
    let directory = TempDir::new().unwrap();
    for (name, text) in files {
        fs::write(directory.path().join(name), text).unwrap();
    }
    (Store::locate(Some(directory.path())), directory)
}

fn read(directory: &TempDir, name: &str) -> String {
    fs::read_to_string(directory.path().join(name)).unwrap()
}

pub fn record(number: u64, score: u32) -> Record {
    let mut record = Record::parse(SCORES.lines().next().unwrap().as_bytes()).unwrap();
    (record.id, record.score) = (GameId::new(number, 0), score);
    record
}

pub fn recording(number: u64) -> Recording {
    Recording { id: GameId::new(number, 0), ..Recording::parse(KEPT).unwrap() }
}

#[test]
fn every_file_of_format_1_opens_whole() {
    let (store, directory) = store_with(&[
        ("scores.jsonl", SCORES),
        ("config.toml", CONFIG),
        ("progress.json", PROGRESS),
        ("continue.replay", KEPT),
    ]);
    assert!(store.save_scores(&[record(1, 10)]).unwrap().is_empty());
    let saved = read(&directory, "scores.jsonl");
    assert!(saved.lines().count() == 4 && SCORES.lines().all(|line| saved.contains(line)));

    let mut keys = Layout::Dvorak.bindings();
    keys.set(Action::Pause, Binding::Char(' '));
    keys.set(Action::Steer(1, Direction::Up), Binding::Char('8'));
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

    let progress = store.progress().unwrap();
    assert!(builtin_mazes().iter().all(|maze| progress.has_cleared(maze)), "a maze was redrawn");
    let kept = store.kept_game().unwrap().unwrap();
    assert_eq!(Playback::new(kept.clone()).unwrap().result(), kept.claim);
}

#[test]
fn settings_of_format_1_become_format_2_with_nothing_lost() {
    let (store, directory) = store_with(&[("config.toml", CONFIG)]);
    let choose = |settings: &mut Settings| {
        settings.mouse = false;
        (settings.look, settings.snake_color, settings.motion) =
            (LookChoice::Lines, SnakeColor::Violet, Motion::Off);
    };
    let (mut expected, _) = store.settings();
    choose(&mut expected);
    store.change_settings(choose).unwrap();
    assert!(read(&directory, "config.toml").contains("version = 2"));
    for store in [&store, &store_with(&[("config.toml", CONFIG_2)]).0] {
        assert!(matches!(store.settings(), (settings, None) if settings == expected));
    }
}

#[test]
fn no_file_from_a_newer_version_is_overwritten() {
    let files = [
        ("scores.jsonl", "{\"v\":2,\"points\":[1]}\n"),
        ("config.toml", "version = 3\n"),
        ("progress.json", "{\"v\":2,\"cleared\":7}"),
        ("continue.replay", "snake-recording 2\n"),
    ];
    let (store, directory) = store_with(&files);
    let refusals = [
        store.save_scores(&[record(1, 10)]).map(drop),
        store.change_settings(|settings| settings.bell = true),
        store.save_progress(&Progress::default()),
        store.keep_game(&recording(1)),
    ];
    for ((name, text), refusal) in files.into_iter().zip(refusals) {
        assert!(format!("{:#}", refusal.unwrap_err()).contains("newer"), "{name}");
        assert_eq!(read(&directory, name), text);
    }
}

#[test]
fn saves_at_once_give_the_same_table_as_one_after_another() {
    let records: Vec<_> =
        (0..20).map(|number| record(number, number as u32 % 7 * 10 + 10)).collect();
    let ((together, _first), (in_turn, _second)) = (store_with(&[]), store_with(&[]));
    thread::scope(|scope| {
        for record in records.chunks(1).rev() {
            scope.spawn(|| together.save_scores(record).unwrap());
        }
    });
    records.chunks(1).for_each(|record| drop(in_turn.save_scores(record).unwrap()));
    let table = |store: &Store| store.all_scores().unwrap().0.table("classic").to_vec();
    assert_eq!(table(&together), table(&in_turn));
    let scores: Vec<_> = table(&together).iter().map(|record| record.score).collect();
    assert_eq!(scores, [70, 70, 60, 60, 60, 50, 50, 50, 40, 40]);
}

#[test]
fn recordings_stay_while_in_a_table_or_among_the_last_twenty() {
    let (store, directory) = store_with(&[]);
    store.save_scores(&[record(0, 10)]).unwrap();
    store.save_replay(&recording(0)).unwrap();
    fs::write(directory.path().join("replays/from-a-friend.replay"), KEPT).unwrap();
    (1..=25).for_each(|number| store.save_replay(&recording(number)).unwrap());
    let kept = (0..=25).filter(|&number| store.replay_path(&GameId::new(number, 0)).is_some());
    assert_eq!(kept.collect::<Vec<_>>(), [0].into_iter().chain(6..=25).collect::<Vec<_>>());
    assert_eq!(read(&directory, "replays/from-a-friend.replay"), KEPT);
}

#[test]
fn a_newer_kept_game_replaces_one_that_is_being_played() {
    let (store, _directory) = store_with(&[]);
    store.keep_game(&recording(1)).unwrap();
    let (older, hold) = store.take_up_kept_game().unwrap().unwrap();
    assert_eq!(store.kept_game().unwrap(), None);
    store.keep_game(&recording(2)).unwrap();
    assert_eq!(store.kept_game().unwrap(), Some(recording(2)));
    store.finish_kept_game(&older.id, hold).unwrap();
    assert_eq!(store.kept_game().unwrap(), Some(recording(2)));
}

#[test]
fn settings_read_the_same_however_they_were_saved() {
    let settings = |text: &str| match store_with(&[("config.toml", text)]).0.settings() {
        (settings, None) => settings,
        (_, Some(mistake)) => panic!("{mistake}"),
    };
    let variants = [
        format!("\u{feff}{}", CONFIG.replace('\n', "  \r\n\r\n").trim_end()),
        CONFIG.to_uppercase(),
    ];
    for text in variants {
        let server = settings(CONFIG).server;
        assert_eq!(Settings { server, ..settings(&text) }, settings(CONFIG));
    }
}

#[test]
fn a_mistake_in_the_settings_names_its_line_and_spares_the_rest() {
    let cases = [
        ("bell = true\ntheme = \"plaid\"", "line 2: theme: choose from"),
        ("bell = true\n\ncolour = 1", "line 3: colour: there is no such setting"),
        ("bell = true\n[keys]\npause = \"W\"", "line 3: pause: `w` is bound twice, also to p1_up"),
    ];
    for (text, expected) in cases {
        let (settings, mistake) = store_with(&[("config.toml", text)]).0.settings();
        assert!(mistake.unwrap().to_string().contains(&format!("config.toml: {expected}")));
        assert_eq!(settings, Settings { bell: true, ..Settings::default() });
    }
}

#[test]
fn every_key_that_can_be_bound_reads_back_as_itself() {
    for binding in (char::MIN..=char::MAX).filter_map(Binding::of) {
        assert_eq!(Binding::parse(&binding.to_string()), Some(binding));
    }
}

#[test]
fn a_first_change_of_settings_writes_a_file_that_reads_back() {
    let (store, _directory) = store_with(&[]);
    let (wanted, _) = store_with(&[("config.toml", CONFIG_2)]).0.settings();
    store.change_settings(|settings| *settings = wanted.clone()).unwrap();
    assert!(matches!(store.settings(), (settings, None) if settings == wanted));
}
