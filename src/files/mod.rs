//! The file formats, and writes that happen whole or not at all.

mod csv;
mod format;
pub(crate) mod pbm;
pub(crate) mod png;
mod target;

pub(crate) use self::csv::CsvWriter;
pub(crate) use format::Format;
pub(crate) use target::{Draft, Target, discard_drafts_and};
