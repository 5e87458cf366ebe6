//! Tells a site that is hosted elsewhere where its server for live games is.

use std::env;

use anyhow::{Context, Result, ensure};

pub(crate) const SERVER_VARIABLE: &str = "QUORIDOR_SERVER";

/// The address in the environment, if there is one, with a slash at its end.
pub(crate) fn named_server() -> Result<Option<String>> {
    let value = env::var(SERVER_VARIABLE).unwrap_or_default();
    Some(value.trim()).filter(|url| !url.is_empty()).map(check_url).transpose()
}

fn check_url(url: &str) -> Result<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "-._~:/[]%".contains(c);
    let rest = url.strip_prefix("https://").or(url.strip_prefix("http://")).unwrap_or_default();
    ensure!(
        !rest.is_empty() && rest.chars().all(is_plain),
        "{SERVER_VARIABLE} must be an address such as https://games.example.org/, not {url}"
    );
    Ok(format!("{}/", url.trim_end_matches('/')))
}

pub(super) fn name_in_page(html: &str, url: &str) -> Result<String> {
    let (head, rest) = html.split_once("</head>").context("the page has no </head>")?;
    Ok(format!("{head}<meta name=\"quoridor-server\" content=\"{url}\" /></head>{rest}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_web_address_reaches_the_page() {
        let url = check_url("https://games.example.org:8443/live").unwrap();
        assert_eq!(
            name_in_page("<head></head>", &url).unwrap(),
            r#"<head><meta name="quoridor-server" content="https://games.example.org:8443/live/" /></head>"#
        );
        for url in
            ["games.example.org", "https://", "ws://a", "https://a/\"><script>", "https://a/?b"]
        {
            assert!(check_url(url).is_err(), "{url}");
        }
    }
}
