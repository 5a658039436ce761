//! Holds the source to the tables in `docs/architecture.md`.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{ItemPath, Source};

/// A part, and the others that it may use. Those are all listed before it, so there is no circle.
type Layer = (&'static str, &'static [&'static str]);

const PARTS: &[Layer] = &[
    ("enum_table", &[]),
    ("histogram", &[]),
    ("width", &[]),
    ("translation", &[]),
    ("game", &["width", "translation"]),
    ("term", &["width"]),
    ("bot", &["game"]),
    ("store", &["game"]),
    ("net", &["histogram", "game", "bot"]),
    ("career", &["translation", "game", "bot", "store"]),
    ("play", &["game", "bot", "store", "net", "career"]),
    ("ui", &["width", "translation", "game", "term", "bot", "store", "net", "career", "play"]),
    (
        "cli",
        &[
            "histogram",
            "width",
            "translation",
            "game",
            "term",
            "bot",
            "store",
            "net",
            "career",
            "ui",
        ],
    ),
    ("internals", &["game", "term", "bot", "store", "net", "career"]),
];

const LAYERS_OF_UI: &[Layer] = &[
    ("geometry", &[]),
    ("text", &[]),
    ("look", &["text"]),
    ("input", &["geometry", "text"]),
    ("state", &["geometry", "text", "look", "input"]),
    ("paint", &["geometry", "text", "look", "input", "state"]),
    ("view", &["geometry", "text", "look", "input", "state", "paint"]),
    ("screens", &["geometry", "text", "look", "input", "state", "paint", "view"]),
    ("app", &["geometry", "text", "look", "input", "state", "paint", "screens"]),
    ("event_loop", &["text", "state", "app"]),
];

/// A module, what must not stand in it, and the modules within it that are let off.
const BANS: &[(&str, &[&str], &[&str])] = &[
    ("", &["curses::", "libc::", "rustix::", "windows_sys::", "unsafe {", "unsafe fn"], &["term"]),
    (
        "game",
        &["Instant", "SystemTime", "fs::", "File", "net::", "f32", "f64", "HashMap", "HashSet"],
        &[],
    ),
    ("bot", &["Game::", "Instant"], &["bot::tests", "bot::perfect::tests", "bot::program"]),
    ("net", &["Instant", "SystemTime"], &["net::server", "net::client", "net::tests"]),
    ("net", &["TcpStream", "mio::"], &["net::server", "net::tcp"]),
    ("net", &["UdpSocket"], &["net::lan"]),
    // These commands only print.
    ("cli::scores", &["ui::"], &[]),
    ("cli::sim", &["ui::"], &[]),
    ("cli::stats", &["ui::"], &[]),
];

/// Checks the imports between the modules that lie directly in `parent`.
fn assert_layers(parent: &[&str], layers: &[Layer]) {
    for (index, (layer, allowed)) in layers.iter().enumerate() {
        let is_lower = |other| layers[..index].iter().any(|(lower, _)| lower == other);
        assert!(allowed.iter().all(is_lower), "{layer} could be in a circle");
    }
    let layer_of = |path: &ItemPath| {
        let is_inside = path.iter().take(parent.len()).eq(parent);
        if is_inside { path.get(parent.len()).cloned() } else { None }
    };
    let mut unseen = BTreeSet::from_iter(layers.iter().map(|(layer, _)| *layer));
    for source in Source::all() {
        let Some(own) = layer_of(&source.module) else { continue };
        if own == "tests" {
            continue;
        }
        let row = layers.iter().find(|(layer, _)| *layer == own);
        let (layer, allowed) = row.unwrap_or_else(|| panic!("`{own}` is not in the table"));
        unseen.remove(layer);
        for used in source.imports().iter().filter_map(layer_of) {
            assert!(used == own || allowed.contains(&&*used), "{} uses `{used}`", source.name());
        }
    }
    assert!(unseen.is_empty(), "{unseen:?} have no files");
}

#[test]
fn each_part_imports_only_what_the_table_allows() {
    assert_layers(&[], PARTS);
}

#[test]
fn inside_ui_imports_run_one_way() {
    assert_layers(&["ui"], LAYERS_OF_UI);
}

/// The file in which `item` is written, past any `pub use`.
fn home<'a>(sources: &'a [Source], item: &[String]) -> Option<&'a Source> {
    let holders = sources.iter().filter(|source| item.starts_with(&source.module));
    let holder = holders.max_by_key(|source| source.module.len())?;
    let name = item.get(holder.module.len());
    match holder.exports().iter().find(|export| export.last() == name) {
        Some(export) => home(sources, export),
        None => Some(holder),
    }
}

/// For each file in `module`, the other files that it takes something from.
fn uses_in(module: &str) -> BTreeMap<String, BTreeSet<String>> {
    let sources = Source::all();
    let mut uses = BTreeMap::new();
    for source in sources.iter().filter(|source| source.is_in(module) && !source.is_test()) {
        let imports = source.imports();
        let homes = imports.iter().filter_map(|item| home(&sources, item));
        let mut others = BTreeSet::from_iter(homes.map(Source::name));
        others.remove(&source.name());
        uses.insert(source.name(), others);
    }
    assert!(!uses.is_empty(), "`{module}` has no files");
    uses
}

#[test]
fn no_files_of_ui_play_or_career_import_each_other_in_a_circle() {
    for part in ["ui", "play", "career"] {
        // Take away each file that needs none of those left. Only a circle can stop that.
        let mut left = uses_in(part);
        while let Some((free, _)) =
            left.iter().find(|(_, used)| used.iter().all(|file| !left.contains_key(file)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "there is a circle among {:?}", left.keys());
    }
}

#[test]
fn the_spawner_calls_the_twists_and_no_twist_calls_it_back() {
    assert!(uses_in("game::spawn")["game::spawn"].contains("game::twists"));
    for (file, used) in uses_in("game::twists") {
        assert!(!used.contains("game::spawn"), "{file} uses the spawner");
    }
}

#[test]
fn games_and_arenas_share_one_view_and_one_pause() {
    let uses = uses_in("ui::screens");
    let uses = |screen: &str, file: &str| uses[&format!("ui::screens::{screen}")].contains(file);
    for screen in ["play", "arena", "online", "replay", "watch"] {
        assert!(uses(screen, "ui::view"), "{screen} has no `View`");
    }
    for screen in ["play", "arena"] {
        assert!(uses(screen, "play::pause"), "{screen} has no `Pause`");
    }
}

#[test]
fn no_part_touches_what_it_never_may() {
    let sources = Source::all();
    for &(module, banned, let_off) in BANS {
        let inside = Vec::from_iter(sources.iter().filter(|source| source.is_in(module)));
        assert!(!inside.is_empty(), "`{module}` has no files");
        for source in inside {
            let found = banned.iter().find(|word| source.text.contains(**word));
            let is_let_off = let_off.iter().any(|module| source.is_in(module));
            assert!(found.is_none() || is_let_off, "{} has {found:?}", source.name());
        }
    }
}
