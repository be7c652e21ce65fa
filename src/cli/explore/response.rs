//! Replies and refusals as HTTP.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::explorer::reply::{Refusal, Reply};

pub(super) fn respond(status: StatusCode, Reply { media_type, body }: Reply) -> Response {
    (status, [(header::CONTENT_TYPE, media_type)], body).into_response()
}

pub(super) fn refuse(status: StatusCode, error: String) -> Response {
    respond(status, Refusal { error, key: None, is_bad_input: true }.reply())
}
