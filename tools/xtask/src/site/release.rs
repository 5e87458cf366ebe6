//! Names a built site by its content, and writes the service worker that keeps exactly that content.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub(super) const WORKER: &str = "sw.js";
const WORKER_SOURCE: &str = include_str!("../../../../www/offline/service-worker.js");

/// Writes `sw.js`, and marks each page with the release's version.
pub(crate) fn write_service_worker(site: &Path) -> Result<()> {
    let mut files = BTreeMap::new();
    hash_files(site, "", &mut files)?;
    let version = format!("{:.16x}", Sha256::digest(format!("{files:?}{WORKER_SOURCE}")));

    for page in files.keys().filter(|path| path.ends_with(".html")) {
        let html = fs::read_to_string(site.join(page))?;
        let (head, rest) =
            html.split_once("</head>").with_context(|| format!("{page} has no </head>"))?;
        let marked =
            format!("{head}<meta name=\"quoridor-release\" content=\"{version}\" /></head>{rest}");
        fs::write(site.join(page), marked)?;
    }
    // Rust's debug form of a map of plain strings is also a JavaScript object.
    let script =
        format!("const VERSION = {version:?};\nconst FILES = {files:#?};\n\n{WORKER_SOURCE}");
    Ok(fs::write(site.join(WORKER), script)?)
}

/// Collects the integrity value of each file that the app may ask for, by its path in the site.
fn hash_files(folder: &Path, prefix: &str, files: &mut BTreeMap<String, String>) -> Result<()> {
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        let path = format!("{prefix}{name}");
        // Hosts often refuse hidden files, and one refusal would fail the whole release.
        if name.starts_with('.')
            || name.ends_with(".d.ts")
            || path == WORKER
            || path == "quoridor.html"
        {
            continue;
        }
        if entry.file_type()?.is_dir() {
            hash_files(&entry.path(), &format!("{path}/"), files)?;
        } else {
            let hash = Sha256::digest(fs::read(entry.path())?);
            files.insert(path, format!("sha256-{}", BASE64_STANDARD.encode(hash)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worker_for(script: &str, single_file: &str) -> String {
        let site = std::env::temp_dir().join(format!("quoridor-release-{}", std::process::id()));
        fs::create_dir_all(site.join("app")).unwrap();
        fs::write(site.join("index.html"), "<head></head>").unwrap();
        fs::write(site.join("app/main.js"), script).unwrap();
        fs::write(site.join("quoridor.html"), single_file).unwrap();
        write_service_worker(&site).unwrap();
        let worker = fs::read_to_string(site.join(WORKER)).unwrap();
        fs::remove_dir_all(site).unwrap();
        worker
    }

    #[test]
    fn the_version_follows_the_kept_files_and_nothing_else() {
        let worker = worker_for("abc", "one");
        assert!(
            worker.contains(
                r#""app/main.js": "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=""#
            )
        );
        assert_eq!(worker, worker_for("abc", "two"));
        assert_ne!(worker.lines().next(), worker_for("abd", "one").lines().next());
    }
}
