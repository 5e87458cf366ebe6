//! What the server says when it starts.

use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::network;
use crate::options::Options;

/// The first line is for programs too, which may have asked for any free port.
pub fn greet(
    options: &Options,
    listening: &[SocketAddr],
    has_site: bool,
    is_new: bool,
) -> io::Result<()> {
    let mut local = listening[0];
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let (local, shared) = (
        network::url(local),
        Vec::from_iter(listening.iter().copied().flat_map(network::shared_urls)),
    );
    let mut out = io::stdout().lock();
    writeln!(out, "Live games at {local}")?;
    for url in &shared {
        writeln!(out, "On other devices, open {url}")?;
    }
    writeln!(
        out,
        "{} {}",
        if is_new { "Made a new database:" } else { "Using the existing database:" },
        options.data
    )?;
    if !has_site {
        writeln!(out, "It serves no site: name one with --site.")?;
    } else if options.offers_network() && shared.is_empty() {
        writeln!(
            out,
            "Only this computer can reach it. To let your local network in, press the button that"
        )?;
        writeln!(
            out,
            "any invitation shows on that page, or start with --listen 0.0.0.0:{}.",
            listening[0].port()
        )?;
        writeln!(out, "Keep this window open while people play.")?;
    }
    if options.qr
        && let Ok(code) = QrCode::new(shared.first().unwrap_or(&local))
    {
        for line in code.render::<Dense1x2>().build().lines() {
            // Black on white, whatever the terminal's own colours.
            writeln!(out, "\x1b[30;107m{line}\x1b[0m")?;
        }
    }
    // It was opened by a double click, or as good as.
    if std::env::args_os().len() == 1 && out.is_terminal() && has_site {
        open::that_detached(local)?;
    }
    Ok(())
}
