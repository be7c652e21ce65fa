//! Lines of JSON that wait for their files. A long run keeps them in a nameless temporary file.

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use tempfile::SpooledTempFile;

const MOST_IN_MEMORY: usize = 1 << 23;

pub(super) struct Held {
    spool: SpooledTempFile,
    lines: usize,
    /// The first line that no picture shows yet.
    unpictured: usize,
    /// Each path that was written, with the lines that it belongs to.
    files: Vec<(Range<usize>, String)>,
}

/// A signal's handler has to find them here, to print them with the files that there are.
pub(super) fn held() -> MutexGuard<'static, Held> {
    static HELD: LazyLock<Mutex<Held>> = LazyLock::new(|| Held::new().into());
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Held {
    fn new() -> Self {
        Self {
            spool: SpooledTempFile::new(MOST_IN_MEMORY),
            lines: 0,
            unpictured: 0,
            files: Vec::new(),
        }
    }

    /// After a failure, the earlier lines must be printed before another comes.
    pub(super) fn push(&mut self, object: &str) -> io::Result<()> {
        writeln!(self.spool, "{object}").map(|()| self.lines += 1)
    }

    pub(super) fn add_picture(&mut self, path: &Path) {
        self.files.push((self.unpictured..self.lines, path.display().to_string()));
        self.unpictured = self.lines;
    }

    pub(super) fn add_table(&mut self, path: &Path) {
        self.files.push((0..self.lines, path.display().to_string()));
    }

    /// Prints them all, each with `files` as its last key, and forgets them.
    pub(super) fn print(&mut self) -> io::Result<()> {
        let Self { mut spool, lines, files, .. } = std::mem::replace(self, Self::new());
        spool.rewind()?;
        let mut out = BufWriter::new(io::stdout().lock());
        for (index, object) in BufReader::new(spool).lines().take(lines).enumerate() {
            let own = files.iter().filter(|(lines, _)| lines.contains(&index));
            let own: String = serde_json::to_string(&Vec::from_iter(own.map(|(_, path)| path)))?;
            writeln!(
                out,
                "{},\"files\":{own}}}",
                object?.strip_suffix('}').expect("it is an object")
            )?;
        }
        out.flush()
    }
}
