//! The CSV of a census: written one way, and read as spreadsheets save it again.

use std::io::{self, Write};
use std::path::Path;

use super::entry::{Entry, Record, Records};
use crate::error::{Error, Result, refuse};
use crate::limits;
use crate::numerals::joined;
use crate::one_pile::{Class, is_on_the_line};
use crate::sweep::Counts;

const COLUMNS: [&str; 18] = [
    "a3",
    "pairs",
    "none",
    "12",
    "13",
    "23",
    "12+13",
    "12+23",
    "13+23",
    "all",
    "undecided",
    "exceptions",
    "period",
    "period_a1",
    "period_a2",
    "preperiod",
    "preperiod_a1",
    "preperiod_a2",
];

pub(super) fn write<'a>(
    entries: impl Iterator<Item = &'a Entry>,
    out: impl Write,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(COLUMNS)?;
    for Entry { a3, counts, exceptions, records } in entries {
        let classes: [u64; 8] = Class::listed().map(|class| counts[class]);
        let exceptions: String =
            joined(exceptions.iter().map(|(a1, a2)| format!("{a1}:{a2}")), " ");
        let records =
            [records.map(|all| all.period), records.map(|all| all.preperiod)].map(|record| {
                (
                    record.map(|it| it.length),
                    record.map(|it| it.pair[0]),
                    record.map(|it| it.pair[1]),
                )
            });
        writer.serialize((a3, counts.pairs(), classes, 0, exceptions, records))?;
    }
    writer.flush()
}

/// Hands `take` each entry with its line. Files that were joined repeat the header.
pub(super) fn read(
    bytes: &[u8],
    path: &Path,
    mut take: impl FnMut(Entry, u64) -> Result<()>,
) -> Result<()> {
    let mut names: Vec<String> = Vec::new();
    for_each_row(&encoding_rs::UTF_8.decode(bytes).0, |fields, line| {
        let at = |error: Error| error.within(format_args!("'{}', line {line}", path.display()));
        if names.is_empty() || fields.iter().any(|field| field == COLUMNS[0]) {
            names = fields.iter().map(|name| without_zeros(name).to_owned()).collect();
            return check_header(&names).map_err(at);
        }
        take(Fields { names: &names, fields }.entry().map_err(at)?, line)
    })
    .map_err(|error| match error {
        Error::Output { source } => {
            Error::input(format!("cannot read '{}': {source}", path.display()), None)
        }
        other => other,
    })
}

/// Hands `take` the fields of each row that is not blank, with its line.
fn for_each_row(text: &str, mut take: impl FnMut(Vec<String>, u64) -> Result<()>) -> Result<()> {
    if text.split(['\r', '\n']).any(|line| line.len() > limits::LINE) {
        return Err(io::Error::other(
            "a line is longer than the limit of 1 MiB, so it is no census",
        )
        .into());
    }
    // `csv` counts only line feeds.
    let text: String = text.to_lowercase().replace("\r\n", "\n").replace('\r', "\n") + "\n";
    let header: &str = text.lines().find(|line| line.contains(COLUMNS[1])).unwrap_or("");
    let separator = b"|\t;,".iter().max_by_key(|&&mark| header.matches(char::from(mark)).count());
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).flexible(true).delimiter(*separator.unwrap_or(&b','));
    let (mut reader, mut record) = (reader.from_reader(text.as_bytes()), csv::StringRecord::new());
    while reader.read_record(&mut record).map_err(io::Error::from)? {
        let is_padding = |letter: char| letter.is_whitespace() || "\"\u{feff}".contains(letter);
        let field = |field: &str| match field.trim_matches(is_padding) {
            // R and NumPy write these for an empty cell.
            "na" | "nan" => String::new(),
            text => text.to_owned(),
        };
        let fields: Vec<String> = record.iter().map(field).collect();
        // Excel may name its separator on a line of its own.
        if !fields.iter().all(String::is_empty) && !fields[0].starts_with("sep=") {
            take(fields, reader.position().line() - 1)?;
        }
    }
    Ok(())
}

/// A spreadsheet may add decimals, to the column names 12, 13 and 23 too. Three could mark a thousand.
fn without_zeros(text: &str) -> &str {
    [".0", ".00", ",0", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros)).unwrap_or(text)
}

