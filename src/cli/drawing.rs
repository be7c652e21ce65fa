//! A plan, and the file that its picture goes to.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::console::{Console, STDOUT, flush};
use crate::error::{Error, Result, refuse};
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
        let format = |path: &Path| {
            if path == STDOUT { Ok(Format::Png) } else { plan.kind().format_of(path) }
        };
        let file = path.map(|path| format(&path).map(|format| (path, format)));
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
    pub(super) fn check(&self, console: &Console) -> Result<()> {
        match &self.file {
            None => Ok(()),
            Some((path, _)) if path != STDOUT => Target::new(path).map(drop),
            Some(_) if io::stdout().is_terminal() => {
                refuse!("'-' would write a PNG to the terminal; pipe it on, or name a file")
            }
            Some(_) => console.lend_stdout("a picture"),
        }
    }

    /// Writes any picture, and to a file whole or not at all.
    pub(super) fn save(&self, data: &mut P::Data, console: &Console) -> Result<()> {
        let Some((path, format)) = &self.file else { return Ok(()) };
        if path != STDOUT {
            return console.watch(|job| self.plan.save(data, &Target::new(path)?, *format, job));
        }
        let (command, writer) = (&self.plan.command().line(), &mut BufWriter::new(io::stdout()));
        match console
            .watch(|job| self.plan.write(data, Output { format: *format, command, writer, job }))
        {
            Err(Error::Output { source }) => flush(Err(source)),
            written => written.and_then(|()| flush(writer.flush())),
        }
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
        self.file
            .iter()
            .filter(|(path, _)| path != STDOUT)
            .for_each(|(path, _)| console.wrote(path, results));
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
