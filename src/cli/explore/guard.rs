//! Keeps other sites out. Any page in the user's browser can send requests to the loopback address,
//! or give that address a name of its own.

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::response::refuse;

pub(super) async fn own_page_only(
    State(port): State<u16>,
    request: Request,
    next: Next,
) -> Response {
    let mut response: Response = match objection(request.headers(), request.uri().path(), port) {
        Some(message) => refuse(StatusCode::FORBIDDEN, message),
        None => next.run(request).await,
    };
    let headers = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The page keeps its own tiles, and another release may take this port.
        (header::CACHE_CONTROL, "no-store"),
    ];
    response
        .headers_mut()
        .extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn objection(headers: &HeaderMap, path: &str, port: u16) -> Option<String> {
    let text = |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or("?"));
    let host: &str = text("host").unwrap_or_default();
    let (name, named_port) = host.rsplit_once(':').unwrap_or((host, "80"));
    if !["127.0.0.1", "localhost"].contains(&&*name.to_ascii_lowercase())
        || named_port != port.to_string()
    {
        return Some(format!("the host '{host}' is refused; open http://127.0.0.1:{port}/"));
    }
    let is_foreign: bool = text("origin").is_some_and(|origin| origin != format!("http://{host}"));
    // An image on another site sends no origin. A link from there may open the page, and no more.
    let is_embedded: bool =
        path != "/" && matches!(text("sec-fetch-site"), Some("cross-site" | "same-site"));
    (is_foreign || is_embedded).then(|| "requests from other sites are refused".to_owned())
}
