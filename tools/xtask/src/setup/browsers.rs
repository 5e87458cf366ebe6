//! The browsers of the tests. They are the system's own, so only apt, as root, installs them.

use anyhow::{Result, bail};

use super::installers::{Source, Tool};
use crate::shell::{Shell, in_ci, run};

pub(crate) fn chromium(shell: &Shell) -> Result<()> {
    let on_path =
        ["chromium", "chromium-browser", "google-chrome"].iter().any(|name| shell.has(name));
    // Elsewhere than on Linux browsers are not on PATH, and Playwright finds Chrome by itself.
    if on_path || std::env::var_os("CHROMIUM").is_some() || !cfg!(target_os = "linux") {
        return Ok(());
    }
    apt_install(shell, "chromium", "to run the browser tests (or name another one in $CHROMIUM)")
}

/// Firefox, WebKit and their drivers. Away from CI, the tests skip a missing one with a notice.
pub(crate) fn other_browsers(shell: &mut Shell) -> Result<()> {
    let has_firefox = |shell: &Shell| shell.has("firefox-esr") || shell.has("firefox");
    if in_ci() && !has_firefox(shell) {
        apt_install(shell, "firefox-esr", "to play a game in Firefox")?;
    }
    if in_ci() && !["WebKitWebDriver", "Xvfb"].iter().all(|name| shell.has(name)) {
        apt_install(shell, "webkit2gtk-driver xvfb", "to play a game in WebKit")?;
    }
    if has_firefox(shell) {
        let geckodriver = Tool {
            name: "geckodriver",
            why: "to drive Firefox",
            folder: "geckodriver",
            sources: &[Source::Conda("geckodriver"), Source::Cargo("geckodriver")],
        };
        geckodriver.require(shell, |shell| shell.has("geckodriver"))?;
    }
    Ok(())
}

fn apt_install(shell: &Shell, packages: &str, why: &str) -> Result<()> {
    if !shell.has("apt-get") || shell.read("id -u").as_deref() != Some("0") {
        bail!("please install {packages}, {why}. On Debian: sudo apt-get install {packages}");
    }
    eprintln!("\nInstalling {packages} with apt, {why}.");
    shell.run("apt-get update --quiet")?;
    run(shell
        .command(&format!("apt-get install --yes --quiet {packages}"))
        .env("DEBIAN_FRONTEND", "noninteractive"))
}