fn check_header(names: &[String]) -> Result<()> {
    let count = |column: &str| names.iter().filter(|name| *name == column).count();
    if let Some(column) = COLUMNS.into_iter().find(|column| count(column) != 1) {
        refuse!(
            "this is not a census, which starts with a header that has the column '{column}' once; mend it, or name another file"
        );
    }
    if let Some(name) =
        names.iter().find(|name| !name.is_empty() && !COLUMNS.contains(&name.as_str()))
    {
        refuse!("a census has no column '{name}', and would lose it; keep notes in a copy");
    }
    Ok(())
}

/// One line, under its header. Empty fields at its end may be missing.
struct Fields<'a> {
    names: &'a [String],
    fields: Vec<String>,
}

impl Fields<'_> {
    fn text(&self, column: &str) -> &str {
        let index: Option<usize> = self.names.iter().position(|name| name == column);
        index.and_then(|index| self.fields.get(index)).map_or("", String::as_str)
    }

    fn number(&self, column: &str) -> Result<u64> {
        let text: &str = self.text(column);
        match without_zeros(text).parse() {
            Ok(number) if number < 1 << 60 => Ok(number),
            _ if text.is_empty() => {
                refuse!("the column '{column}' is empty; delete the line to have it computed again")
            }
            _ => refuse!(
                "'{text}' under '{column}' is not a whole number; save it as plain digits, with no separator or exponent"
            ),
        }
    }

    fn entry(&self) -> Result<Entry> {
        let is_nameless = |&(index, field): &(usize, &String)| {
            !field.is_empty() && self.names.get(index).is_none_or(String::is_empty)
        };
        if let Some((_, field)) = self.fields.iter().enumerate().find(is_nameless) {
            refuse!(
                "'{field}' stands in a column with no name; remove it, and any thousands separators"
            );
        }
        let a3: u64 = self.number("a3")?;
        Entry::check_a3(a3)?;
        let classes: Vec<u64> = Class::ALL
            .iter()
            .map(|class| self.number(&class.to_string()))
            .collect::<Result<_>>()?;
        if self.number("undecided")? > 0 {
            refuse!("no census has undecided pairs; delete the line to have it computed again");
        }
        let counts = Counts::from_fn(|class| classes[class.index()]);
        let (pairs, stated) = ((a3 - 1) * (a3 - 2) / 2, self.number("pairs")?);
        if [counts.pairs(), stated] != [pairs; 2] {
            refuse!(
                "a3 = {a3} has {pairs} pairs, but the line states {stated} and its counts add up to {}; delete it to have it computed again",
                counts.pairs()
            );
        }
        let has_records: bool = COLUMNS[12..].iter().any(|column| !self.text(column).is_empty());
        let records = || {
            Ok::<_, Error>(Records {
                period: self.record("period", a3)?,
                preperiod: self.record("preperiod", a3)?,
            })
        };
        Ok(Entry {
            a3,
            counts,
            exceptions: self.exceptions(a3, classes[0])?,
            records: has_records.then(records).transpose()?,
        })
    }

    fn record(&self, column: &str, a3: u64) -> Result<Record> {
        let [a1, a2] =
            [self.number(&format!("{column}_a1"))?, self.number(&format!("{column}_a2"))?];
        if !(0 < a1 && a1 < a2 && a2 < a3) {
            refuse!("the longest {column} is at '{a1}' and '{a2}', which is no pair below {a3}");
        }
        Ok(Record { length: self.number(column)?.into(), pair: [a1, a2] })
    }

    /// There are at most as many as have the class `none`.
    fn exceptions(&self, a3: u64, none: u64) -> Result<Vec<(u64, u64)>> {
        let pair = |text: &str| -> Option<(u64, u64)> {
            let (a1, a2) = text.split_once(':')?;
            let (a1, a2): (u64, u64) = (a1.parse().ok()?, a2.parse().ok()?);
            (0 < a1 && a1 < a2 && a2 < a3 && !is_on_the_line([a1, a2, a3])).then_some((a1, a2))
        };
        let text: &str = self.text("exceptions");
        match text.split_whitespace().map(pair).collect::<Option<Vec<_>>>() {
            Some(pairs) if pairs.len() as u64 <= none => Ok(pairs),
            _ => refuse!(
                "'{text}' is not a list of exceptions a1:a2; if a spreadsheet took it for a time, save that column as text"
            ),
        }
    }
}
