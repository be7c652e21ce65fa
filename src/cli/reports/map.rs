//! What is reported of one map: its summary, its JSON, and its lines of data.

use std::fmt;

use serde::{Serialize, Serializer};

use super::surprises;
use crate::cli::table::Table;
use crate::error::Result;
use crate::figure::Style;
use crate::numerals::{grouped, joined, percent};
use crate::one_pile::Class;
use crate::plots::shared::classes;
use crate::sweep::{Answers, ClassMap, Counts, Play};

pub(crate) const COLUMNS: [&str; 6] = ["a1", "a2", "a3", "preperiod", "period", "class"];

/// The row must have its cycles.
pub(crate) fn write_row(row: &Answers, table: &mut Table) -> Result<()> {
    let lengths = row.preperiods().zip(row.periods());
    for ((a1, class), lengths) in row.a1.iter().zip(&row.classes).zip(lengths) {
        table.write((a1, row.a2, row.a3, lengths, class.mask()))?;
    }
    Ok(())
}

#[derive(Serialize)]
pub(crate) struct MapReport<'a> {
    a3: u64,
    a1: [u64; 2],
    a2: [u64; 2],
    step: u64,
    sampled: bool,
    pairs: u64,
    #[serde(rename = "classes", serialize_with = "by_name")]
    counts: Counts,
    undecided: u64,
    /// Present if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    undecided_preperiods: Option<u64>,
    disagreements: &'a [(u64, u64)],
    exceptions: &'a [(u64, u64)],
}

fn by_name<S: Serializer>(counts: &Counts, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Class::listed().map(|class| (class.to_string(), counts[class])))
}

impl<'a> MapReport<'a> {
    pub(crate) fn new(map: &'a ClassMap) -> Self {
        let [a1, a2] = map.lattice.ends();
        Self {
            a3: map.lattice.a3(),
            a1,
            a2,
            step: map.lattice.step,
            sampled: map.lattice.is_sampled(),
            pairs: map.pairs(),
            counts: map.totals.counts,
            undecided: map.totals.undecided_periods,
            undecided_preperiods: (map.lattice.question.play == Play::ForCycles)
                .then(|| map.undecided()),
            exceptions: map.exceptions(),
            disagreements: &map.totals.disagreements,
        }
    }
}

impl fmt::Display for MapReport<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun: &str = if self.pairs == 1 { "pair" } else { "pairs" };
        write!(out, "a3 = {}: {} {noun}", self.a3, grouped(self.pairs))?;
        if [self.a1, self.a2] != [[1, self.a3 - 1]; 2] {
            write!(
                out,
                " with a1 in {} and a2 in {}",
                joined(self.a1, ".."),
                joined(self.a2, "..")
            )?;
        }
        if self.sampled {
            write!(out, ", sampled at a step of {}; counts are of the sample", self.step)?;
        }
        writeln!(out, "\n  the period divides")?;
        let width: usize = grouped(self.pairs).len();
        for class in classes::in_key_order() {
            let name: String = classes::name(class, &Style::new())
                .replace('₁', "1")
                .replace('₂', "2")
                .replace('₃', "3");
            writeln!(out, "    {name:<12}  {:>width$}", grouped(self.counts[class]))?;
        }
        for (name, undecided) in
            [("periods", Some(self.undecided)), ("preperiods", self.undecided_preperiods)]
        {
            if let Some(undecided @ 1..) = undecided {
                let (count, share) = (grouped(undecided), percent(undecided, self.pairs));
                writeln!(
                    out,
                    "  undecided {name}: {count} ({share}), for lack of effort or memory"
                )?;
            }
        }
        let [exceptions, disagreements] = [self.exceptions, self.disagreements]
            .map(|pairs| Vec::from_iter(pairs.iter().map(|&(a1, a2)| [a1, a2, self.a3])));
        surprises::list(out, &exceptions, &disagreements)
    }
}
