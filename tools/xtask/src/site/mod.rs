//! The files of the site that are generated rather than written.

mod icon;
mod release;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

pub(crate) use release::write_service_worker;

/// A debug build registers no service worker. This one only removes what a release left at the same address.
const RETIRING_WORKER: &str = "\
self.addEventListener('install', () => self.skipWaiting());
self.addEventListener('activate', () => self.registration.unregister());
";

/// Trunk's `post_build` hook.
pub(crate) fn finish_trunk_build() -> Result<()> {
    let site =
        PathBuf::from(env::var_os("TRUNK_STAGING_DIR").context("this task is for Trunk to call")?);
    icon::write_all(&site.join("icons"))?;
    if env::var("TRUNK_PROFILE").as_deref() == Ok("release") {
        write_service_worker(&site)
    } else {
        Ok(fs::write(site.join(release::WORKER), RETIRING_WORKER)?)
    }
}
