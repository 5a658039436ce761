//! Holds the source to the table in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

/// Each part may use only parts above it, so there can be no cycle.
const PARTS: [(&str, &[&str]); 13] = [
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
    ("ui", &["translation", "game", "term", "bot", "store", "net", "career", "play"]),
    ("cli", &["histogram", "game", "term", "bot", "store", "net", "career", "ui"]),
    ("internals", &["game", "term", "store", "net"]),
];

/// Where in `src`, what must not stand there, and the places that are let off.
const BANS: [(&str, &[&str], &[&str]); 5] = [
    ("", &["curses::", "libc::", "windows_sys::", "unsafe {", "unsafe fn"], &["term"]),
    (
        "game",
        &["Instant", "SystemTime", "fs::", "File", "net::", "f32", "f64", "HashMap", "HashSet"],
        &[],
    ),
    ("bot", &["Game::", "Instant"], &["bot/tests.rs", "bot/perfect/tests.rs", "bot/program.rs"]),
    ("net", &["Instant", "SystemTime"], &["net/server.rs", "net/client.rs", "net/tests"]),
    ("net", &["TcpStream", "mio::"], &["net/server.rs", "net/tcp.rs"]),
];

/// The Rust files under `folder`, by their paths from `src`.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = folder.join(entry.unwrap().file_name());
        if root.join(&path).is_dir() {
            found.extend(sources(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            found.push((path.clone(), fs::read_to_string(root.join(path)).unwrap()));
        }
    }
    found
}

#[test]
fn each_part_imports_only_what_the_table_allows() {
    for (place, (part, allowed)) in PARTS.iter().enumerate() {
        let is_above = |other| PARTS[..place].iter().any(|(above, _)| above == other);
        assert!(allowed.iter().all(is_above), "{part} could be in a cycle");
    }
    for (path, text) in
        sources(Path::new("")).into_iter().filter(|(path, _)| path.iter().count() > 1)
    {
        let (part, allowed) = PARTS.iter().find(|(part, _)| path.starts_with(part)).unwrap();
        for rest in text.split("crate::").skip(1) {
            let used = rest.split(|symbol: char| !symbol.is_alphabetic()).next().unwrap();
            assert!(used == *part || allowed.contains(&used), "{path:?} uses `{used}`");
        }
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let outside_tests = text.split("mod tests {").next().unwrap();
        let climbs_out = outside_tests.contains(&format!("use {}", "super::".repeat(depth)));
        assert!(!climbs_out, "{path:?} leaves its part by `super`");
    }
}

#[test]
fn no_part_touches_what_it_never_may() {
    for (folder, banned, let_off) in BANS {
        for (path, text) in sources(Path::new(folder)) {
            let found = banned.iter().find(|word| text.contains(**word));
            assert!(
                found.is_none() || let_off.iter().any(|place| path.starts_with(place)),
                "{path:?} has {found:?}"
            );
        }
    }
}
