//! OpenSSH on loopback, with throwaway keys.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::{Home, SNAKE, Session, eventually, signal};

pub const DEPLOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/arcade");

/// Ends with the test, however that goes.
pub struct Daemon(pub Child);

impl Drop for Daemon {
    fn drop(&mut self) {
        signal(self.0.id(), "TERM");
        self.0.wait().unwrap();
    }
}

/// The client and the server are the first on `PATH`.
pub fn client_version() -> String {
    let said = Command::new("ssh").arg("-V").output().unwrap().stderr;
    String::from_utf8_lossy(&said).split([' ', ',']).next().unwrap().into()
}

fn make_key(path: &Path) {
    let keygen =
        Command::new("ssh-keygen").args(["-q", "-t", "ed25519", "-N", "", "-f"]).arg(path).status();
    assert!(keygen.unwrap().success());
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Options that keep the client away from the user's own keys and settings.
fn client_options(port: u16, key: &Path) -> Vec<String> {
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

/// An sshd that lets this user in, as on any host.
pub struct Login {
    _sshd: Daemon,
    port: u16,
    home: Home,
}

impl Login {
    pub fn start() -> Self {
        let (home, port) = (Home::new(), free_port());
        let (host_key, key) = (home.path("host_key"), home.path("key"));
        make_key(&host_key);
        make_key(&key);
        let config = format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {}\nAuthorizedKeysFile {}.pub\n\
         PidFile none\nStrictModes no\nPermitUserRC no\nPasswordAuthentication no\n",
            host_key.display(),
            key.display()
        );
        // sshd insists on /run/sshd, so it gets a /run of its own.
        let script = "mount -t tmpfs none /run && mkdir /run/sshd && PATH=$PATH:/usr/sbin && \
                      exec \"$(command -v sshd)\" -D -f \"$0\"";
        let mut sshd = Command::new("unshare");
        let sshd = Daemon(
            sshd.args(["-m", "sh", "-c", script, &home.write("config", config)]).spawn().unwrap(),
        );
        eventually("sshd to listen", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Self { _sshd: sshd, port, home }
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// Those of `ssh`, to run a command in a terminal. `address` is this server's, or a proxy's.
    pub fn arguments(&self, address: &str, command: &str) -> Vec<String> {
        let (host, port) = address.split_once(':').unwrap();
        let options = client_options(port.parse().unwrap(), &self.home.path("key"));
        options.into_iter().chain(["-t", host, command].map(String::from)).collect()
    }
}

/// What `make arcade` starts: the shipped configuration, under a temporary root.
pub struct Arcade {
    pub daemon: Daemon,
    pub port: u16,
    pub data: PathBuf,
    pub home: Home,
}

impl Arcade {
    pub fn start(flags: &str) -> Self {
        let (home, port) = (Home::new(), free_port());
        let mut command = Command::new(DEPLOY);
        command.args(["try", SNAKE, &port.to_string()]).args(flags.split_whitespace());
        command.stdout(Stdio::piped()).stderr(File::create(home.path("log")).unwrap());
        let mut daemon = Daemon(command.spawn().unwrap());
        let lines = BufReader::new(daemon.0.stdout.take().unwrap()).lines();
        let said: String = lines.take(2).map(Result::unwrap).collect();
        let data = said.split(' ').find(|word| word.starts_with('/'));
        let data = data.unwrap_or_else(|| panic!("{}", home.read("log"))).trim_end_matches('.');
        eventually("sshd to listen", || TcpStream::connect(("127.0.0.1", port)).is_ok());
        Self { daemon, port, data: data.into(), home }
    }

    /// The arguments of `ssh` or `sftp` for the holder of a key, which is made at first use.
    pub fn arguments(&self, key: &str, options: &str) -> Vec<String> {
        let key = self.home.path(key);
        if !key.exists() {
            make_key(&key);
        }
        let own = options.split_whitespace().chain(["play@127.0.0.1"]).map(String::from);
        client_options(self.port, &key).into_iter().chain(own).collect()
    }

    pub fn visit(&self, key: &str) -> Session {
        Session::start("ssh", &self.arguments(key, "-o SendEnv=NO_COLOR"), &[("NO_COLOR", "1")])
    }
}
