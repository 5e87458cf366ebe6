//! Links as QR codes. Only the page knows the address of its site.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::limits;
use crate::refusal::Refusal;

#[derive(Deserialize)]
pub struct SiteAddress {
    pub site: String,
}

impl SiteAddress {
    pub fn check(&self) -> Result<(), Refusal> {
        let (site, most) = (&self.site, limits::LINK_BYTES);
        let is_web = site.starts_with("http://") || site.starts_with("https://");
        if !is_web || site.contains('#') || site.len() > most {
            return Err(Refusal::unreadable(format!(
                "site must be a web address of up to {most} bytes, with no #"
            )));
        }
        Ok(())
    }

    pub fn svg(&self, fragment: &str) -> Result<String, Refusal> {
        let qr = QrCode::new(format!("{}#{fragment}", self.site)).map_err(Refusal::unreadable)?;
        Ok(qr.render::<svg::Color>().build())
    }

    pub fn picture(&self, fragment: &str) -> Result<Response, Refusal> {
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], self.svg(fragment)?).into_response())
    }
}
