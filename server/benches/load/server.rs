//! The server as a process, and what it costs.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};

pub struct Server {
    process: Child,
    pub address: SocketAddr,
    folder: tempfile::TempDir,
}

impl Server {
    pub fn start(flags: &[&str]) -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let mut process = Command::new(env!("CARGO_BIN_EXE_quoridor-server"))
            .args(["--listen", "127.0.0.1:0", "--until-input-ends", "--lobby"])
            .args(flags)
            .env_remove("QUORIDOR_DATA")
            .current_dir(&folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut line = String::new();
        BufReader::new(process.stdout.take().context("no output")?).read_line(&mut line)?;
        let (_, address) = line.split_once("http://").context("the server did not start")?;
        Ok(Self { process, address: address.trim_end().trim_end_matches('/').parse()?, folder })
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("quoridor.db")
    }

    pub fn peak_megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id()))
            .context("it needs Linux")?;
        let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
        Ok(peak.context("no peak memory")?.parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// As `kill -9`.
impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
