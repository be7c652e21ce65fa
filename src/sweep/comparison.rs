//! How far the maps of two values of a₃ agree, in the coordinates a₁/a₃ and a₂/a₃.

use super::counts::Counts;
use super::lattice::Lattice;
use super::map::ClassMap;
use crate::error::Result;
use crate::one_pile::{Class, Triple, formula};
use crate::watch::Job;

/// How a pair compares with its match in another map.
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

/// The pairs of a map, by whether their match has another class.
#[derive(Clone, Copy)]
pub(crate) struct Differences {
    pub(crate) differing: Counts,
    pub(crate) same: u64,
    pub(crate) unmatched: u64,
}

/// Matches each pair of one map to the nearest of another.
pub(crate) struct Matching<'a> {
    own: &'a ClassMap,
    other: &'a ClassMap,
    /// For each a₁ and each a₂ of its own map, the index of its match, if the other map has that.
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

    pub(crate) fn new(own: &'a ClassMap, other: &'a ClassMap) -> Self {
        let indices = |values: &[u64], among: &[u64]| -> Vec<Option<usize>> {
            let nearest =
                values.iter().map(|&value| nearest(value, own.lattice.a3(), other.lattice.a3()));
            nearest.map(|value| among.binary_search(&value).ok()).collect()
        };
        let (columns, rows) = (indices(own.a1(), other.a1()), indices(own.a2(), other.a2()));
        Self { own, other, columns, rows }
    }

    fn classes(&self, column: usize, row: usize) -> Option<(Class, Class)> {
        let matched: Class = match (self.columns[column], self.rows[row]) {
            (Some(column), Some(row)) => *self.other.row(row).get(column)?,
            // The other map's window or step may pass over the match.
            _ => {
                let game: Triple =
                    [self.own.a1()[column], self.own.a2()[row], self.own.lattice.a3()];
                formula::class(matching_game(game, self.other.lattice.a3())?)
            }
        };
        Some((self.own.row(row)[column], matched))
    }

    /// For the pair of its own map with these indices; `None` outside a₁ < a₂.
    pub(crate) fn agreement(&self, column: usize, row: usize) -> Option<Agreement> {
        (column < self.own.row(row).len()).then(|| Agreement::of(self.classes(column, row)))
    }

    pub(crate) fn differences(&self, job: &Job) -> Result<Differences> {
        let (mut differing, mut same, mut unmatched): ([u64; 8], u64, u64) = ([0; 8], 0, 0);
        for row in 0..self.rows.len() {
            job.check()?;
            for column in 0..self.own.row(row).len() {
                match self.classes(column, row) {
                    None => unmatched += 1,
                    Some((class, matched)) if class == matched => same += 1,
                    Some((class, _)) => differing[class.index()] += 1,
                }
            }
        }
        Ok(Differences {
            differing: Counts::from_fn(|class| differing[class.index()]),
            same,
            unmatched,
        })
    }

    pub(crate) fn compare(&self, job: &Job) -> Result<Comparison> {
        let mut totals =
            Comparison { compared: 0, identical: 0, overlapping: 0, chance_share: None };
        let mut margins: [[u64; 2]; 8] = [[0; 2]; 8];
        for row in 0..self.rows.len() {
            job.check()?;
            for classes in
                (0..self.own.row(row).len()).filter_map(|column| self.classes(column, row))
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
