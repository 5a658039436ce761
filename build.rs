//! What the linker must be told on Windows.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    match (variable("CARGO_CFG_TARGET_OS").as_str(), variable("CARGO_CFG_TARGET_ENV").as_str()) {
        // PDCurses reads the registry but does not name the library that holds those calls.
        ("windows", "msvc") => println!("cargo:rustc-link-arg=advapi32.lib"),
        ("windows", _) => println!("cargo:rustc-link-arg=-ladvapi32"),
        _ => {}
    }
}
