//! What a route answers.

use serde::{Serialize, Serializer};

use crate::error::Error;
use crate::figure::colors::Color;

pub type Outcome<T = Reply> = Result<T, Refusal>;

#[derive(Debug)]
pub struct Reply {
    pub media_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    pub fn json(value: &impl Serialize) -> Self {
        let body: Vec<u8> = serde_json::to_vec(value).expect("replies have only plain keys");
        Self { media_type: "application/json", body }
    }
}

#[derive(Debug, Serialize)]
pub struct Refusal {
    pub error: String,
    /// The key of the query that is at fault, if it is one alone.
    pub key: Option<String>,
    /// Whether the query is at fault at all.
    #[serde(skip)]
    pub is_bad_input: bool,
}

impl Refusal {
    /// As JSON.
    pub fn reply(&self) -> Reply {
        Reply::json(self)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self {
            // A route's keys are the program's flags without their dashes.
            error: error.to_string().replace(" --", " "),
            key: None,
            is_bad_input: matches!(error, Error::Input { .. }),
        }
    }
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
