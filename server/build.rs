//! Packs the site that `QUORIDOR_SITE` names into the program, compressed. Without it, the program has none.

use std::error::Error;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::PathBuf;
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=QUORIDOR_SITE");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = String::new();
    if let Ok(site) = env::var("QUORIDOR_SITE") {
        println!("cargo::rerun-if-changed={site}");
        for entry in walkdir::WalkDir::new(&site).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_dir() {
                continue;
            }
            let content = fs::read(entry.path())?;
            let hash = format!("{:.20x}", Sha256::digest(&content));
            let mut packed =
                GzEncoder::new(fs::File::create(out.join(&hash))?, Compression::best());
            packed.write_all(&content)?;
            packed.finish()?;
            let path = entry.path().strip_prefix(&site)?.to_string_lossy().replace('\\', "/");
            writeln!(
                files,
                "File {{ path: {path:?}, hash: {hash:?}, gzip: include_bytes!({:?}) }},",
                out.join(&hash)
            )?;
        }
    }
    Ok(fs::write(out.join("site.rs"), format!("&[{files}]"))?)
}
