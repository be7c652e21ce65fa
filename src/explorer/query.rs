//! The keys of a query, read in the notation of the command line.

use super::reply::{Outcome, Refusal};
use crate::error::{Error, Result, refuse, shortened};

/// The keys and values that have not been read yet.
pub(super) struct Query(Vec<(String, String)>);

fn at(key: &str) -> impl Fn(Error) -> Refusal {
    move |error| Refusal { key: Some(shortened(key)), ..error.into() }
}

impl Query {
    pub(super) fn new(pairs: Vec<(String, String)>) -> Self {
        Self(pairs)
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, _)| name == key)
    }

    pub(super) fn need(&self, key: &str) -> Outcome<()> {
        if self.has(key) { Ok(()) } else { Err(refusal(key, "is missing")) }
    }

    pub(super) fn all<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Outcome<Vec<T>> {
        let texts: Vec<(String, String)> = self.0.extract_if(.., |(name, _)| name == key).collect();
        texts.iter().map(|(_, text)| read(text).map_err(at(key))).collect()
    }

    pub(super) fn optional<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Outcome<Option<T>> {
        let mut values: Vec<T> = self.all(key, read)?;
        if values.len() > 1 { Err(refusal(key, "is given twice")) } else { Ok(values.pop()) }
    }

    pub(super) fn required<T>(
        &mut self,
        key: &str,
        read: impl Fn(&str) -> Result<T>,
    ) -> Outcome<T> {
        self.need(key)?;
        Ok(self.optional(key, read)?.expect("the key is there"))
    }

    pub(super) fn switch(&mut self, key: &str) -> Outcome<bool> {
        let bare = |text: &str| match text {
            "" => Ok(()),
            _ => refuse!("'{key}' takes no value; give it bare, or leave it out"),
        };
        Ok(self.optional(key, bare)?.is_some())
    }

    /// Refuses any key that was not read. It comes before the work.
    pub(super) fn finish(self) -> Outcome<()> {
        self.0.first().map_or(Ok(()), |(key, _)| Err(refusal(key, "is not a key of this request")))
    }
}

fn refusal(key: &str, fault: &str) -> Refusal {
    at(key)(Error::input(format!("'{key}' {fault}")))
}
