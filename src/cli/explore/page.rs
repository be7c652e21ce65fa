//! The page's own files, which are part of the program. Unlike the routes, they may change.

use axum::Router;
use axum::http::header;
use axum::routing::get;
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/explorer/page");

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let files = PAGE.files().chain(PAGE.dirs().flat_map(Dir::files));
    files.fold(Router::new(), |router, file| {
        let name: &str = file.path().to_str().expect("the names are ASCII");
        let (path, media): (&str, &str) = match name.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (name, "text/css; charset=utf-8"),
            Some("png") => (name, "image/png"),
            Some("svg") => (name, "image/svg+xml"),
            _ => (name, "text/javascript; charset=utf-8"),
        };
        router.route(
            &format!("/{path}"),
            get(async move || ([(header::CONTENT_TYPE, media)], file.contents())),
        )
    })
}
