//! The script that installs the arcade, here into a folder.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::Command;

use crate::support::ssh::DEPLOY;
use crate::support::{Home, Ran, SNAKE};

#[test]
fn install_lays_out_sound_units_and_remove_leaves_only_the_scores() {
    let root = Home::new();
    let deploy = |arguments: &[&str]| {
        let status = Command::new(DEPLOY).args(arguments).env("DESTDIR", root.path("")).status();
        assert!(status.unwrap().success());
    };
    deploy(&["install", SNAKE, "2200"]);
    assert!(root.read("etc/snake-arcade/sshd_config").contains("\nPort 2200\n"));
    let passwd = root.read("etc/snake-arcade/passwd");
    let home = passwd.lines().last().unwrap().split(":/").nth(1).unwrap();
    let home = root.path(home).metadata().unwrap();
    assert_eq!((home.uid(), home.mode() & 0o022), (0, 0));

    // The check looks for each unit's program, so the units must name it where it now is.
    let units = ["snake-arcade.service", "snake-server.service"].map(|unit| {
        let text = root.read(&format!("etc/systemd/system/{unit}"));
        root.write(unit, text.replace("/usr/local/", root.path("usr/local/").to_str().unwrap()))
    });
    let verify = Command::new("systemd-analyze").arg("verify").args(units).output();
    let verified = Ran::from(verify.unwrap());
    assert!(verified.code == Some(0) && !verified.err.contains("snake"), "{verified:?}");

    root.write("var/lib/snake-arcade/scores.jsonl", "kept");
    root.write("etc/snake-arcade/sshd_config", "edited");
    deploy(&["install", SNAKE]);
    assert_eq!(root.read("etc/snake-arcade/sshd_config"), "edited");
    deploy(&["remove"]);
    for folder in ["etc/systemd/system", "usr/local/lib"] {
        assert_eq!(fs::read_dir(root.path(folder)).unwrap().count(), 0);
    }
    assert!(!root.path("etc/snake-arcade").exists());
    assert_eq!(root.read("var/lib/snake-arcade/scores.jsonl"), "kept");
}
