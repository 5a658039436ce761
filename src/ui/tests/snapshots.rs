//! Every screen at 80×24, and the few other pictures that show something of their own.
//! `INSTA_UPDATE=always cargo test --lib snapshots` accepts a change.

use super::journey::clear_elsewhere;
use super::losses::with_kept_games;
use super::progress::{first_maze, played, sprint};
use super::rig::{Rig, in_color};
use super::sharing::write_own_maze;
use crate::bot::{BotKind, Lineup, Skill};
use crate::career::journey::Stage;
use crate::game::{Mode, Playback, Recording, Setup, Size, Tweaks};
use crate::net::GameKind;
use crate::store::{Language, LookChoice, Theme};
use crate::term::{ColorDepth, Font, Frame};
use crate::ui::app::Launch;
use crate::ui::state::Flags;

const SMALL: (i32, i32) = (46, 19);
const USUAL: (i32, i32) = (80, 24);
const LARGE: (i32, i32) = (120, 30);

/// The others share their colours with one of these, and are kept as bare text.
const STYLED: &[&str] = &[
    "title-seasoned",
    "journey-travelled",
    "daily",
    "statistics-deaths",
    "medals",
    "settings",
    "editor",
    "twists",
    "running",
    "died",
    "battle",
    "stars",
    "arena",
];

/// Screens that are laid out anew in a small window. Korean is the harder to fit.
const SMALL_IN_KOREAN: &[&str] = &[
    "title-continue",
    "journey",
    "custom",
    "daily",
    "statistics",
    "online-lobby",
    "scores",
    "settings",
    "editor",
    "help",
    "running",
    "record",
    "battle",
    "battle-over",
    "stars",
    "arena",
];

/// Screens that put a large window to use.
const ALSO_LARGE: &[&str] = &["title", "journey", "versus", "battle-over", "arena"];

/// A name, how the game is started, the keys to press, and the milliseconds to wait after them.
type Shot = (&'static str, fn(Flags) -> Rig, &'static str, u64);

const MENUS: &[Shot] = &[
    ("title", menu, "", 0),
    ("title-continue", with_kept_games, "", 0),
    ("kept-games", with_kept_games, "ds", 0),
    ("title-guest", |flags| Rig::visiting(false, flags, 0), "", 0),
    ("title-visitor", |flags| Rig::visiting(true, flags, 0), "", 0),
    ("journey", menu, "{Journey}", 0),
    ("title-seasoned", seasoned, "", 0),
    ("journey-travelled", travelled, "{Journey}a", 0),
    ("daily", seasoned, "{Daily}", 0),
    ("sprints", seasoned, "{Sprint}", 0),
    ("statistics", seasoned, "{Statistics}", 0),
    ("statistics-deaths", seasoned, "{Statistics}d", 0),
    ("medals", seasoned, "{Medals}", 0),
    ("custom", menu, "{Custom}3a+", 0),
    ("journey-rival", menu, "{Journey}dddddddds", 0),
    ("own-mazes", with_own_maze, "{Journey}w\n", 0),
    ("online", menu, "{Online}", 0),
    ("online-address", menu, "{Online}{Join}host", 0),
    ("online-nothing-to-join", menu, "{Online}{Join}", 0),
    ("online-nearby", beside_a_host, "{Online}{Join}", 500),
    ("online-knocking", beside_a_host, "{Online}{Join}\n", 500),
    ("online-key-changed", knowing_another_key, "{Online}{Join}\n", 500),
    ("online-lobby", menu, "{Online}{Host a match}", 500),
    ("online-gathering", menu, "{Online}{Join}host\n", 500),
    ("shows", menu, "{Watch}", 0),
    ("scores-none", menu, "{High scores}", 0),
    ("scores-index", feast, "d~<{High scores}", 0),
    ("scores", feast, "d~<{High scores}\n", 0),
    ("scores-last-games", feast, "d~<{High scores}s\n", 0),
    ("settings", menu, "{Settings}s", 0),
    ("keys", menu, "{Settings}w ", 0),
    ("editor", menu, "{Journey}w\nnm3 ddddsss 6ww sssssssss 2a ss", 0),
    ("editor-options", menu, "{Journey}co", 0),
    ("help", menu, "?", 0),
    ("help-arena", menu, "{Arena}?", 0),
    ("help-online", menu, "{Online}{Host a match}~?", 0),
    ("help-editor", menu, "{Journey}w\nn?", 0),
    ("help-twists", menu, "?d", 0),
    ("twists", menu, "{Custom}d ssssss ", 0),
];

