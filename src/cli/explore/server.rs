//! Which address leads where.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{Method, StatusCode, Uri};
use axum::response::Response;
use axum::{Router, middleware};

use super::response::{refuse, respond};
use super::socket::Sockets;
use super::work::{Failure, Workers};
use super::{guard, page};
use crate::explorer::Explorer;
use crate::explorer::reply::Refusal;

/// Returns only if it cannot start.
pub(super) fn serve(listener: TcpListener) -> io::Result<()> {
    let port: u16 = listener.local_addr()?.port();
    let router: Router = page::router()
        .fallback(route)
        .method_not_allowed_fallback(async || only_get())
        .layer(middleware::from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::new((Explorer::default(), Workers::new()?)));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        axum::serve(Sockets(tokio::net::TcpListener::from_std(listener)?), router).await
    })
}

async fn route(
    State(shared): State<Arc<(Explorer, Workers)>>,
    method: Method,
    uri: Uri,
    Query(pairs): Query<Vec<(String, String)>>,
) -> Response {
    if method != Method::GET && method != Method::HEAD {
        return only_get();
    }
    let is_hard: bool = pairs.iter().any(|(key, _)| key == "only");
    let own = shared.clone();
    match shared.1.run(is_hard, move |watch| own.0.answer(uri.path(), pairs, watch)).await {
        Ok(Some(Ok(reply))) => respond(StatusCode::OK, reply),
        Ok(Some(Err(refusal))) if refusal.is_bad_input => {
            respond(StatusCode::BAD_REQUEST, refusal.reply())
        }
        Ok(Some(Err(Refusal { error, .. }))) | Err(Failure::Other(error)) => {
            refuse(StatusCode::INTERNAL_SERVER_ERROR, error)
        }
        Ok(None) => refuse(StatusCode::NOT_FOUND, "there is no such address".into()),
        Err(Failure::Stopped { seconds }) => refuse(
            StatusCode::UNPROCESSABLE_ENTITY,
            format!("this was stopped after {seconds} s; the command line has no such limit"),
        ),
    }
}

fn only_get() -> Response {
    refuse(StatusCode::METHOD_NOT_ALLOWED, "only GET is answered".into())
}
