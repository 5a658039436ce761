//! What the linker must be told on Windows, and a table of letters that look alike.

use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    match (variable("CARGO_CFG_TARGET_OS").as_str(), variable("CARGO_CFG_TARGET_ENV").as_str()) {
        // PDCurses reads the registry but does not name the library that holds those calls.
        ("windows", "msvc") => println!("cargo:rustc-link-arg=advapi32.lib"),
        ("windows", _) => println!("cargo:rustc-link-arg=-ladvapi32"),
        _ => {}
    }
    // An arcade's names need only these. Unicode's whole table would cost every game 0.3 MB.
    let skeletons = String::from_iter(('\0'..='ž').map(|letter| skeleton(letter) + "\n"));
    fs::write(Path::new(&variable("OUT_DIR")).join("skeletons.txt"), skeletons)
        .expect("Cargo's folder can be written");
}

/// The small letters or digits that a character could pass for, without any accent.
fn skeleton(letter: char) -> String {
    let fold = |text: String| String::from_iter(unicode_security::skeleton(&text));
    // Unicode compares this small capital only with Cyrillic and Greek.
    let letter = if letter == 'ĸ' { 'k' } else { letter };
    // In both cases, since I looks like l, and m like rn.
    fold(fold(letter.to_uppercase().collect()).to_lowercase())
        .replace(|part: char| !part.is_ascii_alphanumeric(), "")
}
