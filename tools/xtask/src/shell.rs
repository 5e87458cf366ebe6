//! Runs programs in the project's root, with the installed tools on their PATH.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub(crate) fn project_root() -> &'static Path {
    let this_package = Path::new(env!("CARGO_MANIFEST_DIR"));
    this_package.ancestors().nth(2).expect("xtask is in tools/")
}

pub(crate) fn in_ci() -> bool {
    env::var_os("CI").is_some_and(|value| !value.is_empty())
}

#[derive(Clone)]
pub(crate) struct Shell {
    path: Vec<PathBuf>,
    hidden: Vec<&'static str>,
}

impl Shell {
    pub(crate) fn new() -> Self {
        let path = env::var_os("PATH").unwrap_or_default();
        // CARGO names the Cargo that started us, which may not be the one with the wasm target.
        Self { path: env::split_paths(&path).collect(), hidden: vec!["CARGO"] }
    }

    /// Keeps an environment variable from the programs that are run.
    pub(crate) fn hide(&mut self, variable: &'static str) {
        self.hidden.push(variable);
    }

    /// Puts the programs of an installation ahead of all others.
    pub(crate) fn prefer(&mut self, prefix: &Path) {
        self.path.insert(0, prefix.join("bin"));
        if cfg!(windows) {
            // Where conda keeps programs there.
            self.path.splice(0..0, [prefix.join("Library/bin"), prefix.to_owned()]);
        }
    }

    pub(crate) fn has(&self, program: &str) -> bool {
        self.find(program).is_some()
    }

    fn find(&self, program: &str) -> Option<PathBuf> {
        let suffixes: &[&str] = if cfg!(windows) { &[".exe", ".cmd"] } else { &[""] };
        self.path
            .iter()
            .flat_map(|folder| {
                suffixes.iter().map(move |suffix| folder.join(format!("{program}{suffix}")))
            })
            .find(|file| file.is_file())
    }

    /// A command from a line of words separated by spaces. Add paths with [`Command::arg`].
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).current_dir(project_root());
        command.env("PATH", env::join_paths(&self.path).expect("folders came from a PATH"));
        // By convention any value turns colours off, but Trunk stops at all except this one.
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            command.env("NO_COLOR", "true");
        } else {
            command.env_remove("NO_COLOR");
        }
        for variable in &self.hidden {
            command.env_remove(variable);
        }
        command
    }

    pub(crate) fn run(&self, line: &str) -> Result<()> {
        run(&mut self.command(line))
    }

    /// What a command prints, if it runs and succeeds.
    pub(crate) fn read(&self, line: &str) -> Option<String> {
        let output = self.command(line).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// Lets a server take this process over, so that whoever stops the one stops the other.
pub(crate) fn hand_over(command: &mut Command) -> Result<()> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command))
        .with_context(|| format!("cannot start {}", command.get_program().display()));
    #[cfg(not(unix))]
    run(command)
}

/// Shows a command, runs it, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program]
        .into_iter()
        .chain(command.get_args())
        .map(|word| word.to_string_lossy())
        .collect();
    let line = words.join(" ");
    eprintln!("\n$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}