const GAMES: &[Shot] = &[
    ("ready", menu, " ", 0),
    ("running", busy, "w", 420),
    ("paused", busy, "wp", 0),
    ("resuming", busy, "wpp", 500),
    ("stage", menu, "{Journey}dd\n", 0),
    ("stage-duel", menu, "{Journey}dddddddd\n", 0),
    ("level", |flags| Rig::game(Mode::Levels, full_of_food(), flags), "d", 700),
    ("died", menu, " w~", 0),
    ("record", feast, "d~n", 0),
    ("won", cleared, "d~n", 0),
    ("versus", menu, "{Custom}0\n", 0),
    ("versus-quitting", menu, "{Custom}0\nq", 0),
    ("battle", brawl, "", 2_720),
    ("battle-out", brawl, "w~", 0),
    ("battle-over", brawl, "w~\n~", 0),
    ("battle-countdown", brawl, "", 800),
];

const ENDINGS: &[Shot] = &[
    ("record-saved", feast, "d~", 0),
    ("won-saved", cleared, "d~", 0),
    ("stars", |flags| played(&first_maze(), 18, flags), "", 0),
    ("sprint", |flags| played(&sprint(), 0, flags), "", 0),
    ("daily-ready", menu, "{Daily}\n", 0),
];

const SHOWS: &[Shot] = &[
    ("watch", menu, "{Watch}s ", 3_000),
    ("watch-paused", bots_alone, "~ ", 0),
    ("replay", replay, "~ ", 0),
    ("replay-over", menu, " w~v~", 0),
    ("online-countdown", menu, "{Online}{Host a match}~\n", 1_500),
    ("online-round", menu, "{Online}{Host a match}~\n", 3_520),
    ("online-over", menu, "{Online}{Host a match}~\nw", 4_500),
];

const ARENAS: &[Shot] = &[
    ("arena", menu, "{Arena}", 1_500),
    ("arena-leaving", in_arena, "q", 0),
    ("arena-over", menu, "{Arena}~~~~~~", 0),
    ("arena-by-ssh", |flags| menu(Flags { remote: true, ..flags }), "{Online}{Arena}host\n", 2_500),
    ("arena-hosted", menu, "{Online}{Host an arena}", 3_500),
];

fn menu(flags: Flags) -> Rig {
    Rig::new(Launch::Menu, flags)
}

fn beside_a_host(flags: Flags) -> Rig {
    let mut rig = knowing_another_key(flags);
    let hosting = rig.app.context().network.host(GameKind::Arena).unwrap();
    // The game goes on for as long as the rig does.
    std::mem::forget(hosting);
    rig
}

fn knowing_another_key(flags: Flags) -> Rig {
    let rig = menu(flags);
    let servers = include_str!("../../../tests/fixtures/online-v1/servers.json");
    std::fs::write(rig.directory.path().join("servers.json"), servers).unwrap();
    rig
}

fn in_arena(flags: Flags) -> Rig {
    let mut rig = menu(flags);
    rig.keys("{Arena}").wait(1_000);
    rig
}

fn seasoned(flags: Flags) -> Rig {
    let mut rig = menu(flags);
    let history = include_str!("../../../tests/fixtures/stats-v1/games.jsonl");
    std::fs::write(rig.directory.path().join("games.jsonl"), history).unwrap();
    rig.keys("?<");
    rig
}

