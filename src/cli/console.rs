//! The one place that prints results. They go to stdout, and all else to stderr. A closed stream is never
//! a panic.
//!
//! A summary is printed the moment that its result is known. A line of JSON names its files, which its
//! reader may open at once, so it is held until they are in place.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use indicatif::ProgressBar;
use serde::Serialize;

use super::held::held;
use super::progress::Indicator;
use super::stderr::warn;
use crate::error::{Error, Result, refuse};
use crate::watch::Job;

/// Stands for stdout in place of a path.
pub(super) const STDOUT: &str = "-";

/// A result, which is displayed as whole lines, or serialized as one object.
pub(super) trait Report: Serialize + Display {}

impl<T: Serialize + Display> Report for T {}

pub(super) struct Console {
    json: bool,
    quiet: bool,
    /// Whether stdout carries data or a picture, so that summaries go to stderr.
    is_lent: Cell<bool>,
    /// Of the results with files. Several pictures may show the same games, whose summary comes once.
    summaries: RefCell<HashSet<String>>,
    /// A failure to print waits for the end of the run, so that it costs no file.
    failure: RefCell<Result<()>>,
    /// The progress bar of the job in hand, which has to make way for a line.
    bar: RefCell<ProgressBar>,
}

impl Console {
    pub(super) fn new(json: bool, quiet: bool) -> Self {
        let (failure, bar) = (RefCell::new(Ok(())), ProgressBar::hidden().into());
        Self { json, quiet, is_lent: false.into(), summaries: RefCell::default(), failure, bar }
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

    /// Prints a result that has no files.
    pub(super) fn report(&self, result: &impl Report) {
        if self.json {
            self.print(&(json(result) + "\n"));
        }
        self.summary(result);
    }

    /// Prints a result whose files are still to come.
    pub(super) fn report_before_files(&self, result: &impl Report) {
        if !self.json {
            let summary: String = result.to_string();
            if self.summaries.borrow_mut().insert(summary.clone()) {
                self.summary(&summary);
            }
            return;
        }
        let line: String = json(result);
        let kept: io::Result<()> = held().push(&line);
        if let Err(source) = kept {
            // With no room to wait in, the lines come early rather than never.
            self.release();
            self.print(&(line + "\n"));
            self.remember(Err(Error::Write { path: std::env::temp_dir(), source }));
        }
    }

    /// For a result whose JSON has long to wait, the summary goes to stderr meanwhile.
    pub(super) fn preview(&self, result: &impl Report) {
        if self.json && !self.quiet {
            warn(format_args!("{}", result.to_string().trim_end()));
        }
    }

    /// A picture is in its place. It shows the results since the picture before.
    pub(super) fn wrote_picture(&self, path: &Path) {
        held().add_picture(path);
        self.summary(&format_args!("wrote {}\n", path.display()));
    }

    /// A table is in its place. It has all the results that are held.
    pub(super) fn wrote_table(&self, path: &Path) {
        held().add_table(path);
        self.summary(&format_args!("wrote {}\n", path.display()));
    }

    /// The results so far have all their files.
    pub(super) fn release(&self) {
        let printed: io::Result<()> = held().print();
        self.remember(flush(printed));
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

fn json(result: &impl Report) -> String {
    serde_json::to_string(result).expect("results have only plain keys")
}
