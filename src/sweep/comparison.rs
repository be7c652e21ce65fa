//! How far the maps of two values of a₃ agree, in the coordinates a₁/a₃ and a₂/a₃.

use super::lattice::Lattice;
use super::map::ClassMap;
use crate::error::Result;
use crate::one_pile::{Class, Triple};
use crate::watch::Job;

/// How a pair of the larger map compares with its match in the smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agreement {
    Identical,
    SharesASum,
    Disjoint,
    /// The match is not a valid pair.
    Skipped,
}

impl Agreement {
    fn of(classes: Option<(Class, Class)>) -> Self {
        match classes {
            None => Self::Skipped,
            Some((one, other)) if one == other => Self::Identical,
            Some((one, other)) if one.mask() & other.mask() != 0 => Self::SharesASum,
            Some(_) => Self::Disjoint,
        }
    }
}

/// How far two maps agree; see [`Compare`](crate::Compare).
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The pairs of the larger map that have a match in the smaller.
    pub compared: u64,
    /// Those whose match has the same class.
    pub identical: u64,
    /// Those whose match has the same class, or shares a sum.
    pub overlapping: u64,
    /// The share that would be identical if the two classes were independent, unless none was compared.
    pub chance_share: Option<f64>,
}

/// The value below `smaller` whose share of it is nearest to `value / larger`. Halves round up.
fn nearest(value: u64, larger: u64, smaller: u64) -> u64 {
    let [value, larger, smaller]: [u128; 3] = [value, larger, smaller].map(u128::from);
    ((2 * value * smaller + larger) / (2 * larger)) as u64
}

/// The game below another a₃, `to`, that is nearest in shares, if there is one.
pub(crate) fn matching_game([a1, a2, a3]: Triple, to: u64) -> Option<Triple> {
    let [b1, b2] = [a1, a2].map(|value| nearest(value, a3, to));
    (0 < b1 && b1 < b2 && b2 < to).then_some([b1, b2, to])
}

/// Matches each pair of one map to the nearest of another.
pub(crate) struct Matching<'a> {
    larger: &'a ClassMap,
    smaller: &'a ClassMap,
    /// For each a₁ and each a₂ of the larger map, the index of its match in the smaller.
    columns: Vec<Option<usize>>,
    rows: Vec<Option<usize>>,
}

impl<'a> Matching<'a> {
    /// The values below the a₃ of `smaller` that match those of `larger`, in place of its own.
    pub(crate) fn matched(larger: &Lattice, smaller: Lattice) -> Lattice {
        let matches = |values: &[u64]| -> Vec<u64> {
            let nearest = values.iter().map(|&value| nearest(value, larger.a3(), smaller.a3()));
            nearest.map(|value| value.clamp(1, smaller.a3() - 1)).collect()
        };
        Lattice { a1: matches(&larger.a1), a2: matches(&larger.a2), ..smaller }
    }

    pub(crate) fn new(larger: &'a ClassMap, smaller: &'a ClassMap) -> Self {
        let indices = |values: &[u64], among: &[u64]| -> Vec<Option<usize>> {
            let nearest = values
                .iter()
                .map(|&value| nearest(value, larger.lattice.a3(), smaller.lattice.a3()));
            nearest.map(|value| among.binary_search(&value).ok()).collect()
        };
        let (columns, rows) =
            (indices(larger.a1(), smaller.a1()), indices(larger.a2(), smaller.a2()));
        Self { larger, smaller, columns, rows }
    }

    fn classes(&self, column: usize, row: usize) -> Option<(Class, Class)> {
        let matched: Class = *self.smaller.row(self.rows[row]?).get(self.columns[column]?)?;
        Some((self.larger.row(row)[column], matched))
    }

    /// For the pair of the larger map with these indices; `None` outside a₁ < a₂.
    pub(crate) fn agreement(&self, column: usize, row: usize) -> Option<Agreement> {
        (column < self.larger.row(row).len()).then(|| Agreement::of(self.classes(column, row)))
    }

    pub(crate) fn compare(&self, job: &Job) -> Result<Comparison> {
        let mut totals =
            Comparison { compared: 0, identical: 0, overlapping: 0, chance_share: None };
        let mut margins: [[u64; 2]; 8] = [[0; 2]; 8];
        for row in 0..self.rows.len() {
            job.check()?;
            for classes in
                (0..self.larger.row(row).len()).filter_map(|column| self.classes(column, row))
            {
                let agreement = Agreement::of(Some(classes));
                totals.compared += 1;
                totals.identical += u64::from(agreement == Agreement::Identical);
                totals.overlapping += u64::from(agreement != Agreement::Disjoint);
                margins[classes.0.index()][0] += 1;
                margins[classes.1.index()][1] += 1;
            }
        }
        let by_chance: u64 = margins.iter().map(|[larger, smaller]| larger * smaller).sum();
        totals.chance_share =
            (totals.compared > 0).then(|| by_chance as f64 / totals.compared.pow(2) as f64);
        Ok(totals)
    }
}
