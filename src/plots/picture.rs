//! The shape of every picture.

use std::io::Write;
use std::path::Path;

use super::command::Command;
use crate::error::Result;
use crate::files::{Format, Formats, Output, Target};
use crate::watch::{Job, Watch};

/// A picture as it was asked for. It checks itself, computes its data, and paints that.
pub(crate) trait Picture {
    type Data;

    /// Refuses, quickly, what cannot be computed.
    fn check(&self) -> Result<()>;

    /// Refuses what passed that check but cannot be painted, and else gives the formats that it can have.
    fn check_drawable(&self) -> Result<Formats>;

    /// The command line that draws it again.
    fn command(&self) -> Result<Command>;

    fn compute(&self, job: &Job) -> Result<Self::Data>;

    /// A picture that is too large to hold is computed as it is painted, and completes its `data` here.
    fn paint(&self, data: &mut Self::Data, output: Output) -> Result<()>;

    /// The bytes of the file, where that is known beforehand.
    fn file_length(&self, _format: Format) -> Option<u64> {
        None
    }

    /// Paints into a file, whole or not at all.
    fn save(
        &self,
        data: &mut Self::Data,
        target: &Target,
        format: Format,
        job: &Job,
    ) -> Result<()> {
        let command: &str = &self.command()?.line();
        target.write(|draft| {
            self.file_length(format).map_or(Ok(()), |bytes| draft.reserve(bytes))?;
            self.paint(data, Output { format, command, writer: draft, job })
        })
    }

    /// The data alone, checked first.
    fn data(&self) -> Result<Self::Data> {
        self.check()?;
        self.compute(&Job::new(&()))
    }

    /// All the steps, into the file at `path`.
    fn to_file(&self, path: &Path) -> Result<Self::Data> {
        self.check()?;
        let format: Format = self.check_drawable()?.named_by(path)?;
        let (target, job) = (Target::new(path)?, Job::new(&()));
        let mut data: Self::Data = self.compute(&job)?;
        self.save(&mut data, &target, format, &job).map(|()| data)
    }

    /// All the steps, into a `writer` that is then flushed.
    fn to_writer(
        &self,
        format: Format,
        writer: &mut (dyn Write + Send),
        watch: &dyn Watch,
    ) -> Result<Self::Data> {
        self.check()?;
        self.check_drawable()?.check(format)?;
        let (command, job): (&str, &Job) = (&self.command()?.line(), &Job::new(watch));
        let mut data: Self::Data = self.compute(job)?;
        self.paint(&mut data, Output { format, command, writer, job })?;
        Ok(writer.flush().map(|()| data)?)
    }

    /// The same by way of memory, for a `writer` that has to stay on this thread.
    fn to_any_writer(
        &self,
        format: Format,
        mut writer: impl Write,
        watch: &dyn Watch,
    ) -> Result<Self::Data> {
        let mut bytes: Vec<u8> = Vec::new();
        let data: Self::Data = self.to_writer(format, &mut bytes, watch)?;
        writer.write_all(&bytes)?;
        Ok(writer.flush().map(|()| data)?)
    }
}
