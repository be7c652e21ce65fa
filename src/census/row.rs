//! A row of the census file, and the checks on one that was read.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Record, Records};
use crate::error::{Error, Result, refuse};
use crate::numerals::joined;
use crate::one_pile::{Class, is_on_the_line};
use crate::sweep::Counts;

/// Every count of a census fits 32 bits, so no sum of them overflows.
#[derive(Serialize, Deserialize)]
pub(super) struct CensusRow {
    a3: u64,
    pairs: u32,
    none: u32,
    #[serde(rename = "12")]
    only_12: u32,
    #[serde(rename = "13")]
    only_13: u32,
    #[serde(rename = "23")]
    only_23: u32,
    #[serde(rename = "12+13")]
    not_23: u32,
    #[serde(rename = "12+23")]
    not_13: u32,
    #[serde(rename = "13+23")]
    not_12: u32,
    all: u32,
    undecided: u32,
    exceptions: String,
    period: Option<u128>,
    period_a1: Option<u64>,
    period_a2: Option<u64>,
    preperiod: Option<u128>,
    preperiod_a1: Option<u64>,
    preperiod_a2: Option<u64>,
}

impl From<&Entry> for CensusRow {
    fn from(Entry { a3, counts, exceptions, records }: &Entry) -> Self {
        let [none, only_12, only_13, not_23, only_23, not_13, not_12, all] =
            Class::ALL.map(|class| counts[class] as u32);
        let cells = |record: Option<Record>| match record {
            Some(Record { length, pair: [a1, a2] }) => (Some(length), Some(a1), Some(a2)),
            None => (None, None, None),
        };
        let (period, period_a1, period_a2) = cells(records.map(|records| records.period));
        let (preperiod, preperiod_a1, preperiod_a2) =
            cells(records.map(|records| records.preperiod));
        Self {
            a3: *a3,
            pairs: counts.pairs() as u32,
            none,
            only_12,
            only_13,
            only_23,
            not_23,
            not_13,
            not_12,
            all,
            undecided: 0,
            exceptions: joined(exceptions.iter().map(|(a1, a2)| format!("{a1}:{a2}")), " "),
            period,
            period_a1,
            period_a2,
            preperiod,
            preperiod_a1,
            preperiod_a2,
        }
    }
}

impl TryFrom<CensusRow> for Entry {
    type Error = Error;

    fn try_from(row: CensusRow) -> Result<Self> {
        let CensusRow { a3, none, only_12, only_13, only_23, not_23, not_13, not_12, all, .. } =
            row;
        Self::check_a3(a3)?;
        if row.undecided > 0 {
            refuse!("no census has undecided pairs; delete the line to have it computed again");
        }
        let by_mask: [u32; 8] = [none, only_12, only_13, not_23, only_23, not_13, not_12, all];
        let counts = Counts::from_fn(|class| by_mask[class.index()].into());
        let pairs: u64 = (a3 - 1) * (a3 - 2) / 2;
        if [counts.pairs(), row.pairs.into()] != [pairs; 2] {
            refuse!(
                "a3 = {a3} has {pairs} pairs, but the line states {} and its counts add up to {}; delete it to have it computed again",
                row.pairs,
                counts.pairs()
            );
        }
        Ok(Self { a3, counts, exceptions: row.exceptions()?, records: row.records()? })
    }
}

impl CensusRow {
    fn is_a_pair(&self, a1: u64, a2: u64) -> bool {
        0 < a1 && a1 < a2 && a2 < self.a3
    }

    fn records(&self) -> Result<Option<Records>> {
        let period = (self.period, self.period_a1, self.period_a2);
        let preperiod = (self.preperiod, self.preperiod_a1, self.preperiod_a2);
        if [period, preperiod] == [(None, None, None); 2] {
            return Ok(None);
        }
        let record = |name: &str, cells| match cells {
            (Some(length), Some(a1), Some(a2)) if self.is_a_pair(a1, a2) && length < 1 << 60 => {
                Ok(Record { length, pair: [a1, a2] })
            }
            _ => refuse!(
                "the longest {name} needs a length below 2^60 and a pair below {}; delete the line to have it computed again",
                self.a3
            ),
        };
        Ok(Some(Records {
            period: record("period", period)?,
            preperiod: record("preperiod", preperiod)?,
        }))
    }

    /// There are at most as many as have the class `none`.
    fn exceptions(&self) -> Result<Vec<(u64, u64)>> {
        let pair = |text: &str| -> Option<(u64, u64)> {
            let (a1, a2) = text.split_once(':')?;
            let (a1, a2): (u64, u64) = (a1.parse().ok()?, a2.parse().ok()?);
            (self.is_a_pair(a1, a2) && !is_on_the_line([a1, a2, self.a3])).then_some((a1, a2))
        };
        match self.exceptions.split_whitespace().map(pair).collect::<Option<Vec<_>>>() {
            Some(pairs) if pairs.len() <= self.none as usize => Ok(pairs),
            _ => refuse!(
                "'{}' is not a list of exceptions a1:a2; if a spreadsheet took it for a time, save that column as text",
                self.exceptions
            ),
        }
    }
}
