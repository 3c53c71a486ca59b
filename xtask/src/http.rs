//! As much HTTP as a development server needs: one request and one thread a connection.
//!
//! tiny_http can stall when a browser opens several connections at once, and larger servers are
//! too slow to compile.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

const MOST_REQUEST_BYTES: u64 = 64 * 1024;

pub struct Response {
    pub status: &'static str,
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Response {
    pub fn error(status: &'static str, message: &str) -> Self {
        Self { status, media_type: "text/plain", body: message.into() }
    }
}

pub fn serve(listener: &TcpListener, answer: impl Fn(&str) -> Response + Sync) {
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            // A browser that hangs up early is no reason to stop.
            scope.spawn(|| respond(stream, &answer).ok());
        }
    });
}

fn respond(mut stream: TcpStream, answer: impl Fn(&str) -> Response) -> io::Result<()> {
    let lines = BufReader::new((&stream).take(MOST_REQUEST_BYTES)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let words: Vec<&str> = head.first().map(|line| line.split(' ').collect()).unwrap_or_default();
    let Response { status, media_type, body } = match words[..] {
        ["GET" | "HEAD", url, _] => answer(url),
        _ => Response::error("400 Bad Request", "Only GET and HEAD are served."),
    };
    let headers = format!("Content-Type: {media_type}\r\nContent-Length: {}\r\nCache-Control: no-store", body.len());
    stream.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\nConnection: close\r\n\r\n").as_bytes())?;
    if words.first() == Some(&"HEAD") { Ok(()) } else { stream.write_all(&body) }
}
