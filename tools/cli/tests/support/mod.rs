//! Running the program as a user does.
#![allow(dead_code, reason = "each test file uses its own part")]

pub mod conversation;

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_quoridor");

/// The exit status, standard output and standard error.
pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = Command::new(PROGRAM)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // A wrong call ends the program before it reads.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}
