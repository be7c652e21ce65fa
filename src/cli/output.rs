//! Where a command's files go.

use std::path::{Path, PathBuf};

use super::console::Console;
use crate::error::{Result, refuse};
use crate::files::{Draft, Format, Kind, Target, has_extension};
use crate::plots::Command;
use crate::watch::Job;

/// Pillow raises an error above this many pixels.
const PILLOW_LIMIT: u128 = 178_956_970;

/// A picture's path, whose extension names a format that can hold it.
pub(super) struct Output {
    pub(super) path: PathBuf,
    pub(super) format: Format,
}

impl Output {
    /// Without a `path`, the picture is named for its `command`.
    pub(super) fn new(path: Option<&Path>, kind: Kind, command: &Command) -> Result<Self> {
        let path: PathBuf = path.map_or_else(|| command.default_path(), Path::to_owned);
        Ok(Self { format: kind.format_of(&path)?, path })
    }

    /// Tries the path, so that a bad one shows before the work.
    pub(super) fn check(&self) -> Result<()> {
        Target::new(&self.path).map(drop)
    }

    /// Writes the picture of so many of the latest `results`, whole or not at all.
    pub(super) fn write(
        &self,
        console: &Console,
        results: usize,
        fill: impl FnOnce(Format, &mut Draft, &Job) -> Result<()>,
    ) -> Result<()> {
        console
            .watch(|job| Target::new(&self.path)?.write(|draft| fill(self.format, draft, job)))?;
        console.wrote(&self.path, results);
        Ok(())
    }
}

pub(super) fn check_csv_name(path: Option<&Path>) -> Result<()> {
    if let Some(path) = path.filter(|path| !has_extension(path, "csv")) {
        refuse!("'{}' cannot hold the data; end the name with .csv", path.display());
    }
    Ok(())
}

/// One note, however many of the bare images are huge. The `remedy` says how to get a smaller one.
pub(super) fn note_if_huge(
    mut sizes: impl Iterator<Item = [u128; 2]>,
    remedy: &str,
    console: &Console,
) {
    if let Some([width, height]) = sizes.find(|[width, height]| width * height > PILLOW_LIMIT) {
        console.note(format_args!(
            "Pillow and some viewers refuse {width} × {height} pixels by default; {remedy}"
        ));
    }
}
