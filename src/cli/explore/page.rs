//! The page's own files, which are part of the program. Unlike the routes, they may change.

use axum::Router;
use axum::http::header;
use axum::routing::get;

macro_rules! embedded {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../assets/explorer/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded!(
    "address.js" "api.js" "axes.js" "board.js" "camera.js" "dom.js" "explanation.js" "fields.js" "figure.js"
    "fractal.js" "gestures.js" "grid.js" "history.js" "icon.svg" "index.html" "key.js" "keys.js"
    "lattice.js" "legend.js" "main.js" "marks.js" "numerals.js" "palette.js" "pane.js" "prose.js" "rig.js"
    "style.css" "subject.js" "survey.js" "tile.js" "tiles.js" "tour.js" "transport.js"
);

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new(), |router, &(name, text)| {
        let (path, media): (&str, &str) = match name.rsplit('.').next() {
            Some("html") => ("", "text/html; charset=utf-8"),
            Some("css") => (name, "text/css; charset=utf-8"),
            Some("svg") => (name, "image/svg+xml"),
            _ => (name, "text/javascript; charset=utf-8"),
        };
        router
            .route(&format!("/{path}"), get(async move || ([(header::CONTENT_TYPE, media)], text)))
    })
}
