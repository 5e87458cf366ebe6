//! A real PostgreSQL on loopback. It starts with the first test that wants it, and ends with the last.

use std::io::Write;
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use postgres::{Client, NoTls};

/// It stops when its input ends, which is when this program does, however that happens.
const SCRIPT: &str = r#"
    cd "$(mktemp -d)" || exit
    initdb --no-sync --auth=trust --username=quoridor --encoding=UTF8 --no-locale data > /dev/null || exit
    postgres -D data -p "$0" -h 127.0.0.1 -k '' -c max_connections=300 $1 2> log &
    read -r nothing
    kill -QUIT $! && wait
    rm -r "$PWD"
"#;

static RUNNING: LazyLock<Option<(u16, Child)>> = LazyLock::new(|| {
    if cfg!(windows) || Command::new("initdb").arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none(), "PostgreSQL is not installed");
        // The test harness would hide `eprintln!`.
        std::io::stderr()
            .write_all(b"Notice: PostgreSQL is not installed, so it is not tested.\n")
            .unwrap();
        return None;
    }
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut shell = Command::new("sh");
    // A benchmark waits for the disk, as a real server does.
    let settings = if cfg!(debug_assertions) { "-c fsync=off" } else { "" };
    shell.args(["-c", SCRIPT, &port.to_string(), settings]).current_dir("/").stdin(Stdio::piped());
    #[cfg(unix)]
    if Command::new("id").arg("-u").output().unwrap().stdout == b"0\n" {
        // PostgreSQL refuses to run as root.
        const NOBODY: u32 = 65534;
        std::os::unix::process::CommandExt::uid(&mut shell, NOBODY);
    }
    let mut process = shell.spawn().unwrap();
    while Client::connect(&address(port, "postgres"), NoTls).is_err() {
        assert_eq!(process.try_wait().unwrap(), None, "PostgreSQL did not start");
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    Some((port, process))
});

fn address(port: u16, database: &str) -> String {
    format!("postgres://quoridor@127.0.0.1:{port}/{database}")
}

pub fn connect(address: &str) -> Client {
    Client::connect(address, NoTls).unwrap()
}

/// The address of an empty database, or `None` where PostgreSQL is not installed.
pub fn new_database() -> Option<String> {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let (port, name) =
        (RUNNING.as_ref()?.0, format!("test{}", MADE.fetch_add(1, Ordering::Relaxed)));
    connect(&address(port, "postgres")).batch_execute(&format!("CREATE DATABASE {name}")).unwrap();
    Some(address(port, &name))
}
