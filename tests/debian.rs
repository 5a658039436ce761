//! Installs, plays and removes the package in a clean Debian root. `make test-deb` runs this.

mod support;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use support::{Home, RIGHT, SHORT_FEAST, Session};

/// Runs a command that must succeed, and returns its output.
#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

fn package() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("deb");
    let mut files = fs::read_dir(folder).expect("run this through `make test-deb`");
    files.next().unwrap().unwrap().path()
}

#[test]
fn lintian_finds_no_error_and_no_warning() {
    run(Command::new("lintian").args(["--fail-on", "error,warning"]).arg(package()));
}

#[test]
fn it_installs_plays_and_goes_without_a_trace_beside_bsdgames() {
    let home = Home::new();
    let root = home.path("root").to_str().unwrap().to_owned();
    let include = "--include=bsdgames,man-db";
    run(Command::new("debootstrap").args(["--variant=minbase", include, "bookworm", &root]));
    fs::copy(package(), home.path("root/snake.deb")).unwrap();
    let inside = |line: &str| {
        let mut chroot = Command::new("chroot");
        run(chroot.env("LC_ALL", "C.UTF-8").args([&root, "sh", "-ec", line]))
    };
    inside("find /etc /usr | sort >/before");

    inside("apt-get install -y --no-install-recommends /snake.deb");
    assert_eq!(inside("dpkg --verify curses-snake bsdgames"), "");
    assert_eq!(inside("snake --version"), format!("snake {}\n", env!("CARGO_PKG_VERSION")));
    assert!(inside("zcat /usr/share/doc/curses-snake/NOTICES.txt.gz").contains("tiny-skia "));
    assert!(inside("man snake").contains("--twist <NAME>"));
    assert!(inside("man 6 snake").contains("snscore"));
    let complete = "COMP_WORDS=(snake pl) COMP_CWORD=1; _snake snake pl snake; echo $COMPREPLY";
    let script = "/usr/share/bash-completion/completions/snake";
    assert_eq!(inside(&format!("bash -c '. {script}; {complete}'")), "play\n");

    let command = format!("--userspec=nobody {root} snake {SHORT_FEAST}");
    let mut game =
        Session::start("chroot", &Vec::from_iter(command.split(' ')), &[("HOME", "/tmp")]);
    game.expect("to start").send(RIGHT).expect("Saved as").send("q");
    game.assert_leaves_terminal_as_it_was();
    assert!(inside("HOME=/tmp /usr/games/curses-snake scores").contains("tester"));

    inside("apt-get purge -y --autoremove curses-snake");
    assert_eq!(inside("find /etc /usr | sort | comm -3 /before -"), "");
}
