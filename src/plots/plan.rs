//! What every picture can do, once its request is checked.

use std::io::Write;
use std::path::Path;

use super::command::Command;
use crate::error::Result;
use crate::files::{Format, Kind, Output, Target};
use crate::watch::{Job, Watch};

pub(crate) trait Plan {
    type Data;

    fn kind(&self) -> Kind {
        Kind::FIGURE
    }

    /// What draws the picture again.
    fn command(&self) -> Command;

    fn run(&self, job: &Job) -> Result<Self::Data>;

    /// A picture that is too large to hold is computed as it is written, and completes its `data` here.
    fn write(&self, data: &mut Self::Data, output: Output) -> Result<()>;

    /// The bytes of the file, where that is known beforehand.
    fn length(&self, _format: Format) -> Option<u64> {
        None
    }

    /// Writes to a file, whole or not at all.
    fn save(
        &self,
        data: &mut Self::Data,
        target: &Target,
        format: Format,
        job: &Job,
    ) -> Result<()> {
        target.write(|draft| {
            self.length(format).map_or(Ok(()), |bytes| draft.reserve(bytes))?;
            self.write(data, Output { format, command: &self.command().line(), writer: draft, job })
        })
    }

    /// Runs, and saves in the format that the `path` names.
    fn draw(&self, path: &Path) -> Result<Self::Data> {
        let (format, job) = (self.kind().format_of(path)?, Job::new(&()));
        let target = Target::new(path)?;
        let mut data: Self::Data = self.run(&job)?;
        self.save(&mut data, &target, format, &job).map(|()| data)
    }

    /// Runs, writes and flushes.
    fn stream(
        &self,
        format: Format,
        writer: &mut (dyn Write + Send),
        watch: &dyn Watch,
    ) -> Result<Self::Data> {
        self.kind().check(format)?;
        let job: &Job = &Job::new(watch);
        let mut data: Self::Data = self.run(job)?;
        self.write(&mut data, Output { format, command: &self.command().line(), writer, job })?;
        Ok(writer.flush().map(|()| data)?)
    }

    /// The same by way of memory, for a `writer` that has to stay on this thread.
    fn render(
        &self,
        format: Format,
        writer: &mut dyn Write,
        watch: &dyn Watch,
    ) -> Result<Self::Data> {
        let mut bytes: Vec<u8> = Vec::new();
        let data: Self::Data = self.stream(format, &mut bytes, watch)?;
        writer.write_all(&bytes)?;
        Ok(writer.flush().map(|()| data)?)
    }
}
