//! What the linker must be told, on Windows and on Linux.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=src/rare_code.ld");
    let variable = |name| env::var(name).unwrap_or_default();
    // Not every linker reads scripts, so whoever has chosen their own goes without.
    let is_usual_linker = variable("RUSTC_LINKER").is_empty()
        && !variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    match (variable("CARGO_CFG_TARGET_OS").as_str(), variable("CARGO_CFG_TARGET_ENV").as_str()) {
        // PDCurses reads the registry but does not name the library that holds those calls.
        ("windows", "msvc") => println!("cargo:rustc-link-arg=advapi32.lib"),
        ("windows", _) => println!("cargo:rustc-link-arg=-ladvapi32"),
        ("linux", "gnu") if is_usual_linker && variable("PROFILE") == "release" => {
            println!(
                "cargo:rustc-link-arg-bins=-T{}/src/rare_code.ld",
                variable("CARGO_MANIFEST_DIR")
            );
        }
        _ => {}
    }
}
