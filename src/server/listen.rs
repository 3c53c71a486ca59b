//! Accepts connections. `axum::serve` would wait for ever for a request, and take any number of them.

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use super::clients::Kind;
use super::{Server, routes};

const BUSY: &str =
    "HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nContent-Length: 32\r\n\r\nToo many connections. Try again.";

const HEADERS_WITHIN: Duration = Duration::from_secs(10);
/// Time enough for the largest file on the slowest phone. A socket leaves HTTP as soon as it opens.
const LONGEST_CONNECTION: Duration = Duration::from_secs(120);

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
        let Ok(place) = server.clients.connect(Kind::Http, peer.ip(), server.is_proxy(peer), server.time.uptime())
        else {
            server.log_refusal(peer.ip(), "too many connections");
            // Written without waiting, so that a refusal holds nothing.
            let _ = stream.into_std().and_then(|mut stream| stream.write(BUSY.as_bytes()));
            continue;
        };
        // A move is one small packet, which must not wait for company.
        let _ = stream.set_nodelay(true);
        let router = TowerToHyperService::new(router.clone());
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(peer);
            router.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(HEADERS_WITHIN).max_buf_size(32 * 1024);
        let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
        tokio::spawn(async move {
            // A client that hangs up is no fault of the server's.
            let _ = timeout(LONGEST_CONNECTION, connection).await;
            drop(place);
        });
    }
}
