//! An ordinary login, whose link drops.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};

use crate::support::{Home, RIGHT, SLOW_FEAST, SNAKE, Session, eventually, signal};

/// Ends with the test, however that goes.
pub struct Daemon(pub Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        signal(self.0.id(), "TERM");
        self.0.wait().unwrap();
    }
}

pub fn make_key(path: &Path) {
    let keygen =
        Command::new("ssh-keygen").args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(path).status();
    assert!(keygen.unwrap().success());
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Options that keep the client away from the user's own keys and settings.
pub fn client_options(port: u16, key: &Path) -> Vec<String> {
    let options = "-F /dev/null -o IdentitiesOnly=yes -o IdentityAgent=none -o LogLevel=ERROR \
                   -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null";
    let own = [
        "-o".into(),
        format!("Port={port}"),
        "-o".into(),
        format!("IdentityFile={}", key.display()),
    ];
    options.split_whitespace().map(String::from).chain(own).collect()
}

#[test]
fn killing_the_client_saves_the_score_and_leaves_no_process() {
    let (home, port) = (Home::new(), free_port());
    let (host_key, key) = (home.path("host_key"), home.path("key"));
    make_key(&host_key);
    make_key(&key);
    let config = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {}\nAuthorizedKeysFile {}.pub\n\
         PidFile none\nUsePAM no\nStrictModes no\nPermitUserRC no\nPasswordAuthentication no\n",
        host_key.display(),
        key.display()
    );
    // sshd insists on /run/sshd, so it gets a /run of its own.
    let script = "mount -t tmpfs none /run && mkdir /run/sshd && exec /usr/sbin/sshd -D -f \"$0\"";
    let mut sshd = Command::new("unshare");
    let _sshd = Daemon(
        sshd.args(["-m", "sh", "-c", script, &home.write("config", config)]).spawn().unwrap(),
    );
    eventually("sshd to listen", || TcpStream::connect(("127.0.0.1", port)).is_ok());

    let pid_file = home.path("pid");
    let remote = format!(
        "echo $$ > {}; trap '' HUP; exec {SNAKE} {}",
        pid_file.display(),
        home.arguments(SLOW_FEAST).join(" ")
    );
    let arguments =
        [client_options(port, &key), vec!["-t".into(), "127.0.0.1".into(), remote]].concat();
    let mut client = Session::start("ssh", &arguments, &[("TERM", "xterm-unheard-of")]);
    client.expect("to start").send(RIGHT).expect("Score: 10");
    signal(client.process(), "KILL");

    let status = format!("/proc/{}/status", home.read("pid").trim());
    // A container may have nobody to reap it.
    eventually("the game to end", || {
        fs::read_to_string(&status).ok().is_none_or(|text| text.contains("zombie"))
    });
    assert_eq!(home.points(), [10]);
}
