//! The CSV of a sweep: one line for each pair.

use super::{Draft, Target};
use crate::error::Result;
use crate::sweep::{Class, Row};

const COLUMNS: [&str; 6] = ["a1", "a2", "a3", "preperiod", "period", "class"];

pub(crate) struct CsvWriter<'a> {
    writer: csv::Writer<Draft>,
    target: &'a Target,
}

impl<'a> CsvWriter<'a> {
    pub(crate) fn new(target: &'a Target) -> Result<Self> {
        let mut writer: csv::Writer<Draft> = csv::Writer::from_writer(target.draft()?);
        writer.write_record(COLUMNS).map_err(|error| target.failed(error.into()))?;
        Ok(Self { writer, target })
    }

    /// The row must have its cycles.
    pub(crate) fn write(&mut self, row: &Row) -> Result<()> {
        for ((a1, class), cycle) in row.a1.iter().zip(&row.classes).zip(&row.cycles) {
            let (preperiod, period) = cycle.map(|cycle| (cycle.preperiod, cycle.period)).unzip();
            self.writer
                .serialize((a1, row.a2, row.a3, preperiod, period, class.map(Class::mask)))
                .map_err(|error| self.target.failed(error.into()))?;
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(|error| self.target.failed(error))
    }

    /// Puts the file in its place.
    pub(crate) fn commit(self) -> Result<()> {
        self.writer.into_inner().map_err(|error| self.target.failed(error.into_error()))?.commit()
    }
}
