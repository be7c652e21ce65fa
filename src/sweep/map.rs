//! The result of a sweep.

use super::answers::Answers;
use super::counts::Totals;
use super::lattice::Lattice;
use crate::error::Result;
use crate::one_pile::Class;
use crate::watch::Job;

/// The class of every pair of a [`Sweep`](crate::Sweep).
#[derive(Clone, Debug)]
pub struct ClassMap {
    pub(crate) lattice: Lattice,
    /// For each a₂, the classes of the a₁ below it.
    rows: Vec<Vec<Class>>,
    pub(crate) totals: Totals,
}

impl ClassMap {
    /// Sweeps the `lattice`, and shows each row to `also`.
    pub(crate) fn compute(
        lattice: Lattice,
        job: &Job,
        mut also: impl FnMut(&Answers) -> Result<()>,
    ) -> Result<Self> {
        let mut rows: Vec<Vec<Class>> = Vec::with_capacity(lattice.a2.len());
        let mut totals = Totals::default();
        lattice.for_each_row(job, |row| {
            totals.add(&row.totals);
            also(&row).map(|()| rows.push(row.classes))
        })?;
        Ok(Self { lattice, rows, totals })
    }

    /// The values of a₁ that were swept, ascending.
    pub fn a1(&self) -> &[u64] {
        &self.lattice.a1
    }

    /// The values of a₂ that were swept, ascending.
    pub fn a2(&self) -> &[u64] {
        &self.lattice.a2
    }

    /// The class of {a₁, a₂, a₃}, or `None` if the pair was not swept.
    pub fn class(&self, a1: u64, a2: u64) -> Option<Class> {
        let row: &[Class] = self.row(self.a2().binary_search(&a2).ok()?);
        row.get(self.a1().binary_search(&a1).ok()?).copied()
    }

    /// How many pairs a₁ < a₂ were swept.
    pub fn pairs(&self) -> u64 {
        self.totals.counts.pairs()
    }

    /// How many pairs have this class.
    pub fn count(&self, class: Class) -> u64 {
        self.totals.counts[class]
    }

    /// How many pairs ran out of effort in the search for their [cycle](crate::Sweep::with_cycles), or
    /// for their [period](crate::Sweep::with_periods) if that is all that was asked. They still have their class.
    pub fn undecided(&self) -> u64 {
        self.totals.undecided
    }

    /// The pairs (a₁, a₂) of [`Class::NONE`] with a₁ + a₂ ≠ a₃. The theorems allow none, so one that
    /// play finds is a fault of the program.
    pub fn exceptions(&self) -> &[(u64, u64)] {
        &self.totals.exceptions
    }

    /// The classes for the a₂ with this index, by ascending a₁ < a₂.
    pub(crate) fn row(&self, index: usize) -> &[Class] {
        &self.rows[index]
    }
}
