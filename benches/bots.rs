//! Takes the figures of `docs/bots.md` by running `snake sim`.

use std::process::Command;

/// The bots were tuned on seeds below a million.
const COMMON: &str = "sim --seed 5000000";
const RUNS: [&str; 10] = [
    "--bot greedy --games 200",
    "--bot normal --bot easy --games 200",
    "--bot hard --bot normal --games 200",
    "--bot perfect --length 1 --size 10x10 --games 10000",
    "--bot perfect --length 1 --size 38x18 --games 100",
    "--bot perfect --length 1 --size 30x30 --games 100",
    "--bot perfect --foods 10 --games 20",
    "--bot perfect --items --games 20",
    "--bot perfect --size 37x17 --games 20",
    "--bot perfect --obstacles 10 --games 20",
];
const TWIST_RUNS: [&str; 3] = [
    "--bot normal --games 100",
    "--bot normal --bot easy --games 100",
    "--bot hard --bot normal --games 20",
];
/// `dark` hides nothing from bots, so it stands for no twist.
const TWISTS: [&str; 11] = [
    "dark",
    "portals",
    "bricks",
    "poison",
    "wings",
    "twin",
    "keys",
    "boxes",
    "bonus",
    "peaceful",
    "portals,bricks,poison,wings,twin,keys,boxes,bonus",
];

const RIVALS: [&str; 8] =
    ["dozy", "noodle", "gobble", "prudence", "jitters", "magpie", "fang", "sphinx"];

fn main() {
    let rungs =
        RIVALS.windows(2).map(|two| format!("--bot {} --bot {} --games 400", two[1], two[0]));
    let twisted =
        TWISTS.into_iter().flat_map(|twist| TWIST_RUNS.map(|run| format!("{run} --twist {twist}")));
    for run in RUNS.map(String::from).into_iter().chain(rungs).chain(twisted) {
        let line = format!("{COMMON} {run}");
        println!("\nsnake {line}");
        let status = Command::new(env!("CARGO_BIN_EXE_snake")).args(line.split(' ')).status();
        assert!(status.unwrap().success());
    }
}
