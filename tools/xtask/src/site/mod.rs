//! The files of the site that are generated rather than written.

mod icon;
mod release;
mod server;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

pub(crate) use release::write_service_worker;
pub(crate) use server::{SERVER_VARIABLE, named_server};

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
    if let Some(url) = named_server()? {
        let page = site.join("index.html");
        fs::write(&page, server::name_in_page(&fs::read_to_string(&page)?, &url)?)?;
    }
    if env::var("TRUNK_PROFILE").as_deref() == Ok("release") {
        write_service_worker(&site)
    } else {
        Ok(fs::write(site.join(release::WORKER), RETIRING_WORKER)?)
    }
}
