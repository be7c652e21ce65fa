//! The CSV of a census: written one way, and read as spreadsheets save it again.

use std::io::{self, Write};
use std::path::Path;

use csv::{ErrorKind, ReaderBuilder, StringRecord, WriterBuilder};

use super::entry::Entry;
use super::row::CensusRow;
use crate::error::{Error, Result, refuse};
use crate::limits;

/// The names of a [`CensusRow`]'s fields, which a file has even if it has no row.
const HEADER: &str = "a3,pairs,none,12,13,23,12+13,12+23,13+23,all,undecided,exceptions,period,period_a1,period_a2,preperiod,preperiod_a1,preperiod_a2";

pub(super) fn write<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    mut out: impl Write,
) -> io::Result<()> {
    writeln!(out, "{HEADER}")?;
    let mut writer = WriterBuilder::new().has_headers(false).from_writer(out);
    entries.map(CensusRow::from).try_for_each(|row| writer.serialize(row))?;
    writer.flush()
}

/// Hands `take` each entry with its line.
pub(super) fn read(
    bytes: &[u8],
    path: &Path,
    mut take: impl FnMut(Entry, u64) -> Result<()>,
) -> Result<()> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.split(['\r', '\n']).any(|line| line.len() > limits::LINE) {
        refuse!(
            "'{}' is no census, since a line is longer than the limit of 1 MiB",
            path.display()
        );
    }
    // `csv` counts lines by their line feeds.
    let text: String = text.to_lowercase().replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator(&text))
        .from_reader(text.as_bytes());
    let (mut header, mut record) = (StringRecord::new(), StringRecord::new());
    while reader.read_record(&mut record).map_err(io::Error::from)? {
        let (cells, line): (StringRecord, u64) =
            (record.iter().map(tidy).collect(), reader.position().line() - 1);
        let at = |error: Error| error.within(format_args!("'{}', line {line}", path.display()));
        // Excel may name its separator on a line of its own, and files that were joined repeat the header.
        if cells.as_slice().is_empty() || cells[0].starts_with("sep=") {
            continue;
        } else if header.is_empty() || cells.iter().any(|cell| cell == "a3") {
            header = cells;
            check_header(&header).map_err(at)?;
        } else {
            take(entry(cells, &header).map_err(at)?, line)?;
        }
    }
    Ok(())
}

/// A spreadsheet writes that of its language. It is the commonest mark in the header.
fn separator(text: &str) -> u8 {
    let header: &str = text.lines().find(|line| line.contains("pairs")).unwrap_or("");
    b"|\t;,"
        .iter()
        .copied()
        .max_by_key(|&mark| header.matches(char::from(mark)).count())
        .unwrap_or(b',')
}

/// A cell without what other programs add to it.
fn tidy(cell: &str) -> &str {
    match cell.trim_matches(|letter: char| letter.is_whitespace() || "\"\u{feff}".contains(letter))
    {
        // R and NumPy write these for an empty cell.
        "na" | "nan" => "",
        // Even the names 12, 13 and 23 may get decimals. Three zeros could mark a thousand, and stay.
        cell => [".0", ".00", ",0", ",00"]
            .iter()
            .find_map(|zeros| cell.strip_suffix(zeros))
            .unwrap_or(cell),
    }
}

fn check_header(header: &StringRecord) -> Result<()> {
    let count = |column: &str| header.iter().filter(|&name| name == column).count();
    if let Some(column) = HEADER.split(',').find(|column| count(column) != 1) {
        refuse!(
            "this is not a census, which starts with a header that has the column '{column}' once; mend it, or name another file"
        );
    }
    let is_foreign =
        |name: &&str| !name.is_empty() && HEADER.split(',').all(|column| column != *name);
    if let Some(name) = header.iter().find(is_foreign) {
        refuse!("a census has no column '{name}', and would lose it; keep notes in a copy");
    }
    Ok(())
}

fn entry(mut cells: StringRecord, header: &StringRecord) -> Result<Entry> {
    let is_nameless = |&(index, cell): &(usize, &str)| {
        !cell.is_empty() && header.get(index).is_none_or(str::is_empty)
    };
    if let Some((_, cell)) = cells.iter().enumerate().find(is_nameless) {
        refuse!(
            "'{cell}' stands in a column with no name; remove it, and any thousands separators"
        );
    }
    // Empty cells at the end of a line may be missing.
    cells.extend(std::iter::repeat_n("", header.len().saturating_sub(cells.len())));
    let column: usize =
        match cells.deserialize::<CensusRow>(Some(header)).map_err(csv::Error::into_kind) {
            Ok(row) => return row.try_into(),
            Err(ErrorKind::Deserialize { err, .. }) => err.field().unwrap_or_default() as usize,
            Err(other) => unreachable!("only a cell can be at fault, yet {other:?}"),
        };
    match (&cells[column], &header[column]) {
        ("", name) => {
            refuse!("the column '{name}' is empty; delete the line to have it computed again")
        }
        (cell, name) => refuse!(
            "'{cell}' under '{name}' is not a number of a census; save it as plain digits, with no separator or exponent"
        ),
    }
}