fn travelled(flags: Flags) -> Rig {
    let mut rig = seasoned(flags);
    for index in [0, 2, 3, 4, 6, 7, 9, 10] {
        clear_elsewhere(&mut rig, Stage::at(index), 1 + index as u8 % 3);
    }
    rig
}

fn with_own_maze(flags: Flags) -> Rig {
    let rig = menu(flags);
    write_own_maze(&rig, "yard.txt", include_str!("../../../tests/fixtures/v3/maze.txt"));
    rig
}

fn full_of_food() -> Tweaks {
    Tweaks { size: Size::new(20, 6).ok(), foods: Some(117), ..Tweaks::default() }
}

fn feast(flags: Flags) -> Rig {
    Rig::game(Mode::Classic, full_of_food(), flags)
}

fn busy(flags: Flags) -> Rig {
    let tweaks = Tweaks { length: Some(12), foods: Some(5), wrap: Some(true), ..Tweaks::default() };
    Rig::game(Mode::Obstacles, tweaks, flags)
}

fn cleared(flags: Flags) -> Rig {
    let maze = crate::game::builtin_mazes().first().cloned();
    Rig::game(Mode::Maze, Tweaks { maze, foods: Some(641), ..Tweaks::default() }, flags)
}

fn brawl(flags: Flags) -> Rig {
    Rig::game(Mode::Battle, Tweaks { rivals: Some(7), ..Tweaks::default() }, flags)
}

fn bots_alone(flags: Flags) -> Rig {
    let setup = Setup::new(Mode::Battle, &Tweaks { rivals: Some(7), ..Tweaks::default() }).unwrap();
    let lineup = Lineup { kinds: vec![BotKind::Skill(Skill::Normal); 8], programs: None };
    Rig::new(Launch::Watch(setup, lineup), flags)
}

fn replay(flags: Flags) -> Rig {
    let text = include_str!("../../../tests/fixtures/recordings/items.replay");
    let playback = Playback::new(Recording::parse(text).unwrap()).unwrap();
    Rig::new(Launch::Replay(playback.into()), flags)
}

fn shoot(shot: &Shot, flags: &Flags, language: Language, size: (i32, i32)) -> Frame {
    let &(_, start, keys, wait) = shot;
    let mut rig = start(Flags { language: Some(language), ..flags.clone() }).sized(size);
    rig.keys(keys).wait(wait).frame()
}

fn assert_shots(folder: &str, shots: &[Shot], flags: &Flags) {
    for shot @ (name, ..) in shots {
        let usual = shoot(shot, flags, Language::English, USUAL);
        let mut pictures =
            if STYLED.contains(name) { usual.to_styled_text() } else { usual.to_text() };
        let small = shoot(shot, flags, Language::Korean, SMALL).to_text();
        let is_hangul = |letter| ('가'..='힣').contains(&letter);
        assert!(flags.ascii || small.contains(is_hangul), "{name} is not in Korean:\n{small}");
        if SMALL_IN_KOREAN.contains(name) {
            pictures += &format!("=== Small\n{small}");
        }
        if ALSO_LARGE.contains(name) {
            let large = shoot(shot, flags, Language::English, LARGE).to_text();
            pictures += &format!("=== Large\n{large}");
        }
        assert_pictures(folder, name, &pictures);
    }
}

fn assert_pictures(folder: &str, name: &str, pictures: &str) {
    let path = format!("../../../tests/snapshots/{folder}");
    insta::with_settings!(
        { snapshot_path => path, prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(name, pictures) }
    );
}

