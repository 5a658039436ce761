//! libFuzzer's way into the check that `FUZZ_TARGET` names. `make fuzz` builds and runs it.
#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use curses_snake::internals::fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").expect("FUZZ_TARGET names a parser");
    TARGETS.iter().find(|target| target.name == name).expect("there is such a parser")
});

libfuzzer_sys::fuzz_target!(
    init: {
        for (number, sample) in (TARGET.samples)().iter().enumerate() {
            fs::write(format!("corpus/sample-{number}"), sample).expect("there is a corpus folder");
        }
    },
    |bytes: &[u8]| (TARGET.check)(bytes)
);
