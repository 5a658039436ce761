//! PDCurses reads the registry but does not name the library that holds those calls.

use std::env;

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").as_deref() == Ok("windows") {
        let msvc = env::var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc");
        println!("cargo:rustc-link-arg={}", if msvc { "advapi32.lib" } else { "-ladvapi32" });
    }
}
