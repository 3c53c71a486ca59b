//! What each address answers.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{self, DefaultBodyLimit, Path, State, WebSocketUpgrade};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use super::caller::Caller;
use super::limits::{MOST_LINK_BYTES, MOST_MESSAGE_BYTES, MOST_QUERY_BYTES, MOST_ROOMS_A_QUERY};
use super::room::{Key, Room, random_id};
use super::{Server, site, socket};
use crate::notation::Message;
use crate::protocol::live::{Opened, Opening, Query, Report};

/// It goes up when a page that is already open would misunderstand the server.
const PROTOCOL: &str = "2";

const POLICY: &str = "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; \
    object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// The one page that another site may frame. It stores nothing, and joins no room.
const EMBEDDED_PAGE: &str = "/embed.html";

async fn with_headers(uri: Uri, mut response: Response) -> Response {
    let policy = if uri.path() == EMBEDDED_PAGE { POLICY.trim_end_matches("; frame-ancestors 'none'") } else { POLICY };
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/live", post(open).layer(DefaultBodyLimit::max(MOST_MESSAGE_BYTES)))
        .route("/live/{server}/{room}", get(connect))
        .route("/live/{server}/rooms", post(read).layer(DefaultBodyLimit::max(MOST_QUERY_BYTES)))
        .route("/live/{server}/qr", post(qr_code).layer(DefaultBodyLimit::max(MOST_LINK_BYTES)))
        .fallback_service(get(site::file).with_state(server.clone()))
        .layer(middleware::map_response(with_headers))
        .with_state(server)
}

async fn health(State(server): State<Arc<Server>>) -> Response {
    let Ok(health) = server.hub.health().await else { return StatusCode::SERVICE_UNAVAILABLE.into_response() };
    let status = if health.ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut report = serde_json::json!(health);
    report["sockets"] = server.clients.sockets().into();
    (status, Json(report)).into_response()
}

/// It is sent with its cause, for the page to say.
struct Refusal(StatusCode, Message);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(Opened::Refused { refusal: self.1.into() })).into_response()
    }
}

impl Server {
    /// Only this site's own page may use its rooms.
    fn admit(&self, caller: &Caller) -> Result<(), Refusal> {
        caller.check_origin().map_err(|cause| {
            self.log_refusal(caller.address, &cause);
            Refusal(StatusCode::FORBIDDEN, Message::new("live.wrongOrigin"))
        })
    }

    fn refuse(&self, caller: &Caller, status: StatusCode) -> impl Fn(Message) -> Refusal + Copy {
        let client = caller.address;
        move |reason| {
            self.log_refusal(client, reason.id);
            Refusal(status, reason)
        }
    }

    /// The body of a request from a page that is admitted and up to date.
    fn body_of<T>(
        &self,
        caller: &Caller,
        version: Version,
        body: Result<Json<T>, JsonRejection>,
    ) -> Result<T, Refusal> {
        self.admit(caller)?;
        version.check().map_err(self.refuse(caller, StatusCode::BAD_REQUEST))?;
        body.map(|Json(body)| body).map_err(|cause| self.refuse(caller, cause.status())(malformed()))
    }
}

fn malformed() -> Message {
    Message::new("live.malformed")
}

#[derive(Deserialize)]
struct Version {
    protocol: Option<String>,
}

impl Version {
    fn check(self) -> Result<(), Message> {
        if self.protocol.as_deref() == Some(PROTOCOL) { Ok(()) } else { Err(Message::new("live.outdated")) }
    }
}

async fn open(
    State(server): State<Arc<Server>>,
    caller: Caller,
    extract::Query(version): extract::Query<Version>,
    body: Result<Json<Opening>, JsonRejection>,
) -> Result<Json<Opened>, Refusal> {
    let Opening { variant, secret, name, person } = server.body_of(&caller, version, body)?;
    let refuse = |status| server.refuse(&caller, status);
    let room = Key::of(&secret).ok_or_else(malformed);
    let room = room.and_then(|key| Room::new(&variant, key, &name, &person, server.time.now()));
    let room = room.map_err(refuse(StatusCode::BAD_REQUEST))?;
    server.clients.new_room(caller.address, server.time.uptime()).map_err(refuse(StatusCode::TOO_MANY_REQUESTS))?;
    let id = format!("{}/{}", server.name, random_id());
    server.hub.open(id.as_str().into(), room).await.map_err(refuse(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(Json(Opened::Room { room: id }))
}

async fn read(
    State(server): State<Arc<Server>>,
    caller: Caller,
    extract::Query(version): extract::Query<Version>,
    body: Result<Json<Vec<Query>>, JsonRejection>,
) -> Result<Json<Vec<Report>>, Refusal> {
    let queries = server.body_of(&caller, version, body)?;
    let refuse = |status| server.refuse(&caller, status);
    if queries.len() > MOST_ROOMS_A_QUERY {
        return Err(refuse(StatusCode::PAYLOAD_TOO_LARGE)(malformed()));
    }
    server.clients.query(caller.address, server.time.uptime()).map_err(refuse(StatusCode::TOO_MANY_REQUESTS))?;
    let mut reports = Vec::new();
    for Query { room, secret, stored } in queries {
        let key = Key::of(&secret).ok_or_else(malformed).map_err(refuse(StatusCode::BAD_REQUEST))?;
        reports.push(match server.hub.read(room.into(), key, stored).await {
            Ok(scene) => Report::Room { room: scene.state_for(key, server.time.now()) },
            Err(refusal) => Report::Refused { refusal: refusal.into() },
        });
    }
    Ok(Json(reports))
}

async fn connect(
    State(server): State<Arc<Server>>,
    caller: Caller,
    Path((name, room)): Path<(String, String)>,
    extract::Query(version): extract::Query<Version>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Refusal> {
    server.admit(&caller)?;
    let upgrade = upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_write_buffer_size(16 * 1024);
    // A page cannot read why an upgrade failed, so every other refusal comes over the socket.
    Ok(upgrade.on_upgrade(move |socket| {
        // Apart from the upgrade's task, whose memory is then given back.
        tokio::spawn(socket::converse(
            socket,
            server,
            format!("{name}/{room}").into(),
            caller.address,
            version.check(),
        ));
        async {}
    }))
}

/// The link is the body, since it may hold a seat's secret, and proxies log addresses. It must be on this site,
/// so that nobody can borrow the route for a link elsewhere.
async fn qr_code(State(server): State<Arc<Server>>, caller: Caller, link: String) -> Result<Response, Refusal> {
    server.admit(&caller)?;
    let refuse = |status| server.refuse(&caller, status);
    server.clients.query(caller.address, server.time.uptime()).map_err(refuse(StatusCode::TOO_MANY_REQUESTS))?;
    let code = caller.is_on_site(&link).then(|| QrCode::new(&link).ok()).flatten();
    let code = code.ok_or_else(malformed).map_err(refuse(StatusCode::BAD_REQUEST))?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
}
