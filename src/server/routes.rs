//! What each address answers.

use std::sync::Arc;

use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Path, Query, State, WebSocketUpgrade};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use super::caller::Caller;
use super::limits::MOST_MESSAGE_BYTES;
use super::room::{Key, Room, random_id};
use super::{Server, site, socket};
use crate::notation::Message;
use crate::protocol::live::{Opened, Opening};

/// It goes up when a page that is already open would misunderstand the server.
const PROTOCOL: &str = "2";

const HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

pub fn router(server: Arc<Server>) -> Router {
    Router::new()
        .route("/health", get(health))
        .route("/live", post(open).layer(DefaultBodyLimit::max(MOST_MESSAGE_BYTES)))
        .route("/live/{server}/{room}", get(connect))
        .route("/live/{server}/{room}/qr", get(qr_code))
        .fallback_service(get(site::file).with_state(server.clone()))
        .layer(middleware::map_response(async |mut response: Response| {
            let headers = response.headers_mut();
            headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
            headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
            response
        }))
        .with_state(server)
}

async fn health(State(server): State<Arc<Server>>) -> Response {
    let Ok(health) = server.hub.health().await else { return StatusCode::SERVICE_UNAVAILABLE.into_response() };
    let status = if health.ok { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    let mut report = serde_json::json!(health);
    report["sockets"] = server.clients.sockets().into();
    (status, Json(report)).into_response()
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
    Query(version): Query<Version>,
    body: Result<Json<Opening>, JsonRejection>,
) -> Result<Response, Response> {
    admit(&server, &caller)?;
    let (server, client) = (&*server, caller.address);
    let refuse = |status: StatusCode| {
        move |reason: Message| {
            server.log_refusal(client, reason.id);
            (status, Json(Opened::Refused { refusal: reason.into() })).into_response()
        }
    };
    let (faulty, malformed) = (refuse(StatusCode::BAD_REQUEST), || Message::new("live.malformed"));
    version.check().map_err(faulty)?;
    let Json(opening) = body.map_err(|cause| refuse(cause.status())(malformed()))?;
    let key = Key::of(&opening.secret).ok_or_else(malformed).map_err(faulty)?;
    let room = Room::new(&opening.variant, key, &opening.name, &opening.person).map_err(faulty)?;
    server.clients.new_room(client, server.time.uptime()).map_err(refuse(StatusCode::TOO_MANY_REQUESTS))?;
    let id = format!("{}/{}", server.name, random_id());
    server.hub.open(id.as_str().into(), room).await.map_err(refuse(StatusCode::SERVICE_UNAVAILABLE))?;
    Ok(Json(Opened::Room { room: id }).into_response())
}

async fn connect(
    State(server): State<Arc<Server>>,
    caller: Caller,
    Path((name, room)): Path<(String, String)>,
    Query(version): Query<Version>,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Response> {
    admit(&server, &caller)?;
    // A page cannot read why an upgrade failed, so every other refusal comes over the socket.
    Ok(upgrade
        .max_message_size(MOST_MESSAGE_BYTES)
        .max_frame_size(MOST_MESSAGE_BYTES)
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_write_buffer_size(16 * 1024)
        .on_upgrade(move |socket| {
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

#[derive(Deserialize)]
struct Invitation {
    page: String,
}

/// Only for an invitation on this site, so that nobody can borrow it for a link elsewhere.
async fn qr_code(
    Path((name, room)): Path<(String, String)>,
    Query(query): Query<Invitation>,
    caller: Caller,
) -> Response {
    let link = format!("{}#live/{name}/{room}", query.page);
    match (caller.is_on_site(&query.page) && link.len() <= 300).then(|| QrCode::new(link)) {
        Some(Ok(code)) => {
            ([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response()
        }
        _ => (StatusCode::BAD_REQUEST, "That is not an invitation on this site.").into_response(),
    }
}

/// Only this site's own page may use its rooms.
#[expect(clippy::result_large_err, reason = "it is the handlers' own refusal")]
fn admit(server: &Server, caller: &Caller) -> Result<(), Response> {
    caller.check_origin().map_err(|cause| {
        server.log_refusal(caller.address, &cause);
        let refusal = Message::new("live.wrongOrigin").into();
        (StatusCode::FORBIDDEN, Json(Opened::Refused { refusal })).into_response()
    })
}
