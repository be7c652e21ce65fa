//! A picture that has passed its checks, and the file that it goes to.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use super::console::{Console, STDOUT, flush};
use crate::error::{Error, Result, refuse};
use crate::files::{Format, Formats, Output, Target};
use crate::plots::Picture;

/// Pillow raises an error above this many pixels.
const PILLOW_LIMIT: u128 = 178_956_970;

/// Where a picture is to go.
#[derive(Clone, Copy)]
pub(super) enum Destination<'a> {
    /// Only its data is wanted.
    Nowhere,
    /// Under `output/`, named for its settings.
    OwnName,
    Path(&'a Path),
}

impl<'a> Destination<'a> {
    /// For a command that always draws.
    pub(super) fn always(path: Option<&'a Path>) -> Self {
        path.map_or(Self::OwnName, Self::Path)
    }

    /// For one that draws unless it is told `--no-image`.
    pub(super) fn unless(no_image: bool, path: Option<&'a Path>) -> Self {
        if no_image { Self::Nowhere } else { Self::always(path) }
    }

    /// For one that draws only if it is given a `path`.
    pub(super) fn only(path: Option<&'a Path>) -> Self {
        path.map_or(Self::Nowhere, Self::Path)
    }
}

pub(super) struct Drawing<P> {
    pub(super) picture: P,
    file: Option<(PathBuf, Format)>,
}

impl<P: Picture> Drawing<P> {
    /// It touches no disk, so bad input leaves nothing behind.
    pub(super) fn new(picture: P, destination: Destination) -> Result<Self> {
        picture.check()?;
        if let Destination::Nowhere = destination {
            return Ok(Self { picture, file: None });
        }
        let formats: Formats = picture.check_drawable()?;
        let path: PathBuf = match destination {
            Destination::Path(path) => path.to_owned(),
            _ => picture.command()?.default_path(),
        };
        let format: Format =
            if path == Path::new(STDOUT) { Format::Png } else { formats.named_by(&path)? };
        Ok(Self { picture, file: Some((path, format)) })
    }

    pub(super) fn is_wanted(&self) -> bool {
        self.file.is_some()
    }

    /// Makes a bad path show before the work.
    pub(super) fn try_path(&self, console: &Console) -> Result<()> {
        match &self.file {
            None => Ok(()),
            Some((path, _)) if path != STDOUT => Target::new(path).map(drop),
            Some(_) if io::stdout().is_terminal() => {
                refuse!("'-' would write a PNG to the terminal; pipe it on, or name a file")
            }
            Some(_) => console.lend_stdout("a picture"),
        }
    }

    pub(super) fn paint_and_announce(&self, data: &mut P::Data, console: &Console) -> Result<()> {
        self.paint(data, console).map(|()| self.announce(console))
    }

    /// It does nothing if only the data is wanted.
    pub(super) fn paint(&self, data: &mut P::Data, console: &Console) -> Result<()> {
        let Some((ref path, format)) = self.file else { return Ok(()) };
        if path != STDOUT {
            return console.watch(|job| self.picture.save(data, &Target::new(path)?, format, job));
        }
        let (command, writer) =
            (&self.picture.command()?.line(), &mut BufWriter::new(io::stdout()));
        match console.watch(|job| self.picture.paint(data, Output { format, command, writer, job }))
        {
            Err(Error::Output { source }) => flush(Err(source)),
            written => written.and_then(|()| flush(writer.flush())),
        }
    }

    pub(super) fn announce(&self, console: &Console) {
        if let Some((path, _)) = self.file.as_ref().filter(|(path, _)| path != STDOUT) {
            console.wrote_picture(path);
        }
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
