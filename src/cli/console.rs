//! Results go to stdout, and everything else to stderr. A closed stream is never a panic.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::progress::Indicator;
use crate::error::{Error, Result};

/// A result with the files that were written for it.
#[derive(Serialize)]
struct Drawn<'a, T> {
    #[serde(flatten)]
    result: T,
    files: &'a [String],
}

pub(super) struct Console {
    json: bool,
    quiet: bool,
}

impl Console {
    pub(super) fn new(json: bool, quiet: bool) -> Self {
        Self { json, quiet }
    }

    /// Shows a job's progress until it is dropped. `left` qualifies its estimate: "about", say.
    pub(super) fn indicator(&self, left: &'static str) -> Indicator {
        Indicator::new(self.quiet, left)
    }

    /// Prints a result, whose summary is whole lines.
    pub(super) fn report(&self, result: &(impl Serialize + Display)) -> Result<()> {
        self.show([result], &result.to_string())
    }

    /// Prints results and the files that they share.
    pub(super) fn report_drawn(
        &self,
        results: &[impl Serialize + Display],
        files: &[&Path],
    ) -> Result<()> {
        let files: Vec<String> = files.iter().map(|path| path.display().to_string()).collect();
        let lines = results
            .iter()
            .map(ToString::to_string)
            .chain(files.iter().map(|file| format!("wrote {file}\n")));
        self.show(
            results.iter().map(|result| Drawn { result, files: &files }),
            &lines.collect::<String>(),
        )
    }

    fn show(&self, objects: impl IntoIterator<Item = impl Serialize>, summary: &str) -> Result<()> {
        if self.json {
            let line = |object| -> String {
                serde_json::to_string(&object).expect("results have only plain keys") + "\n"
            };
            return print(objects.into_iter().map(line).collect::<String>().as_bytes());
        }
        if self.quiet { Ok(()) } else { print(summary.as_bytes()) }
    }

    pub(super) fn note(&self, note: fmt::Arguments) {
        if !self.quiet {
            warn(format_args!("note: {note}"));
        }
    }
}

/// A reader that has gone, as `head` does, is no failure: the files are still wanted.
pub(super) fn print(bytes: &[u8]) -> Result<()> {
    let mut stdout: io::StdoutLock = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(source) if source.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write { path: "stdout".into(), source })
        }
        _ => Ok(()),
    }
}

pub(super) fn warn(line: fmt::Arguments) {
    drop(writeln!(io::stderr(), "{line}"));
}
