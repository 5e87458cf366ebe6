//! The ways in which a tool gets into the user's cache folder.

use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, run};

pub(super) struct Tool<'a> {
    pub(super) name: &'a str,
    pub(super) why: &'a str,
    /// Its own folder in the cache, or a whole path.
    pub(super) folder: &'a str,
    /// Those whose installer is on PATH are tried in turn.
    pub(super) sources: &'a [Source<'a>],
}

/// An installer, with its arguments.
pub(super) enum Source<'a> {
    Conda(&'a str),
    Rustup(&'a str),
    Cargo(&'a str),
    /// The makers' page of ready-built programs. It is only named, when all else fails.
    Download(&'a str),
}

impl Tool<'_> {
    /// Makes `works` true, installing the tool if it must. False if nothing here can install it.
    pub(super) fn provide(
        &self,
        shell: &mut Shell,
        works: impl Fn(&Shell) -> bool,
    ) -> Result<bool> {
        if works(shell) {
            return Ok(true);
        }
        let prefix = cache_folder()?.join(self.folder);
        shell.prefer(&prefix);
        if works(shell) {
            return Ok(true);
        }
        let is_at_hand = |source: &&Source| source.installer().is_some_and(|name| shell.has(name));
        let at_hand: Vec<_> = self.sources.iter().filter(is_at_hand).collect();
        if at_hand.is_empty() {
            return Ok(false);
        }
        eprintln!("\nInstalling {}, {}. This may take a few minutes, once.", self.name, self.why);
        for source in at_hand {
            match source.install(shell, &prefix) {
                Ok(()) if works(shell) => return Ok(true),
                Ok(()) => eprintln!("`{source}` gave no {} that works.", self.name),
                Err(error) => eprintln!("{error:#}"),
            }
        }
        let ways: Vec<_> = self.sources.iter().map(Source::to_string).collect();
        bail!(
            "cannot install {}; remove {} and try again, or put it on PATH yourself: {}",
            self.name,
            prefix.display(),
            ways.join(", or "),
        )
    }

    pub(super) fn require(&self, shell: &mut Shell, works: impl Fn(&Shell) -> bool) -> Result<()> {
        let installers: Vec<_> = self.sources.iter().filter_map(Source::installer).collect();
        ensure!(
            self.provide(shell, works)?,
            "please install {}, which is needed {}; or install {}, and this command will do it",
            self.name,
            self.why,
            installers.join(" or "),
        );
        Ok(())
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Conda(packages) => {
                write!(f, "micromamba install --channel conda-forge {packages}")
            }
            Self::Rustup(args) => write!(f, "rustup {args}"),
            Self::Cargo(args) => write!(f, "cargo install {args}"),
            Self::Download(page) => write!(f, "download it from {page}"),
        }
    }
}

impl Source<'_> {
    fn installer(&self) -> Option<&'static str> {
        match self {
            Self::Conda(_) => Some("micromamba"),
            Self::Rustup(_) => Some("rustup"),
            Self::Cargo(_) => Some("cargo"),
            Self::Download(_) => None,
        }
    }

    fn install(&self, shell: &Shell, prefix: &Path) -> Result<()> {
        match self {
            Self::Conda(packages) => {
                let line = format!(
                    "micromamba create --yes --quiet --channel conda-forge {packages} --prefix"
                );
                run(shell.command(&line).arg(prefix))
            }
            Self::Rustup(args) => shell.run(&format!("rustup {args}")),
            Self::Cargo(args) => {
                run(shell.command(&format!("cargo install --force {args} --root")).arg(prefix))
            }
            Self::Download(_) => bail!("please {self}"),
        }
    }
}

/// Shared by all checkouts, so that a second one costs nothing.
fn cache_folder() -> Result<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = variable("XDG_CACHE_HOME")
        .or_else(|| variable("LOCALAPPDATA"))
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("cannot find a cache folder; set XDG_CACHE_HOME")?;
    Ok(cache.join("quoridor"))
}
