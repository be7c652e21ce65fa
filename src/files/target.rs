//! A file is written as a draft beside its place, and renamed into that place when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::error::{Error, Result};

/// The drafts on disk. A signal skips destructors, so its handler has to find them here.
static DRAFTS: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

fn drafts() -> MutexGuard<'static, Vec<TempPath>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every draft and calls `exit`, while no other can be made or put in place.
pub(crate) fn discard_drafts_and(exit: impl FnOnce()) {
    let mut drafts: MutexGuard<Vec<TempPath>> = drafts();
    drafts.clear();
    exit();
}

/// A path that was found to be writable.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// As it was asked for.
    path: PathBuf,
    /// With links followed, so that a link to a file stays one.
    place: PathBuf,
}

impl Target {
    /// Makes any missing folders, and tries a draft, so that a bad path shows before the work.
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let dangling =
            |_| -> io::Result<PathBuf> { Ok(path.with_file_name("").join(fs::read_link(path)?)) };
        let place: PathBuf =
            fs::canonicalize(path).or_else(dangling).unwrap_or_else(|_| path.to_owned());
        let target: Self = Self { path: path.to_owned(), place };
        fs::create_dir_all(target.folder()).map_err(|error| target.failed(error))?;
        match fs::metadata(&target.place) {
            Ok(earlier) if !earlier.is_file() => {
                Err(io::Error::other("it is not an ordinary file"))
            }
            Ok(_) => File::options().write(true).open(&target.place).map(drop),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            Err(error) => Err(error),
        }
        .map_err(|error| target.failed(error))?;
        target.draft()?;
        Ok(target)
    }

    /// Tries all the paths of a command, so that a bad one shows before the first file is drawn.
    pub(crate) fn check_all<'a>(mut paths: impl Iterator<Item = &'a Path>) -> Result<()> {
        paths.try_for_each(|path| Self::new(path).map(drop))
    }

    fn folder(&self) -> &Path {
        self.place
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."))
    }

    /// The error for a write to this target.
    pub(crate) fn failed(&self, source: io::Error) -> Error {
        Error::Write { path: self.path.clone(), source }
    }

    pub(crate) fn draft(&self) -> Result<Draft> {
        let mut drafts: MutexGuard<Vec<TempPath>> = drafts();
        // Opened by hand, since `tempfile` would make the file private to its owner.
        let draft = tempfile::Builder::new()
            .prefix(".pebbleplot-")
            .make_in(self.folder(), |path| File::create_new(path));
        let (file, path): (File, TempPath) =
            draft.map_err(|error| self.failed(error))?.into_parts();
        let entry: Entry = Entry(path.to_path_buf());
        drafts.push(path);
        Ok(Draft { file: BufWriter::with_capacity(1 << 16, file), entry, target: self.clone() })
    }

    /// Writes the whole file with `fill`.
    pub(crate) fn write(&self, fill: impl FnOnce(&mut Draft) -> io::Result<()>) -> Result<()> {
        let mut draft: Draft = self.draft()?;
        fill(&mut draft).map_err(|error| self.failed(error))?;
        draft.commit()
    }
}

/// Names a draft in [`DRAFTS`], and deletes it when dropped.
struct Entry(PathBuf);

impl Drop for Entry {
    fn drop(&mut self) {
        drafts().retain(|draft| **draft != self.0);
    }
}

/// A file that is being written. Dropped before [`commit`](Self::commit), it leaves no trace.
pub(crate) struct Draft {
    file: BufWriter<File>,
    entry: Entry,
    target: Target,
}

impl Draft {
    /// Where the system can, claims room for the whole file. A full disk then shows at once, and a
    /// large file is written in half the time.
    pub(super) fn reserve(&self, bytes: u64) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if let Err(error @ rustix::io::Errno::NOSPC) = rustix::fs::fallocate(
            self.file.get_ref(),
            rustix::fs::FallocateFlags::KEEP_SIZE,
            0,
            bytes,
        ) {
            return Err(error.into());
        }
        let _ = bytes;
        Ok(())
    }

    pub(crate) fn commit(self) -> Result<()> {
        let Self { file, entry, target } = self;
        file.into_inner().map_err(|error| target.failed(error.into_error()))?;
        let mut drafts: MutexGuard<Vec<TempPath>> = drafts();
        let draft: Option<TempPath> = drafts.extract_if(.., |draft| **draft == entry.0).next();
        let draft: TempPath =
            draft.ok_or_else(|| target.failed(io::ErrorKind::Interrupted.into()))?;
        draft.persist(&target.place).map_err(|error| target.failed(error.error))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
