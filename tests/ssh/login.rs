//! An ordinary login, whose link drops.

use std::fs;
use std::net::TcpStream;
use std::process::Command;

use crate::support::ssh::{Daemon, client_options, free_port, make_key};
use crate::support::{Home, RIGHT, SLOW_FEAST, SNAKE, Session, eventually, signal};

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
