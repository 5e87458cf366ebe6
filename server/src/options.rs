//! The command line.

use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::limits::Limits;
use crate::secrets::Shard;

/// Where `cargo xtask build` writes the site.
const USUAL_SITE: &str = "dist";

/// Referees live games of Quoridor, and serves the site
#[derive(clap::Parser)]
#[command(name = "quoridor-server", version, args_override_self = true)]
pub struct Options {
    /// Where to listen. 0.0.0.0:PORT lets other devices in
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8090", value_parser = read_address)]
    pub listen: SocketAddr,
    /// The database, which is created if there is none
    #[arg(long, value_name = "FILE", default_value = "quoridor.db")]
    pub data: PathBuf,
    /// The built site [default: dist, if it is there]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// List the open games for anyone
    #[arg(long)]
    pub lobby: bool,
    /// A reverse proxy whose X-Forwarded-For is believed. May be repeated
    #[arg(long = "proxy", value_name = "ADDRESS")]
    pub proxies: Vec<IpAddr>,
    /// Start every code with this character, for a proxy in front of several servers
    #[arg(long, value_name = "CHARACTER", value_parser = Shard::parse)]
    pub shard: Option<Shard>,
    /// Print the site's address as a QR code too
    #[arg(long)]
    pub qr: bool,
    /// Stop when standard input ends, so as not to outlive the program that started the server
    #[arg(long)]
    pub until_input_ends: bool,
    /// Copy the database to a new file and exit. A server may be running on it
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
}

impl Options {
    pub fn site(&self) -> Result<Option<PathBuf>> {
        let usual = Some(Path::new(USUAL_SITE)).filter(|usual| usual.is_dir());
        let Some(site) = self.site.as_deref().or(usual) else { return Ok(None) };
        ensure!(site.is_dir(), "the site {} is not a folder", site.display());
        let data = std::path::absolute(&self.data)?;
        let real_data = data.ancestors().find_map(|path| path.canonicalize().ok());
        ensure!(
            !real_data.context("the database has no folder")?.starts_with(site.canonicalize()?),
            "the database {} is inside the site, where anyone could download it: move it with --data",
            self.data.display()
        );
        Ok(Some(site.to_owned()))
    }
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| "it must be an IP address and a port, such as 127.0.0.1:8090")
}
