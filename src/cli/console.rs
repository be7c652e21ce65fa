//! Results go to stdout, and everything else to stderr. A closed stream is never a panic.
//!
//! A summary is printed the moment that its result is known. A line of JSON names its files, which
//! its reader may open at once, so it is held until they are in place. If the run fails or is
//! interrupted first, it is printed then, with the files that there are.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;

use super::held::held;
use super::progress::{Indicator, warn};
use crate::error::{Error, Result, refuse};
use crate::watch::Job;

/// Stands for stdout in place of a path.
pub(super) const STDOUT: &str = "-";

/// Prints the JSON that is held.
pub(super) fn release() -> Result<()> {
    let written: io::Result<()> = held().release();
    flush(written)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results have only plain keys")
}

pub(super) struct Console {
    json: bool,
    quiet: bool,
    /// Whether stdout carries data or a picture, so that summaries go to stderr.
    is_lent: Cell<bool>,
    /// A failure to print waits for the end of the run, so that it costs no file.
    failure: RefCell<Result<()>>,
    /// The progress bar of the job in hand, which has to make way for a line.
    bar: RefCell<ProgressBar>,
}

impl Console {
    pub(super) fn new(json: bool, quiet: bool) -> Self {
        Self {
            json,
            quiet,
            is_lent: false.into(),
            failure: RefCell::new(Ok(())),
            bar: ProgressBar::hidden().into(),
        }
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
        self.found_again(result);
        self.summary(result);
    }

    /// The same, for one whose summary was printed before.
    pub(super) fn found_again(&self, result: &impl Serialize) {
        if !self.json {
            return;
        }
        let line: String = json(result) + "\n";
        let kept: io::Result<()> = held().push(&line);
        if let Err(source) = kept {
            // With no room to wait in, the lines come early rather than never.
            self.release();
            self.print(&line);
            self.remember(Err(Error::Write { path: std::env::temp_dir(), source }));
        }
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
        held().add_file(path.clone(), results);
        self.summary(&format_args!("wrote {path}\n"));
    }

    /// The file of the latest result was whole already.
    pub(super) fn kept(&self, path: &Path) {
        held().add_file(path.display().to_string(), 1);
        self.summary(&format_args!(
            "{} has every row, so nothing was written to it\n",
            path.display()
        ));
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
        match (self.json || self.quiet, self.is_lent.get()) {
            (true, _) => {}
            (false, true) => self.bar.borrow().suspend(|| drop(write!(io::stderr(), "{lines}"))),
            (false, false) => self.print(&lines.to_string()),
        }
    }

    /// From now on, stdout is for `what`.
    pub(super) fn lend_stdout(&self, what: &str) -> Result<()> {
        if self.json || self.is_lent.replace(true) {
            let other: &str = if self.json { "'--json'" } else { "the data" };
            refuse!("{what} and {other} would both go to stdout; give one a file in place of '-'");
        }
        Ok(())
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
