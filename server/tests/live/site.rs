//! The site's files, pages on other origins, and what the server says of itself.

use qrcode::QrCode;
use qrcode::render::svg;
use serde_json::json;

use crate::support::{Folder, Server};

#[test]
fn the_site_is_served_and_nothing_outside_it() {
    let server = Server::start_in(Folder::with_site(), "");
    let page = server.get("/");
    assert_eq!(
        (page.text.as_str(), page.header("cache-control")),
        ("<h1>Quoridor</h1>", Some("no-cache"))
    );
    assert_eq!(server.get("/game.wasm?v=1").header("content-type"), Some("application/wasm"));
    for path in ["/missing.js", "/../quoridor.db", "/%2e%2e/quoridor.db", "/..%2fquoridor.db"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    for path in ["/%00", "/index.html/x", &format!("/{:a<254}", "")] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    for path in ["game.wasm", &format!("/{:a<255}", "")] {
        server.get(path).refused(400, "bad-request");
    }
    server.get("/api/nothing").refused(404, "no-such-route");
    server.request("DELETE /api/games", "", b"").refused(405, "bad-method");
}

#[test]
fn files_come_compressed_and_with_the_usual_headers() {
    let folder = Folder::with_site();
    std::fs::write(folder.0.join("dist/app.js"), "play();".repeat(999)).unwrap();
    let server = Server::start_in(folder, "");
    let script = server.request("GET /app.js", "Accept-Encoding: gzip\r\n", b"");
    assert_eq!(script.header("content-encoding"), Some("gzip"));
    assert_eq!(script.header("referrer-policy"), Some("no-referrer"));
    assert!(
        server
            .get("/api/server")
            .header("content-security-policy")
            .unwrap()
            .contains("frame-ancestors 'none'")
    );
}

#[test]
fn flags_that_cannot_work_are_refused_with_the_cause() {
    let folder = Folder::with_site();
    assert!(folder.failure("--site .").contains("anyone could download it"));
    assert!(folder.failure("--data dist/new/games.db").contains("anyone could download it"));
    assert!(folder.failure("--site nowhere").contains("not a folder"));
    assert!(folder.failure("--backup dist/copy.db").contains("anyone could download it"));
    assert!(folder.failure("--backup a.db --restore b.db").contains("cannot be used with"));
}

#[test]
fn a_page_on_another_origin_may_call_it() {
    let server = Server::start("");
    let asking = "Origin: https://blog.example\r\nAccess-Control-Request-Method: POST\r\n";
    let allowed = server.request("OPTIONS /api/games/BBBBBBBB/moves", asking, b"");
    assert_eq!((allowed.status, allowed.header("access-control-allow-origin")), (200, Some("*")));
    assert_eq!(allowed.header("access-control-allow-headers"), Some("authorization,content-type"));
    let refused = server.request("GET /api/games/BBBBBBBB", asking, b"");
    assert_eq!(refused.header("access-control-expose-headers"), Some("retry-after"));
}

#[test]
fn it_says_what_it_is() {
    let about = Server::start("--lobby").get("/api/server").expect(200);
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        about,
        json!({ "name": "quoridor-server", "version": version, "lobby": true, "addresses": [] })
    );
}

#[test]
fn an_invitation_comes_as_a_qr_code() {
    let server = Server::start("");
    let seats = server.create(json!({}));
    let image = server.get(&seats.path("/qr?site=https%3A%2F%2Fblog.example%2Fplay%2F"));
    let link = QrCode::new(format!("https://blog.example/play/#live={}", seats.code)).unwrap();
    assert_eq!(image.header("content-type"), Some("image/svg+xml"));
    assert_eq!(image.text, link.render::<svg::Color>().build());
    for query in
        ["", "?site=javascript:1", "?site=http://a/%23b", &format!("?site=http://{:a<506}", "")]
    {
        server.get(&seats.path(&format!("/qr{query}"))).refused(400, "bad-request");
    }
}
