//! The rows of a census, and the file that several runs may share.
//!
//! A save locks the file, reads what others have added, and renames a whole new file into its place.
//! So a kill leaves the last save, and no run drops another's rows.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use same_file::Handle;

use super::entry::Entry;
use super::table;
use crate::error::{Result, refuse};
use crate::files::Target;

/// Several times what every a₃ within the limit takes.
const MAX_BYTES: u64 = 1 << 26;

/// Each entry by its a₃, with where it came from.
#[derive(Clone, Default)]
pub(super) struct Store(BTreeMap<u64, (Entry, String)>);

impl Store {
    pub(super) fn get(&self, a3: u64) -> Option<&Entry> {
        self.0.get(&a3).map(|(entry, _)| entry)
    }

    pub(super) fn add(&mut self, entry: Entry, source: String) -> Result<()> {
        match self.0.get(&entry.a3) {
            Some((known, other)) if !known.agrees_with(&entry) => {
                refuse!(
                    "{source} and {other} disagree on a3 = {}; delete the wrong row, or both",
                    entry.a3
                )
            }
            Some(_) if entry.records.is_none() => {}
            _ => drop(self.0.insert(entry.a3, (entry, source))),
        }
        Ok(())
    }

    pub(super) fn load(&mut self, path: &Path) -> Result<()> {
        match File::open(path).and_then(|file| contents(&file)) {
            Ok(bytes) => self.merge(&bytes, path).map(drop),
            Err(error) => refuse!("cannot read '{}': {error}", path.display()),
        }
    }

    /// Whether the file already has all that is known.
    fn merge(&mut self, bytes: &[u8], path: &Path) -> Result<bool> {
        let mut own = Self::default();
        for (entry, line) in table::read(bytes, path)? {
            own.add(entry, format!("'{}', line {line}", path.display()))?;
        }
        own.0.values().try_for_each(|(entry, source)| self.add(entry.clone(), source.clone()))?;
        Ok(!bytes.is_empty() && self.entries().eq(own.entries()))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().map(|(entry, _)| entry)
    }

    /// A file that has every row is left as it is.
    pub(super) fn save(&mut self, target: &Target, path: &Path) -> Result<()> {
        let lock: File = locked(path).map_err(|error| target.failed(error))?;
        if self.merge(&contents(&lock).map_err(|error| target.failed(error))?, path)? {
            return Ok(());
        }
        target.write(|draft| Ok(table::write(self.entries(), draft)?))
    }
}

/// As UTF-8, even if Windows saved it otherwise.
fn contents(file: &File) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    if DecodeReaderBytes::new(file).take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        return Err(io::Error::other("it is far too large to be a census"));
    }
    Ok(bytes)
}

/// Whoever held the lock before may have put another file in this one's place.
fn locked(path: &Path) -> io::Result<File> {
    loop {
        let file: File =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        file.lock()?;
        if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? {
            return Ok(file);
        }
    }
}
