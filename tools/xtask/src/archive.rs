//! The server as one download: a program with the site inside it.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::shell::{Shell, project_root, run};

/// What lies beside the program.
const FILES: [&str; 5] = [
    "LICENSE",
    "docs/tournaments.md",
    "docs/hosting.md",
    "server/deploy/Caddyfile",
    "server/deploy/quoridor.service",
];

/// The site must have been built. Returns the program's path.
pub(crate) fn build_server(shell: &Shell, profile: &str) -> Result<PathBuf> {
    let mut build =
        shell.command(&format!("cargo build --package quoridor-server --profile {profile}"));
    run(build.env("QUORIDOR_SITE", project_root().join("dist")))?;
    Ok(project_root().join(format!("target/{profile}/quoridor-server{EXE_SUFFIX}")))
}

pub(crate) fn write(shell: &Shell, profile: &str) -> Result<()> {
    let name = format!("quoridor-server-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let packages = project_root().join("target/package");
    let folder = packages.join(&name);
    fs::create_dir_all(&folder)?;
    for file in FILES
        .map(|file| project_root().join(file))
        .into_iter()
        .chain([build_server(shell, profile)?])
    {
        fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    // Each system's own tar writes what that system opens with a double click.
    let archive = format!("{name}.{}", if cfg!(windows) { "zip" } else { "tar.gz" });
    let tar = if cfg!(windows) { "C:/Windows/System32/tar" } else { "tar" };
    run(shell.command(&format!("{tar} -a -c -f {archive} {name}")).current_dir(&packages))?;
    fs::remove_dir_all(folder)?;
    println!("Wrote target/package/{archive}");
    Ok(())
}
