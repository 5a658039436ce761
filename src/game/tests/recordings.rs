//! Golden recordings: if one of these fails, every saved replay has changed its meaning.

use crate::game::{ItemKind, Mode, Playback, Recording, RecordingError, Thing, Twist, Twists};

macro_rules! golden {
    ($folder:literal: $($name:literal),*) => {
        [$(include_str!(concat!("../../../tests/fixtures/", $folder, $name, ".replay"))),*]
    };
}

/// In the order of [`Mode::ALL`].
#[rustfmt::skip]
const GOLDEN: [&str; 12] = golden!["recordings/":
    "classic", "wrap", "obstacles", "levels", "items", "pocket", "feast", "maze", "daily",
    "versus", "battle", "../v2/recordings/sprint"
];

/// In the order of [`Twist::ALL`], and then all of them in a maze with a fixed portal.
#[rustfmt::skip]
const TWISTED: [&str; 11] = golden!["v2/recordings/":
    "portals", "bricks", "poison", "wings", "twin", "keys", "boxes", "bonus", "dark", "peaceful",
    "all"
];

fn playback(text: &str) -> Playback {
    Playback::new(Recording::parse(text).unwrap()).unwrap()
}

#[test]
fn every_mode_gives_its_recorded_result_under_its_own_rules() {
    for (mode, text) in Mode::ALL.into_iter().zip(GOLDEN) {
        let mut playback = playback(text);
        assert_eq!(playback.result(), playback.recording().claim, "{mode:?}");
        assert_eq!(playback.recording().to_string(), text);
        if mode != Mode::Daily {
            assert_eq!(playback.recording().setup.rules.entries(), mode.rules().entries());
        }
    }
}

#[test]
fn every_twist_gives_its_recorded_result_and_asks_for_rules_that_version_1_refuses() {
    let released = &Twist::ALL[..TWISTED.len() - 1];
    let alone = released.iter().map(|&twist| Twists::from_iter([twist]));
    for (twists, text) in alone.chain([released.iter().copied().collect()]).zip(TWISTED) {
        let mut playback = playback(text);
        assert_eq!(playback.result(), playback.recording().claim, "{twists}");
        assert_eq!(playback.board().rules().twists, twists);
        assert_eq!(playback.recording().to_string(), text);
        assert!(text.starts_with("snake-recording 1\nrules 2\n"));
    }
    let mut only_portals = Recording::parse(TWISTED[10]).unwrap();
    only_portals.setup.rules.twists = Twists::NONE;
    assert!(only_portals.to_string().contains("\nrules 2\n"));
}

#[test]
fn a_round_with_closing_walls_gives_its_recorded_result_and_asks_for_rules_2() {
    let [text] = golden!["v2/recordings/": "closing-walls"];
    let mut playback = playback(text);
    assert_eq!(playback.result(), playback.recording().claim);
    assert_eq!(playback.recording().to_string(), text);
    assert!(playback.board().field().walls().count() > 300 && text.contains("\nrules 2\n"));
}

#[test]
fn the_items_recording_takes_each_item() {
    let (mut playback, mut taken) = (playback(GOLDEN[Mode::Items as usize]), Vec::new());
    while !playback.is_at_end() {
        let before = playback.board().clone();
        playback.seek(before.steps() + 1);
        taken.extend(before.thing_at(playback.board().snakes()[0].head()));
    }
    assert!(ItemKind::ALL.iter().all(|&kind| taken.contains(&Thing::Item(kind))));
}

#[test]
fn seeking_back_and_forth_shows_what_playing_through_does() {
    let text = GOLDEN[Mode::Wrap as usize];
    let circling = text.lines().filter(|line| !line.starts_with("turns")).map(|line| {
        if line.starts_with("steps") { "steps 30000\n".into() } else { format!("{line}\n") }
    });
    for text in [circling.collect(), text.to_owned()] {
        let mut seeker = playback(&text);
        for step in [29_000, 5, 12_288, 12_287, 300, 0, 30_000] {
            let mut straight = playback(&text);
            seeker.seek(step);
            straight.seek(step);
            assert_eq!(format!("{:?}", seeker.board()), format!("{:?}", straight.board()));
        }
    }
}

#[test]
fn a_bad_recording_is_refused_with_its_cause() {
    let text = GOLDEN[0];
    let error = |from, to| Recording::parse(&text.replacen(from, to, 1)).unwrap_err();
    assert_eq!(error("snake-recording 1", "snake-recording 2"), RecordingError::Newer);
    assert_eq!(error("rules 1", "rules 99"), RecordingError::Newer);
    assert_eq!(error("steps ", "steps 10000000"), RecordingError::TooLong);
    assert_eq!(error("wrap off\n", ""), RecordingError::Missing("wrap"));
    assert_eq!(error("size 38x18", "size 0x0").to_string(), "line 6: this is no value for `size`");
    assert!(matches!(error("turns ", "turns 4Ü "), RecordingError::Line { .. }));
    assert!(matches!(error("id ", "id ../"), RecordingError::Line { line: 3, .. }));
    assert!(matches!(error("length 3", "length 0"), RecordingError::Rules(_)));
    assert!(matches!(error("snakes 1", "snakes 2"), RecordingError::Inconsistent(_)));
    for length in 0..text.trim_end().len() {
        assert!(Recording::parse(&text[..length]).is_err());
    }
}
