//! Finds the tools that a task needs, and installs those that are missing.
//!
//! Each is looked for on PATH, then in the user's cache folder. A missing one comes from micromamba if
//! that is there, else from rustup or Cargo; failing those, the error says what to install.

mod browsers;
mod installers;
mod versions;

use std::path::Path;
use std::{fs, thread};

use anyhow::{Context, Result, bail, ensure};

use crate::shell::{Shell, in_ci, project_root};
pub(crate) use browsers::{chromium, other_browsers};
use installers::{Source, Tool};
use versions::is_at_least;

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const TRUNK_VERSION: &str = "0.21.14";
/// Builds under GCC 16, as the other does not, but needs a newer Rust.
const NEWER_TRUNK: &str = "0.22.1";
/// The first that knows every setting in Trunk.toml.
const OLDEST_TRUNK: [u32; 3] = [0, 21, 3];
/// Older ones report success, and write a module that cannot load.
const OLDEST_WASM_OPT: u32 = 110;
const OLDEST_NODE: [u32; 2] = [20, 19];

/// A Rust with the wasm target, Trunk, and wasm-bindgen.
pub(crate) fn wasm_tools(shell: &mut Shell) -> Result<()> {
    // The one is compiled while the others are fetched.
    let mut beside = shell.clone();
    thread::scope(|scope| {
        let compiled = scope.spawn(|| wasm_bindgen(&mut beside));
        rust_and_trunk(shell)?;
        compiled.join().expect("an installer does not panic")
    })?;
    // It is there by now, but this shell has yet to find it.
    wasm_bindgen(shell)
}

fn rust_and_trunk(shell: &mut Shell) -> Result<()> {
    let rust = Tool {
        name: "Rust's WebAssembly target",
        why: "to compile the game for the browser",
        folder: "conda",
        sources: &[
            Source::Conda("rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0 trunk binaryen"),
            Source::Rustup(&format!("target add {WASM_TARGET}")),
        ],
    };
    rust.require(shell, has_wasm_target)?;

    let trunk = Tool {
        name: "Trunk",
        why: "to build and serve the page",
        folder: &format!("trunk-{TRUNK_VERSION}"),
        sources: &[
            Source::Conda(&format!("trunk={TRUNK_VERSION}")),
            Source::Cargo(&format!("trunk --version {NEWER_TRUNK} --locked")),
            Source::Cargo(&format!("trunk --version {TRUNK_VERSION} --locked")),
            Source::Download("https://github.com/trunk-rs/trunk/releases"),
        ],
    };
    trunk.require(shell, |shell| is_at_least(shell, "trunk", "trunk ", &OLDEST_TRUNK))
}

fn wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let version = locked_version("wasm-bindgen")?;
    let wasm_bindgen = Tool {
        name: &format!("wasm-bindgen {version}"),
        why: "to join the WebAssembly to JavaScript",
        folder: &format!("wasm-bindgen-{version}"),
        sources: &[
            Source::Cargo("--path tools/bindgen --locked --profile xtask"),
            Source::Cargo(&format!("wasm-bindgen-cli --version {version} --bin wasm-bindgen")),
            Source::Download("https://github.com/wasm-bindgen/wasm-bindgen/releases"),
        ],
    };
    wasm_bindgen.require(shell, |shell| {
        shell.read("wasm-bindgen --version").is_some_and(|line| line.contains(&version))
    })
}

/// For release builds. Where there is none at all, Trunk downloads its own.
pub(crate) fn wasm_opt(shell: &mut Shell) -> Result<()> {
    let wasm_opt = Tool {
        name: "wasm-opt",
        why: "to make the WebAssembly smaller and faster",
        folder: "binaryen",
        sources: &[Source::Conda("binaryen")],
    };
    let works =
        |shell: &Shell| is_at_least(shell, "wasm-opt", "wasm-opt version ", &[OLDEST_WASM_OPT]);
    ensure!(
        wasm_opt.provide(shell, works)? || !shell.has("wasm-opt"),
        "the wasm-opt on PATH is older than version {OLDEST_WASM_OPT}, and would build a site that cannot load; \
         install a newer binaryen or micromamba, or take it off PATH so that Trunk downloads its own"
    );
    Ok(())
}

