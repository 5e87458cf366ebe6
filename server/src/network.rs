//! Where the server can be reached, and telling its owner.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

/// Parts of the names of networks that only containers, virtual machines and tunnels are on.
const VIRTUAL: [&str; 9] =
    ["docker", "br-", "veth", "vir", "vmnet", "vbox", "tun", "wg", "tailscale"];

/// The site's addresses for other devices, the likeliest first.
pub fn shared_urls(listening: SocketAddr) -> Vec<String> {
    let ips = match listening.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => {
            let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
            let up = interfaces.into_iter().filter(if_addrs::Interface::is_oper_up);
            likeliest_first(up.map(|interface| (interface.ip(), interface.name)))
        }
        ip => vec![ip],
    };
    ips.into_iter().map(|ip| url(SocketAddr::new(ip, listening.port()))).collect()
}

fn likeliest_first(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Vec<IpAddr> {
    let mut ranked: Vec<_> = interfaces
        .filter_map(|(ip, name)| match ip {
            IpAddr::V4(ip) if !ip.is_loopback() => {
                let is_virtual = VIRTUAL.iter().any(|part| name.to_lowercase().contains(part));
                Some((is_virtual, !ip.is_private(), ip))
            }
            _ => None,
        })
        .collect();
    ranked.sort();
    ranked.into_iter().map(|(.., ip)| ip.into()).collect()
}

fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// The first line is for programs too, which may have asked for any free port.
pub fn announce(listening: SocketAddr, has_site: bool, with_qr: bool) -> io::Result<()> {
    let mut local = listening;
    if local.ip().is_unspecified() {
        local.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let (local, shared) = (url(local), shared_urls(listening));
    let mut out = io::stdout().lock();
    writeln!(out, "Live games at {local}")?;
    for url in &shared {
        writeln!(out, "On other devices, open {url}")?;
    }
    if !has_site {
        writeln!(out, "It serves no site: name one with --site.")?;
    }
    if with_qr && let Ok(code) = QrCode::new(shared.first().unwrap_or(&local)) {
        for line in code.render::<Dense1x2>().build().lines() {
            // Black on white, whatever the terminal's own colours.
            writeln!(out, "\x1b[30;107m{line}\x1b[0m")?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_and_self_assigned_ones() {
        let interfaces = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("169.254.3.4", "eth0"),
            ("fe80::1", "wlan0"),
            ("192.168.1.20", "wlan0"),
        ];
        let ranked = likeliest_first(
            interfaces.into_iter().map(|(ip, name)| (ip.parse().unwrap(), name.into())),
        );
        let ranked: Vec<_> = ranked.iter().map(IpAddr::to_string).collect();
        assert_eq!(ranked, ["192.168.1.20", "169.254.3.4", "172.17.0.1"]);
    }
}
