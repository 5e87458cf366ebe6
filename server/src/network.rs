//! Where other devices can reach this machine.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::Result;

use crate::calendar;
use crate::database::{Database, values};

/// A server that is started again this soon lets the same network in, or a class's clocks would run while it was locked out.
const SCHOOL_DAY: Duration = Duration::from_secs(8 * 60 * 60);

/// Parts of the names of networks that only containers, virtual machines and tunnels are on.
const VIRTUAL: [&str; 14] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "vir",
    "vm",
    "vbox",
    "tun",
    "tap",
    "wg",
    "tailscale",
    "lx",
    "cni",
    "zt",
];
/// How systems begin the names of wired and wireless cards.
const REAL: [&str; 5] = ["en", "eth", "wl", "wi-fi", "wifi"];

/// Notes that the host has let the network of one address in.
pub fn remember(db: &mut dyn Database, ip: Ipv4Addr) -> Result<()> {
    let sql = "INSERT INTO settings VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = $2";
    db.run(sql, values![format!("network {ip}"), calendar::after(SCHOOL_DAY).to_string()])
}

/// Those that the host has lately let in, and that the machine still has.
pub fn remembered(db: &mut dyn Database) -> Result<Vec<Ipv4Addr>> {
    let mut ips = Vec::new();
    for ip in own_addresses() {
        let until = db.column::<i64>(
            "SELECT value FROM settings WHERE name = $1",
            values![format!("network {ip}")],
        )?;
        ips.extend(until.iter().any(|&until| until > calendar::now()).then_some(ip));
    }
    Ok(ips)
}

pub fn url(address: SocketAddr) -> String {
    format!("http://{address}/")
}

/// The site's addresses for other devices, the likeliest first.
pub fn shared_urls(listening: SocketAddr) -> Vec<String> {
    let ips = match listening.ip() {
        ip if ip.is_loopback() => Vec::new(),
        ip if ip.is_unspecified() => own_addresses().into_iter().map(IpAddr::V4).collect(),
        ip => vec![ip],
    };
    ips.into_iter().map(|ip| url(SocketAddr::new(ip, listening.port()))).collect()
}

/// This machine's addresses, the likeliest first.
pub fn own_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let up = interfaces.into_iter().filter(if_addrs::Interface::is_oper_up);
    likeliest_first(up.map(|interface| (interface.ip(), interface.name)))
}

fn likeliest_first(interfaces: impl Iterator<Item = (IpAddr, String)>) -> Vec<Ipv4Addr> {
    let mut ranked: Vec<_> = interfaces
        .filter_map(|(ip, name)| match ip {
            IpAddr::V4(ip) if !ip.is_loopback() => {
                let name = name.to_lowercase();
                let is_virtual = VIRTUAL.iter().any(|part| name.contains(part));
                // A machine is the first host of a network that it has made itself, whatever that is called.
                let is_own_network = ip.octets()[3] == 1;
                let is_unknown = !REAL.iter().any(|start| name.starts_with(start));
                Some((
                    is_virtual,
                    is_own_network,
                    ip.is_link_local(),
                    is_unknown,
                    !ip.is_private(),
                    ip,
                ))
            }
            _ => None,
        })
        .collect();
    ranked.sort();
    ranked.into_iter().map(|(.., ip)| ip).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_virtual_and_self_assigned_ones() {
        for (ip, name) in [
            ("127.0.0.1", "lo"),
            ("fe80::1", "wlan0"),
            ("169.254.3.4", "eth0"),
            ("172.17.0.1", "docker0"),
            ("10.0.3.1", "lxcbr0"),
            ("10.88.0.1", "podman0"),
            ("10.1.0.7", "br0"),
            ("192.168.0.9", "bridge100"),
            ("192.168.56.1", "Ethernet 2"),
            ("172.20.0.5", "vEthernet (WSL)"),
        ] {
            let interfaces = [(ip, name), ("192.168.200.20", "Wi-Fi")];
            let ranked = likeliest_first(
                interfaces.into_iter().map(|(ip, name)| (ip.parse().unwrap(), name.into())),
            );
            assert_eq!(ranked[0], Ipv4Addr::new(192, 168, 200, 20), "{name}");
        }
    }
}
