//! The page's own files, which are part of the program. Unlike the routes, they may change.

use axum::Router;
use axum::http::header;
use axum::response::Response;
use axum::routing::get;
use serde_json::json;

use super::reply::{self, css};
use super::subject::EXTENT;
use crate::figure::{Palette, Style, colors};
use crate::one_pile::Class;
use crate::plots::{classes, zero_color};
use crate::sweep::{LIMITED_EFFORT, UNLIMITED_UP_TO};

macro_rules! embedded {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../assets/explorer/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embedded!(
    "address.js" "api.js" "axes.js" "board.js" "camera.js" "dom.js" "explanation.js" "fields.js" "figure.js"
    "fractal.js" "gestures.js" "grid.js" "icon.svg" "index.html" "key.js" "keys.js" "lattice.js"
    "legend.js" "main.js" "marks.js" "numerals.js" "palette.js" "pane.js" "rig.js" "style.css"
    "subject.js" "survey.js" "tile.js" "tiles.js"
);

pub(super) fn router<S: Clone + Send + Sync + 'static>() -> Router<S> {
    FILES.iter().fold(Router::new().route("/key.json", get(key)), |router, &(name, text)| {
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

/// What the page shares with the figures.
async fn key() -> Response {
    let style = Style::default();
    let class = |class: Class| {
        json!({
            "value": class.to_string(),
            "name": classes::name(class, &style),
            "color": css(classes::color(class, Palette::Color)),
        })
    };
    reply::json(&json!({
        "classes": classes::in_key_order().map(class),
        "undecided": css(classes::undecided_color(Palette::Color)),
        "unlabelled": css(classes::color(Class::NONE, Palette::Color)),
        "zero": css(zero_color(&style)),
        "ramp": Vec::from_iter((0..=255).map(|level| css(colors::ramp(f64::from(level) / 255.0)))),
        "extent": EXTENT,
        "unlimitedUpTo": UNLIMITED_UP_TO,
        "limitedEffort": LIMITED_EFFORT.count(),
    }))
}
