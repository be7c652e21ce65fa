//! A file is written as a draft beside its place, and renamed into that place when it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::error::{Error, Result};

/// More than any system follows.
const MAX_LINKS: usize = 64;

/// The drafts on disk. A signal skips destructors, so its handler has to find them here.
static DRAFTS: Mutex<Vec<TempPath>> = Mutex::new(Vec::new());

pub(crate) fn drafts() -> MutexGuard<'static, Vec<TempPath>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The end of a chain of links, which need not exist. In a ring of them, any will do: none opens.
fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

/// A path that was found to be writable.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// As it was asked for.
    path: PathBuf,
    /// With links followed, so that a link to a file stays one.
    pub(super) place: PathBuf,
}

impl Target {
    /// Makes any missing folders, and tries a draft, so that a bad path shows before the work.
    pub(crate) fn new(path: &Path) -> Result<Self> {
        let target = Self { path: path.to_owned(), place: follow_links(path) };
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
        let draft: Draft = target.draft()?;
        target.check_owner(draft.file.get_ref()).map_err(|error| target.failed(error))?;
        Ok(target)
    }

    /// In a sticky folder such as /tmp, only its owner may replace a file, even one that all may write.
    #[cfg(unix)]
    fn check_owner(&self, draft: &File) -> io::Result<()> {
        use std::os::unix::fs::MetadataExt;

        let (user, folder) = (draft.metadata()?.uid(), fs::metadata(self.folder())?);
        let is_foreign = |earlier: fs::Metadata| ![0, folder.uid(), earlier.uid()].contains(&user);
        if folder.mode() & 0o1000 != 0 && fs::metadata(&self.place).is_ok_and(is_foreign) {
            return Err(io::Error::other(
                "it is another user's, in a folder that lets only them replace it",
            ));
        }
        Ok(())
    }

    #[cfg(not(unix))]
    fn check_owner(&self, _draft: &File) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn folder(&self) -> &Path {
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
        // Before any byte is written, as the earlier file may be private. Not every disk has modes.
        drop(
            fs::metadata(&self.place)
                .and_then(|earlier| file.set_permissions(earlier.permissions())),
        );
        let temporary = Temporary(path.to_path_buf());
        drafts.push(path);
        Ok(Draft { file: BufWriter::with_capacity(1 << 16, file), temporary, target: self.clone() })
    }

    /// Writes the whole file with `fill`.
    pub(crate) fn write<T>(&self, fill: impl FnOnce(&mut Draft) -> Result<T>) -> Result<T> {
        let mut draft: Draft = self.draft()?;
        let result: T = fill(&mut draft).map_err(|error| match error {
            Error::Output { source } => self.failed(source),
            other => other,
        })?;
        draft.commit().map(|()| result)
    }
}

/// Names a draft in [`DRAFTS`], and deletes it when dropped.
pub(super) struct Temporary(PathBuf);

impl Temporary {
    /// For another file that must not outlast the process.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let path = TempPath::try_from_path(path)?;
        let temporary = Self(path.to_path_buf());
        drafts().push(path);
        Ok(temporary)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        drafts().retain(|draft| **draft != self.0);
    }
}

/// A file that is being written. Dropped before [`commit`](Self::commit), it leaves no trace.
pub(crate) struct Draft {
    file: BufWriter<File>,
    temporary: Temporary,
    target: Target,
}

impl Draft {
    /// Where the system can, claims room for the whole file. A full disk then shows at once, and a
    /// large file is written in half the time.
    pub(crate) fn reserve(&self, bytes: u64) -> io::Result<()> {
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

    /// Waits until all is on the disk, so that not even a power cut leaves an empty file in its place.
    pub(crate) fn sync(&mut self) -> io::Result<()> {
        /// What a network share answers on macOS. Rust has no kind for it.
        const ENOTSUP: i32 = 45;
        let cannot_sync = |error: &io::Error| {
            error.raw_os_error() == Some(ENOTSUP)
                || matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
        };
        self.file.flush()?;
        // Such a disk reports a failed write when the file is closed.
        self.file
            .get_ref()
            .sync_all()
            .or_else(|error| if cannot_sync(&error) { Ok(()) } else { Err(error) })
    }

    pub(crate) fn commit(self) -> Result<()> {
        let Self { file, temporary, target } = self;
        let file: File = file.into_inner().map_err(|error| target.failed(error.into_error()))?;
        close(file).map_err(|error| target.failed(error))?;
        let mut drafts: MutexGuard<Vec<TempPath>> = drafts();
        let draft: Option<TempPath> = drafts.extract_if(.., |draft| **draft == temporary.0).next();
        let mut draft: TempPath =
            draft.ok_or_else(|| target.failed(io::ErrorKind::Interrupted.into()))?;
        // On Windows, `persist` cannot replace a file that is being read, nor take a long path.
        fs::rename(&draft, &target.place).map_err(|error| target.failed(error))?;
        draft.disable_cleanup(true);
        Ok(())
    }
}

/// A network disk may report a failed write only now, and dropping a file would not tell.
fn close(file: File) -> io::Result<()> {
    #[cfg(unix)]
    nix::unistd::close(file)?;
    #[cfg(not(unix))]
    drop(file);
    Ok(())
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
