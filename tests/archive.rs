//! The static Linux archive, on a host that is set up like a desktop. `make test-archive` runs this.

mod support;

use std::fs;
use std::path::Path;
use std::process::Command;

use support::{Home, RIGHT, SLOW_FEAST, Session};

const NSSWITCH: &str = "passwd: files systemd\ngroup: files systemd\n\
                        hosts: files mdns4_minimal [NOTFOUND=return] myhostname resolve dns\n";
const MODULES: [&str; 4] = ["mdns4_minimal", "myhostname", "resolve", "systemd"];
/// A real module crashes a static program only on some hosts. This one always does.
const CRASHING_MODULE: &str = "__attribute__((constructor)) void crash(void) { __builtin_trap(); }";

fn unpacked() -> Home {
    let home = Home::new();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("dist");
    let files = fs::read_dir(folder).expect("run this through `make test-archive`");
    let mut paths = files.map(|file| file.unwrap().path());
    let archive = paths.find(|path| path.extension().is_some_and(|it| it == "gz")).unwrap();
    let mut tar = Command::new("tar");
    tar.arg("-xf").arg(archive).arg("--strip-components=1").current_dir(home.path(""));
    assert!(tar.status().unwrap().success());
    home
}

/// Runs a line of shell in the archive's folder. Its only network is a loopback of its own.
fn start_on_a_desktop(home: &Home, line: &str) -> Session {
    let module = home.compile(CRASHING_MODULE);
    for name in MODULES {
        fs::copy(&module, home.path(&format!("libnss_{name}.so.2"))).unwrap();
    }
    home.write("nsswitch.conf", NSSWITCH);
    home.write("hosts", "127.0.0.1 friend.test\n");
    let line = line.replace("./snake", "env LD_LIBRARY_PATH=$PWD ./snake");
    let script = format!(
        "cd {}; ip link set lo up; mount --bind hosts /etc/hosts; \
         mount --bind nsswitch.conf /etc/nsswitch.conf; {line}",
        home.path("").display()
    );
    Session::start("unshare", &["--mount", "--net", "sh", "-ec", &script], &[])
}

#[test]
fn an_unknown_name_is_an_error_and_no_crash() {
    let home = unpacked();
    let mut game = start_on_a_desktop(&home, "exec ./snake --data-dir data join nobody.test");
    game.expect("snake: ").expect("nobody.test").until("the shell's screen", |it| it.is_restored());
    assert_eq!(game.exit_code(), 1);
}

#[test]
fn a_name_from_the_hosts_file_leads_to_its_server() {
    let home = unpacked();
    let line = "./snake --data-dir server serve >log 2>&1 & \
                until grep -q listening log; do sleep 0.01; done; \
                ./snake --data-dir data join friend.test --room den; kill $!";
    assert_eq!(start_on_a_desktop(&home, line).expect("Rounds to win").send("q").exit_code(), 0);
    assert!(home.read("log").contains("only this machine can join"));
}

#[test]
fn a_user_without_a_home_or_an_entry_in_passwd_can_play() {
    let home = unpacked();
    let line = format!(
        "chmod 755 .; exec setpriv --reuid 60003 --regid 60003 --clear-groups ./snake {SLOW_FEAST}"
    );
    start_on_a_desktop(&home, &line).expect("Score: 0").send(RIGHT).expect("Score: 10");
}

#[test]
fn it_has_the_notices_of_what_it_contains() {
    let notices = unpacked().read("NOTICES.txt");
    let names =
        ["pancurses ", "tiny-skia ", "Rust standard library", "GNU C Library", "\nncurses\n"];
    for words in names.into_iter().chain(["GNU LESSER GENERAL PUBLIC LICENSE"]) {
        assert!(notices.contains(words), "{words}");
    }
}
