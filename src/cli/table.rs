//! A CSV file that appears whole or not at all.

use std::path::Path;

use serde::Serialize;

use super::console::Console;
use crate::error::{Result, refuse};
use crate::files::{Draft, Target, has_extension};
use crate::one_pile::Cycle;

/// The fields `preperiod` and `period`.
pub(super) fn lengths(cycle: Option<Cycle>) -> (Option<u128>, Option<u128>) {
    cycle.map(|cycle| (cycle.preperiod, cycle.period)).unzip()
}

pub(super) fn check_name(path: Option<&Path>) -> Result<()> {
    if let Some(path) = path.filter(|path| !has_extension(path, "csv")) {
        refuse!("'{}' cannot hold the data; end the name with .csv", path.display());
    }
    Ok(())
}

pub(super) struct Table<'a> {
    path: &'a Path,
    target: Target,
    writer: csv::Writer<Draft>,
}

impl<'a> Table<'a> {
    pub(super) fn new(path: &'a Path, columns: &[&str]) -> Result<Self> {
        let target = Target::new(path)?;
        let mut data = Self { path, writer: csv::Writer::from_writer(target.draft()?), target };
        data.write(columns).map(|()| data)
    }

    /// `None` is an empty field.
    pub(super) fn write(&mut self, fields: impl Serialize) -> Result<()> {
        self.writer.serialize(fields).map_err(|error| self.target.failed(error.into()))
    }

    /// Lets a failure show before some other file is replaced.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(|error| self.target.failed(error))
    }

    /// Puts the file in its place. It belongs to all the results that are held.
    pub(super) fn commit(self, console: &Console) -> Result<()> {
        self.writer
            .into_inner()
            .map_err(|error| self.target.failed(error.into_error()))?
            .commit()?;
        console.wrote(self.path, usize::MAX);
        Ok(())
    }
}
