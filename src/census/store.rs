//! The rows of a census, and the file that several runs may share.
//!
//! A save takes a lock, reads what others have added, and renames a whole new file into its place.
//! So a kill leaves the last save, and no run drops another's rows.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::entry::Entry;
use super::table;
use crate::error::{Result, refuse};
use crate::files::Target;

/// Several times what every a₃ within the limit takes.
const MAX_BYTES: u64 = 1 << 25;

/// Each entry by its a₃, with where it came from.
#[derive(Default)]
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

    /// Whether that file has all that is known.
    pub(super) fn load(&mut self, path: &Path) -> Result<bool> {
        match contents(path) {
            Ok(bytes) => self.merge(&bytes, path),
            Err(error) => refuse!("cannot read '{}': {error}", path.display()),
        }
    }

    /// Whether the file already has all that is known.
    fn merge(&mut self, bytes: &[u8], path: &Path) -> Result<bool> {
        let mut own = Self::default();
        table::read(bytes, path, |entry, line| {
            own.add(entry, format!("'{}', line {line}", path.display()))
        })?;
        own.0.values().try_for_each(|(entry, source)| self.add(entry.clone(), source.clone()))?;
        Ok(!bytes.is_empty() && self.entries().eq(own.entries()))
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().map(|(entry, _)| entry)
    }

    /// A file that has every row is left as it is.
    pub(super) fn save(&mut self, path: &Path) -> Result<()> {
        let target = Target::new(path)?;
        let _lock = target.lock()?;
        let bytes: Vec<u8> = match contents(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.map_err(|error| target.failed(error))?,
        };
        if self.merge(&bytes, path)? {
            return Ok(());
        }
        target.write(|draft| {
            Ok(table::write(self.entries(), &mut *draft).and_then(|()| draft.sync())?)
        })
    }
}

fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    if File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        return Err(io::Error::other(
            "it is above the limit of 32 MiB, far more than any census takes",
        ));
    }
    Ok(bytes)
}
