//! What a route answers.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::{Serialize, Serializer};

use crate::cli::advice::with_advice;
use crate::cli::console;
use crate::error::Error;
use crate::figure::colors::Color;

pub(super) type Reply<T = Response> = Result<T, Refusal>;

#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    pub(super) status: StatusCode,
    pub(super) error: String,
    /// The key of the query that is at fault, if it is one alone.
    pub(super) key: Option<String>,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, error: impl Into<String>) -> Self {
        Self { status, error: error.into(), key: None }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status: StatusCode = match error {
            Error::Input { .. } => StatusCode::BAD_REQUEST,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Self::new(status, with_advice(&error))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, json(&self)).into_response()
    }
}

pub(super) fn json(value: &impl Serialize) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], console::json(value)).into_response()
}

/// A whole number as a string, since JavaScript would round it.
#[derive(Clone, Copy)]
pub(super) struct Exact<T>(pub(super) T);

impl<T> From<T> for Exact<T> {
    fn from(number: T) -> Self {
        Self(number)
    }
}

impl<T: std::fmt::Display> Serialize for Exact<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

pub(super) fn css(color: Color) -> String {
    format!("#{color:x}")
}
