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
    assert!(root.read("etc/snake-arcade/sshd_config").ends_with("\nedited"));
    deploy(&["remove"]);
    for folder in ["etc/systemd/system", "usr/local/lib"] {
        assert_eq!(fs::read_dir(root.path(folder)).unwrap().count(), 0);
    }
    assert!(!root.path("etc/snake-arcade").exists());
    assert_eq!(root.read("var/lib/snake-arcade/scores.jsonl"), "kept");
}

/// Stands in for an sshd that knows only the keywords that match `$KNOWS`.
const FAKE_SSHD: &str = "#!/bin/sh\ncase $* in *$KNOWS*) ;; *) exit 1 ;; esac\n";

#[test]
fn install_turns_penalties_off_once_sshd_knows_them_and_keeps_a_hosts_own_choice() {
    let root = Home::new();
    let sshd = root.write("sshd", FAKE_SSHD);
    let install = |knows: &str| {
        let script = r#"chmod +x "$0" && mount --bind "$0" /usr/sbin/sshd && exec "$@""#;
        let mut command = Command::new("unshare");
        command.args(["-m", "sh", "-c", script, &sshd, DEPLOY, "install", SNAKE]);
        assert!(
            command.env("DESTDIR", root.path("")).env("KNOWS", knows).status().unwrap().success()
        );
        let config = root.read("etc/snake-arcade/sshd_config");
        let is_added =
            |line: &&str| line.starts_with("PerSourceN") || line.starts_with("PerSourceP");
        Vec::from_iter(config.lines().filter(is_added).map(String::from))
    };
    assert_eq!(install("PerSourceNet"), ["PerSourceNetBlockSize 32:64"]);
    assert_eq!(install("PerSource"), ["PerSourcePenalties no", "PerSourceNetBlockSize 32:64"]);
    root.write(
        "etc/snake-arcade/sshd_config",
        "PerSourcePenalties yes\nPerSourceNetBlockSize 24\n",
    );
    assert_eq!(install("PerSource"), ["PerSourcePenalties yes", "PerSourceNetBlockSize 24"]);
}
