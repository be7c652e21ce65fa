//! Results go to stdout, and everything else to stderr. A closed stream is never a panic.
//!
//! A summary is printed the moment that its result is known. A line of JSON names its files, which
//! its reader may open at once, so it is held until they are in place. If the run fails or is
//! interrupted first, it is printed then, with the files that there are.

use std::cell::RefCell;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use indicatif::ProgressBar;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::progress::{Indicator, warn};
use crate::error::{Error, Result};
use crate::watch::Job;

/// A result as JSON, and the files that were written for it so far.
struct Held {
    object: String,
    files: Vec<String>,
}

/// A signal's handler has to find them here.
static HELD: Mutex<Vec<Held>> = Mutex::new(Vec::new());

fn held() -> MutexGuard<'static, Vec<Held>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Prints the JSON that is held.
pub(super) fn release() -> Result<()> {
    let line = |Held { object, files }: &Held| -> serde_json::Result<String> {
        // Raw values keep every digit.
        let mut keys: IndexMap<&str, Box<RawValue>> = serde_json::from_str(object)?;
        keys.insert("files", to_raw_value(files)?);
        Ok(json(&keys) + "\n")
    };
    let results: Vec<Held> = std::mem::take(&mut *held());
    let lines: serde_json::Result<String> = results.iter().map(line).collect();
    let lines: String = lines.expect("a result is an object");
    if lines.is_empty() { Ok(()) } else { print(lines.as_bytes()) }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have only plain keys")
}

pub(super) struct Console {
    json: bool,
    quiet: bool,
    /// A failure to print waits for the end of the run, so that it costs no file.
    failure: RefCell<Result<()>>,
    /// The progress bar of the job in hand, which has to make way for a line.
    bar: RefCell<ProgressBar>,
}

impl Console {
    pub(super) fn new(json: bool, quiet: bool) -> Self {
        Self { json, quiet, failure: RefCell::new(Ok(())), bar: ProgressBar::hidden().into() }
    }

    /// Shows the progress of `work` while it lasts.
    pub(super) fn watch<T>(&self, work: impl FnOnce(&Job) -> T) -> T {
        self.indicate("about", work)
    }

    /// The same for a search, which may end at any moment.
    pub(super) fn watch_search<T>(&self, work: impl FnOnce(&Job) -> T) -> T {
        self.indicate("at most", work)
    }

    fn indicate<T>(&self, left: &'static str, work: impl FnOnce(&Job) -> T) -> T {
        let indicator = Indicator::new(self.quiet, left);
        self.bar.replace(indicator.bar.clone());
        let result: T = work(&Job::new(&indicator));
        self.bar.replace(ProgressBar::hidden());
        result
    }

    /// Prints a result that has no files. Its summary is whole lines.
    pub(super) fn report(&self, result: &(impl Serialize + Display)) {
        if self.json {
            self.print(&(json(result) + "\n"));
        }
        self.summary(result);
    }

    /// The same, even if it is quiet, for a result without which the run is of no use.
    pub(super) fn insist(&self, result: &(impl Serialize + Display)) {
        self.print(&if self.json { json(result) + "\n" } else { result.to_string() });
    }

    /// Reports a result whose files are still to come.
    pub(super) fn found(&self, result: &(impl Serialize + Display)) {
        if self.json {
            held().push(Held { object: json(result), files: Vec::new() });
        }
        self.summary(result);
    }

    /// The same, where they will be long in coming: beside JSON, the summary goes to stderr meanwhile.
    pub(super) fn found_early(&self, result: &(impl Serialize + Display)) {
        self.found(result);
        if self.json && !self.quiet {
            warn(format_args!("{}", result.to_string().trim_end()));
        }
    }

    /// A file is in place, and belongs to so many of the latest `results`.
    pub(super) fn wrote(&self, path: &Path, results: usize) {
        let path = path.display().to_string();
        held().iter_mut().rev().take(results).for_each(|held| held.files.push(path.clone()));
        self.summary(&format_args!("wrote {path}\n"));
    }

    /// The results so far have all their files.
    pub(super) fn release(&self) {
        self.remember(release());
    }

    /// Ends the run, with any failure to print.
    pub(super) fn close(self) -> Result<()> {
        self.release();
        self.failure.into_inner()
    }

    pub(super) fn summary(&self, lines: &impl Display) {
        if !self.json && !self.quiet {
            self.print(&lines.to_string());
        }
    }

    pub(super) fn note(&self, note: fmt::Arguments) {
        if !self.quiet {
            warn(format_args!("note: {note}"));
        }
    }

    fn print(&self, lines: &str) {
        self.remember(self.bar.borrow().suspend(|| print(lines.as_bytes())));
    }

    fn remember(&self, printed: Result<()>) {
        if printed.is_err() {
            drop(self.failure.replace(printed));
        }
    }
}

pub(super) fn print(bytes: &[u8]) -> Result<()> {
    let written: io::Result<()> = io::stdout().lock().write_all(bytes);
    flush(written)
}

/// A reader that has gone, as `head` does, is no failure: the files are still wanted.
pub(super) fn flush(written: io::Result<()>) -> Result<()> {
    match written.and_then(|()| io::stdout().flush()) {
        Err(source) if source.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write { path: "stdout".into(), source })
        }
        _ => Ok(()),
    }
}
