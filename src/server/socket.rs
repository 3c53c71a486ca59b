//! One page's conversation with a room. It holds the latest state and no queue, so a slow reader costs nothing.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{self, CloseFrame, WebSocket, close_code};
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::Server;
use super::clients::Kind;
use super::hub::Id;
use super::limits::{Bucket, MESSAGES, MOST_MESSAGE_BYTES};
use super::room::Key;
use super::scene::Scene;
use crate::notation::Message;
use crate::protocol::live::{Action, Notice, Request};

/// A page that has said nothing for this long is asked for a sign of life, which also keeps a proxy's line open.
const QUIET: Duration = Duration::from_secs(4);
/// And this long after that, it is taken to have gone.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why a conversation ends.
enum End {
    /// The page has gone, or does not read.
    Lost,
    /// The page has sent a Close frame.
    Closed,
    /// The page is told why, and comes back by itself.
    ForNow(Message),
    ForGood(Message),
}

pub async fn converse(
    mut socket: WebSocket,
    server: Arc<Server>,
    id: Id,
    client: IpAddr,
    version: Result<(), Message>,
) {
    let pass = server.clients.connect(Kind::Socket, client, false, server.time.uptime());
    let end = match (&pass, version) {
        (_, Err(outdated)) => End::ForGood(outdated),
        (Err(refusal), _) => End::ForNow(refusal.clone()),
        (Ok(_), Ok(())) => {
            let Err(end) = enter(&mut socket, &server, id).await;
            end
        }
    };
    let (reason, retry) = match end {
        End::Lost => return,
        End::Closed => return close(socket, None).await,
        End::ForNow(reason) => (reason, true),
        End::ForGood(reason) => (reason, false),
    };
    let code = match reason.id {
        "live.restarting" => close_code::RESTART,
        "live.tooLong" => close_code::SIZE,
        _ if retry => close_code::AGAIN,
        _ => close_code::POLICY,
    };
    if code != close_code::RESTART {
        server.log_refusal(client, reason.id);
    }
    if send(&mut socket, &Notice::Farewell { reason: reason.into(), retry }).await.is_ok() {
        close(socket, Some(code)).await;
    }
}

/// With no code, it answers the page's own Close.
async fn close(mut socket: WebSocket, code: Option<u16>) {
    let handshake = async {
        if let Some(code) = code {
            let _ = socket.send(ws::Message::Close(Some(CloseFrame { code, reason: "".into() }))).await;
        }
        // Reading sends that answer. And to close with input unread would reset the connection, and lose the reason.
        while let Some(Ok(_)) = socket.recv().await {}
    };
    let _ = timeout(Duration::from_secs(1), handshake).await;
}

type Never = std::convert::Infallible;

async fn enter(socket: &mut WebSocket, server: &Server, id: Id) -> Result<Never, End> {
    let mut messages = Bucket::default();
    let hello = timeout(PATIENCE, receive(socket, &mut messages, server)).await.map_err(|_| End::Lost)??;
    let Request::Hello { secret } = hello else { return Err(End::ForNow(Message::new("live.malformed"))) };
    let key = Key::of(&secret).ok_or(End::ForGood(Message::new("live.malformed")))?;
    let scenes = server.hub.enter(id.clone(), key).await.map_err(|reason| match reason.id {
        "live.unknownRoom" => End::ForGood(reason),
        _ => End::ForNow(reason),
    })?;
    let end = Conversation { socket, server, id: id.clone(), key, scenes, messages }.go_on().await;
    server.hub.leave(id, key).await;
    end
}

struct Conversation<'a> {
    socket: &'a mut WebSocket,
    server: &'a Server,
    id: Id,
    key: Key,
    scenes: watch::Receiver<Scene>,
    messages: Bucket,
}

impl Conversation<'_> {
    async fn go_on(mut self) -> Result<Never, End> {
        let (mut due, mut is_asked) = (Instant::now() + QUIET, false);
        self.scenes.mark_changed();
        loop {
            tokio::select! {
                biased;
                changed = self.scenes.changed() => {
                    // The server is stopping, or the room has expired; the next socket learns which.
                    changed.map_err(|_| End::ForNow(Message::new("live.restarting")))?;
                    self.send_state().await?;
                }
                request = receive(self.socket, &mut self.messages, self.server) => {
                    self.answer(request?).await?;
                    (due, is_asked) = (Instant::now() + QUIET, false);
                }
                () = sleep_until(due) => {
                    if is_asked {
                        return Err(End::Lost);
                    }
                    (due, is_asked) = (Instant::now() + PATIENCE, true);
                    send(self.socket, &Notice::Beat).await?;
                }
            }
        }
    }

    async fn send_state(&mut self) -> Result<(), End> {
        let scene = self.scenes.borrow_and_update().clone();
        let room = scene.state_for(self.key, self.server.time.now());
        send(self.socket, &Notice::State { number: scene.number, room }).await
    }

    async fn answer(&mut self, request: Request) -> Result<(), End> {
        match request {
            Request::Seen { number } if number != Some(self.scenes.borrow().number) => self.scenes.mark_changed(),
            Request::Seen { .. } | Request::Hello { .. } => {}
            Request::Act { position, action } => {
                let move_at = matches!(action, Action::Move { .. }).then_some(position);
                if let Err(reason) = self.server.hub.act(self.id.clone(), self.key, position, action).await {
                    // The state goes first, so that a page that was behind can explain the refusal by it.
                    self.send_state().await?;
                    send(self.socket, &Notice::Refused { move_at, reason: reason.into() }).await?;
                }
            }
        }
        Ok(())
    }
}

async fn receive(socket: &mut WebSocket, messages: &mut Bucket, server: &Server) -> Result<Request, End> {
    loop {
        let message = socket.recv().await.ok_or(End::Lost)?;
        if !messages.take(&MESSAGES, server.time.uptime()) {
            return Err(End::ForNow(Message::new("live.tooFast")));
        }
        let request = match message {
            Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => continue,
            Ok(ws::Message::Close(_)) => return Err(End::Closed),
            Ok(message) => serde_json::from_slice(&message.into_data()).ok(),
            Err(cause) => return Err(after_fault(cause)),
        };
        return request.ok_or(End::ForNow(Message::new("live.malformed")));
    }
}

fn after_fault(cause: axum::Error) -> End {
    match cause.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            End::ForNow(Message::new("live.tooLong").with("count", MOST_MESSAGE_BYTES))
        }
        _ => End::Lost,
    }
}

async fn send(socket: &mut WebSocket, notice: &Notice) -> Result<(), End> {
    let text = serde_json::to_string(notice).expect("a notice is JSON");
    timeout(PATIENCE, socket.send(text.into())).await.ok().and_then(Result::ok).ok_or(End::Lost)
}
