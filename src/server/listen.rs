//! Accepts connections. `axum::serve` would wait for ever for a request, and take any number of them.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::clients::{Kind, Pass};
use super::{Server, routes};

const BUSY: &str =
    "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nContent-Length: 32\r\n\r\nToo many connections. Try again.";

/// Connections that the system holds until they are accepted. A school may open its pages all at once.
const BACKLOG: u32 = 4096;
const HEADERS_WITHIN: Duration = Duration::from_secs(10);
/// Until then a new connection is not idle, since its first request may be on the way.
const FIRST_REQUEST_WITHIN: Duration = Duration::from_secs(1);
/// After this many milliseconds, a response says that it is the connection's last.
const KEEP_ALIVE: u64 = 120_000;
/// That leaves time for the largest file on the slowest phone. A socket leaves HTTP as soon as it opens.
const LONGEST_CONNECTION: Duration = Duration::from_millis(2 * KEEP_ALIVE);

pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // For a quick restart. On Windows it would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, server: Arc<Server>) {
    let router = routes::router(server.clone());
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(cause) => {
                tracing::error!("cannot accept a connection: {cause}");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        match server.clients.connect(Kind::Http, peer.ip(), server.is_proxy(peer.ip()), server.time.uptime()) {
            Ok(pass) => {
                let serving = serve(stream, peer, pass, router.clone(), server.clone());
                tokio::spawn(timeout(LONGEST_CONNECTION, serving));
            }
            Err(_) => {
                server.log_refusal(peer.ip(), "too many connections");
                // Written without waiting, so that a refusal holds nothing.
                let _ = stream.into_std().and_then(|mut stream| stream.write(BUSY.as_bytes()));
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, pass: Pass, router: Router, server: Arc<Server>) {
    // A move is one small packet, which must not wait for company.
    let _ = stream.set_nodelay(true);
    let (router, asked, opened) = (TowerToHyperService::new(router), Notify::new(), server.time.uptime());
    let service = service_fn(|mut request| {
        asked.notify_one();
        request.extensions_mut().insert(peer);
        let (answer, is_last) = (router.call(request), server.time.uptime() > opened + KEEP_ALIVE);
        async move {
            answer.await.map(|mut response| {
                if is_last && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                    response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
                }
                response
            })
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN).max_buf_size(32 * 1024);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    let crowded = async {
        let _ = timeout(FIRST_REQUEST_WITHIN, asked.notified()).await;
        pass.crowded().await;
    };
    // A client that hangs up is no fault of the server's.
    tokio::select! {
        biased;
        _ = connection.as_mut() => return,
        // An idle connection closes at once, and a busy one after its response.
        () = crowded => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
