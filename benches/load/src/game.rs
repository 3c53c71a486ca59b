//! Both players of one game.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tictactoe::Status;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const PACE_MS: u64 = 2000;
const PATIENCE: Duration = Duration::from_secs(20);

/// The server, or the relay.
pub struct Peer {
    host: String,
    is_relay: bool,
    http: reqwest::Client,
}

impl Peer {
    pub fn new(host: &str, is_relay: bool) -> Result<Self> {
        Ok(Self { host: host.into(), is_relay, http: reqwest::Client::builder().no_proxy().build()? })
    }

    pub async fn open_rooms(&self) -> Result<u64> {
        let health: Value = self.http.get(format!("http://{}/health", self.host)).send().await?.json().await?;
        health["open"].as_u64().context("the server is not well")
    }
}

struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    number: u64,
}

impl Player {
    async fn send(&mut self, request: Value) -> Result<()> {
        Ok(self.socket.send(request.to_string().into()).await?)
    }

    async fn read(&mut self) -> Result<Value> {
        let notice: Value = serde_json::from_slice(&self.socket.next().await.context("closed")??.into_data())?;
        match notice["type"].as_str() {
            Some("beat") => self.send(json!({ "type": "seen", "number": self.number })).await?,
            Some("refused" | "farewell") => bail!("{notice}"),
            _ => self.number = notice["number"].as_u64().unwrap_or_default(),
        }
        Ok(notice)
    }

    async fn until(&mut self, test: impl Fn(&Value) -> bool) -> Result<()> {
        timeout(PATIENCE, async {
            while !test(&self.read().await?) {}
            Ok(())
        })
        .await?
    }
}

pub struct Game {
    players: [Player; 2],
    random: fastrand::Rng,
    is_relayed: bool,
}

impl Game {
    pub async fn seat(peer: &Peer, number: usize) -> Result<Self> {
        // Each game comes from an address of its own, as if through a proxy.
        let client = std::net::Ipv4Addr::from(0x0a00_0000 + number as u32).to_string();
        let (origin, secrets) =
            (format!("http://{}", peer.host), [0, 1].map(|seat| format!("{:032x}", number * 2 + seat)));
        let asking = peer.http.post(format!("{origin}/live?protocol=2")).header("origin", &origin);
        let opening =
            json!({ "variant": "gomoku", "secret": secrets[0], "name": "Host", "person": format!("host-{number}") });
        let opened: Value = asking.header("x-forwarded-for", &client).json(&opening).send().await?.json().await?;
        let room = opened["room"].as_str().with_context(|| opened.to_string())?;

        let enter = async |secret: &str| {
            let request = ClientRequestBuilder::new(format!("ws://{}/live/{room}?protocol=2", peer.host).parse()?);
            let request = request.with_header("origin", &origin).with_header("x-forwarded-for", &client);
            let config = WebSocketConfig::default().read_buffer_size(1024);
            let mut player =
                Player { socket: connect_async_with_config(request, Some(config), true).await?.0, number: 0 };
            player.send(json!({ "type": "hello", "secret": secret })).await?;
            player.until(|_| true).await?;
            anyhow::Ok(player)
        };
        let (mut host, mut guest) = (enter(&secrets[0]).await?, enter(&secrets[1]).await?);
        host.send(act(0, json!({ "type": "clock", "control": { "minutes": 15, "increment": 10 } }))).await?;
        guest.send(act(0, json!({ "type": "join", "name": "Guest", "person": format!("guest-{number}") }))).await?;
        host.until(|notice| peer.is_relay || notice["room"]["position"] == 1 && notice["room"]["second"].is_object())
            .await?;
        Ok(Self { players: [host, guest], random: fastrand::Rng::with_seed(number as u64), is_relayed: peer.is_relay })
    }

    pub async fn play(mut self, mut started: watch::Receiver<Option<Instant>>, moves: u16) -> Result<Vec<Duration>> {
        let start = self.idle(async { started.wait_for(Option::is_some).await.ok().and_then(|start| *start) }).await?;
        let first = start.context("no start")? + Duration::from_micros(self.random.u64(..PACE_MS * 1000));
        let (mut board, mut times) = (tictactoe::Game::new("gomoku".parse()?), Vec::new());
        for played in 0..u64::from(moves) {
            let cell = self.harmless_move(&mut board);
            self.idle(sleep_until(first + Duration::from_millis(played * PACE_MS))).await?;
            let (sent, position, mover) = (Instant::now(), played + 1, board.start().mover(played as usize) as usize);
            self.players[mover]
                .send(act(position, json!({ "type": "move", "cell": cell, "thought": PACE_MS })))
                .await?;
            let is_relayed = self.is_relayed;
            let has_arrived = |notice: &Value| {
                if is_relayed { notice["position"] == position } else { notice["room"]["position"] == position + 1 }
            };
            self.players[1 - mover].until(has_arrived).await?;
            times.push(sent.elapsed());
        }
        // Sockets stay open until the last game has made its last move.
        self.idle(sleep_until(first + Duration::from_millis(u64::from(moves) * PACE_MS))).await?;
        Ok(times)
    }

    /// Any move that does not end the game.
    fn harmless_move(&mut self, board: &mut tictactoe::Game) -> String {
        loop {
            let cell = format!("{}{}", self.random.char('A'..='O'), self.random.u8(1..=15));
            match board.play(&cell) {
                Ok(_) if board.status() == Status::Playing => return cell,
                Ok(_) => drop(board.undo()),
                Err(_) => {}
            }
        }
    }

    /// Answers the server's beats until something else is ready.
    async fn idle<T>(&mut self, ready: impl Future<Output = T>) -> Result<T> {
        let [host, guest] = &mut self.players;
        tokio::pin!(ready);
        loop {
            tokio::select! {
                outcome = &mut ready => return Ok(outcome),
                notice = host.read() => notice?,
                notice = guest.read() => notice?,
            };
        }
    }
}

fn act(position: u64, action: Value) -> Value {
    json!({ "type": "act", "position": position, "action": action })
}
