//! Who made a request, and under which address they reached this site.

use std::convert::Infallible;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::uri::Authority;
use axum::http::{Uri, header};

use super::Server;

pub struct Caller {
    /// The browser's own, if a proxy has passed it on.
    pub address: IpAddr,
    host: Option<Authority>,
    /// Known only where a proxy says it. One that does not may still have ended TLS.
    scheme: Option<&'static str>,
    origin: String,
}

impl FromRequestParts<Arc<Server>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, server: &Arc<Server>) -> Result<Self, Infallible> {
        let peer = request.extensions.get::<SocketAddr>().expect("listen.rs notes the peer").ip();
        let text = |name: &str| request.headers.get_all(name).iter().next_back()?.to_str().ok();
        // A client can send these headers too, so only the proxy's own addition counts: the last.
        let forwarded = |name| Some(text(name).filter(|_| server.is_proxy(peer))?.rsplit(',').next()?.trim());
        let address = |text: &str| text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip()));
        Ok(Self {
            address: forwarded("x-forwarded-for").and_then(|text| address(text).ok()).unwrap_or(peer),
            host: text(header::HOST.as_str()).and_then(|host| host.parse().ok()),
            scheme: match forwarded("x-forwarded-proto") {
                Some("https" | "wss") => Some("https"),
                Some("http" | "ws") => Some("http"),
                _ => None,
            },
            origin: text(header::ORIGIN.as_str()).unwrap_or_default().into(),
        })
    }
}

impl Caller {
    /// As in "https://example.org". An authority has no character that could end an HTML attribute.
    pub fn site_origin(&self) -> Option<String> {
        Some(format!("{}://{}", self.scheme.unwrap_or("http"), self.host.as_ref()?))
    }

    pub fn is_on_site(&self, link: &str) -> bool {
        let (Ok(link), Some(host)) = (link.parse::<Uri>(), &self.host) else { return false };
        let usual_port = match link.scheme_str() {
            Some("http") => 80,
            Some("https") => 443,
            _ => return false,
        };
        self.scheme.is_none_or(|scheme| link.scheme_str() == Some(scheme))
            && link.host().is_some_and(|name| name.eq_ignore_ascii_case(host.host()))
            && link.port_u16().unwrap_or(usual_port) == host.port_u16().unwrap_or(usual_port)
    }

    /// Fails, with a line for the log, unless the request comes from a page of this site.
    pub fn check_origin(&self) -> Result<(), String> {
        let site = || self.site_origin().unwrap_or_default();
        if self.is_on_site(&self.origin) {
            Ok(())
        } else {
            Err(format!("origin {:.80} is not {:.80}", self.origin, site()))
        }
    }
}
