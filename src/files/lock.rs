//! Keeps other runs from a file while it is read and replaced.
//!
//! The lock is on an empty file beside it, since Windows cannot replace a file that is locked.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::target::{Target, Temporary};
use crate::error::Result;

/// Held until it is dropped. Its file is deleted first, while it is still locked.
pub(crate) struct Lock {
    _temporary: Option<Temporary>,
    _file: File,
}

impl Target {
    /// Waits for it. On a disk that has no locks, it keeps nobody out.
    pub(crate) fn lock(&self) -> Result<Lock> {
        let name: &[u8] = self.place.file_name().unwrap_or_default().as_encoded_bytes();
        let name: u32 = zlib_rs::crc32::crc32(0, &name.to_ascii_lowercase());
        let path: PathBuf = self.folder().join(format!(".pebbleplot-{name:08x}.lock"));
        lock(&path).map_err(|error| self.failed(error))
    }
}

fn lock(path: &Path) -> io::Result<Lock> {
    loop {
        let file: File = match open(path) {
            // Its holder has just deleted it.
            Err(error) if error.kind() == io::ErrorKind::NotFound && is_free(path) => continue,
            opened => opened?,
        };
        // A disk without locks says so in several ways.
        let has_locks: bool = match file.lock() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            locked => locked.is_ok(),
        };
        // Whoever held it before may have deleted it.
        let own = Handle::from_file(file.try_clone()?)?;
        if !has_locks || Handle::from_path(path).is_ok_and(|now| now == own) {
            // Windows refuses to open a file that is being deleted, so there it stays.
            let temporary: Option<Temporary> =
                cfg!(unix).then(|| Temporary::of(path)).transpose()?;
            return Ok(Lock { _temporary: temporary, _file: file });
        }
    }
}

/// Whether a file could be made there.
fn is_free(path: &Path) -> bool {
    !path.is_symlink() && path.parent().is_some_and(Path::is_dir)
}

/// Whoever may write the file itself has to be able to wait for its lock.
fn open(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        // A network disk locks only what is open for writing, but a local one takes either.
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            File::options().write(true).open(path).or_else(|_| File::open(path))
        }
        #[cfg(unix)]
        Ok(file) => {
            // Not every disk has modes.
            drop(file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666)));
            Ok(file)
        }
        created => created,
    }
}
