//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::database::Location;
use crate::http::Site;
use crate::limits::Limits;

/// Where `cargo xtask build` writes the site.
const USUAL_SITE: &str = "dist";
const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8090);

/// Referees live games and tournaments of Quoridor, and serves the site
#[derive(clap::Parser)]
#[command(name = "quoridor-server", version, args_override_self = true)]
pub struct Options {
    /// Where to listen. 0.0.0.0:PORT lets other devices in [default: 127.0.0.1:8090]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = read_address)]
    listen: Option<SocketAddr>,
    /// The database: a file, which is created if there is none, or postgres://…
    #[arg(
        long,
        value_name = "FILE",
        default_value = "quoridor.db",
        env = "QUORIDOR_DATA",
        hide_env_values = true
    )]
    pub data: Location,
    /// The built site [default: dist if it is there, or else the one inside the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Let strangers meet: list the open games, pair players, and list the best ratings
    #[arg(long)]
    pub lobby: bool,
    /// How long a player may keep the others waiting before they can claim the game
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    absence: u32,
    /// A reverse proxy whose X-Forwarded-For is believed. May be repeated
    #[arg(long = "proxy", value_name = "ADDRESS", value_parser = |text: &str| text.parse().map(|ip: IpAddr| ip.to_canonical()))]
    pub proxies: Vec<IpAddr>,
    /// Write a line for each request to standard error
    #[arg(long)]
    pub log_requests: bool,
    /// Print the site's address as a QR code too
    #[arg(long)]
    pub qr: bool,
    /// Stop when standard input ends, so as not to outlive the program that started the server
    #[arg(long)]
    pub until_input_ends: bool,
    #[command(flatten)]
    pub task: Task,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Instead of serving")]
pub struct Task {
    /// Copy the database to a file, in the place of any earlier backup. A server may be running
    #[arg(long, value_name = "FILE")]
    pub backup: Option<PathBuf>,
    /// Put a backup in the database's place, and keep what was there
    #[arg(long, value_name = "FILE")]
    pub restore: Option<PathBuf>,
    /// Add the contents of a SQLite file to the database
    #[arg(long, value_name = "FILE")]
    pub import: Option<PathBuf>,
    /// Print a new secret for the owner's page and /metrics. A server may be running
    #[arg(long)]
    pub owner: bool,
}

impl Options {
    pub fn address(&self) -> SocketAddr {
        self.listen.unwrap_or(USUAL_ADDRESS)
    }

    /// Whether nobody has said who may reach it, so that its own page may ask.
    pub fn offers_network(&self) -> bool {
        self.listen.is_none() && self.proxies.is_empty()
    }

    /// In milliseconds.
    pub fn absence(&self) -> u64 {
        u64::from(self.absence) * 1000
    }

    pub fn site(&self) -> Result<Site> {
        let Some(site) = self.site_folder() else { return Ok(Site::packed()) };
        ensure!(site.is_dir(), "the site {} is not a folder", site.display());
        if let Location::File(data) = &self.data {
            self.require_outside_site(data)?;
        }
        Ok(Site::Folder(site.to_owned()))
    }

    pub fn require_outside_site(&self, file: &Path) -> Result<()> {
        let Some(site) = self.site_folder() else { return Ok(()) };
        let real = std::path::absolute(file)?.ancestors().find_map(|path| path.canonicalize().ok());
        ensure!(
            !real.context("the file has no folder")?.starts_with(site.canonicalize()?),
            "{} is inside the site, where anyone could download it",
            file.display()
        );
        Ok(())
    }

    fn site_folder(&self) -> Option<&Path> {
        self.site.as_deref().or(Some(Path::new(USUAL_SITE)).filter(|usual| usual.is_dir()))
    }
}

fn read_address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text.replace("localhost:", "127.0.0.1:");
    numeric.parse().map_err(|_| "it must be an IP address and a port, such as 127.0.0.1:8090")
}
