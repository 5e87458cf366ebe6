//! The site's files: from a folder, or from inside the program, where build.rs has packed them.

use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use flate2::read::GzDecoder;
use tower_http::compression::Compression;
use tower_http::services::ServeDir;

use crate::app::App;
use crate::refusal::Refusal;

struct File {
    path: &'static str,
    hash: &'static str,
    gzip: &'static [u8],
}

const PACKED: &[File] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

pub enum Site {
    Folder(PathBuf),
    Packed,
    None,
}

impl Site {
    pub const fn packed() -> Self {
        if PACKED.is_empty() { Self::None } else { Self::Packed }
    }

    pub(super) fn serve(self, routes: Router<Arc<App>>) -> Router<Arc<App>> {
        match self {
            Self::Folder(site) => routes.fallback_service(Compression::new(
                ServeDir::new(site).with_buf_chunk_size(16 * 1024),
            )),
            Self::Packed => routes.fallback(get(packed_file)),
            Self::None => {
                routes.fallback(async || Refusal::not_found("no-site", "this server has no site"))
            }
        }
    }
}

async fn packed_file(uri: Uri, headers: HeaderMap) -> Response {
    let path = uri.path().trim_start_matches('/');
    let index = if path.is_empty() || path.ends_with('/') { "index.html" } else { "" };
    let Some(file) = PACKED.iter().find(|file| file.path.strip_prefix(path) == Some(index)) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let has = |name, part| {
        headers
            .get(name)
            .and_then(|value| value.to_str().ok())
            .is_some_and(|value| value.contains(part))
    };
    let common = [
        (header::ETAG, format!("W/\"{}\"", file.hash)),
        (header::VARY, "accept-encoding".to_owned()),
        (
            header::CONTENT_TYPE,
            mime_guess::from_path(file.path).first_or_octet_stream().to_string(),
        ),
        (
            header::CACHE_CONTROL,
            if is_named_by_content(path) { "max-age=31536000, immutable" } else { "no-cache" }
                .to_owned(),
        ),
    ];
    if has(header::IF_NONE_MATCH, file.hash) {
        (StatusCode::NOT_MODIFIED, common).into_response()
    } else if has(header::ACCEPT_ENCODING, "gzip") {
        (common, [(header::CONTENT_ENCODING, "gzip")], file.gzip).into_response()
    } else {
        let mut plain = Vec::new();
        GzDecoder::new(file.gzip).read_to_end(&mut plain).expect("the build has packed it");
        (common, plain).into_response()
    }
}

/// The bundler ends such a name with a hash of eight capitals and digits.
fn is_named_by_content(path: &str) -> bool {
    let hash =
        path.strip_suffix(".js").and_then(|stem| stem.rsplit_once('-')).map(|(_, hash)| hash);
    hash.is_some_and(|hash| {
        hash.len() == 8
            && hash.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit())
    })
}
