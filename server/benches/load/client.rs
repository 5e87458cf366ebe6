//! A device, as the page uses one: an HTTP connection for as long as the server lets it, and sockets that come back.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{ClientRequestBuilder, Message};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

/// A connection that has been idle for longer may be closed by the server at any moment.
const LONGEST_IDLE: Duration = Duration::from_secs(15);
/// How long the page waits before it tries again.
const RETRY: Duration = Duration::from_secs(1);

/// The servers behind a proxy, which takes the first that answers.
#[derive(Clone)]
struct Route {
    servers: Vec<SocketAddr>,
    /// Each device has a loopback address of its own: one would run out of ports.
    home: Ipv4Addr,
}

impl Route {
    async fn connect(&self) -> Result<TcpStream> {
        for &server in &self.servers {
            let socket = TcpSocket::new_v4()?;
            socket.bind((self.home, 0).into())?;
            if let Ok(stream) = socket.connect(server).await {
                return Ok(stream);
            }
        }
        anyhow::bail!("no server answers")
    }

    async fn socket(&self, path: &str, token: &str) -> Result<WebSocketStream<TcpStream>> {
        let mut request = ClientRequestBuilder::new(format!("ws://load{path}").parse()?);
        if !token.is_empty() {
            request = request.with_sub_protocol("quoridor").with_sub_protocol(token);
        }
        let config = WebSocketConfig::default().read_buffer_size(2048);
        Ok(client_async_with_config(request, self.connect().await?, Some(config)).await?.0)
    }
}

pub struct Device {
    route: Route,
    pub token: String,
    /// With when it was last used.
    connection: Option<(BufReader<TcpStream>, Instant)>,
    sockets: Vec<JoinHandle<()>>,
}

impl Device {
    pub fn new(servers: &[SocketAddr]) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let (number, mut servers) = (MADE.fetch_add(1, Ordering::Relaxed), servers.to_vec());
        fastrand::shuffle(&mut servers);
        let route = Route { servers, home: Ipv4Addr::from_bits(0x7f01_0001 + number) };
        Self { route, token: String::new(), connection: None, sockets: Vec::new() }
    }

    pub async fn of_player(servers: &[SocketAddr]) -> Result<Self> {
        let mut device = Self::new(servers);
        device.token =
            text(&device.post("/api/players", json!({ "name": "Someone" })).await?["token"])?;
        Ok(device)
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Result<Value> {
        Ok(serde_json::from_slice(&self.send(&format!("POST {path}"), &body.to_string()).await?)?)
    }

    /// A request that gets no answer is sent again.
    pub async fn send(&mut self, line: &str, body: &str) -> Result<Vec<u8>> {
        let mut answer = self.exchange(line, body).await;
        if answer.is_err() {
            sleep(RETRY).await;
            answer = self.exchange(line, body).await;
        }
        let (is_ok, reply) = answer?;
        ensure!(is_ok, "{line} was refused: {}", String::from_utf8_lossy(&reply));
        Ok(reply)
    }

    pub fn hang_up(&mut self) {
        self.connection = None;
    }

    async fn exchange(&mut self, line: &str, body: &str) -> Result<(bool, Vec<u8>)> {
        let used = Instant::now();
        let mut connection = match self.connection.take() {
            Some((kept, last_used)) if used - last_used < LONGEST_IDLE => kept,
            _ => BufReader::with_capacity(2048, self.route.connect().await?),
        };
        let (token, length) = (&self.token, body.len());
        let request = format!(
            "{line} HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer {token}\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        connection.write_all(request.as_bytes()).await?;
        let mut head = String::new();
        while !head.ends_with("\r\n\r\n") {
            ensure!(connection.read_line(&mut head).await? > 0, "the server hung up");
        }
        let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
        let mut reply = vec![0; length.context("no length")?.parse()?];
        connection.read_exact(&mut reply).await?;
        self.connection = (!head.contains("connection: close")).then_some((connection, used));
        Ok((head.starts_with("HTTP/1.1 20"), reply))
    }

    /// Keeps a socket open for as long as the device lasts.
    pub async fn listen(
        &mut self,
        path: &str,
        mut hear: impl FnMut(&str) + Send + 'static,
    ) -> Result<()> {
        let (route, path, token) = (self.route.clone(), path.to_owned(), self.token.clone());
        let mut socket = route.socket(&path, &token).await?;
        self.sockets.push(tokio::spawn(async move {
            loop {
                while let Some(Ok(message)) = socket.next().await {
                    if let Message::Text(text) = message {
                        hear(&text);
                    }
                }
                sleep(RETRY).await;
                let Ok(again) = route.socket(&path, &token).await else { return };
                socket = again;
            }
        }));
        Ok(())
    }

    pub async fn listen_as_player(&mut self) -> Result<()> {
        self.listen("/api/players/me/socket", |_| ()).await
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.sockets.iter().for_each(JoinHandle::abort);
    }
}

pub fn text(value: &Value) -> Result<String> {
    Ok(value.as_str().context("an odd reply")?.to_owned())
}