pub(crate) fn rust_linters(shell: &mut Shell) -> Result<()> {
    let linters = Tool {
        name: "rustfmt and clippy",
        why: "to check the Rust code",
        folder: "rust-linters",
        sources: &[Source::Rustup("component add rustfmt clippy")],
    };
    linters.require(shell, |shell| {
        shell.read("cargo fmt --version").and(shell.read("cargo clippy --version")).is_some()
    })
}

/// Node, and the packages of package-lock.json.
pub(crate) fn node_modules(shell: &mut Shell) -> Result<()> {
    let node = Tool {
        name: &format!("Node.js {}.{} or later, with npm", OLDEST_NODE[0], OLDEST_NODE[1]),
        why: "to check, test and bundle the JavaScript",
        folder: "node",
        sources: &[Source::Conda("nodejs=22")],
    };
    node.require(shell, |shell| shell.has("npm") && is_at_least(shell, "node", "v", &OLDEST_NODE))?;

    let wanted = fs::read(project_root().join("package-lock.json"))?;
    let installed = project_root().join("node_modules/.installed-lock.json");
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        eprintln!("Installing the packages of package-lock.json into node_modules/.");
        shell.run("npm ci --ignore-scripts --no-audit --no-fund")?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

/// What checks tools/train. PyTorch is left out: it weighs gigabytes.
pub(crate) fn python_tools(shell: &mut Shell) -> Result<()> {
    let python = Tool {
        name: "Python with ruff, mypy and numpy",
        why: "to check the training scripts",
        folder: "python",
        sources: &[Source::Conda("python=3.12 ruff=0.16 mypy=1.20 numpy=2 nomkl")],
    };
    python.require(shell, |shell| {
        shell.has("ruff")
            && shell.has("mypy")
            && shell.read("python -c __import__('numpy')").is_some()
    })
}

/// Whether actionlint is there. Only CI insists on it.
pub(crate) fn actionlint(shell: &mut Shell) -> Result<bool> {
    let actionlint = Tool {
        name: "actionlint",
        why: "to check the GitHub workflows",
        folder: "actionlint",
        sources: &[Source::Conda("actionlint")],
    };
    let found = actionlint.provide(shell, |shell| shell.has("actionlint"))?;
    if !found {
        ensure!(!in_ci(), "please install actionlint, or micromamba");
        eprintln!("Notice: actionlint is not installed, so the GitHub workflows are not checked.");
    }
    Ok(found)
}

/// For the server's tests. Only CI insists on it; elsewhere they say that they have left it out.
pub(crate) fn postgresql(shell: &mut Shell) -> Result<()> {
    // It will not run as root, and no other user can enter root's home.
    let is_root = shell.read("id -u").as_deref() == Some("0");
    let postgresql = Tool {
        name: "PostgreSQL",
        why: "to test servers that share a database",
        folder: if is_root { "/var/cache/quoridor/postgresql" } else { "postgresql" },
        sources: &[Source::Conda("postgresql")],
    };
    let found = postgresql.provide(shell, |shell| shell.has("initdb") && shell.has("postgres"))?;
    ensure!(found || !in_ci(), "please put PostgreSQL's programs on PATH, or install micromamba");
    Ok(())
}

fn has_wasm_target(shell: &Shell) -> bool {
    let libraries = shell.read(&format!("rustc --print target-libdir --target {WASM_TARGET}"));
    libraries.is_some_and(|folder| Path::new(&folder).is_dir())
}

/// The wasm-bindgen program only reads what the same version of its crate wrote.
fn locked_version(package: &str) -> Result<String> {
    let lock =
        fs::read_to_string(project_root().join("Cargo.lock")).context("cannot read Cargo.lock")?;
    let name = format!("name = \"{package}\"");
    match lock
        .lines()
        .skip_while(|line| *line != name)
        .nth(1)
        .and_then(|line| line.split('"').nth(1))
    {
        Some(version) => Ok(version.to_owned()),
        None => bail!("Cargo.lock has no {package}"),
    }
}
