//! Lines of JSON that wait for their files. A long run keeps them in a nameless temporary file.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};
use tempfile::SpooledTempFile;

const MOST_IN_MEMORY: usize = 1 << 23;

pub(super) struct Held {
    spool: Option<SpooledTempFile>,
    lines: usize,
    /// Each path that was written, with the lines that it belongs to.
    files: Vec<(Range<usize>, String)>,
}

/// A signal's handler has to find them here.
pub(super) fn held() -> MutexGuard<'static, Held> {
    static HELD: Mutex<Held> = Mutex::new(Held::NONE);
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Held {
    const NONE: Self = Self { spool: None, lines: 0, files: Vec::new() };

    /// After a failure, the earlier lines must be released before another comes.
    pub(super) fn push(&mut self, line: &str) -> io::Result<()> {
        let spool = self.spool.get_or_insert_with(|| SpooledTempFile::new(MOST_IN_MEMORY));
        spool.write_all(line.as_bytes()).map(|()| self.lines += 1)
    }

    /// The `path` belongs to so many of the latest `lines`.
    pub(super) fn add_file(&mut self, path: String, lines: usize) {
        self.files.push((self.lines.saturating_sub(lines)..self.lines, path));
    }

    /// Prints them all, each with its `files`.
    pub(super) fn release(&mut self) -> io::Result<()> {
        let Self { spool: Some(mut spool), lines, files } = std::mem::replace(self, Self::NONE)
        else {
            return Ok(());
        };
        spool.rewind()?;
        let mut out = BufWriter::new(io::stdout().lock());
        for (index, line) in BufReader::new(spool).lines().take(lines).enumerate() {
            let own = files.iter().filter(|(lines, _)| lines.contains(&index));
            let (line, own) = (line?, to_raw_value(&Vec::from_iter(own.map(|(_, path)| path)))?);
            // Raw values keep every digit.
            let mut keys: IndexMap<&str, &RawValue> = serde_json::from_str(&line)?;
            keys.insert("files", &own);
            writeln!(out, "{}", serde_json::to_string(&keys)?)?;
        }
        out.flush()
    }
}
