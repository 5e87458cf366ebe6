//! What each task does, step by step.

use std::io::IsTerminal;

use anyhow::Result;

use crate::shell::{Shell, hand_over, project_root, run};
use crate::{archive, live, setup, site};

/// Optimising the server's many crates would take minutes, and its tests wait for no search.
const SERVER: &str = "--package quoridor-server --profile server";

pub(crate) fn serve(shell: &mut Shell, trunk_args: &[&str]) -> Result<()> {
    setup::wasm_tools(shell)?;
    if trunk_args.contains(&"--release") {
        setup::wasm_opt(shell)?;
    } else {
        compile_page(shell);
    }
    let mut trunk = shell.command("trunk serve");
    if trunk_args.is_empty() && std::io::stdout().is_terminal() {
        trunk.arg("--open");
    }
    trunk.args(trunk_args);
    if site::named_server()?.is_none() {
        live::start_beside(shell, &mut trunk)?;
    }
    hand_over(&mut trunk)
}

/// Trunk would do this too, but only while the server's build took half of the cores.
fn compile_page(shell: &Shell) {
    for package in ["quoridor-web", "quoridor-engine", "quoridor-import"] {
        // A failure is left to Trunk, which reports it and waits for the mended file.
        _ = shell.run(&format!("cargo build --package {package} --target wasm32-unknown-unknown"));
    }
}

pub(crate) fn host(shell: &mut Shell, server_args: &[&str]) -> Result<()> {
    // This site's server is the one that serves it.
    shell.hide(site::SERVER_VARIABLE);
    build_site(shell)?;
    let mut server = std::process::Command::new(archive::build_server(shell, "release")?);
    server.current_dir(project_root()).args(["--listen", "0.0.0.0:8090", "--qr"]).args(server_args);
    hand_over(&mut server)
}

pub(crate) fn build(shell: &mut Shell) -> Result<()> {
    build_site(shell)?;
    shell.run("cargo build --release --package quoridor-cli")?;
    archive::build_server(shell, "release").map(drop)
}

pub(crate) fn package(shell: &mut Shell) -> Result<()> {
    build_site(shell)?;
    write_packages(shell, "release")
}

fn write_packages(shell: &mut Shell, server_profile: &str) -> Result<()> {
    shell.run(concat!("node tools/site/package.js ", env!("CARGO_PKG_VERSION")))?;
    archive::write(shell, server_profile)
}

pub(crate) fn bench(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    setup::postgresql(shell)?;
    build_site(shell)?;
    // One missed figure should not hide the others.
    let outcomes =
        ["start", "moves", "share", "drag", "finger", "engine", "speed", "review", "limits"]
            .map(|name| shell.run(&format!("node tools/site/bench/{name}.js")));
    let load = shell.run("cargo bench --package quoridor-server --bench load");
    outcomes.into_iter().chain([load]).collect()
}

/// The quick checks come first.
pub(crate) fn test(shell: &mut Shell) -> Result<()> {
    quick_test(shell)?;
    setup::chromium(shell)?;
    setup::other_browsers(shell)?;
    setup::postgresql(shell)?;
    // These mostly wait for their servers, so more can run than there are cores.
    shell.run(&format!("cargo test {SERVER} -- --test-threads 4"))?;
    // The browsers test what is shipped.
    write_packages(shell, "server")?;
    run(shell.command("npm exec --no -- playwright test").env_remove("SITE"))
}

/// All that starts no server and no browser.
pub(crate) fn quick_test(shell: &mut Shell) -> Result<()> {
    shell.hide(site::SERVER_VARIABLE);
    setup::wasm_tools(shell)?;
    setup::rust_linters(shell)?;
    setup::python_tools(shell)?;
    setup::node_modules(shell)?;
    let has_actionlint = setup::actionlint(shell)?;

    shell.run("cargo fmt --all --check")?;
    shell.run("npm run --silent lint")?;
    shell.run("ruff check tools/train")?;
    shell.run("ruff format --check tools/train")?;
    shell.run("mypy --config-file tools/train/pyproject.toml tools/train")?;
    if has_actionlint {
        shell.run("actionlint .github/workflows/pages.yml .github/workflows/packages.yml")?;
    }
    let native = "--workspace --exclude quoridor-web --exclude quoridor-engine \
        --exclude quoridor-import --exclude quoridor-server";
    let wasm = "--package quoridor --features web-game,web-engine,web-import --target wasm32-unknown-unknown";
    shell.run(&format!("cargo clippy {native} --all-targets -- -D warnings"))?;
    shell.run(&format!("cargo clippy {wasm} -- -D warnings"))?;
    shell.run(&format!("cargo clippy {SERVER} --all-targets -- -D warnings"))?;
    shell.run(&format!("cargo test {native}"))?;
    shell.run("python -m unittest discover tools/train")?;

    // The type check reads the declarations of the built wasm.
    build_site(shell)?;
    shell.run("npm run --silent types")?;
    shell.run("npm run --silent test:unit")
}

/// Trunk builds a working site from the sources as they are; the bundler makes it small.
fn build_site(shell: &mut Shell) -> Result<()> {
    setup::wasm_tools(shell)?;
    setup::wasm_opt(shell)?;
    setup::node_modules(shell)?;
    std::fs::create_dir_all(project_root().join("target"))?;
    shell.run("trunk build --release --dist target/site")?;
    shell.run("node tools/site/bundle.js")?;
    site::write_service_worker(&project_root().join("dist"))
}
