//! `hyper` turns away a request that is too long before any route sees it, with an empty reply. This puts
//! the documented refusal in that reply's place.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};

const TOO_LONG: [&[u8]; 2] = [b"HTTP/1.1 414", b"HTTP/1.1 431"];
const REFUSAL: &str =
    r#"{"error":"the request is too long; its address may have up to 65,534 bytes","key":null}"#;

pub(super) struct Sockets(pub(super) TcpListener);

pub(super) struct Socket {
    stream: TcpStream,
    has_refused: bool,
}

impl Listener for Sockets {
    type Io = Socket;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Socket, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        (Socket { stream, has_refused: false }, address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

impl AsyncRead for Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        bytes: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(task, bytes)
    }
}

impl AsyncWrite for Socket {
    fn poll_write(
        mut self: Pin<&mut Self>,
        task: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        if !TOO_LONG.iter().any(|status| bytes.starts_with(status)) {
            return Pin::new(&mut self.stream).poll_write(task, bytes);
        }
        self.has_refused = true;
        let reply = format!(
            "HTTP/1.1 414 URI Too Long\r\ncontent-type: application/json\r\ncontent-length: {}\r\nconnection: close\r\n\r\n{REFUSAL}",
            REFUSAL.len()
        );
        Pin::new(&mut self.stream).poll_write(task, reply.as_bytes()).map_ok(|_| bytes.len())
    }

    fn poll_flush(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(task)
    }

    /// Closing with some of the request unread would reset the connection, and lose the refusal.
    fn poll_shutdown(mut self: Pin<&mut Self>, task: &mut Context) -> Poll<io::Result<()>> {
        ready!(Pin::new(&mut self.stream).poll_shutdown(task))?;
        while self.has_refused {
            let mut bytes: [u8; 4096] = [0; 4096];
            let mut rest = ReadBuf::new(&mut bytes);
            ready!(Pin::new(&mut self.stream).poll_read(task, &mut rest))?;
            self.has_refused = !rest.filled().is_empty();
        }
        Poll::Ready(Ok(()))
    }
}
