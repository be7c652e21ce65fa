//! Which address leads where.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{self, State};
use axum::http::StatusCode;
use axum::routing::{MethodRouter, get};
use axum::{Router, middleware};

use super::query::Query;
use super::reply::{Refusal, Reply};
use super::work::{Route, Workshop};
use super::{explain, figure, guard, page, read, tile};

/// Returns only if it cannot start.
pub(super) fn serve(listener: TcpListener) -> io::Result<()> {
    let port: u16 = listener.local_addr()?.port();
    let router: Router = page::router()
        .route("/v1/read", route(read::read))
        .route("/v1/tile", route(tile::tile))
        .route("/v1/explain", route(explain::explain))
        .route("/v1/outlines", route(explain::outlines))
        .route("/v1/figure", route(figure::figure))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "there is no such address"))
        .method_not_allowed_fallback(async || {
            Refusal::new(StatusCode::METHOD_NOT_ALLOWED, "only GET is answered")
        })
        .layer(middleware::from_fn_with_state(port, guard::own_page_only))
        .with_state(Arc::new(Workshop::new()?));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime
        .block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, router).await })
}

fn route(route: Route) -> MethodRouter<Arc<Workshop>> {
    get(
        async move |State(workshop): State<Arc<Workshop>>,
                    extract::Query(pairs): extract::Query<Vec<(String, String)>>|
                    -> Reply { workshop.run(route, Query::new(pairs)).await },
    )
}
