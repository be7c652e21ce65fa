//! A plan, and the file that its picture goes to.

use std::path::{Path, PathBuf};

use super::console::Console;
use crate::error::Result;
use crate::files::{Format, Output, Target};
use crate::plots::Plan;

/// Pillow raises an error above this many pixels.
const PILLOW_LIMIT: u128 = 178_956_970;

pub(super) struct Drawing<P> {
    pub(super) plan: P,
    /// Absent if no picture is wanted.
    file: Option<(PathBuf, Format)>,
}

impl<P: Plan> Drawing<P> {
    /// If a picture `is_wanted` and has no `path`, it is named for its command.
    pub(super) fn new(plan: P, is_wanted: bool, path: Option<&Path>) -> Result<Self> {
        let path =
            is_wanted.then(|| path.map_or_else(|| plan.command().default_path(), Path::to_owned));
        let file = path.map(|path| plan.kind().format_of(&path).map(|format| (path, format)));
        Ok(Self { file: file.transpose()?, plan })
    }

    /// For a picture that is drawn only if it is given a `path`.
    pub(super) fn on_request(plan: P, path: Option<&Path>) -> Result<Self> {
        Self::new(plan, path.is_some(), path)
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.file.is_some()
    }

    /// Tries the path, so that a bad one shows before the work.
    pub(super) fn check(&self) -> Result<()> {
        self.file.iter().try_for_each(|(path, _)| Target::new(path).map(drop))
    }

    /// Writes any picture, whole or not at all.
    pub(super) fn save(&self, data: &mut P::Data, console: &Console) -> Result<()> {
        let Some((path, format)) = &self.file else { return Ok(()) };
        console.watch(|job| self.plan.save(data, &Target::new(path)?, *format, job))
    }

    /// The same, where the caller has the picture written.
    pub(super) fn save_with(
        &self,
        console: &Console,
        write: impl FnOnce(Output) -> Result<()>,
    ) -> Result<()> {
        let Some((path, format)) = &self.file else { return Ok(()) };
        let (format, command): (Format, &str) = (*format, &self.plan.command().line());
        console.watch(|job| {
            Target::new(path)?.write(|writer| write(Output { format, command, writer, job }))
        })
    }

    /// Says that it is written, and belongs to so many of the latest `results`.
    pub(super) fn announce(&self, console: &Console, results: usize) {
        self.file.iter().for_each(|(path, _)| console.wrote(path, results));
    }

    /// Both of those.
    pub(super) fn finish(
        &self,
        data: &mut P::Data,
        console: &Console,
        results: usize,
    ) -> Result<()> {
        self.save(data, console).map(|()| self.announce(console, results))
    }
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
