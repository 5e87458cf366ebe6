//! The server for live games that runs beside `trunk serve`.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::Shell;
use crate::site::SERVER_VARIABLE;

/// The same each time if possible, so that a page finds its games again.
const USUAL_PORT: u16 = 8091;

/// Starts building and running the server without waiting for it, and has Trunk name it in the page.
/// Trunk's own proxy cannot take both requests and sockets under one path.
pub(crate) fn start_beside(shell: &Shell, trunk: &mut Command) -> Result<()> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let address = bind(USUAL_PORT).or_else(|_| bind(0))?.local_addr()?;
    // The page's own build comes first.
    let nice = if shell.has("nice") { "nice" } else { "" };
    let mut server = shell.command(&format!(
        "{nice} cargo run --quiet --package quoridor-server --profile server -- \
         --listen {address} --data target/live-{}.db --lobby --until-input-ends",
        address.port()
    ));
    // Trunk holds the server's input open, so the server ends with it, however Trunk is stopped.
    let (input, held_open) = io::pipe()?;
    server.stdin(input).spawn().context("cannot start the server for live games")?;
    trunk.env(SERVER_VARIABLE, format!("http://{address}/")).stdin(held_open);
    eprintln!("The server for live games is being built, and will say when it is ready.");
    Ok(())
}