#[test]
fn a_coarse_font_has_every_character_and_no_screen_has_a_colour_that_base16_redefines() {
    // Besides ASCII, these are in code page 437 and in Windows' own list of glyphs.
    const KNOWN: &str = "─│┌┐└┘├┤┬┴╔╗╥╪╫▄▌▐•°☻≡";
    let everything: fn(Flags) -> Rig = |flags| {
        let twists = "portals,poison,keys,bonus,boxes".parse().unwrap();
        Rig::game(Mode::Items, Tweaks { twists, ..Tweaks::default() }, flags)
    };
    for (name, start, keys, wait) in
        [MENUS, GAMES, ENDINGS, SHOWS, ARENAS, &[("all", everything, "", 0)]].concat()
    {
        let mut rig = start(in_color()).in_font(Font::Coarse);
        rig.keys(keys).wait(wait);
        for size in [USUAL, (120, 30), (160, 42)] {
            rig = rig.sized(size);
            let unknown = rig.screen().chars().find(|&it| !it.is_ascii() && !KNOWN.contains(it));
            assert_eq!(unknown, None, "{name} at {size:?}");
        }
        let styles = rig.sized(USUAL).frame().to_styled_text();
        assert!((16..=21).all(|number| !styles.contains(&format!("Rich({number},"))), "{name}");
    }
}

#[test]
fn menus() {
    assert_shots("menus", MENUS, &in_color());
}

#[test]
fn games() {
    assert_shots("games", &[GAMES, ENDINGS, SHOWS].concat(), &in_color());
}

#[test]
fn arenas() {
    assert_shots("games", ARENAS, &in_color());
    assert_shots("ascii", &ARENAS[..1], &Flags { ascii: true, ..in_color() });
}

#[test]
fn every_look_in_each_theme_and_depth_of_colour() {
    for (name, look) in [("pixels", LookChoice::Pixels), ("lines", LookChoice::Lines)] {
        let mut pictures = String::new();
        let tweaks =
            Tweaks { rivals: Some(7), length: Some(7), obstacles: Some(8), ..Tweaks::default() };
        let mut rig = Rig::game(Mode::Battle, tweaks, Flags { look: Some(look), ..in_color() });
        rig.wait(2_700);
        for (theme, depth) in [
            (Theme::Neon, ColorDepth::Full),
            (Theme::Colorblind, ColorDepth::Full),
            (Theme::Classic, ColorDepth::Sixteen),
            (Theme::Classic, ColorDepth::Eight),
            (Theme::Classic, ColorDepth::None),
        ] {
            rig.preferences().settings.theme = theme;
            rig.preferences().abilities.colors = depth;
            pictures += &format!("=== {theme:?} {depth:?}\n{}", rig.frame().to_styled_text());
        }
        if look == LookChoice::Pixels {
            rig.preferences().abilities.colors = ColorDepth::Full;
            pictures += &format!("=== Large\n{}", rig.sized((200, 55)).frame().to_styled_text());
        }
        assert_pictures("looks", name, &pictures);
    }
}

#[test]
fn every_thing_of_the_twists_in_every_look() {
    let looks = [
        ("pixels", in_color()),
        ("lines", Flags { look: Some(LookChoice::Lines), ..in_color() }),
        ("no colour", Flags::default()),
        ("ascii", Flags { ascii: true, ..in_color() }),
    ];
    let mut pictures = String::new();
    for (name, flags) in looks {
        for (twists, size) in
            [("portals,poison,keys", USUAL), ("wings,dark", USUAL), ("boxes", (46, 23))]
        {
            let tweaks =
                Tweaks { twists: twists.parse().unwrap(), foods: Some(2), ..Tweaks::default() };
            let frame = Rig::game(Mode::Obstacles, tweaks, flags.clone()).sized(size).frame();
            // Only pixels need their colours to be told apart.
            let picture = if name == "pixels" { frame.to_styled_text() } else { frame.to_text() };
            pictures += &format!("=== {name} {twists}\n{picture}");
        }
    }
    assert_pictures("looks", "twists", &pictures);
}

#[test]
fn the_ascii_look() {
    let shown = ["running", "battle-countdown", "battle-over", "stars"];
    let mut shots = [GAMES, ENDINGS].concat();
    shots.retain(|(name, ..)| shown.contains(name));
    assert_shots("ascii", &shots, &Flags { ascii: true, ..in_color() });
}
