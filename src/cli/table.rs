//! A CSV file that appears whole or not at all, or the same lines on stdout as they come.

use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::console::{Console, STDOUT};
use crate::error::{Error, Result, refuse};
use crate::files::Target;
use crate::files::format::has_extension;
use crate::files::target::Draft;

pub(super) fn check_name(path: Option<&Path>) -> Result<()> {
    if let Some(path) = path.filter(|path| !has_extension(path, "csv")) {
        refuse!("'{}' cannot hold the data; end the name with .csv", path.display());
    }
    Ok(())
}

/// The same for `--data`, which may also go to stdout.
pub(super) fn check_data(path: Option<&Path>, console: &Console) -> Result<()> {
    if path == Some(Path::new(STDOUT)) { console.lend_stdout("the data") } else { check_name(path) }
}

enum Outlet {
    File(Box<Draft>),
    /// If a picture `is_to_come`, a reader that has gone does not end the run.
    Stdout {
        is_to_come: bool,
    },
}

impl Write for Outlet {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let is_to_come: bool = match self {
            Self::File(draft) => return draft.write(bytes),
            Self::Stdout { is_to_come } => *is_to_come,
        };
        match io::stdout().write_all(bytes) {
            Err(error) if !is_to_come || error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(bytes.len()),
        }
    }

    /// Stdout passes on whole lines by itself.
    fn flush(&mut self) -> io::Result<()> {
        if let Self::File(draft) = self { draft.flush() } else { Ok(()) }
    }
}

pub(super) struct Table<'a> {
    path: &'a Path,
    writer: csv::Writer<Outlet>,
}

fn failed(path: &Path, source: io::Error) -> Error {
    Error::Write {
        path: if path == Path::new(STDOUT) { "stdout".into() } else { path.into() },
        source,
    }
}

impl<'a> Table<'a> {
    /// `None` without a `path`.
    pub(super) fn new(
        path: Option<&'a Path>,
        columns: &[&str],
        has_picture: bool,
    ) -> Result<Option<Self>> {
        let sink: Outlet = match path {
            None => return Ok(None),
            Some(path) if path == Path::new(STDOUT) => Outlet::Stdout { is_to_come: has_picture },
            Some(path) => Outlet::File(Target::new(path)?.draft()?.into()),
        };
        let mut table = path.map(|path| Self { path, writer: csv::Writer::from_writer(sink) });
        table.iter_mut().try_for_each(|table| table.write(columns)).map(|()| table)
    }

    /// `None` is an empty field.
    pub(super) fn write(&mut self, fields: impl Serialize) -> Result<()> {
        self.writer.serialize(fields).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(source) => failed(self.path, source),
            other => unreachable!("every line fits its columns, yet {other:?}"),
        })
    }

    /// Lets a failure show before some other file is replaced.
    pub(super) fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(|error| failed(self.path, error))
    }

    /// Puts any file in its place.
    pub(super) fn commit(self, console: &Console) -> Result<()> {
        let sink =
            self.writer.into_inner().map_err(|error| failed(self.path, error.into_error()))?;
        if let Outlet::File(draft) = sink {
            draft.commit()?;
            console.wrote_table(self.path);
        }
        Ok(())
    }
}
